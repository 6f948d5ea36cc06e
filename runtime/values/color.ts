import { Compound } from "./compound.ts";
import { toInteger, toText, unexpected } from "./convert.ts";
import { allocate, OBJECT_BYTES } from "./memory.ts";
import { PRIVATE_STATE } from "./private-state.ts";
import { valueState } from "./state.ts";
import type { LingoSymbol } from "./symbol.ts";
import { symbol } from "./symbol-table.ts";
import type { Value } from "./value.ts";

function macSystemPalette(): number[] {
  const cube = [0xff, 0xcc, 0x99, 0x66, 0x33, 0];
  const ramp = [0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11];
  const mixes = cube.flatMap((red) => cube.flatMap((green) => cube.map((blue) => (red << 16) | (green << 8) | blue)));
  const ramps = [0x10000, 0x100, 1, 0x10101].flatMap((hue) => ramp.map((level) => level * hue));
  return [...mixes.slice(0, -1), ...ramps, 0];
}

/** The Macintosh system palette, as 0xrrggbb. Index 0 is white and 255 is black. */
export const systemPalette: readonly number[] = /* @__PURE__ */ macSystemPalette();

export function currentPalette(): readonly number[] {
  return valueState().palette ?? systemPalette;
}

function toByte(value: Value): number {
  return Math.max(0, Math.min(255, toInteger(value)));
}

/** A colour: a mix of red, green and blue, or an index into the palette. */
export class Color extends Compound {
  /** @internal */
  protected weighedIn = 0;
  #packed: number;
  #index: number | undefined;

  constructor(packed: number, index?: number) {
    super();
    allocate(OBJECT_BYTES);
    this.#packed = packed;
    this.#index = index;
  }

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#packed, this.#index];
  }
  set [PRIVATE_STATE](state: [number, number | undefined]) {
    [this.#packed, this.#index] = state;
  }

  /** @internal As 0xrrggbb. */
  get packed(): number {
    return this.#packed;
  }

  /** @internal */
  get parts(): readonly number[] {
    return [this.red, this.green, this.blue];
  }

  #mix(red: Value, green: Value, blue: Value): void {
    this.#packed = rgb(red, green, blue).packed;
    this.#index = undefined;
  }

  /** The amount of red, from 0 to 255. */
  get red(): number {
    return (this.packed >> 16) & 255;
  }
  set red(amount: number) {
    this.#mix(amount, this.green, this.blue);
  }

  /** The amount of green, from 0 to 255. */
  get green(): number {
    return (this.packed >> 8) & 255;
  }
  set green(amount: number) {
    this.#mix(this.red, amount, this.blue);
  }

  /** The amount of blue, from 0 to 255. */
  get blue(): number {
    return this.packed & 255;
  }
  set blue(amount: number) {
    this.#mix(this.red, this.green, amount);
  }

  /** The index of the nearest colour in the palette. */
  get paletteIndex(): number {
    if (this.#index !== undefined) return this.#index;
    const distances = currentPalette().map((entry) =>
      Math.hypot((entry >> 16) - this.red, ((entry >> 8) & 255) - this.green, (entry & 255) - this.blue),
    );
    // A palette's unused entries are black too, and black is 255.
    return this.#packed === 0
      ? distances.lastIndexOf(Math.min(...distances))
      : distances.indexOf(Math.min(...distances));
  }
  set paletteIndex(index: number) {
    this.#index = toByte(index);
    this.#packed = currentPalette()[this.#index] ?? 0;
  }

  /** `#rgb` or `#paletteIndex`. */
  get colorType(): LingoSymbol {
    return symbol(this.#index === undefined ? "rgb" : "paletteIndex");
  }
  set colorType(type: LingoSymbol) {
    if (toText(type).toLowerCase() === "rgb") this.#index = undefined;
    else this.paletteIndex = toByte(this.paletteIndex);
  }

  /**
   * As "#RRGGBB".
   * @pure
   */
  hexString(): string {
    return `#${this.#packed.toString(16).padStart(6, "0").toUpperCase()}`;
  }

  /**
   * A copy.
   * @pure
   */
  duplicate(): Color {
    return new Color(this.#packed, this.#index);
  }

  /** @notLingo */
  override toString(): string {
    return this.#index === undefined ? `rgb( ${this.parts.join(", ")} )` : `paletteIndex( ${this.#index} )`;
  }
}

/**
 * Makes a colour from amounts of red, green and blue, or from "#RRGGBB".
 * @pure
 */
export function rgb(red: Value, green?: Value, blue?: Value): Color {
  if (typeof red !== "string" || green !== undefined) {
    return new Color((toByte(red) << 16) | (toByte(green) << 8) | toByte(blue));
  }
  const digits = /^\s*#?([\da-f]{6})\s*$/i.exec(red)?.[1];
  if (!digits) throw unexpected('a colour such as "#FF8800"', red);
  return new Color(Number.parseInt(digits, 16));
}

/**
 * Makes the colour at an index of the palette.
 * @pure
 */
export function paletteIndex(index: Value): Color {
  return new Color(currentPalette()[toByte(index)] ?? 0, toByte(index));
}
