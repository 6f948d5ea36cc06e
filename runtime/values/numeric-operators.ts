/** Lingo's operators on two numbers. The result is a float unless both are integers. */
import { LingoError } from "./error.ts";
import { boxFloat, isInteger, type Numeric } from "./number.ts";

/** `a / b` for integers: the fraction is dropped. */
export function quotient(a: number, b: number): number {
  if (b === 0) throw new LingoError("Cannot divide by zero");
  return (a / b) | 0;
}

export function sumOf(a: Numeric, b: Numeric): Numeric {
  return isInteger(a) && isInteger(b) ? (a + b) | 0 : boxFloat(+a + +b);
}

export function differenceOf(a: Numeric, b: Numeric): Numeric {
  return isInteger(a) && isInteger(b) ? (a - b) | 0 : boxFloat(+a - +b);
}

export function productOf(a: Numeric, b: Numeric): Numeric {
  return isInteger(a) && isInteger(b) ? Math.imul(a, b) : boxFloat(+a * +b);
}

export function quotientOf(a: Numeric, b: Numeric): Numeric {
  return isInteger(a) && isInteger(b) ? quotient(a, b) : boxFloat(+a / +b);
}
