import type { MemberData } from "../../runtime/movie/data.ts";
import { checkedSize, type MemberContext } from "./context.ts";

export function decodeShape({ record: { details }, note }: MemberContext): MemberData {
  const shapeType = (["rect", "roundRect", "oval", "line"] as const)[details.u16(0) - 1];
  const filled = (details.u8(14) & 1) !== 0;
  if (filled && details.u16(10) > 1) note(`is filled with pattern ${details.u16(10)}, and is drawn solid`);
  return {
    type: "shape",
    shapeType,
    ...checkedSize(details.bounds(2)),
    filled,
    // The file counts from 1, which means no line.
    lineSize: Math.max(0, (details.u8(15) & 15) - 1),
    lineDirection: shapeType === "line" && details.u8(16) === 6 ? "up" : undefined,
  };
}
