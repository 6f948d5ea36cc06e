import { inkNumbered } from "../../imaging/inks.ts";
import { quadHolds, quadInverse, quadsOverlap } from "../../imaging/quad.ts";
import type { MemberOf } from "../../movie/data.ts";
import type { Channel } from "./channel.ts";
import {
  anchorH,
  anchorV,
  type Bounds,
  boundsOf,
  isTurned,
  isUpright,
  placement,
  quadOf,
  toSpriteSpace,
  warpOf,
} from "./geometry.ts";
import { outsideMatte } from "./matte.ts";

/** By default, a pixel fainter than this, such as a glow or a shadow, does not take a click. */
export const SOLID_ALPHA = 128;

/** Whether the sprite covers this pixel of the stage. Matte ink and alpha give it an outline; otherwise it is a box. */
export function covers(sprite: Channel, x: number, y: number): boolean {
  const warp = sprite.quad && warpOf(sprite);
  if (warp) {
    const place = { across: 0, down: 0 };
    return quadInverse(warp, place)(x + 0.5, y + 0.5) && coversInBox(sprite, place.across, place.down);
  }
  // The mouse asks this of every sprite on every frame, so an upright one is spared the matrix.
  const place = isUpright(sprite) ? undefined : toSpriteSpace(placement(sprite), x + 0.5, y + 0.5);
  const across = (place ? place[0] : x + 0.5 - sprite.locH + anchorH(sprite)) / sprite.width;
  if (!(across >= 0 && across < 1)) return false;
  const down = (place ? place[1] : y + 0.5 - sprite.locV + anchorV(sprite)) / sprite.height;
  return down >= 0 && down < 1 && coversInBox(sprite, across, down);
}

function coversInBox(sprite: Channel, across: number, down: number): boolean {
  const { member } = sprite;
  const raster = member?.raster;
  if (!raster) return member !== undefined && (member.kind.covers?.(sprite, member, across, down) ?? true);
  const { alphaThreshold = SOLID_ALPHA } = member.data as MemberOf<"bitmap">;
  const pixel = Math.floor(down * raster.height) * raster.width + Math.floor(across * raster.width);
  if (!((raster.data[pixel * 4 + 3] as number) >= alphaThreshold)) return false;
  return !(inkNumbered(sprite.ink).outlines && outsideMatte(raster)[pixel]);
}

/** Outlines count only where both sprites have matte ink, as in Director. */
export function intersects(a: Channel, b: Channel): boolean {
  const [first, second] = [boundsOf(a), boundsOf(b)];
  const left = Math.max(first[0], second[0]);
  const top = Math.max(first[1], second[1]);
  const right = Math.min(first[2], second[2]);
  const bottom = Math.min(first[3], second[3]);
  if (left >= right || top >= bottom) return false;
  if (bothMatte(a, b))
    return findPixel([left, top, right, bottom], (x, y) => covers(a, x, y) && covers(b, x, y)) !== undefined;
  return !(isTurned(a) || isTurned(b)) || quadsOverlap(quadOf(a), quadOf(b));
}

export function within(inner: Channel, outer: Channel): boolean {
  const [small, large] = [boundsOf(inner), boundsOf(outer)];
  if (bothMatte(inner, outer)) return !findPixel(small, (x, y) => covers(inner, x, y) && !covers(outer, x, y));
  if (isTurned(outer)) return quadHolds(quadOf(outer), quadOf(inner));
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
