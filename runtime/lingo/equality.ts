/** Quick ways to compare what Lingo compares most. They are apart from the general way, which every movie carries. */
import { Coordinates, equals as equalValues, type Value } from "../values/index.ts";

/** Past this many characters, it is quicker to put both texts in lower case. */
const LONGEST_COMPARED = 16;

/** @notLingo Lingo's `=`: strings ignore case, a string equals the number that it spells, and lists compare by content. */
export function equals(a: Value, b: Value): boolean {
  if (typeof a === "string" && typeof b === "string") return sameText(a, b);
  return a instanceof Coordinates && b instanceof Coordinates ? sameCoordinates(a, b) : equalValues(a, b);
}

function sameCoordinates(a: Coordinates, b: Coordinates): boolean {
  if (a === b) return true;
  const haveSameStart = a.count === b.count && equalValues(a.at1, b.at1) && equalValues(a.at2, b.at2);
  return haveSameStart && equalValues(a.at3, b.at3) && equalValues(a.at4, b.at4);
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
