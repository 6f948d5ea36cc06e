import { spend } from "./budget.ts";
import { LingoError } from "./error.ts";
import { checkNesting, checkStringSize } from "./limits.ts";
import { Float, formatFloat, isInteger, type Numeric, parseNumber, roundToInteger } from "./number.ts";
import { LingoSymbol } from "./symbol.ts";
import type { Value } from "./value.ts";

/** The number that a value stands for, if any, still telling integers from floats. */
export function numericValue(value: Value): Numeric | undefined {
  if (typeof value === "number" || value instanceof Float) return value;
  if (typeof value === "string") return parseNumber(value);
  if (typeof value !== "object") return value ? 1 : 0;
  const primitive: unknown = value.valueOf();
  return typeof primitive === "number" ? primitive : undefined;
}

/** As an operand of arithmetic. VOID and the empty string are 0. */
export function toNumeric(value: Value): Numeric {
  if (typeof value === "number") return value;
  const numeric = value === "" ? 0 : numericValue(value);
  if (numeric === undefined) throw unexpected("a number", value);
  return numeric;
}

/** A value as a plain number. VOID is 0, and a string must spell a number. */
export function toNumber(value: Value): number {
  return typeof value === "number" ? value : toNumeric(value).valueOf();
}

/** A value as the nearest integer. */
export function toInteger(value: Value): number {
  return isInteger(value) ? value : roundToInteger(toNumber(value));
}

/** A value as a condition. */
export function toBoolean(value: Value): boolean {
  return typeof value === "number" ? value !== 0 : value === true || (value !== false && isTrue(value));
}

function isTrue(value: Value): boolean {
  if (typeof value === "string") return (parseNumber(value)?.valueOf() ?? 0) !== 0;
  return value !== undefined && value.valueOf() !== 0;
}

/** A value as `&` joins it: strings and symbols bare, VOID as nothing. */
export function toText(value: Value): string {
  if (typeof value === "string") return value;
  if (value instanceof LingoSymbol) return value.name;
  return value === undefined ? "" : describe(value);
}

let depth = 0;

/** A value as `put` prints it. */
export function describe(value: Value): string {
  if (typeof value === "string") return `"${value}"`;
  if (typeof value === "number") return isInteger(value) ? String(value) : formatFloat(value);
  if (typeof value === "boolean") return value ? "1" : "0";
  if (value === undefined) return "<Void>";
  return value instanceof LingoSymbol ? `#${value.name}` : value.toString();
}

/** Joins the descriptions of a list's items, which may be lists in turn. */
export function describeEach<T>(items: readonly T[], describeItem: (item: T, index: number) => string): string {
  return nested(items.length, () => {
    let length = 0;
    const parts = items.map((item, index) => {
      const part = describeItem(item, index);
      length += part.length + 2;
      checkStringSize(length);
      return part;
    });
    return parts.join(", ");
  });
}

/** Runs one level of a walk over nested lists, which a cycle or heavy sharing could make endless. */
export function nested<T>(itemCount: number, walk: () => T): T {
  checkNesting(depth + 1);
  spend(4 * (itemCount + 1));
  depth += 1;
  try {
    return walk();
  } finally {
    depth -= 1;
  }
}

/** A value, short enough for a message. */
export function brief(value: Value): string {
  const text = value === undefined ? "VOID" : describe(value);
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

/** The words alone, for a fault that may be let pass. A game may make it in every frame, and an `Error` is slow to make. */
export function expectedButFound(wanted: string, found: Value): string {
  return `Expected ${wanted}, but found ${brief(found)}`;
}

export function unexpected(wanted: string, found: Value): LingoError {
  return new LingoError(expectedButFound(wanted, found));
}
