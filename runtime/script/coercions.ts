/** Setters are typed narrowly for TypeScript, but Lingo can hand them anything. */
import { notFound } from "../player/not-found.ts";
import {
  Color,
  List,
  Point,
  paletteIndex,
  point,
  Rect,
  rect,
  rgb,
  toInteger,
  toText,
  unexpected,
  type Value,
} from "../values/index.ts";

/** Director takes a list of two numbers for a point, and one of four for a rect. */
export function asPoint(value: Value): Point {
  if (value instanceof Point) return value;
  if (value instanceof List && value.count === 2) return point(value.getAt(1), value.getAt(2));
  throw unexpected("a point", value);
}

export function asRect(value: Value): Rect {
  if (value instanceof Rect) return value;
  if (value instanceof List && value.count === 4) return rect(...(value.items as [Value, Value, Value, Value]));
  throw unexpected("a rect", value);
}

/** A point, in whole pixels. */
export function pixelOf(value: Value): [h: number, v: number] {
  const { locH, locV } = asPoint(value);
  return [toInteger(locH), toInteger(locV)];
}

/** Takes a colour, "#rrggbb", or an index into the palette. */
export function asColor(value: Value): Color {
  if (value instanceof Color) return value;
  return typeof value === "string" ? rgb(value) : paletteIndex(value);
}

export function oneOf<const T extends string>(kind: string, value: Value, choices: readonly T[]): T {
  const choice = choices.find((each) => each.toLowerCase() === toText(value).toLowerCase());
  if (!choice) throw notFound(kind, toText(value), choices);
  return choice;
}
