import { spendOn } from "./budget.ts";
import { delimiterOf, endOf, startAfter } from "./chunk-walk.ts";
import { toText } from "./convert.ts";
import { findChunk } from "./kept-cursors.ts";
import { checkStringSize } from "./limits.ts";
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

/** A negative position means the last chunk, which Director itself writes as -30000. */
export function chunkExtent(text: string, kind: ChunkKind, first: number, last: number): Extent {
  const from = first < 0 ? chunkCount(text, kind) : first === 0 && last > 0 ? 1 : first;
  const to = last < 0 ? chunkCount(text, kind) : last === 0 ? from : last;
  const { length } = text;
  if (from === 0 || to < from) return { start: 0, end: 0, missing: 0 };
  if (kind === "char")
    return { start: Math.min(from - 1, length), end: Math.min(to, length), missing: Math.max(0, from - length) };
  const start = findChunk(text, kind, from);
  if (start < 0) return { start: length, end: length, missing: -start };
  let end = endOf(text, kind, start);
  for (let position = from; position < to && startAfter(text, kind, end) >= 0; position++)
    end = endOf(text, kind, startAfter(text, kind, end));
  spendOn(end - start);
  return { start, end, missing: 0 };
}

/** The number of chars, words, items or lines in a text. */
export function chunkCount(source: Value, kind: ChunkKind): number {
  const text = textOf(source);
  const pastLast = text.length + 2;
  return kind === "char" ? text.length : pastLast + findChunk(text, kind, pastLast);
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
  if (kind !== "char") {
    const next = startAfter(text, kind, end);
    end = next < 0 ? text.length : next;
    if (next < 0 && start > 0 && kind !== "word")
      start -= kind === "line" && text.endsWith("\r\n", start) ? 2 : delimiterOf(kind).length;
  }
  return text.slice(0, start) + text.slice(end);
}
