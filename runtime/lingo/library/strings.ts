import { chunk, foldCase, Rect, toInteger, toText, type Value } from "../../values/index.ts";

/** A value as a string. */
export function string(value: Value): string {
  return toText(value);
}

/** The number of characters in a string. */
export function length(text: Value): number {
  return toText(text).length;
}

/** The characters from one position to another. */
export function chars(text: Value, first: Value, last: Value): string {
  const end = toInteger(last);
  return end < 1 ? "" : chunk(text, "char", Math.max(1, toInteger(first)), end);
}

/** The code of a string's first character, or 0. */
export function charToNum(text: Value): number {
  return toText(text).charCodeAt(0) || 0;
}

/** The character that has a code. */
export function numToChar(code: Value): string {
  return String.fromCharCode(toInteger(code));
}

/** Where one string first comes in another, ignoring case, or 0. Given a rect, a copy moved right and down. */
export function offset(wanted: Value, text: Value, down?: Value): number | Rect {
  if (wanted instanceof Rect) return wanted.offset(toInteger(text), toInteger(down));
  return positionIn(text, wanted);
}

/** @internal Where one string first comes in another, ignoring case, or 0. */
export function positionIn(text: Value, wanted: Value): number {
  return foldCase(text).indexOf(foldCase(wanted)) + 1;
}

/** @internal Lingo's `contains`, which ignores case. */
export function contains(text: Value, wanted: Value): boolean {
  return foldCase(text).includes(foldCase(wanted));
}

/** @internal Lingo's `starts`, which ignores case. */
export function starts(text: Value, wanted: Value): boolean {
  return foldCase(text).startsWith(foldCase(wanted));
}
