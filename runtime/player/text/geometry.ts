/** Between offsets in a text and places in its member. Places count from the top of the text, however it is scrolled. */
import type { Channel } from "../sprite/channel.ts";
import { placement, toSpriteSpace } from "../sprite/geometry.ts";
import type { TextLayout, TextLine } from "./layout.ts";

export function lineAtOffset({ lines }: TextLayout, offset: number): TextLine {
  return lines.findLast(({ start }) => start <= offset) ?? (lines[0] as TextLine);
}

export function lineAtHeight({ lines }: TextLayout, y: number): TextLine {
  return lines.findLast(({ top }) => top <= y) ?? (lines[0] as TextLine);
}

/** The left edge of the character at an offset of this line. */
export function leftOf({ advances }: TextLayout, { start, end, left }: TextLine, offset: number): number {
  return left + (advances[Math.min(offset, end)] as number) - (advances[start] as number);
}

/** The character under a place or, with a `bias` of a half, the gap between characters that is nearest. */
export function offsetAt(layout: TextLayout, x: number, y: number, bias = 1): number {
  const line = lineAtHeight(layout, y);
  const edge = (offset: number): number => leftOf(layout, line, offset);
  let offset = line.start;
  while (offset < line.end && edge(offset) + (edge(offset + 1) - edge(offset)) * bias <= x) offset++;
  return offset;
}

/** The gap between characters that is straight above or below another. */
export function offsetBeside(layout: TextLayout, offset: number, way: "up" | "down"): number {
  const line = lineAtOffset(layout, offset);
  const beside = layout.lines[layout.lines.indexOf(line) + (way === "up" ? -1 : 1)];
  return beside ? offsetAt(layout, leftOf(layout, line, offset), beside.top, 0.5) : offset;
}

/** Where a pixel of the stage falls in a sprite's text. */
export function placeInText(sprite: Channel, x: number, y: number): [number, number] {
  const [h, v] = toSpriteSpace(placement(sprite), x, y);
  return [h, v + (sprite.member?.textData?.scrollTop ?? 0)];
}

/** The offset of the character at a pixel of the stage, or -1 if none is there. */
export function characterUnder(sprite: Channel, x: number, y: number): number {
  const layout = sprite.member?.layout;
  if (!layout) return -1;
  const [h, v] = placeInText(sprite, x, y);
  const line = lineAtHeight(layout, v);
  const offset = offsetAt(layout, h, v);
  return h >= line.left && v >= line.top && v < line.top + line.height && offset < line.end ? offset : -1;
}

/** The number of the line, as Returns divide them, that is level with a pixel of the stage. -1 if the sprite has no text. */
export function lineUnder(sprite: Channel, x: number, y: number): number {
  const { layout, textData } = sprite.member ?? {};
  if (!layout) return -1;
  const { start } = lineAtHeight(layout, placeInText(sprite, x, y)[1]);
  return (textData?.text ?? "").slice(0, start).split("\r").length;
}
