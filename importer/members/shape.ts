import type { MemberData, MovieData } from "../../runtime/movie/data.ts";
import type { Bytes } from "../bytes.ts";
import type { ScoreContext } from "../score/score.ts";
import { checkedSize, type MemberContext } from "./context.ts";

const lastPattern = 56;

export function decodeShape({ record: { details }, tiles, note }: MemberContext): MemberData {
  const shapeType = (["rect", "roundRect", "oval", "line"] as const)[details.u16(0) - 1];
  const filled = (details.u8(14) & 1) !== 0;
  const pattern = Math.min(details.u16(10), 64);
  if (pattern > lastPattern && !tiles.some((tile) => tile.pattern === pattern)) {
    note(`is filled with Director's own tile ${pattern - lastPattern}, and is drawn solid`);
  }
  return {
    type: "shape",
    shapeType,
    ...checkedSize(details.bounds(2)),
    filled,
    pattern: pattern > 1 ? pattern : undefined,
    // The file counts from 1, which means no line.
    lineSize: Math.max(0, (details.u8(15) & 15) - 1),
    lineDirection: shapeType === "line" && details.u8(16) === 6 ? "up" : undefined,
  };
}

/** The bitmaps that a movie has put in the place of Director's own eight tiles. */
export function decodeTiles(list: Bytes | undefined, context: ScoreContext): NonNullable<MovieData["tiles"]> {
  const size = context.config.version < 5 ? 14 : 16;
  return Array.from({ length: Math.min(8, Math.floor((list?.length ?? 0) / size)) }).flatMap((_, index) => {
    const entry = (list as Bytes).slice(index * size, size);
    const id = { castLib: size === 16 ? entry.u16(4) : 1, number: entry.u16(size - 10) };
    const { left, top, width, height } = entry.bounds(size - 8);
    const member = context.typeOf(id) === "bitmap" ? context.reference(id) : undefined;
    const isSound =
      Math.min(left, top) >= 0 && Math.min(width, height) > 0 && Math.max(left + width, top + height) <= 4096;
    if (member === undefined || !isSound) return [];
    return [{ pattern: lastPattern + 1 + index, member, rect: [left, top, left + width, top + height] }];
  });
}
