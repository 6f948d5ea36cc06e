import { inkNumbered } from "../../imaging/inks.ts";
import type { Channel } from "./channel.ts";
import { anchorH, anchorV, type Bounds, boundsOf, isUpright, placement, toSpriteSpace } from "./geometry.ts";
import { outsideMatte } from "./matte.ts";

/** A pixel fainter than this, such as a glow or a shadow, does not take a click. */
const SOLID_ALPHA = 128;

/** Whether the sprite covers this pixel of the stage. Matte ink and alpha give it an outline; otherwise it is a box. */
export function covers(sprite: Channel, x: number, y: number): boolean {
  // The mouse asks this of every sprite on every frame, so an upright one is spared the matrix.
  const place = isUpright(sprite) ? undefined : toSpriteSpace(placement(sprite), x + 0.5, y + 0.5);
  const across = (place ? place[0] : x + 0.5 - sprite.locH + anchorH(sprite)) / sprite.width;
  if (!sprite.member || !(across >= 0 && across < 1)) return false;
  const down = (place ? place[1] : y + 0.5 - sprite.locV + anchorV(sprite)) / sprite.height;
  if (!(down >= 0 && down < 1)) return false;
  const { member } = sprite;
  const { raster } = member;
  if (!raster) return member.kind.covers?.(sprite, member, across, down) ?? true;
  const matte = inkNumbered(sprite.ink).outlines;
  const pixel = Math.floor(down * raster.height) * raster.width + Math.floor(across * raster.width);
  return (raster.data[pixel * 4 + 3] as number) >= SOLID_ALPHA && !(matte && outsideMatte(raster)[pixel]);
}

/** Outlines count only where both sprites have matte ink, as in Director. */
export function intersects(a: Channel, b: Channel): boolean {
  const [first, second] = [boundsOf(a), boundsOf(b)];
  const left = Math.max(first[0], second[0]);
  const top = Math.max(first[1], second[1]);
  const right = Math.min(first[2], second[2]);
  const bottom = Math.min(first[3], second[3]);
  if (left >= right || top >= bottom) return false;
  return (
    !bothMatte(a, b) ||
    findPixel([left, top, right, bottom], (x, y) => covers(a, x, y) && covers(b, x, y)) !== undefined
  );
}

export function within(inner: Channel, outer: Channel): boolean {
  const [small, large] = [boundsOf(inner), boundsOf(outer)];
  if (bothMatte(inner, outer)) return !findPixel(small, (x, y) => covers(inner, x, y) && !covers(outer, x, y));
  return small[0] >= large[0] && small[1] >= large[1] && small[2] <= large[2] && small[3] <= large[3];
}

export function findPixel(
  [left, top, right, bottom]: Bounds,
  test: (x: number, y: number) => boolean,
  step = 1,
): [number, number] | undefined {
  for (let y = top; y < bottom; y += step) for (let x = left; x < right; x += step) if (test(x, y)) return [x, y];
  return undefined;
}

function bothMatte(a: Channel, b: Channel): boolean {
  return Boolean(inkNumbered(a.ink).outlines && inkNumbered(b.ink).outlines);
}
