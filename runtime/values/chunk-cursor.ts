import { spendOn, valueState } from "./state.ts";

export function delimiterOf(kind: string): string {
  return kind === "item" ? valueState().itemDelimiter : "\r";
}

/** A place among the words, items or lines of one text. */
export class ChunkCursor {
  /** That of its chunk. Past the last, it is one more than their count. */
  position = 1;
  /** The offset of its chunk, or -1 past the last. */
  start: number;
  readonly delimiter: string;

  constructor(
    public text: string,
    readonly kind: string,
  ) {
    this.delimiter = delimiterOf(kind);
    this.start = kind === "word" ? this.startAfter(0) : 0;
  }

  /** Where the chunk that starts at an offset ends. Lines end at CR, as in Director, and also at LF, as in files today. */
  endOf(start: number): number {
    const { text, kind, delimiter } = this;
    let end = start;
    if (kind === "item") {
      end = delimiter ? text.indexOf(delimiter, start) : -1;
      return end < 0 ? text.length : end;
    }
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code <= 32 && (kind === "word" || code === 13 || code === 10)) break;
    }
    return end;
  }

  /** Where the chunk after one that ends at an offset starts, or -1. */
  startAfter(end: number): number {
    const { text, kind } = this;
    let start = end;
    while (kind === "word" && start < text.length && text.charCodeAt(start) <= 32) start++;
    if (start >= text.length) return -1;
    if (kind === "word") return start;
    return start + (kind === "line" && text.startsWith("\r\n", start) ? 2 : this.delimiter.length);
  }

  /** Goes on to the chunk at a position, or just past the last. */
  moveTo(position: number): void {
    const from = this.start;
    for (; this.position < position && this.start >= 0; this.position++)
      this.start = this.startAfter(this.endOf(this.start));
    if (from >= 0) spendOn((this.start < 0 ? this.text.length : this.start) - from);
  }

  count(): number {
    this.moveTo(Infinity);
    return this.position - 1;
  }
}

export function cursorAtStart(text: string, kind: string): ChunkCursor {
  return new ChunkCursor(text, kind);
}
