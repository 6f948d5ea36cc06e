/** Shorter ways with the short texts that Lingo is full of. A movie that has none need not carry these. */
import { equals as equalValues, type Value } from "../values/index.ts";

/** Past this many characters, it is quicker to put both texts in lower case. */
const LONGEST_COMPARED = 16;

/** @internal Lingo's `=`: strings ignore case, a string equals the number that it spells, and lists compare by content. */
export function equals(a: Value, b: Value): boolean {
  return typeof a === "string" && typeof b === "string" ? sameText(a, b) : equalValues(a, b);
}

function sameText(a: string, b: string): boolean {
  if (a.length !== b.length) return false;
  if (a.length > LONGEST_COMPARED) return equalValues(a, b);
  for (let index = 0; index < a.length; index++) {
    const first = a.charCodeAt(index);
    const second = b.charCodeAt(index);
    if ((first | second) > 127) return equalValues(a, b);
    // In ASCII, the two cases of a letter differ by one bit.
    const lower = first | 32;
    if (first !== second && (lower !== (second | 32) || lower < 97 || lower > 122)) return false;
  }
  return true;
}

/** The number that a text spells with nine digits at most and nothing else, or -1. Most that games read are so. */
export function shortInteger(text: string): number {
  let number = text.length > 0 && text.length < 10 ? 0 : -1;
  for (let index = 0; index < text.length && number >= 0; index++) {
    const digit = text.charCodeAt(index) - 48;
    number = digit >= 0 && digit <= 9 ? number * 10 + digit : -1;
  }
  return number;
}
