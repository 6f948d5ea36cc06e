/** Imaging Lingo takes its places and settings in several forms. */
import { type Area, swapRedBlue } from "../imaging/pixels.ts";
import type { Quad } from "../imaging/quad.ts";
import { type InkName, inks } from "../movie/inks.ts";
import {
  LingoSymbol,
  List,
  Point,
  PropList,
  Rect,
  symbol,
  toInteger,
  toNumber,
  unexpected,
  type Value,
} from "../values/index.ts";
import { asColor, asPoint, asRect, oneOf, pixelOf } from "./coercions.ts";

export function areaOf(value: Value): Area {
  const { left, top, right, bottom } = asRect(value);
  return [toInteger(left), toInteger(top), toInteger(right), toInteger(bottom)];
}

export function destinationOf(value: Value): Area | Quad {
  if (!(value instanceof List)) return areaOf(value);
  if (value.count !== 4) throw unexpected("a rect, or a list of four points", value);
  const corner = (position: number): [number, number] => {
    const { locH, locV } = asPoint(value.getAt(position));
    return [locH, locV];
  };
  return [corner(1), corner(2), corner(3), corner(4)];
}

/** A point or two numbers, and the argument after them. */
export function splitPoint([first, second, third]: Value[]): [x: number, y: number, next: Value] {
  if (first instanceof Point) return [toInteger(first.locH), toInteger(first.locV), second];
  return [toInteger(first), toInteger(second), third];
}

/** A rect, two points or four numbers, and the argument after them. */
export function splitArea(args: Value[]): [area: Area, next: Value] {
  if (args[0] instanceof Rect) return [areaOf(args[0]), args[1]];
  const [left, top] = splitPoint(args);
  const [right, bottom, next] = splitPoint(args.slice(args[0] instanceof Point ? 1 : 2));
  return [[left, top, right, bottom], next];
}

/** An optional property list of settings. */
export class Parameters {
  readonly #list: PropList | undefined;

  constructor(value: Value) {
    this.#list = value instanceof PropList ? value : undefined;
  }

  get given(): boolean {
    return this.#list !== undefined;
  }

  get(name: string): Value {
    return this.#list?.getaProp(symbol(name));
  }

  /** As a pixel holds it. */
  color(name: string, otherwise: number): number {
    const value = this.get(name);
    return value === undefined ? otherwise : swapRedBlue(asColor(value).packed);
  }

  offset(name: string): [number, number] | undefined {
    const value = this.get(name);
    return value === undefined ? undefined : pixelOf(value);
  }

  ink(): number {
    const ink = this.get("ink") ?? inks.copy;
    return ink instanceof LingoSymbol ? inks[oneOf("ink", ink, Object.keys(inks) as InkName[])] : toInteger(ink);
  }

  /** From 0 to 255, whether it was given so or as a percentage. */
  blendLevel(): number {
    const level = this.get("blendLevel") ?? toNumber(this.get("blend") ?? 100) * 2.55;
    return Math.max(0, Math.min(toInteger(level), 255));
  }
}
