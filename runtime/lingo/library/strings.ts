import { ActionArray, ActionString } from "../../script/action-script/objects.ts";
import { chunk, foldCase, Rect, toInteger, toText, type Value } from "../../values/index.ts";

/** A value as a string. */
export function string(value: Value): string {
  return toText(value);
}

/**
 * The number of characters in a string, or of items in an ActionScript array.
 * @range count
 */
export function length(text: Value): number {
  if (text instanceof ActionArray || text instanceof ActionString) return text.length;
  return toText(text).length;
}

/** The characters from one position to another. */
export function chars(text: Value, first: Value, last: Value): string {
  const end = toInteger(last);
  return end < 1 ? "" : chunk(text, "char", Math.max(1, toInteger(first)), end);
}

/**
 * The code of a string's first character, or 0.
 * @range count
 */
export function charToNum(text: Value): number {
  return toText(text).charCodeAt(0) || 0;
}

/** The character that has a code. */
export function numToChar(code: Value): string {
  return String.fromCharCode(toInteger(code));
}

/**
 * Where one string first comes in another, ignoring case, or 0. Given a rect, a copy moved right and down.
 * @range count
 */
export function offset(wanted: Value, text: Value, down?: Value): number | Rect {
  if (wanted instanceof Rect) return wanted.offset(toInteger(text), toInteger(down));
  return positionIn(text, wanted);
}

/** @notLingo Where one string first comes in another, ignoring case, or 0. */
export function positionIn(text: Value, wanted: Value): number {
  return foldCase(text).indexOf(foldCase(wanted)) + 1;
}

/** @notLingo Lingo's `contains`, which ignores case and accents. */
export function contains(text: Value, wanted: Value): boolean {
  return plainLetters(text).includes(plainLetters(wanted));
}

/** @notLingo Lingo's `starts`, which ignores case and accents. */
export function starts(text: Value, wanted: Value): boolean {
  return plainLetters(text).startsWith(plainLetters(wanted));
}

function plainLetters(text: Value): string {
  return foldCase(text).replace(/[à-ž]/g, (letter) => letter.normalize("NFD").charAt(0));
}
