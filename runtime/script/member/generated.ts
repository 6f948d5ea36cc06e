/** Members whose media a TypeScript script computes. Director has no such thing. */

import type { Raster } from "../../movie/raster.ts";
import { monoWav } from "../../movie/tone.ts";
import { running } from "../../player/running.ts";
import { Member } from "./member.ts";
import { newMember } from "./new-member.ts";

/** @internal A new bitmap member that shows these pixels, registered at its top left. */
export function newPicture(raster: Raster): Member {
  const made = newMember("bitmap");
  const slot = Member.slotOf(running(), made);
  slot.raster = raster;
  slot.replace({ type: "bitmap", regPoint: [0, 0] });
  return made;
}

/** @internal A new sound member. `samples` gives values from -1 to 1, and is called only if the sound is to be heard. */
export function newSound(milliseconds: number, sampleRate: number, samples: () => Float32Array): Member {
  const made = newMember("sound");
  const slot = Member.slotOf(running(), made);
  slot.wav = () => monoWav(samples(), sampleRate);
  slot.replace({ type: "sound", duration: milliseconds });
  return made;
}
