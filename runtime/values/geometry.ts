import { equals } from "./compare.ts";
import { Compound } from "./compound.ts";
import { describe, toNumeric } from "./convert.ts";
import { type List, outOfRange } from "./list.ts";
import { allocate, OBJECT_BYTES } from "./memory.ts";
import { type Numeric, roundToInteger } from "./number.ts";
import { differenceOf, productOf, quotientOf, sumOf } from "./numeric-operators.ts";
import type { Value } from "./value.ts";

const fields = { 1: "at1", 2: "at2", 3: "at3", 4: "at4" } as const;

/** Another of its kind, a list with a number for each coordinate, or one number for them all. */
type Operand<Shape> = Shape | List | Numeric | undefined;

type Operator = (a: Numeric, b: Numeric) => Numeric;

/**
 * Points, rects and vectors are short lists of numbers, each of which stays an integer or a float. Games make them by the
 * million, so they have no array, and each class sets its own fields, which a shared constructor would do more slowly.
 */
export abstract class Coordinates extends Compound {
  /** @internal */
  declare protected weighedIn: number;
  /** @internal */
  declare at1: Numeric;
  /** @internal */
  declare at2: Numeric;
  /** @internal */
  declare at3?: Numeric;
  /** @internal */
  declare at4?: Numeric;

  /** @internal */
  get parts(): readonly Numeric[] {
    return [this.at1, this.at2, this.at3, this.at4].slice(0, this.count) as Numeric[];
  }

  /** The number of coordinates. */
  get count(): number {
    return this.at3 === undefined ? 2 : this.at4 === undefined ? 3 : 4;
  }

  /**
   * The coordinate at a position.
   * @pure
   */
  getAt(position: number): Numeric {
    const found =
      position === 1
        ? this.at1
        : position === 2
          ? this.at2
          : position === 3
            ? this.at3
            : position === 4
              ? this.at4
              : undefined;
    if (found === undefined) throw outOfRange(position, this.count);
    return found;
  }

  /** Replaces the coordinate at a position. */
  setAt(position: number, value: Value): void {
    this.getAt(position);
    this[fields[position as 1]] = toNumeric(value);
  }
}

export function magnitudeOf(coordinate: Numeric): number {
  return typeof coordinate === "number" ? coordinate : coordinate.whole;
}

function partOf(operand: Operand<Coordinates>, position: number): Numeric {
  return toNumeric(operand instanceof Compound ? operand.getAt(position) : operand);
}

/** JavaScript's operators do not work on points and rects, so TypeScript has these methods in their place. */
abstract class Shape<Self extends Coordinates> extends Coordinates {
  /** @internal */
  protected abstract combined(operand: Operand<Self>, operator: Operator): Self;

  /** @notLingo Lingo's `+`. */
  plus(operand: Operand<Self>): Self {
    return this.combined(operand, sumOf);
  }

  /** @notLingo Lingo's `-`. */
  minus(operand: Operand<Self>): Self {
    return this.combined(operand, differenceOf);
  }

  /** @notLingo Lingo's `*`. */
  times(operand: Operand<Self>): Self {
    return this.combined(operand, productOf);
  }

  /** @notLingo Lingo's `/`, which drops the fraction where both coordinates are integers. */
  dividedBy(operand: Operand<Self>): Self {
    return this.combined(operand, quotientOf);
  }

  /** @notLingo Lingo's `=`. */
  equals(other: Self): boolean {
    return equals(this as Coordinates as Value, other as Coordinates as Value);
  }
}

/** A place on the stage. */
export class Point extends Shape<Point> {
  constructor(locH: Numeric, locV: Numeric) {
    super();
    allocate(OBJECT_BYTES);
    this.weighedIn = 0;
    this.at1 = locH;
    this.at2 = locV;
  }

  /** @internal */
  protected combined(operand: Operand<Point>, operator: Operator): Point {
    return new Point(operator(this.at1, partOf(operand, 1)), operator(this.at2, partOf(operand, 2)));
  }

  /** The distance from the left. */
  get locH(): number {
    return magnitudeOf(this.at1);
  }
  set locH(value: Numeric) {
    this.at1 = toNumeric(value);
  }

  /** The distance from the top. */
  get locV(): number {
    return magnitudeOf(this.at2);
  }
  set locV(value: Numeric) {
    this.at2 = toNumeric(value);
  }

  /** Whether the point is in a rect. The right and bottom edges are outside. */
  inside(area: Rect): boolean {
    const h = magnitudeOf(this.at1);
    const v = magnitudeOf(this.at2);
    return (
      h >= magnitudeOf(area.at1) && h < magnitudeOf(area.at3) && v >= magnitudeOf(area.at2) && v < magnitudeOf(area.at4)
    );
  }

  /**
   * A copy.
   * @pure
   */
  duplicate(): Point {
    return new Point(this.at1, this.at2);
  }

  /** @notLingo */
  override toString(): string {
    return `point(${this.parts.map(describe).join(", ")})`;
  }
}

/** An upright rectangle. */
export class Rect extends Shape<Rect> {
  /** @internal */
  declare at3: Numeric;
  /** @internal */
  declare at4: Numeric;

  constructor(left: Numeric, top: Numeric, right: Numeric, bottom: Numeric) {
    super();
    allocate(OBJECT_BYTES);
    this.weighedIn = 0;
    this.at1 = left;
    this.at2 = top;
    this.at3 = right;
    this.at4 = bottom;
  }

  /** @internal */
  protected combined(operand: Operand<Rect>, operator: Operator): Rect {
    const edge = (position: number): Numeric => operator(this.getAt(position), partOf(operand, position));
    return new Rect(edge(1), edge(2), edge(3), edge(4));
  }

  /** The left edge. */
  get left(): number {
    return magnitudeOf(this.at1);
  }
  set left(value: Numeric) {
    this.setAt(1, value);
  }

  /** The top edge. */
  get top(): number {
    return magnitudeOf(this.at2);
  }
  set top(value: Numeric) {
    this.setAt(2, value);
  }

  /** The right edge. */
  get right(): number {
    return magnitudeOf(this.at3);
  }
  set right(value: Numeric) {
    this.setAt(3, value);
  }

  /** The bottom edge. */
  get bottom(): number {
    return magnitudeOf(this.at4);
  }
  set bottom(value: Numeric) {
    this.setAt(4, value);
  }

  /** The right edge less the left. */
  get width(): number {
    return this.right - this.left;
  }

  /** The bottom edge less the top. */
  get height(): number {
    return this.bottom - this.top;
  }

  /** The area that two rects share, or `rect(0, 0, 0, 0)`. */
  intersect(other: Rect): Rect {
    const left = Math.max(this.left, other.left);
    const top = Math.max(this.top, other.top);
    const right = Math.min(this.right, other.right);
    const bottom = Math.min(this.bottom, other.bottom);
    return left < right && top < bottom ? new Rect(left, top, right, bottom) : new Rect(0, 0, 0, 0);
  }

  /** The smallest rect that holds both. */
  union(other: Rect): Rect {
    const left = Math.min(this.left, other.left);
    const top = Math.min(this.top, other.top);
    return new Rect(left, top, Math.max(this.right, other.right), Math.max(this.bottom, other.bottom));
  }

  /** A copy moved right and down. */
  offset(right: number, down: number): Rect {
    return new Rect(this.left + right, this.top + down, this.right + right, this.bottom + down);
  }

  /** A copy grown on every side. */
  inflate(sideways: number, upAndDown: number): Rect {
    return new Rect(this.left - sideways, this.top - upAndDown, this.right + sideways, this.bottom + upAndDown);
  }

  /**
   * A copy.
   * @pure
   */
  duplicate(): Rect {
    return new Rect(this.at1, this.at2, this.at3, this.at4);
  }

  /** @notLingo */
  override toString(): string {
    return `rect(${this.parts.map(describe).join(", ")})`;
  }
}

/**
 * Makes a point.
 * @pure
 */
export function point(locH: Value, locV: Value): Point {
  return new Point(toNumeric(locH), toNumeric(locV));
}

/**
 * Makes a rect from its four edges, or from two corners.
 * @pure
 */
export function rect(left: Value, top: Value, right?: Value, bottom?: Value): Rect {
  if (left instanceof Point && top instanceof Point) {
    const round = roundToInteger;
    return new Rect(round(left.locH), round(left.locV), round(top.locH), round(top.locV));
  }
  return new Rect(toNumeric(left), toNumeric(top), toNumeric(right), toNumeric(bottom));
}
