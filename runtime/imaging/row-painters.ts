/** The inner loops of `copyPixels`: a tight one for each common case, and one that can do anything. */

import { inks } from "../movie/inks.ts";
import { type Inking, type InkRule, inkNumbered, inkRule, isTinted, KEEP } from "./inks.ts";
import { mix, OPAQUE, WHITE } from "./pixels.ts";

export interface Style extends Inking {
  /** From 0 to 255. */
  readonly blend: number;
  /** Whether the source's alpha counts. */
  readonly useAlpha: boolean;
}

/** What stays the same from one row to the next. */
export interface Brush {
  readonly source: Int32Array;
  readonly target: Int32Array;
  /** For each pixel of a row, where in the source it comes from, counted from the row's `from`. */
  readonly columns: Int32Array;
  /** For each pixel of the source, how much of it is copied. */
  readonly coverage: Uint8Array | undefined;
  readonly style: Style;
  readonly rule: InkRule | undefined;
}

/** Paints the pixels `first` up to `end` of a row that starts at the target's pixel `to`. */
export type RowPainter = (brush: Brush, from: number, to: number, first: number, end: number) => void;

/** Whether each pixel is drawn in its own colour, or not at all. */
function keepsColors(style: Style): boolean {
  const { ink } = style;
  if (ink === inks.backgroundTransparent) return style.foreColor === 0 && (!style.oneBit || style.backColor === WHITE);
  return inkNumbered(ink).copies === true && !isTinted(style);
}

export function painterFor(style: Style, masked: boolean, stretched: boolean): RowPainter {
  const { ink, blend } = style;
  const solid = blend === 255 && !style.useAlpha && !masked;
  if (!keepsColors(style))
    return solid && ink === inks.darkest ? darkest : solid && ink === inks.lightest ? lightest : anyInk;
  if (ink === inks.backgroundTransparent) return solid ? keyed : anyInk;
  if (solid) return stretched ? stretchedCopy : straightCopy;
  if (style.useAlpha || (masked && blend < 255)) return anyInk;
  return masked ? throughMask : blended;
}

export function ruleFor(painter: RowPainter, style: Style): InkRule | undefined {
  return painter === anyInk && (style.ink === inks.backgroundTransparent || !keepsColors(style))
    ? inkRule(style)
    : undefined;
}

/** Below this many pixels, a loop beats making a view to copy from. */
const SHORTEST_BLOCK = 48;

function straightCopy({ source, target, columns }: Brush, row: number, to: number, first: number, end: number): void {
  const from = row + (columns[0] as number);
  if (end - first >= SHORTEST_BLOCK) target.set(source.subarray(from + first, from + end), to + first);
  else for (let x = first; x < end; x++) target[to + x] = source[from + x] as number;
}

function stretchedCopy({ source, target, columns }: Brush, from: number, to: number, first: number, end: number): void {
  for (let x = first; x < end; x++) target[to + x] = source[from + (columns[x] as number)] as number;
}

function keyed({ source, target, columns, style }: Brush, from: number, to: number, first: number, end: number): void {
  const hole = style.backColor | OPAQUE;
  for (let x = first; x < end; x++) {
    const pixel = source[from + (columns[x] as number)] as number;
    if ((pixel | OPAQUE) !== hole) target[to + x] = pixel;
  }
}

function darkest({ source, target, columns }: Brush, from: number, to: number, first: number, end: number): void {
  for (let x = first; x < end; x++) {
    const a = source[from + (columns[x] as number)] as number;
    const b = target[to + x] as number;
    target[to + x] =
      Math.min(a & 0xff, b & 0xff) | Math.min(a & 0xff00, b & 0xff00) | Math.min(a & 0xff0000, b & 0xff0000) | OPAQUE;
  }
}

function lightest({ source, target, columns }: Brush, from: number, to: number, first: number, end: number): void {
  for (let x = first; x < end; x++) {
    const a = source[from + (columns[x] as number)] as number;
    const b = target[to + x] as number;
    target[to + x] =
      Math.max(a & 0xff, b & 0xff) | Math.max(a & 0xff00, b & 0xff00) | Math.max(a & 0xff0000, b & 0xff0000) | OPAQUE;
  }
}

function blended(
  { source, target, columns, style }: Brush,
  from: number,
  to: number,
  first: number,
  end: number,
): void {
  // This is `mix`, with what is the same for every pixel worked out once.
  const weight = style.blend + (style.blend >> 7);
  const rest = 256 - weight;
  for (let x = first; x < end; x++) {
    const pixel = source[from + (columns[x] as number)] as number;
    const under = target[to + x] as number;
    const redBlue = (Math.imul(pixel & 0xff00ff, weight) + Math.imul(under & 0xff00ff, rest)) >> 8;
    const green = (Math.imul(pixel & 0xff00, weight) + Math.imul(under & 0xff00, rest)) >> 8;
    target[to + x] =
      under >> 24 === -1 ? (redBlue & 0xff00ff) | (green & 0xff00) | (255 << 24) : over(pixel, under, style.blend);
  }
}

function throughMask(
  { source, target, columns, coverage }: Brush,
  from: number,
  to: number,
  first: number,
  end: number,
): void {
  const shares = coverage as Uint8Array;
  for (let x = first; x < end; x++) {
    const index = from + (columns[x] as number);
    const share = shares[index] as number;
    if (share === 255) target[to + x] = source[index] as number;
    else if (share > 0) target[to + x] = over(source[index] as number, target[to + x] as number, share);
  }
}

function anyInk(
  { source, target, columns, coverage, style, rule }: Brush,
  from: number,
  to: number,
  first: number,
  end: number,
): void {
  const { blend, useAlpha } = style;
  for (let x = first; x < end; x++) {
    const index = from + (columns[x] as number);
    const pixel = source[index] as number;
    let share = useAlpha ? ((pixel >>> 24) * (blend + 1)) >> 8 : blend;
    if (coverage) share = ((coverage[index] as number) * (share + 1)) >> 8;
    if (share === 0) continue;
    const under = target[to + x] as number;
    const color = rule ? rule(pixel & WHITE, under & WHITE) : pixel & WHITE;
    if (color !== KEEP) target[to + x] = share === 255 ? color | OPAQUE : over(color, under, share);
  }
}

function over(color: number, under: number, share: number): number {
  if (under >> 24 === -1) return mix(color, under, share) | OPAQUE;
  const alpha = share + Math.round(((under >>> 24) * (255 - share)) / 255);
  return mix(color, under, Math.round((share * 255) / (alpha || 1))) | (alpha << 24);
}
