import { mapQuad, type Quad, quadBounds } from "../../imaging/quad.ts";
import type { Channel } from "./channel.ts";

export type Bounds = readonly [left: number, top: number, right: number, bottom: number];

/** In the order that a canvas takes them: x' = ax + cy + e, y' = bx + dy + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

const RADIANS = Math.PI / 180;

/** Whether the member is only moved and stretched. */
export function isUpright(sprite: Channel): boolean {
  return sprite.rotation === 0 && sprite.skew === 0 && !sprite.flipH && !sprite.flipV;
}

/** How far the registration point is from the sprite's left edge, before any flip or turn. */
export function anchorH(sprite: Channel): number {
  const extent = sprite.member?.extent;
  return extent?.width ? Math.round((extent.regH * sprite.width) / extent.width) : 0;
}

export function anchorV(sprite: Channel): number {
  const extent = sprite.member?.extent;
  return extent?.height ? Math.round((extent.regV * sprite.height) / extent.height) : 0;
}

/** Maps the sprite's own box, from (0, 0) to its width and height, onto the stage. It turns about its `loc`. */
export function placement(sprite: Channel): Matrix {
  const [mirrorH, mirrorV] = [sprite.flipH ? -1 : 1, sprite.flipV ? -1 : 1];
  const across = sprite.rotation * RADIANS;
  const down = across + sprite.skew * RADIANS;
  const [a, b] = [Math.cos(across) * mirrorH, Math.sin(across) * mirrorH];
  const [c, d] = [-Math.sin(down) * mirrorV, Math.cos(down) * mirrorV];
  const [h, v] = [anchorH(sprite), anchorV(sprite)];
  return [a, b, c, d, sprite.locH - a * h - c * v, sprite.locV - b * h - d * v];
}

/** Everything but its `loc` that decides where its corners are. */
export function placingOf(sprite: Channel): string {
  const { width, height, rotation, skew, flipH, flipV } = sprite;
  return [width, height, rotation, skew, flipH, flipV, anchorH(sprite), anchorV(sprite)].join();
}

/** Its corners on the stage, if a script has put them where no turning or skewing could. */
export function warpOf(sprite: Channel): Quad | undefined {
  const { quad, locH, locV } = sprite;
  if (!quad || quad.isParallelogram || quad.placing !== placingOf(sprite)) return undefined;
  return mapQuad(quad.corners, (h, v) => [h + locH, v + locV]);
}

/** Whether its sides may be other than level and plumb. */
export function isTurned(sprite: Channel): boolean {
  return sprite.rotation !== 0 || sprite.skew !== 0 || sprite.quad !== undefined;
}

export function quadOf(sprite: Channel): Quad {
  const { width, height } = sprite;
  const [a, b, c, d, e, f] = placement(sprite);
  const corner = (h: number, v: number): [number, number] => [a * h + c * v + e, b * h + d * v + f];
  return warpOf(sprite) ?? [corner(0, 0), corner(width, 0), corner(width, height), corner(0, height)];
}

export function boundsOf(sprite: Channel): Bounds {
  const warp = sprite.quad && warpOf(sprite);
  if (warp) return quadBounds(warp);
  const { width, height } = sprite;
  if (isUpright(sprite)) {
    const left = sprite.locH - anchorH(sprite);
    const top = sprite.locV - anchorV(sprite);
    return [left, top, left + width, top + height];
  }
  const [a, b, c, d, e, f] = placement(sprite);
  const xs = [0, a * width, c * height, a * width + c * height].map((x) => Math.round(x + e) + 0);
  const ys = [0, b * width, d * height, b * width + d * height].map((y) => Math.round(y + f) + 0);
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

export function isOffStage(sprite: Channel, stage: { width: number; height: number }): boolean {
  const [left, top, right, bottom] = boundsOf(sprite);
  return right < 0 || bottom < 0 || left > stage.width || top > stage.height;
}

/** Where a point of the stage falls in the sprite's own box. */
export function toSpriteSpace([a, b, c, d, e, f]: Matrix, x: number, y: number): [number, number] {
  const determinant = a * d - b * c;
  return [(d * (x - e) - c * (y - f)) / determinant, (a * (y - f) - b * (x - e)) / determinant];
}
