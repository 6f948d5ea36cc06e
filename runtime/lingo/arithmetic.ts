/** Lingo's operators on values of any type. Compiled code uses JavaScript's own wherever the types allow. */
import {
  boxFloat,
  Color,
  Compound,
  expectedButFound,
  isInteger,
  LingoDate,
  LingoError,
  List,
  type Numeric,
  nested,
  numericValue,
  Point,
  PropList,
  paletteIndex,
  point,
  quotient,
  Rect,
  rect,
  rgb,
  toInteger,
  toNumeric,
  unexpected,
  type Value,
  Vector,
  valueState,
  vector,
} from "../values/index.ts";
import { differenceOf, productOf, quotientOf, sumOf } from "../values/numeric-operators.ts";

/** What counts as a number in arithmetic. */
type Scalar = Numeric | boolean | undefined | string;

interface Operator {
  (a: Scalar, b: Scalar): Numeric;
  (a: Point | Scalar, b: Point | Scalar): Point;
  (a: Rect | Scalar, b: Rect | Scalar): Rect;
  (a: Point, b: Value): Point | List;
  (a: Rect, b: Value): Rect | List;
  <Item extends Value = Value>(a: List, b: Value): List<NoInfer<Item>>;
  (a: Scalar, b: List): List;
  (a: Value, b: Value): Value;
}

type Combine = (a: Value, b: Value) => Value;

/** Wraps the result of integer arithmetic to 32 bits, as Lingo does. */
export function int32(value: number): number {
  return value | 0;
}

/** `a mod b` for integers. It has the sign of `a`. */
export function remainder(a: number, b: number): number {
  if (b === 0) throw new LingoError("Cannot divide by zero");
  return (a % b) | 0;
}

/** Director went on with a meaningless number, so a `+` written for `&` in a line of debugging did no harm. */
function textAsOperand(text: string): Numeric {
  const { owner } = valueState();
  if (text === "" || numericValue(text) !== undefined || !owner?.tolerate) return toNumeric(text);
  owner.tolerate(expectedButFound("a number", text));
  return 0;
}

function scalars(a: Value, b: Value, onIntegers: Combine, onFloats: (a: number, b: number) => number): Value {
  const first = typeof a === "string" ? textAsOperand(a) : toNumeric(a);
  const second = typeof b === "string" ? textAsOperand(b) : toNumeric(b);
  if (isInteger(first) && isInteger(second)) return onIntegers(first, second);
  return boxFloat(onFloats(first.valueOf(), second.valueOf()));
}

function isCompound(value: Value): value is Value & Compound {
  return value instanceof Compound;
}

/** Arithmetic maps over lists, points, rects, vectors and colours, as far as the shorter of two goes. */
function itemwise(a: Value, b: Value, combine: Combine): Value {
  // Games move rects and points so in every frame.
  if (a instanceof Rect && b instanceof Rect)
    return rect(combine(a.at1, b.at1), combine(a.at2, b.at2), combine(a.at3, b.at3), combine(a.at4, b.at4));
  if (a instanceof Point && b instanceof List && b.count === 2)
    return point(combine(a.at1, b.items[0]), combine(a.at2, b.items[1]));
  const shape = isCompound(a) ? a : (b as Value & Compound);
  const [these, those] = [isCompound(a) && a.parts, isCompound(b) && b.parts];
  const count = Math.min(these ? these.length : Infinity, those ? those.length : Infinity);
  if (shape instanceof LingoDate) throw unexpected("a number", shape);
  if (shape instanceof Color && shape.colorType.key === "paletteindex" && !isCompound(b)) {
    return paletteIndex(combine(shape.paletteIndex, b));
  }
  const items: Value[] = [];
  nested(count, () => {
    for (let index = 0; index < count; index++) {
      items.push(combine(these ? these[index] : a, those ? those[index] : b));
    }
  });
  if (shape instanceof PropList) return new PropList(items.map((item, index) => [shape.keys[index], item]));
  if (shape instanceof List || count < shape.parts.length) return new List(items);
  if (shape instanceof Vector) return vector(...items);
  if (shape instanceof Point) return point(items[0], items[1]);
  return shape instanceof Rect ? rect(items[0], items[1], items[2], items[3]) : rgb(items[0], items[1], items[2]);
}

function daysAfter(start: LingoDate, days: number): LingoDate {
  return new LingoDate(start.year, start.month, start.day + days);
}

function plusAny(a: Value, b: Value): Value {
  if (typeof a === "number" && typeof b === "number") return boxFloat(a + b);
  if (a instanceof Point && b instanceof Point) return new Point(sumOf(a.at1, b.at1), sumOf(a.at2, b.at2));
  if (a instanceof LingoDate) return daysAfter(a, toInteger(b));
  return isCompound(a) || isCompound(b) ? itemwise(a, b, plus) : scalars(a, b, plus, (x, y) => x + y);
}

function minusAny(a: Value, b: Value): Value {
  if (typeof a === "number" && typeof b === "number") return boxFloat(a - b);
  if (a instanceof Point && b instanceof Point)
    return new Point(differenceOf(a.at1, b.at1), differenceOf(a.at2, b.at2));
  if (a instanceof LingoDate) return b instanceof LingoDate ? a.dayNumber - b.dayNumber : daysAfter(a, -toInteger(b));
  return isCompound(a) || isCompound(b) ? itemwise(a, b, minus) : scalars(a, b, minus, (x, y) => x - y);
}

function timesAny(a: Value, b: Value): Value {
  if (typeof a === "number" && typeof b === "number") return boxFloat(a * b);
  if (a instanceof Point && typeof b === "number") return new Point(productOf(a.at1, b), productOf(a.at2, b));
  if (a instanceof Vector && b instanceof Vector) return boxFloat(a.dot(b));
  return isCompound(a) || isCompound(b) ? itemwise(a, b, times) : scalars(a, b, times, (x, y) => x * y);
}

function divideAny(a: Value, b: Value): Value {
  if (typeof a === "number" && typeof b === "number") return boxFloat(a / b);
  if (a instanceof Point && typeof b === "number") return new Point(quotientOf(a.at1, b), quotientOf(a.at2, b));
  return isCompound(a) || isCompound(b) ? itemwise(a, b, divide) : scalars(a, b, divide, (x, y) => x / y);
}

function modAny(a: Value, b: Value): Value {
  return isCompound(a) || isCompound(b) ? itemwise(a, b, mod) : remainder(toInteger(a), toInteger(b));
}

// Each operator is kept this small so that the engine inlines its path for integers.

/** Lingo's `+`. */
export const plus = ((a: Value, b: Value) => (isInteger(a) && isInteger(b) ? (a + b) | 0 : plusAny(a, b))) as Operator;

/** Lingo's `-`. */
export const minus = ((a: Value, b: Value) =>
  isInteger(a) && isInteger(b) ? (a - b) | 0 : minusAny(a, b)) as Operator;

/** Lingo's `*`. */
export const times = ((a: Value, b: Value) =>
  isInteger(a) && isInteger(b) ? Math.imul(a, b) : timesAny(a, b)) as Operator;

/** Lingo's `/`, which drops the fraction when both sides are integers. */
export const divide = ((a: Value, b: Value) =>
  isInteger(a) && isInteger(b) ? quotient(a, b) : divideAny(a, b)) as Operator;

/** Lingo's `mod`, which rounds both sides to integers first. */
export const mod = ((a: Value, b: Value) =>
  isInteger(a) && isInteger(b) ? remainder(a, b) : modAny(a, b)) as Operator;

/** Lingo's `and`, where the right side has an effect: unlike `&&`, it evaluates both. */
export function both(a: boolean, b: boolean): boolean {
  return a && b;
}

/** Lingo's `or`, where the right side has an effect: unlike `||`, it evaluates both. */
export function either(a: boolean, b: boolean): boolean {
  return a || b;
}
