/** Imaging Lingo takes its places and settings in several forms. */
import type { Mask } from "../../imaging/copy-pixels.ts";
import { type Area, swapRedBlue, WHITE } from "../../imaging/pixels.ts";
import type { Quad } from "../../imaging/quad.ts";
import { type InkName, inks } from "../../movie/inks.ts";
import {
  LingoSymbol,
  List,
  Point,
  PropList,
  Rect,
  toBoolean,
  toInteger,
  toNumber,
  toText,
  unexpected,
  type Value,
} from "../../values/index.ts";
import { asColor, asPoint, asRect, oneOf, pixelOf } from "../coercions.ts";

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

/** What the property list of `copyPixels` says, with colours as pixels hold them. */
export class CopySettings {
  ink: number = inks.copy;
  blend = 255;
  foreColor = 0;
  backColor = WHITE;
  dither = false;
  maskImage: Value;
  maskOffset: [number, number] | undefined;
  // These come from the images.
  mask: Mask | undefined;
  oneBit = false;
  useAlpha = false;

  /** One pass over the list, since games make thousands of small copies a frame. */
  constructor(list: Value) {
    if (!(list instanceof PropList)) return;
    for (let position = 1; position <= list.count; position++) {
      const name = list.getPropAt(position);
      const value = list.getAt(position);
      if (value !== undefined) this.take(name instanceof LingoSymbol ? name.key : toText(name).toLowerCase(), value);
    }
    if (this.blend < 255 && this.ink !== inks.backgroundTransparent) this.ink = inks.blend;
  }

  private take(key: string, value: Value): void {
    if (key === "ink") {
      this.ink =
        value instanceof LingoSymbol ? inks[oneOf("ink", value, Object.keys(inks) as InkName[])] : toInteger(value);
    } else if (key === "blendlevel" || key === "blend") {
      this.blend = Math.max(0, Math.min(toInteger(key === "blend" ? toNumber(value) * 2.55 : value), 255));
    } else if (key === "color") this.foreColor = swapRedBlue(asColor(value).packed);
    else if (key === "bgcolor") this.backColor = swapRedBlue(asColor(value).packed);
    else if (key === "maskimage" || key === "mask") this.maskImage = value;
    else if (key === "maskoffset") this.maskOffset = pixelOf(value);
    else if (key === "dither") this.dither = toBoolean(value);
  }
}
