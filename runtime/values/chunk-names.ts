import { chunk, withChunk } from "./chunks.ts";
import type { Value } from "./value.ts";

/** The char at a position of a text, or a run of them. Positions count from 1, and -1 is the last. */
export function char(text: Value, first: number, last = first): string {
  return chunk(text, "char", first, last);
}

/** The text with one char, or a run of them, replaced. */
export function withChar(text: Value, first: number, replacement: Value, last = first): string {
  return withChunk(text, "char", first, replacement, last);
}

/** The word at a position of a text, or a run of them. Positions count from 1, and -1 is the last. */
export function word(text: Value, first: number, last = first): string {
  return chunk(text, "word", first, last);
}

/** The text with one word, or a run of them, replaced. */
export function withWord(text: Value, first: number, replacement: Value, last = first): string {
  return withChunk(text, "word", first, replacement, last);
}

/** The item at a position of a text, or a run of them. Positions count from 1, and -1 is the last. */
export function item(text: Value, first: number, last = first): string {
  return chunk(text, "item", first, last);
}

/** The text with one item, or a run of them, replaced. */
export function withItem(text: Value, first: number, replacement: Value, last = first): string {
  return withChunk(text, "item", first, replacement, last);
}

/** The line at a position of a text, or a run of them. Positions count from 1, and -1 is the last. */
export function line(text: Value, first: number, last = first): string {
  return chunk(text, "line", first, last);
}

/** The text with one line, or a run of them, replaced. */
export function withLine(text: Value, first: number, replacement: Value, last = first): string {
  return withChunk(text, "line", first, replacement, last);
}
