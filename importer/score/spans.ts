import type { KeyFrame, Span } from "../../runtime/movie/data.ts";
import { type InkName, inks } from "../../runtime/movie/inks.ts";
import { USUAL_LOOK } from "../../runtime/movie/usual-look.ts";
import type { SpriteCell } from "./cells.ts";
import { compactKeyFrames } from "./key-frames.ts";
import type { ScoreContext } from "./score.ts";

export type Appearance = Omit<KeyFrame, "frame" | "tween">;

export interface Change {
  frame: number;
  cell: SpriteCell;
}

const trailsFlag = 0x40;
const stretchFlag = 0x80;
const inkNames = new Map(Object.entries(inks).map(([name, number]) => [number as number, name as InkName]));
const defaults: Appearance = USUAL_LOOK;

/** Cells belong to one span while this stays the same. Before Director 6 there were no spans, so we infer them. */
export function spanIdentity({ details, script, inkFlags, colorFlags }: SpriteCell): string {
  if (details) return String(details);
  return [script?.castLib, script?.number, inkFlags & (trailsFlag | stretchFlag), colorFlags & 0xc0].join();
}

/** What a span looks like: its first appearance, less the defaults, and key frames for what changes after it. */
export function spanAppearance(
  changes: Change[],
  context: ScoreContext,
  origin: readonly [number, number],
): Omit<Span, "channel" | "frames"> {
  const sized = changes.some(({ cell }) => hasOwnSize(cell, context));
  const steps = changes.map(({ frame, cell }) => ({ frame, appearance: appearance(cell, context, origin, sized) }));
  const { inkFlags, colorFlags } = (changes[0] as Change).cell;
  const keyFrames = compactKeyFrames(steps);
  const first = Object.entries(steps[0]?.appearance ?? {});
  return {
    ...Object.fromEntries(first.filter(([name, value]) => value !== defaults[name as keyof Appearance])),
    trails: (inkFlags & trailsFlag) !== 0 || undefined,
    editable: (colorFlags & 0x40) !== 0 || undefined,
    moveable: (colorFlags & 0x80) !== 0 || undefined,
    keyFrames: keyFrames.length ? keyFrames : undefined,
  };
}

/** A shape always has the sprite's size, and text never. Others have it once they have been stretched. */
function hasOwnSize({ member, inkFlags }: SpriteCell, { typeOf }: ScoreContext): boolean {
  const type = typeOf(member);
  if (["field", "button", "text", "richText"].includes(type)) return false;
  const takesMemberSize = ["bitmap", "filmLoop", "empty"].includes(type);
  return !takesMemberSize || (inkFlags & stretchFlag) !== 0;
}

function appearance(
  cell: SpriteCell,
  context: ScoreContext,
  [left, top]: readonly [number, number],
  sized: boolean,
): Appearance {
  const ink = inkNames.get(cell.inkFlags & 0x3f) ?? "copy";
  const blends = ink === "blend" || (cell.lineFlags & 0x10) !== 0;
  return {
    member: context.slotReference(cell.member),
    loc: [cell.loc[0] - left, cell.loc[1] - top],
    size: sized ? cell.size : undefined,
    ink,
    blend: blends ? Math.round(100 - (cell.transparency * 100) / 255) : 100,
    // Rich text has its own colours, and may come as a bitmap, which this would tint.
    foreColor: context.typeOf(cell.member) === "richText" ? 255 : cell.foreColor,
    backColor: cell.backColor,
    rotation: cell.rotation ?? 0,
    skew: cell.skew ?? 0,
    flipH: cell.rotation !== undefined && (cell.lineFlags & 0x20) !== 0,
    flipV: cell.rotation !== undefined && (cell.lineFlags & 0x40) !== 0,
  };
}
