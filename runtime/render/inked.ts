import { inks } from "../movie/inks.ts";
import type { Raster } from "../movie/raster.ts";
import { outsideMatte } from "../player/matte.ts";

/** How one colour component of a sprite changes the one behind it. */
export type Combine = (behind: number, sprite: number) => number;

/** Inks that a canvas can do itself. */
export const COMPOSITES: Partial<Record<number, GlobalCompositeOperation>> = {
  [inks.addPin]: "lighter",
  [inks.lightest]: "lighten",
  [inks.darkest]: "darken",
};

/** Inks that are worked out pixel by pixel. Director's bit operations treat black as set. */
export const COMBINES: Partial<Record<number, Combine>> = {
  [inks.transparent]: (behind, sprite) => behind & sprite,
  [inks.reverse]: (behind, sprite) => behind ^ (255 - sprite),
  [inks.ghost]: (behind, sprite) => behind | (255 - sprite),
  [inks.notCopy]: (_behind, sprite) => 255 - sprite,
  [inks.notTransparent]: (behind, sprite) => behind & (255 - sprite),
  [inks.notReverse]: (behind, sprite) => behind ^ sprite,
  [inks.notGhost]: (behind, sprite) => behind | sprite,
  [inks.add]: (behind, sprite) => (behind + sprite) & 255,
  [inks.subtract]: (behind, sprite) => (behind - sprite) & 255,
  [inks.subtractPin]: (behind, sprite) => Math.max(0, behind - sprite),
};

export interface Inking {
  readonly ink: number;
  /** As 0xrrggbb. Black in the picture becomes `fore`, and white becomes `back`. */
  readonly fore: number;
  readonly back: number;
  /** For mask ink: the next member's picture, dark where the sprite shows. */
  readonly mask?: Raster;
}

/** A picture's pixels once its ink has cut it out and the sprite's colours have tinted it. */
export function inkedPixels(raster: Raster, { ink, fore, back, mask }: Inking): Uint8ClampedArray {
  const keyed = ink === inks.backgroundTransparent;
  const outside = ink === inks.matte || ink >= inks.lighten ? outsideMatte(raster) : undefined;
  const tinted = fore !== 0 || (back !== 0xffffff && !keyed);
  if (!keyed && !outside && !mask && !tinted) return raster.data;
  const pixels = raster.data.slice();
  for (let pixel = 0, at = 0; at < pixels.length; pixel++, at += 4) {
    const color = ((pixels[at] as number) << 16) | ((pixels[at + 1] as number) << 8) | (pixels[at + 2] as number);
    if (outside?.[pixel] || (keyed && color === back)) pixels[at + 3] = 0;
    if (mask)
      pixels[at + 3] =
        (pixels[at + 3] as number) * maskAt(mask, pixel % raster.width, Math.floor(pixel / raster.width));
    if (!tinted) continue;
    for (let part = 0; part < 3; part++) {
      const shift = 16 - part * 8;
      const dark = (fore >> shift) & 255;
      const light = keyed ? 255 : (back >> shift) & 255;
      const level = ((color >> shift) & 255) / 255;
      pixels[at + part] = dark + (ink >= inks.lighten ? light : light - dark) * level;
    }
  }
  return pixels;
}

function maskAt({ width, height, data }: Raster, x: number, y: number): number {
  return x < width && y < height ? 1 - (data[(y * width + x) * 4 + 1] as number) / 255 : 0;
}

/** Combines a drawn sprite into what is behind it, in proportion to its alpha. */
export function combinePixels(behind: Uint8ClampedArray, sprite: Uint8ClampedArray, combine: Combine): void {
  for (let at = 0; at < behind.length; at += 4) {
    const share = (sprite[at + 3] as number) / 255;
    if (share === 0) continue;
    for (let part = at; part < at + 3; part++) {
      const old = behind[part] as number;
      behind[part] = old + (combine(old, sprite[part] as number) - old) * share;
    }
  }
}
