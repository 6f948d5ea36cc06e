import {
  boxFloat,
  Compound,
  compare,
  isInteger,
  type Numeric,
  numericValue,
  roundToInteger,
  toInteger,
  toNumber,
  toNumeric,
  type Value,
} from "../../values/index.ts";
import { shortInteger } from "../numerals.ts";

/**
 * The size of a number, without its sign.
 * @range any
 */
export function abs(value: Value): Numeric {
  const number = toNumeric(value);
  return isInteger(number) ? Math.abs(number) | 0 : boxFloat(Math.abs(number.valueOf()));
}

/** The square root. That of an integer is rounded to an integer. */
export function sqrt(value: Value): Numeric {
  const number = toNumeric(value);
  return isInteger(number) ? roundToInteger(Math.sqrt(number)) : boxFloat(Math.sqrt(number.valueOf()));
}

/** A base raised to a power, as a float. */
export function power(base: Value, exponent: Value): Numeric {
  return boxFloat(toNumber(base) ** toNumber(exponent));
}

/** The sine of an angle in radians. */
export function sin(angle: Value): Numeric {
  return boxFloat(Math.sin(toNumber(angle)));
}

/** The cosine of an angle in radians. */
export function cos(angle: Value): Numeric {
  return boxFloat(Math.cos(toNumber(angle)));
}

/** The tangent of an angle in radians. */
export function tan(angle: Value): Numeric {
  return boxFloat(Math.tan(toNumber(angle)));
}

/** The angle, in radians, that has a tangent. With two arguments, the angle of the point (x, y). */
export function atan(y: Value, x?: Value): Numeric {
  return boxFloat(x === undefined ? Math.atan(toNumber(y)) : Math.atan2(toNumber(y), toNumber(x)));
}

/** e raised to a power. */
export function exp(exponent: Value): Numeric {
  return boxFloat(Math.exp(toNumber(exponent)));
}

/** The natural logarithm. */
export function log(value: Value): Numeric {
  return boxFloat(Math.log(toNumber(value)));
}

/**
 * The nearest integer, or VOID for what is no number.
 * @range any
 */
export function integer(value: Value): number | undefined {
  const short = typeof value === "string" ? shortInteger(value) : -1;
  if (short >= 0) return short;
  const number = value === undefined ? undefined : numericValue(value);
  return number === undefined ? undefined : toInteger(number);
}

/** A number as a float. What is no number comes back as it is. */
export function float(value: Numeric): Numeric;
export function float(value: Value): Value;
export function float(value: Value): Value {
  const number = numericValue(value);
  return number === undefined ? value : boxFloat(number.valueOf());
}

function extreme(values: readonly Value[], sign: number): Value {
  const [first] = values;
  const items = values.length === 1 && first instanceof Compound ? first.parts : values;
  if (items.length === 0) return 0;
  return items.reduce((best, item) => (sign * compare(item, best) > 0 ? item : best));
}

/** The greatest of several values, or of a list. */
export function max(...values: Value[]): Value {
  return extreme(values, 1);
}

/** The least of several values, or of a list. */
export function min(...values: Value[]): Value {
  return extreme(values, -1);
}

/**
 * The bits that are set in both integers.
 * @range any
 */
export function bitAnd(a: Value, b: Value): number {
  return toInteger(a) & toInteger(b);
}

/**
 * The bits that are set in either integer.
 * @range any
 */
export function bitOr(a: Value, b: Value): number {
  return toInteger(a) | toInteger(b);
}

/**
 * The bits that are set in one integer but not in both.
 * @range any
 */
export function bitXor(a: Value, b: Value): number {
  return toInteger(a) ^ toInteger(b);
}

/**
 * An integer with every bit flipped.
 * @range any
 */
export function bitNot(value: Value): number {
  return ~toInteger(value);
}
