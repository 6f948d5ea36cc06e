import { limits } from "../../runtime/movie/limits.ts";
import { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import { importLimits } from "../limits.ts";
import type { EffectCells, FrameLayout, SpriteCell } from "./cells.ts";

export interface Frame {
  number: number;
  effects: EffectCells;
  /** By channel, the sprites that differ from the frame before. */
  changed: Map<number, SpriteCell>;
}

/** A score stores each frame as patches to the bytes of the frame before. */
export function* decodeFrames(stream: Bytes, layout: FrameLayout): Generator<Frame> {
  const spriteSize = stream.u16(14);
  if (spriteSize < 20 || spriteSize > 64) throw new ImportError("has a damaged score");
  const effectsSize = layout.effectsSize(spriteSize);
  const state = new Bytes(new Uint8Array(effectsSize + limits.channels * spriteSize), "score");
  const end = Math.min(stream.u32(0), stream.length);
  let changes = 0;

  for (let at = stream.u32(4), number = 1; at + 2 <= end && stream.u16(at) >= 2; at += stream.u16(at), number++) {
    if (number > limits.frames) throw new ImportError(`has more than ${limits.frames} frames`);
    const patches = stream.slice(at + 2, stream.u16(at) - 2);
    const channels = new Set<number>();
    for (let next = 0; next < patches.length; next += 4 + patches.u16(next)) {
      const patch = patches.slice(next + 4, patches.u16(next)).data;
      const offset = patches.u16(next + 2);
      state.slice(offset, patch.length).data.set(patch);
      const first = Math.max(0, Math.floor((offset - effectsSize) / spriteSize));
      for (let index = first; effectsSize + index * spriteSize < offset + patch.length; index++)
        channels.add(index + 1);
    }
    changes += channels.size;
    if (changes > importLimits.scoreChanges) {
      throw new ImportError(`has a score with more than ${importLimits.scoreChanges} changes`);
    }
    const cell = (channel: number): SpriteCell =>
      layout.sprite(state.slice(effectsSize + (channel - 1) * spriteSize, spriteSize));
    const changed = new Map([...channels].map((channel) => [channel, cell(channel)]));
    yield { number, effects: layout.effects(state, spriteSize), changed };
  }
}
