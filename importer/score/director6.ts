/** Director 6 and later. Director 7 doubled the size of a channel, for RGB colours, rotation and skew. */
import { type Bytes, hex } from "../bytes.ts";
import { cycleAt, type EffectCells, type FrameLayout, memberAt, placeAt } from "./cells.ts";

export const director6: FrameLayout = {
  effectsSize: (spriteSize) => 6 * spriteSize,

  effects: (frame, size) => ({
    details: frame.u16(2) ? frame.u32(4) : 0,
    script: memberAt(frame, 0),
    tempo: tempo(frame.u8(size + 6), frame.u16(size + 4)),
    transition: memberAt(frame, 2 * size),
    sounds: [memberAt(frame, 4 * size), memberAt(frame, 3 * size)],
    palette: memberAt(frame, 5 * size),
    cycle: cycleAt(frame.slice(5 * size), { rate: 4, flags: 5, colors: 6, times: 10 }),
  }),

  sprite: (record) => ({
    inkFlags: record.u8(1),
    foreColor: color(record, 0x10, 2, 24),
    backColor: color(record, 0x20, 3, 25),
    member: memberAt(record, 4),
    details: record.u32(8),
    ...placeAt(record, 12),
    colorFlags: record.u8(20),
    transparency: record.u8(21),
    lineFlags: record.u8(22),
    ...(record.length >= 36 && { rotation: record.i32(28) / 100, skew: record.i32(32) / 100 }),
  }),
};

function color(record: Bytes, rgbFlag: number, red: number, green: number): number | string {
  if (record.length < 28 || !(record.u8(20) & rgbFlag)) return record.u8(red);
  return hex((record.u8(red) << 16) | (record.u8(green) << 8) | record.u8(green + 2));
}

const [nextCue, lastCue] = [0xffff, 0xfffe];

function tempo(code: number, amount: number): EffectCells["tempo"] {
  if (code === 246) return amount > 0 ? { rate: Math.min(amount, 999) } : undefined;
  if (code === 247) return { waitSeconds: Math.min(amount, 3600) };
  if (code === 248) return { waitForClick: true };
  if (code >= 254) return { waitForSound: 256 - code };
  // Any other code that has an amount is a sprite's channel, and the amount is its cue point.
  if (code > 0 && amount > 0)
    return { waitForSprite: code, waitForCue: amount === nextCue ? "next" : amount === lastCue ? undefined : amount };
  return code > 0 && code <= 120 ? { rate: code } : undefined;
}
