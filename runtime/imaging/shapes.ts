/** QuickDraw's shapes, with hard edges, so that every host gives the same pixels. */
import type { Raster } from "../movie/raster.ts";
import { type Area, clipped, pixelsOf } from "./pixels.ts";

export type ShapeType = "rect" | "roundRect" | "oval";

const CORNER_RADIUS = 8;

/** Paints a band `lineSize` wide just inside the shape's edge. An infinite one fills the shape. */
export function paintShape(raster: Raster, area: Area, shape: ShapeType, lineSize: number, pixel: number): void {
  const pixels = pixelsOf(raster);
  const [left, top, right, bottom] = area;
  const inner: Area = [left + lineSize, top + lineSize, right - lineSize, bottom - lineSize];
  const [, first, , last] = clipped(area, raster);
  const paintRun = (y: number, from: number, to: number): void => {
    const [start, end] = [Math.max(0, from), Math.min(raster.width, to)];
    if (start < end) pixels.fill(pixel, y * raster.width + start, y * raster.width + end);
  };
  for (let y = first; y < last; y++) {
    const [from, to] = runAt(area, shape, y, CORNER_RADIUS);
    if (y >= inner[1] && y < inner[3] && inner[0] < inner[2]) {
      const [holeFrom, holeTo] = runAt(inner, shape, y, Math.max(0, CORNER_RADIUS - lineSize));
      paintRun(y, from, holeFrom);
      paintRun(y, holeTo, to);
    } else {
      paintRun(y, from, to);
    }
  }
}

/** Where row `y` enters and leaves the shape. */
function runAt([left, top, right, bottom]: Area, shape: ShapeType, y: number, corner: number): [number, number] {
  const limit = { rect: 0, roundRect: corner, oval: Number.POSITIVE_INFINITY }[shape];
  const [radiusX, radiusY] = [Math.min(limit, (right - left) / 2), Math.min(limit, (bottom - top) / 2)];
  const intoCurve = radiusY - Math.min(y + 0.5 - top, bottom - y - 0.5);
  const inset = intoCurve > 0 ? Math.round(radiusX * (1 - Math.sqrt(1 - (intoCurve / radiusY) ** 2))) : 0;
  return [left + inset, right - inset];
}

/** From the first point up to the second, with a square pen that hangs below and to the right. */
export function paintLine(raster: Raster, [x1, y1, x2, y2]: Area, lineSize: number, pixel: number): void {
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1), 1);
  // Only the steps that can touch the raster are taken, however far away the ends are.
  const [start, end, size] = Math.abs(x2 - x1) === steps ? [x1, x2, raster.width] : [y1, y2, raster.height];
  const first = Math.max(0, end >= start ? -lineSize - start : start - size);
  for (let step = first; step < Math.min(steps, first + size + lineSize + 1); step++) {
    const x = Math.round(x1 + ((x2 - x1) * step) / steps);
    const y = Math.round(y1 + ((y2 - y1) * step) / steps);
    paintShape(raster, [x, y, x + lineSize, y + lineSize], "rect", Number.POSITIVE_INFINITY, pixel);
  }
}

/** Recolours the pixels that touch (x, y) through others of its colour. */
export function floodFill(raster: Raster, x: number, y: number, pixel: number): void {
  const { width, height } = raster;
  const pixels = pixelsOf(raster);
  const old = x >= 0 && x < width && y >= 0 && y < height ? pixels[y * width + x] : pixel;
  const seeds = old === pixel ? [] : [y * width + x];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    const rowStart = seed - (seed % width);
    let at = seed;
    while (at > rowStart && pixels[at - 1] === old) at--;
    for (const first = at; at < rowStart + width && pixels[at] === old; at++) {
      pixels[at] = pixel;
      for (const beside of [at - width, at + width]) {
        if (pixels[beside] === old && (at === first || pixels[beside - 1] !== old)) seeds.push(beside);
      }
    }
  }
}
