import type { Color } from "./color.ts";
import type { LingoDate } from "./date.ts";
import type { Point, Rect } from "./geometry.ts";
import type { List } from "./list.ts";
import { allocate, OBJECT_BYTES } from "./memory.ts";
import type { Float } from "./number.ts";
import type { PropList } from "./prop-list.ts";
import type { LingoSymbol } from "./symbol.ts";
import type { Vector } from "./vector.ts";

/** Anything that a Lingo variable can hold. `undefined` is VOID; `true` and `false` are the integers 1 and 0. */
export type Value =
  | undefined
  | boolean
  | number
  | string
  | Float
  | LingoSymbol
  | List
  | PropList
  | Point
  | Rect
  | Vector
  | Color
  | LingoDate
  | LingoObject;

/** The key of a method that gives the term of any name, for an object whose terms are not declared. */
export const ANY_TERM = Symbol();

/**
 * The base of everything that Lingo holds by reference: script instances, sprites, members, sound channels.
 * One that stands for a number, as a member does, overrides `valueOf`.
 */
export abstract class LingoObject {
  constructor() {
    allocate(OBJECT_BYTES);
  }

  /** @notLingo The name of its type, as `ilk()` gives it. */
  abstract get ilk(): string;

  /** @notLingo As `put` prints it. */
  toString(): string {
    return `<${this.ilk}>`;
  }
}
