/** What one frame of a score holds, in terms that are the same for every version of Director. */
import type { TempoCell, Transition } from "../../runtime/movie/data.ts";
import type { Bytes } from "../bytes.ts";

export interface MemberId {
  /** Below 1, it means the cast of whatever holds this reference. */
  castLib: number;
  number: number;
}

export interface ScriptCell {
  /** The one script of a sprite or frame, up to Director 5. */
  script?: MemberId;
  /** From Director 6, where the span's behaviors are among the score's details. It also tells spans apart. */
  details?: number;
}

export interface SpriteCell extends ScriptCell {
  member: MemberId;
  loc: [number, number];
  size: [number, number];
  /** The ink's number, with the flags for trails and stretch. */
  inkFlags: number;
  /** The flags for editable, moveable and RGB colours. */
  colorFlags: number;
  /** The flags for blend and flips. */
  lineFlags: number;
  /** From 0, opaque, to 255. */
  transparency: number;
  /** A palette index, or "#rrggbb". */
  foreColor: number | string;
  backColor: number | string;
  rotation?: number;
  skew?: number;
}

export interface EffectCells extends ScriptCell {
  tempo: Omit<TempoCell, "frame"> | undefined;
  sounds: [MemberId, MemberId];
  transition: Transition | MemberId;
  palette: MemberId;
  cycle: Cycle | undefined;
}

/** `isSpanned` moves it once in each frame. Otherwise it holds the playhead. */
export interface Cycle {
  colors: [first: number, last: number];
  isSpanned: boolean;
  rate: number;
  times: number;
}

/** How one era of Director lays a frame out. */
export interface FrameLayout {
  /** The bytes before sprite 1. */
  effectsSize(spriteSize: number): number;
  effects(frame: Bytes, spriteSize: number): EffectCells;
  sprite(record: Bytes): SpriteCell;
}

export function memberAt(bytes: Bytes, at: number): MemberId {
  return { castLib: bytes.i16(at), number: bytes.i16(at + 2) };
}

/** Where a sprite is and how large, stored with the vertical number first. */
export function placeAt(record: Bytes, at: number): Pick<SpriteCell, "loc" | "size"> {
  return { loc: [record.i16(at + 2), record.i16(at)], size: [record.i16(at + 6), record.i16(at + 4)] };
}

/** Up to Director 5, one byte says everything about a frame's tempo. */
export function earlyTempo(code: number): EffectCells["tempo"] {
  if (code >= 196) return { waitSeconds: 256 - code };
  if (code === 128) return { waitForClick: true };
  if (code === 134 || code === 135) return { waitForSound: 136 - code };
  if (code > 135) return { waitForSprite: code - 135 };
  return code > 0 && code <= 120 ? { rate: code } : undefined;
}

const paletteFlags = { cycles: 0x80, spansFrames: 4 };

/** The places of a palette cell's fields differ from version to version. Its colours count from -128. */
export function cycleAt(cell: Bytes, at: Record<"flags" | "rate" | "colors" | "times", number>): Cycle | undefined {
  const [first, last] = [cell.u8(at.colors) ^ 128, cell.u8(at.colors + 1) ^ 128];
  if (!(cell.u8(at.flags) & paletteFlags.cycles) || first >= last) return undefined;
  const within = (value: number, most: number): number => Math.max(1, Math.min(value, most));
  const isSpanned = (cell.u8(at.flags) & paletteFlags.spansFrames) !== 0;
  return {
    colors: [first, last],
    isSpanned,
    rate: within(cell.u8(at.rate), 60),
    times: within(cell.u16(at.times), 1000),
  };
}
