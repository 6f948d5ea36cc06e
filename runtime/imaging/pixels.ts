/** A raster's pixels as whole numbers: 0xaabbggrr, which is RGBA in the byte order of every current processor. */
import type { Raster } from "../movie/raster.ts";

/** Left, top, right and bottom. The right and bottom edges are outside it. */
export type Area = readonly [left: number, top: number, right: number, bottom: number];

export const OPAQUE = 0xff000000 | 0;
export const WHITE = 0xffffff;

const views = new WeakMap<Uint8ClampedArray, Int32Array>();

export function pixelsOf({ data }: Raster): Int32Array {
  let view = views.get(data);
  if (!view) {
    view = new Int32Array(data.buffer, data.byteOffset, data.length >> 2);
    views.set(data, view);
  }
  return view;
}

export function whiteRaster(width: number, height: number): Raster {
  return { width, height, data: new Uint8ClampedArray(width * height * 4).fill(255) };
}

/** Turns 0xrrggbb into 0xbbggrr, and back. */
export function swapRedBlue(color: number): number {
  return ((color & 255) << 16) | (color & 0xff00) | ((color >> 16) & 255);
}

/** How light a pixel is, from 0 to 255. */
export function lightness(pixel: number): number {
  return ((pixel & 255) * 77 + ((pixel >> 8) & 255) * 151 + ((pixel >> 16) & 255) * 28) >> 8;
}

/** The part of an area that is inside the raster. It may be inside out, which loops take as empty. */
export function clipped(area: Area, { width, height }: Pick<Raster, "width" | "height">): Area {
  return [Math.max(0, area[0]), Math.max(0, area[1]), Math.min(width, area[2]), Math.min(height, area[3])];
}

/** `share` of 255 parts of `over`, and the rest of `under`. Alpha is left off. */
export function mix(over: number, under: number, share: number): number {
  const weight = share + (share >> 7);
  const redBlue = (Math.imul(over & 0xff00ff, weight) + Math.imul(under & 0xff00ff, 256 - weight)) >>> 8;
  const green = ((over & 0xff00) * weight + (under & 0xff00) * (256 - weight)) >>> 8;
  return (redBlue & 0xff00ff) | (green & 0xff00);
}
