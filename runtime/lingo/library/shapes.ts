import {
  type Color,
  LingoSymbol,
  Point,
  paletteIndex,
  Rect,
  rgb,
  roundToInteger,
  toInteger,
  unexpected,
  type Value,
} from "../../values/index.ts";

function asRect(value: Value): Rect {
  if (value instanceof Rect) return value;
  throw unexpected("a rect", value);
}

/** Whether a point is in a rect. The right and bottom edges are outside. */
export function inside(place: Value, area: Value): boolean {
  if (place instanceof Point) return place.inside(asRect(area));
  throw unexpected("a point", place);
}

/** The area that two rects share, or `rect(0, 0, 0, 0)`. */
export function intersect(a: Value, b: Value): Rect {
  return asRect(a).intersect(asRect(b));
}

/** The smallest rect that holds two others. */
export function union(a: Value, b: Value): Rect {
  return asRect(a).union(asRect(b));
}

/** A copy of a rect, grown on every side. */
export function inflate(area: Value, sideways: Value, upAndDown: Value): Rect {
  return asRect(area).inflate(toInteger(sideways), toInteger(upAndDown));
}

/** The point or rect that stands to `to` as the target stands to `from`. */
export function map(target: Value, from: Value, to: Value): Point | Rect {
  const [source, destination] = [asRect(from), asRect(to)];
  const across = (h: number): number =>
    roundToInteger(destination.left + ((h - source.left) * destination.width) / source.width);
  const down = (v: number): number =>
    roundToInteger(destination.top + ((v - source.top) * destination.height) / source.height);
  if (target instanceof Point) return new Point(across(target.locH), down(target.locV));
  const { left, top, right, bottom } = asRect(target);
  return new Rect(across(left), down(top), across(right), down(bottom));
}

/** Makes a colour from red, green and blue or from a palette index. `#rgb` or `#paletteIndex` may come first. */
export function color(...parts: Value[]): Color {
  const [first, green, blue] = parts[0] instanceof LingoSymbol ? parts.slice(1) : parts;
  return green === undefined && typeof first !== "string" ? paletteIndex(first) : rgb(first, green, blue);
}
