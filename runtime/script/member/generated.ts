/** Members whose media a TypeScript script computes. Director has no such thing. */
import type { MemberData } from "../../movie/data.ts";
import type { Raster } from "../../movie/raster.ts";
import { monoWav } from "../../movie/tone.ts";
import { running } from "../../player/running.ts";
import { emptySlot, fill } from "./contents.ts";
import { Member } from "./member.ts";

/** @notLingo A new bitmap member that shows these pixels, registered at its top left. */
export function newPicture(raster: Raster): Member {
  return added({ type: "bitmap", regPoint: [0, 0] }, raster);
}

/** @notLingo A new sound member. `samples` gives values from -1 to 1, and is called only if the sound is to be heard. */
export function newSound(milliseconds: number, sampleRate: number, samples: () => Float32Array): Member {
  const made = added({ type: "sound", duration: milliseconds });
  Member.slotOf(running(), made).wav = () => monoWav(samples(), sampleRate);
  return made;
}

function added(data: MemberData, raster?: Raster): Member {
  const player = running();
  const slot = emptySlot(player.cast.library(1));
  fill(player, slot, data, raster);
  return Member.of(player, slot);
}
