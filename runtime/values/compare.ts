import { spendOn } from "./budget.ts";
import { Compound } from "./compound.ts";
import { nested, numericValue, toText } from "./convert.ts";
import { LingoSymbol } from "./symbol.ts";
import type { Value } from "./value.ts";

function isTextual(value: Value): value is string | LingoSymbol {
  return typeof value === "string" || value instanceof LingoSymbol;
}

/** Lingo's `=`: strings ignore case, a string equals the number that it spells, and lists compare by content. */
export function equals(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (typeof a === "number" && typeof b === "number") return false;
  if (typeof a === "string" && typeof b === "string") return a.length === b.length && sameIgnoringCase(a, b);
  return equalsAcrossTypes(a, b);
}

export function foldCase(value: Value): string {
  const text = toText(value);
  spendOn(text.length);
  return text.toLowerCase();
}

function sameIgnoringCase(a: string, b: string): boolean {
  return foldCase(a) === foldCase(b);
}

function equalsAcrossTypes(a: Value, b: Value): boolean {
  if (a instanceof LingoSymbol && b instanceof LingoSymbol) return false;
  if (isTextual(a) && isTextual(b)) return sameIgnoringCase(toText(a), toText(b));
  if (a instanceof Compound && b instanceof Compound) {
    return sameItems(a.parts, b.parts) && sameItems(a.partNames ?? [], b.partNames ?? []);
  }
  if ((a === undefined && typeof b === "string") || (b === undefined && typeof a === "string")) return false;
  const first = numericValue(a);
  return first !== undefined && first.valueOf() === numericValue(b)?.valueOf();
}

function sameItems(a: readonly Value[], b: readonly Value[]): boolean {
  return a.length === b.length && nested(a.length, () => a.every((item, index) => equals(item, b[index])));
}

/** As lists search: like `=`, but two strings must match in case. */
export function matches(a: Value, b: Value): boolean {
  return typeof a === "string" && typeof b === "string" ? a === b : equals(a, b);
}

/** Negative when `a` sorts before `b`, zero when they tie. */
export function compare(a: Value, b: Value): number {
  return typeof a === "number" && typeof b === "number" ? (a === b ? 0 : a - b) : compareAcrossTypes(a, b);
}

function compareAcrossTypes(a: Value, b: Value): number {
  if (a instanceof Compound && b instanceof Compound) return compareItems(a.parts, b.parts);
  // Beside a number, the first item that differs from it decides: games ask whether a step such as point(0, 16) > 0.
  if (typeof a === "number" && b instanceof Compound && b.parts.length > 0) {
    return compareItems(new Array<Value>(b.parts.length).fill(a), b.parts);
  }
  if (typeof b === "number" && a instanceof Compound && a.parts.length > 0) return -compareAcrossTypes(b, a);
  if (!(isTextual(a) && isTextual(b))) {
    const [first, second] = [numericValue(a), numericValue(b)];
    if (first !== undefined && second !== undefined) return compare(first.valueOf(), second.valueOf());
  }
  const [first, second] = [foldCase(a), foldCase(b)];
  return first < second ? -1 : first > second ? 1 : 0;
}

function compareItems(a: readonly Value[], b: readonly Value[]): number {
  return nested(a.length, () => {
    for (let index = 0; index < a.length && index < b.length; index++) {
      const order = compare(a[index], b[index]);
      if (order !== 0) return order;
    }
    return a.length - b.length;
  });
}

/** The index in a sorted array just past every item that does not sort after `value`. */
export function insertionIndex(sorted: readonly Value[], value: Value): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compare(sorted[middle], value) <= 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
