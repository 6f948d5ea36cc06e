import { inks } from "../movie/inks.ts";
import type { Raster } from "../movie/raster.ts";
import { type Inking, inkRule, isTinted, KEEP } from "./ink-rules.ts";
import { type Area, clipped, mix, OPAQUE, pixelsOf, WHITE } from "./pixels.ts";
import { type Quad, quadBounds, quadInverse } from "./quad.ts";

/** How much of each source pixel is copied, from 0 to 255. */
export interface Mask {
  readonly width: number;
  readonly height: number;
  readonly coverage: Uint8Array;
}

export interface CopyOptions extends Inking {
  /** From 0 to 255. */
  readonly blend: number;
  /** Whether the source's alpha counts. */
  readonly useAlpha: boolean;
  readonly mask?: Mask;
  /** Where the mask's top left corner is in the source. */
  readonly maskOffset?: readonly [number, number];
}

/** Draws `count` source pixels, found at `from[0...]`, from the target's pixel `to` on. A negative index is skipped. */
type RowPainter = (from: Int32Array, offset: number, to: number, count: number) => void;

/** Copies, stretching by the nearest pixel. Returns the area of the target that it may have changed. */
export function copyPixels(target: Raster, original: Raster, to: Area | Quad, from: Area, options: CopyOptions): Area {
  const source = original.data === target.data ? { ...original, data: original.data.slice() } : original;
  if (isQuad(to)) return copyToQuad(target, source, to, from, options);

  const [toWidth, toHeight] = [to[2] - to[0], to[3] - to[1]];
  const [fromWidth, fromHeight] = [from[2] - from[0], from[3] - from[1]];
  const area = clipped(to, target);
  const [left, top, right, bottom] = area;
  if (right <= left || bottom <= top || fromWidth <= 0 || fromHeight <= 0) return area;

  // Columns of the source for each column of the target, less those at either end that fall outside the source.
  const columnAt = (x: number): number => from[0] + Math.floor(((x - to[0] + 0.5) * fromWidth) / toWidth);
  let [first, last] = [left, right];
  while (first < last && columnAt(first) < 0) first++;
  while (first < last && columnAt(last - 1) >= source.width) last--;
  const count = last - first;
  const whole = toWidth === fromWidth && isPlain(options);
  const columns = scratchRow(count);
  for (let x = 0; x < (whole ? 1 : count); x++) columns[x] = columnAt(first + x);

  const [sourcePixels, targetPixels] = [pixelsOf(source), pixelsOf(target)];
  const paint = rowPainter(target, source, options);
  for (let y = top; y < bottom && count > 0; y++) {
    const row = from[1] + Math.floor(((y - to[1] + 0.5) * fromHeight) / toHeight);
    if (row < 0 || row >= source.height) continue;
    const start = row * source.width + (columns[0] as number);
    if (whole && count >= SHORTEST_BLOCK)
      targetPixels.set(sourcePixels.subarray(start, start + count), y * target.width + first);
    else if (whole) copyRun(sourcePixels, start, targetPixels, y * target.width + first, count);
    else paint(columns, row * source.width, y * target.width + first, count);
  }
  return area;
}

/** Below this many pixels, a loop beats making a view to copy from. */
const SHORTEST_BLOCK = 48;

function copyRun(source: Int32Array, from: number, target: Int32Array, to: number, count: number): void {
  for (let x = 0; x < count; x++) target[to + x] = source[from + x] as number;
}

function copyToQuad(target: Raster, source: Raster, quad: Quad, from: Area, options: CopyOptions): Area {
  const area = clipped(quadBounds(quad), target);
  const [left, top, right, bottom] = area;
  const indexes = scratchRow(right - left);
  const paint = rowPainter(target, source, options);
  const place = { across: 0, down: 0 };
  const locate = quadInverse(quad, place);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const inside = locate(x + 0.5, y + 0.5);
      const column = Math.floor(from[0] + place.across * (from[2] - from[0]));
      const row = Math.floor(from[1] + place.down * (from[3] - from[1]));
      const found = inside && column >= 0 && column < source.width && row >= 0 && row < source.height;
      indexes[x - left] = found ? row * source.width + column : -1;
    }
    paint(indexes, 0, y * target.width + left, right - left);
  }
  return area;
}

function isQuad(place: Area | Quad): place is Quad {
  return typeof place[0] !== "number";
}

let scratch: Int32Array | undefined;

function scratchRow(length: number): Int32Array {
  if (!scratch || scratch.length <= length) scratch = new Int32Array(Math.max(length + 1, 1024));
  return scratch;
}

/** Whether each pixel is drawn in its own colour, or not at all. */
function keepsColors(options: CopyOptions): boolean {
  const { ink, oneBit } = options;
  if (ink === inks.backgroundTransparent) return options.foreColor === 0 && (!oneBit || options.backColor === WHITE);
  return (ink === inks.copy || ink === inks.matte || ink === inks.mask || ink === inks.blend) && !isTinted(options);
}

function isPlain(options: CopyOptions): boolean {
  const { ink, blend, useAlpha, mask } = options;
  return keepsColors(options) && ink !== inks.backgroundTransparent && blend === 255 && !useAlpha && !mask;
}

function rowPainter(targetRaster: Raster, sourceRaster: Raster, options: CopyOptions): RowPainter {
  const [source, target] = [pixelsOf(sourceRaster), pixelsOf(targetRaster)];
  const { ink, blend, useAlpha, mask, maskOffset } = options;
  const rule = keepsColors(options) ? undefined : inkRule(options);
  const hole = !rule && ink === inks.backgroundTransparent ? options.backColor : KEEP;
  if (!rule && blend === 255 && !useAlpha && !mask) {
    return (from, offset, to, count) => copySolid(source, from, offset, target, to, count, hole);
  }
  const coverage = mask && alignedCoverage(mask, sourceRaster, maskOffset);
  return (from, offset, to, count) => {
    for (let x = 0; x < count; x++) {
      const index = offset + (from[x] as number);
      if (index < 0) continue;
      const pixel = source[index] as number;
      let share = useAlpha ? ((pixel >>> 24) * (blend + 1)) >> 8 : blend;
      if (coverage) share = ((coverage[index] as number) * (share + 1)) >> 8;
      if (share === 0) continue;
      const under = target[to + x] as number;
      const color = rule ? rule(pixel & WHITE, under & WHITE) : pixel & WHITE;
      if (color === hole) continue;
      if (share === 255) target[to + x] = color | OPAQUE;
      else if (under >>> 24 === 255) target[to + x] = mix(color, under, share) | OPAQUE;
      else target[to + x] = overTranslucent(color, under, share);
    }
  };
}

function copySolid(
  source: Int32Array,
  from: Int32Array,
  offset: number,
  target: Int32Array,
  to: number,
  count: number,
  hole: number,
): void {
  for (let x = 0; x < count; x++) {
    const index = offset + (from[x] as number);
    if (index < 0) continue;
    const pixel = source[index] as number;
    if ((pixel & WHITE) !== hole) target[to + x] = pixel;
  }
}

function overTranslucent(color: number, under: number, share: number): number {
  const alpha = share + Math.round(((under >>> 24) * (255 - share)) / 255);
  return mix(color, under, Math.round((share * 255) / alpha)) | (alpha << 24);
}

/** The mask laid over the source, so that one index serves both. What it does not reach is not copied. */
function alignedCoverage(
  mask: Mask,
  { width, height }: Raster,
  [h, v]: readonly [number, number] = [0, 0],
): Uint8Array {
  if (h === 0 && v === 0 && mask.width === width && mask.height >= height) return mask.coverage;
  const aligned = new Uint8Array(width * height);
  const [left, right] = [Math.max(0, h), Math.min(width, h + mask.width)];
  for (let y = Math.max(0, v); y < Math.min(height, v + mask.height) && left < right; y++) {
    const start = (y - v) * mask.width - h;
    aligned.set(mask.coverage.subarray(start + left, start + right), y * width + left);
  }
  return aligned;
}
