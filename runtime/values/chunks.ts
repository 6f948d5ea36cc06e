import { toText } from "./convert.ts";
import { checkStringSize } from "./limits.ts";
import { spendOn, valueState } from "./state.ts";
import { LingoObject, type Value } from "./value.ts";

export type ChunkKind = "char" | "word" | "item" | "line";

/** A run of chunks, as offsets into the text. `missing` is how many chunks short of the first one the text falls. */
interface Extent {
  start: number;
  end: number;
  missing: number;
}

/** The chunks of a member are those of its text. */
function textOf(source: Value): string {
  if (typeof source === "string") return source;
  return toText(source instanceof LingoObject && "text" in source ? (source.text as Value) : source);
}

function delimiterOf(kind: "item" | "line"): string {
  return kind === "item" ? valueState().itemDelimiter : "\r";
}

function isSpace(text: string, index: number): boolean {
  return text.charCodeAt(index) <= 32;
}

/** Lines end at CR, as in Director, and also at LF or CRLF, as text from files does today. */
function nextBreak(text: string, kind: "item" | "line", from: number): number {
  if (kind === "item") return delimiterOf(kind) ? text.indexOf(delimiterOf(kind), from) : -1;
  for (let index = from; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === 13 || code === 10) return index;
  }
  return -1;
}

function breakLength(text: string, kind: "item" | "line", index: number): number {
  if (kind === "item") return delimiterOf(kind).length;
  return text.startsWith("\r\n", index) ? 2 : 1;
}

function wordExtent(text: string, first: number, last: number): Extent {
  let [start, end, index, seen] = [text.length, text.length, 0, 0];
  while (seen < last) {
    while (index < text.length && isSpace(text, index)) index++;
    if (index === text.length) break;
    if (++seen === first) start = index;
    while (index < text.length && !isSpace(text, index)) index++;
    if (seen >= first) end = index;
  }
  return { start, end, missing: Math.max(0, first - seen) };
}

function delimitedExtent(text: string, kind: "item" | "line", first: number, last: number): Extent {
  let start = 0;
  for (let seen = 1, from = 0; ; seen++) {
    if (seen === first) start = from;
    const end = nextBreak(text, kind, from);
    if (end < 0) {
      return { start: seen < first ? text.length : start, end: text.length, missing: Math.max(0, first - seen) };
    }
    if (seen === last) return { start, end, missing: 0 };
    from = end + breakLength(text, kind, end);
  }
}

/** A negative position means the last chunk, which Director itself writes as -30000. */
export function chunkExtent(text: string, kind: ChunkKind, first: number, last: number): Extent {
  const from = first < 0 ? chunkCount(text, kind) : first === 0 && last > 0 ? 1 : first;
  const to = last < 0 ? chunkCount(text, kind) : last === 0 ? from : last;
  if (from === 0 || to < from) return { start: 0, end: 0, missing: 0 };
  if (kind !== "char") {
    const extent = kind === "word" ? wordExtent(text, from, to) : delimitedExtent(text, kind, from, to);
    spendOn(extent.end);
    return extent;
  }
  const { length } = text;
  return { start: Math.min(from - 1, length), end: Math.min(to, length), missing: Math.max(0, from - length) };
}

/** The number of chars, words, items or lines in a text. */
export function chunkCount(source: Value, kind: ChunkKind): number {
  const text = textOf(source);
  if (kind === "char") return text.length;
  spendOn(text.length);
  if (kind === "word") {
    const beyondAny = text.length + 1;
    return beyondAny - wordExtent(text, beyondAny, beyondAny).missing;
  }
  let count = 1;
  for (let at = nextBreak(text, kind, 0); at >= 0; at = nextBreak(text, kind, at + breakLength(text, kind, at)))
    count++;
  return count;
}

export function chunk(source: Value, kind: ChunkKind, first: number, last = first): string {
  const text = textOf(source);
  const { start, end } = chunkExtent(text, kind, first, last);
  return text.slice(start, end);
}

/** The text with a run of chunks replaced. Items and lines are added to reach a position past the end. */
export function withChunk(source: Value, kind: ChunkKind, first: number, replacement: Value, last = first): string {
  const text = textOf(source);
  const added = toText(replacement);
  const { start, end, missing } = chunkExtent(text, kind, first, last);
  const padded = missing > 0 && (kind === "item" || kind === "line");
  checkStringSize(text.length + added.length + (padded ? missing : 0));
  return text.slice(0, start) + (padded ? delimiterOf(kind).repeat(missing) : "") + added + text.slice(end);
}

/** The text with a run of chunks deleted, along with one separator. */
export function withoutChunk(source: Value, kind: ChunkKind, first: number, last = first): string {
  const text = textOf(source);
  let { start, end, missing } = chunkExtent(text, kind, first, last);
  if (missing > 0 || (first === 0 && last === 0)) return text;
  if (kind === "word") {
    while (end < text.length && isSpace(text, end)) end++;
  } else if (kind !== "char") {
    if (end < text.length) end += breakLength(text, kind, end);
    else if (start > 0) start -= kind === "line" && text.endsWith("\r\n", start) ? 2 : delimiterOf(kind).length;
  }
  return text.slice(0, start) + text.slice(end);
}
