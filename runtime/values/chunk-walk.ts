/** Going from one word, item or line of a text to the next. Places are offsets, so that a walk makes no objects. */
import { spendOn } from "./budget.ts";
import { valueState } from "./state.ts";

export function delimiterOf(kind: string): string {
  return kind === "item" ? valueState().itemDelimiter : "\r";
}

/** Where the chunk that starts at an offset ends. Lines end at CR, as in Director, and also at LF, as in files today. */
export function endOf(text: string, kind: string, start: number): number {
  const { length } = text;
  let end = start;
  if (kind === "item") {
    const delimiter = delimiterOf(kind);
    end = delimiter === "" ? -1 : text.indexOf(delimiter, start);
    return end < 0 ? length : end;
  }
  for (; end < length; end++) {
    const code = text.charCodeAt(end);
    if (code <= 32 && (kind === "word" || code === 13 || code === 10)) break;
  }
  return end;
}

/** Where the chunk after one that ends at an offset starts, or -1. */
export function startAfter(text: string, kind: string, end: number): number {
  const { length } = text;
  if (end >= length) return -1;
  if (kind === "item") return end + delimiterOf(kind).length;
  if (kind === "line") return end + (text.startsWith("\r\n", end) ? 2 : 1);
  for (let start = end; start < length; start++) if (text.charCodeAt(start) > 32) return start;
  return -1;
}

/** As `findChunk`, for the chunk that is some steps on from the one that starts at an offset. */
export function walk(text: string, kind: string, from: number, steps: number): number {
  let start = from;
  let left = steps;
  for (; left > 0 && start >= 0; left--) start = startAfter(text, kind, endOf(text, kind, start));
  spendOn((start < 0 ? text.length : start) - from);
  return start < 0 ? -left - 1 : start;
}

export function findFromStart(text: string, kind: string, position: number): number {
  return walk(text, kind, kind === "word" ? startAfter(text, kind, 0) : 0, position - 1);
}
