import type { Raster } from "../movie/raster.ts";
import { type Area, clipped, pixelsOf } from "./pixels.ts";
import { type Quad, quadBounds, quadInverse } from "./quad.ts";
import { type Brush, painterFor, type RowPainter, ruleFor, type Style } from "./row-painters.ts";

/** How much of each source pixel is copied, from 0 to 255. */
export interface Mask {
  readonly width: number;
  readonly height: number;
  readonly coverage: Uint8Array;
}

export interface CopyOptions extends Style {
  readonly mask?: Mask;
  /** Where the mask's top left corner is in the source. */
  readonly maskOffset?: readonly [number, number];
}

/** Copies, stretching by the nearest pixel. Returns the area of the target that it may have changed. */
export function copyPixels(target: Raster, original: Raster, to: Area | Quad, from: Area, options: CopyOptions): Area {
  const source = original.data === target.data ? { ...original, data: original.data.slice() } : original;
  const area = clipped(isQuad(to) ? quadBounds(to) : to, target);
  if (area[2] <= area[0] || area[3] <= area[1] || from[2] <= from[0] || from[3] <= from[1]) return area;
  const { mask } = options;
  const painter = painterFor(options, mask !== undefined, isQuad(to) || to[2] - to[0] !== from[2] - from[0]);
  const brush: Brush = {
    source: pixelsOf(source),
    target: pixelsOf(target),
    columns: scratchRow(area[2] - area[0]),
    coverage: mask && alignedCoverage(mask, source, options.maskOffset),
    style: options,
    rule: ruleFor(painter, options),
  };
  if (isQuad(to)) copyToQuad(target, source, to, from, area, painter, brush);
  else copyToRect(target, source, to, from, area, painter, brush);
  return area;
}

function copyToRect(
  target: Raster,
  source: Raster,
  to: Area,
  from: Area,
  area: Area,
  paint: RowPainter,
  brush: Brush,
): void {
  const { columns } = brush;
  const left = area[0];
  const count = area[2] - left;
  const fromWidth = from[2] - from[0];
  const toWidth = to[2] - to[0];
  const fromHeight = from[3] - from[1];
  const toHeight = to[3] - to[1];
  if (fromWidth === toWidth) for (let x = 0; x < count; x++) columns[x] = from[0] + left - to[0] + x;
  else for (let x = 0; x < count; x++) columns[x] = from[0] + ((((left + x - to[0] + 0.5) * fromWidth) / toWidth) | 0);

  // The columns at either end may fall outside the source.
  let first = 0;
  let end = count;
  while (first < end && (columns[first] as number) < 0) first++;
  while (first < end && (columns[end - 1] as number) >= source.width) end--;
  for (let y = area[1]; y < area[3]; y++) {
    const row = from[1] + (fromHeight === toHeight ? y - to[1] : (((y - to[1] + 0.5) * fromHeight) / toHeight) | 0);
    if (row >= 0 && row < source.height) paint(brush, row * source.width, y * target.width + left, first, end);
  }
}

function copyToQuad(
  target: Raster,
  source: Raster,
  quad: Quad,
  from: Area,
  area: Area,
  paint: RowPainter,
  brush: Brush,
): void {
  const [left, top, right, bottom] = area;
  const place = { across: 0, down: 0 };
  const locate = quadInverse(quad, place);
  for (let y = top; y < bottom; y++) {
    // Each run of pixels that is inside the quad and the source is painted as it ends.
    for (let x = 0, first = 0; x <= right - left; x++) {
      const inside = x < right - left && locate(left + x + 0.5, y + 0.5);
      const column = Math.floor(from[0] + place.across * (from[2] - from[0]));
      const row = Math.floor(from[1] + place.down * (from[3] - from[1]));
      if (inside && column >= 0 && column < source.width && row >= 0 && row < source.height) {
        brush.columns[x] = row * source.width + column;
      } else {
        if (first < x) paint(brush, 0, y * target.width + left, first, x);
        first = x + 1;
      }
    }
  }
}

function isQuad(place: Area | Quad): place is Quad {
  return typeof place[0] !== "number";
}

let scratch: Int32Array | undefined;

function scratchRow(length: number): Int32Array {
  if (!scratch || scratch.length < length) scratch = new Int32Array(Math.max(length, 1024));
  return scratch;
}

/** The mask laid over the source, so that one index serves both. What it does not reach is not copied. */
function alignedCoverage(mask: Mask, { width, height }: Raster, offset?: readonly [number, number]): Uint8Array {
  if (!offset && mask.width === width && mask.height >= height) return mask.coverage;
  const [h, v] = offset ?? [0, 0];
  const aligned = new Uint8Array(width * height);
  const [left, right] = [Math.max(0, h), Math.min(width, h + mask.width)];
  for (let y = Math.max(0, v); y < Math.min(height, v + mask.height) && left < right; y++) {
    const start = (y - v) * mask.width - h;
    aligned.set(mask.coverage.subarray(start + left, start + right), y * width + left);
  }
  return aligned;
}
