/** Scripts read a long text chunk by chunk, so each player remembers its way round the last few. */
import { delimiterOf, findFromStart, walk } from "./chunk-walk.ts";
import { valueState } from "./state.ts";

/** Up to this many characters, a text is quicker to go through again than to remember. */
const SHORT_TEXT = 100;
const MOST_KEPT = 8;
/** In chunks. */
const BETWEEN_MILESTONES = 32;

/** A place among the words, items or lines of one text. */
export class ChunkCursor {
  private position = 1;
  private start: number;
  /** The starts of evenly spaced chunks, by which it can go back. */
  private readonly milestones: number[];
  /** Until the end has been met, any position may have a chunk. */
  private count = Infinity;

  constructor(
    public text: string,
    readonly kind: string,
    readonly delimiter: string,
  ) {
    this.start = findFromStart(text, kind, 1);
    this.milestones = [this.start];
    if (this.start < 0) this.count = 0;
  }

  find(position: number): number {
    if (position > this.count) return this.count - position;
    const { milestones } = this;
    if (position < this.position || position > this.position + BETWEEN_MILESTONES) {
      const index = Math.min(Math.floor((position - 1) / BETWEEN_MILESTONES), milestones.length - 1);
      this.position = index * BETWEEN_MILESTONES + 1;
      this.start = milestones[index] as number;
    }
    while (this.position < position) {
      const milestone = milestones.length * BETWEEN_MILESTONES + 1;
      const next = Math.min(position, milestone);
      const start = walk(this.text, this.kind, this.start, next - this.position);
      if (start < 0) {
        this.count = next + start;
        return this.count - position;
      }
      this.position = next;
      this.start = start;
      if (next === milestone) milestones.push(start);
    }
    return this.start;
  }
}

/** Gives the offset of the chunk at a position. Past the last, it is minus the number of chunks that are missing. */
export function findChunk(text: string, kind: string, position: number): number {
  return text.length <= SHORT_TEXT
    ? findFromStart(text, kind, position)
    : cursorIn(text, kind).find(Math.ceil(position));
}

function cursorIn(text: string, kind: string): ChunkCursor {
  const { cursors } = valueState();
  const delimiter = delimiterOf(kind);
  const index = cursors.findIndex((each) => each.kind === kind && each.delimiter === delimiter && each.text === text);
  const cursor = index < 0 ? new ChunkCursor(text, kind, delimiter) : (cursors[index] as ChunkCursor);
  if (index !== 0) {
    cursors.splice(index < 0 ? MOST_KEPT - 1 : index, 1);
    cursors.unshift(cursor);
  }
  // An equal string that is not the very same one would be compared in full each time.
  cursor.text = text;
  return cursor;
}
