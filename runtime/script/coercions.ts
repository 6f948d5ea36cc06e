/** Setters are typed narrowly for TypeScript, but Lingo can hand them anything. */
import { notFound } from "../player/not-found.ts";
import { Color, Point, paletteIndex, Rect, rgb, toText, unexpected, type Value } from "../values/index.ts";

export function asPoint(value: Value): Point {
  if (value instanceof Point) return value;
  throw unexpected("a point", value);
}

export function asRect(value: Value): Rect {
  if (value instanceof Rect) return value;
  throw unexpected("a rect", value);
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
