/** Rasters are always true colour. An image of less depth keeps to the colours that its depth has. */

import type { Raster } from "../movie/raster.ts";
import { currentPalette } from "../values/index.ts";
import { type Area, lightness, OPAQUE, pixelsOf, swapRedBlue, WHITE } from "./pixels.ts";

/** Colours as 0xrrggbb. */
export type Palette = readonly number[];

const MOST_REMEMBERED = 65_536;
const remembered = new WeakMap<Palette, Map<number, number>>();

export function nearestIndex(palette: Palette, color: number): number {
  const known = remembered.get(palette) ?? new Map<number, number>();
  remembered.set(palette, known);
  let best = known.get(color);
  if (best !== undefined) return best;
  const distance = (other: number, shift: number): number => (((color >> shift) & 255) - ((other >> shift) & 255)) ** 2;
  // From the end, since a palette's unused entries are black too, and black is 255.
  let least = Number.POSITIVE_INFINITY;
  best = 0;
  for (let index = palette.length - 1; index >= 0; index--) {
    const other = palette[index] as number;
    const total = distance(other, 16) + distance(other, 8) + distance(other, 0);
    if (total < least || (total === least && index === 0)) [least, best] = [total, index];
  }
  if (known.size < MOST_REMEMBERED) known.set(color, best);
  return best;
}

export function keepToDepth(raster: Raster, [left, top, right, bottom]: Area, depth: number, palette: Palette): void {
  const pixels = pixelsOf(raster);
  let [last, reduced] = [OPAQUE, reducePixel(OPAQUE, depth, palette)];
  for (let y = top; y < bottom; y++) {
    for (let at = y * raster.width + left; at < y * raster.width + right; at++) {
      const pixel = pixels[at] as number;
      if (pixel !== last) reduced = reducePixel(pixel, depth, palette);
      last = pixel;
      pixels[at] = reduced;
    }
  }
}

/** As `keepToDepth`, but each pixel's error is shared among those that follow, as Floyd and Steinberg did it. */
export function ditherToDepth(raster: Raster, [left, top, right, bottom]: Area, depth: number, palette: Palette): void {
  const [pixels, { data }] = [pixelsOf(raster), raster];
  const spread = (x: number, y: number, channel: number, error: number): void => {
    const at = (y * raster.width + x) * 4 + channel;
    if (x >= left && x < right && y < bottom) data[at] = (data[at] as number) + error / 16;
  };
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const wanted = pixels[y * raster.width + x] as number;
      const got = reducePixel(wanted, depth, palette);
      pixels[y * raster.width + x] = got;
      for (let channel = 0; channel < 3; channel++) {
        const error = ((wanted >> (channel * 8)) & 255) - ((got >> (channel * 8)) & 255);
        spread(x + 1, y, channel, error * 7);
        spread(x - 1, y + 1, channel, error * 3);
        spread(x, y + 1, channel, error * 5);
        spread(x + 1, y + 1, channel, error);
      }
    }
  }
}

export function reducePixel(pixel: number, depth: number, palette: Palette): number {
  if (depth === 32) return pixel;
  if (depth === 16) return (pixel & 0xf8f8f8) | ((pixel >> 5) & 0x070707) | OPAQUE;
  if (depth === 1) return lightness(pixel) > 127 ? WHITE | OPAQUE : OPAQUE;
  return swapRedBlue(palette[nearestIndex(palette, swapRedBlue(pixel))] as number) | OPAQUE;
}

/** Windows keeps this many entries at each end of a palette. */
const RESERVED_ENTRIES = 10;

/**
 * How Director 4 brought a mixed colour, 0xbbggrr, back into the palette, as far as its screenshots show: by sixteen
 * levels of each channel, the first of the nearest, and a reserved entry only if it matches.
 */
export function coarseMatcher(palette: Palette): (color: number) => number {
  const levelsOf = (color: number): number[] =>
    [16, 8, 0].map((shift) => Math.min(15, (((color >> shift) & 255) + 8) >> 4));
  const entries = palette.map(levelsOf);
  const known = new Map<number, number>();
  return (color) => {
    if (!known.has(color)) {
      const wanted = levelsOf(swapRedBlue(color));
      const distances = entries.map((levels, index) => {
        const distance = levels.reduce((sum, level, at) => sum + (level - (wanted[at] as number)) ** 2, 0);
        const isReserved = index < RESERVED_ENTRIES || index >= 256 - RESERVED_ENTRIES;
        if (distance > 0) return isReserved ? distance + 1000 : distance;
        return index === nearestIndex(palette, swapRedBlue(color)) ? -1 : 0;
      });
      known.set(color, swapRedBlue(palette[distances.indexOf(Math.min(...distances))] ?? 0));
    }
    return known.get(color) as number;
  };
}

/** Gives each pixel the colour that has its number in another palette. */
export function recolor(from: Palette, to: Palette): (pixel: number) => number {
  return (pixel) => swapRedBlue(to[nearestIndex(from, swapRedBlue(pixel))] ?? 0) | OPAQUE;
}

const grayPalettes = new Map<number, Palette>();

export function grays(count: number): Palette {
  const palette =
    grayPalettes.get(count) ?? Array.from({ length: count }, (_, at) => (255 - (at * 255) / (count - 1)) * 0x010101);
  grayPalettes.set(count, palette);
  return palette;
}

/** The sixteen colours of Windows, which is what a 4-bit image made at run time gets. */
const SIXTEEN_COLORS = [
  0xffffff, 0x00ffff, 0xff00ff, 0x0000ff, 0xffff00, 0x00ff00, 0xff0000, 0x808080, 0xc0c0c0, 0x008080, 0x800080,
  0x000080, 0x808000, 0x008000, 0x800000, 0,
];

export function paletteOfDepth(depth: number): Palette {
  if (depth <= 2) return grays(2 ** depth);
  return depth === 4 ? SIXTEEN_COLORS : currentPalette();
}
