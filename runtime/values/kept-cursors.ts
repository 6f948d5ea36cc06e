/** Scripts read a long text chunk by chunk, so each player remembers its way round the last few. */
import { ChunkCursor, delimiterOf } from "./chunk-cursor.ts";
import { valueState } from "./state.ts";

/** Up to this many characters, a text is quicker to go through again than to remember. */
const SHORT_TEXT = 100;
const MOST_KEPT = 8;
/** In chunks. */
const BETWEEN_MILESTONES = 32;

/** It can go back, too. */
class KeptCursor extends ChunkCursor {
  /** The starts of evenly spaced chunks. */
  private readonly milestones = [this.start];
  private knownCount: number | undefined;

  override moveTo(position: number): void {
    const { milestones } = this;
    if (position < this.position || position > this.position + BETWEEN_MILESTONES) {
      const index = Math.min(Math.floor((position - 1) / BETWEEN_MILESTONES), milestones.length - 1);
      this.position = index * BETWEEN_MILESTONES + 1;
      this.start = milestones[index] as number;
    }
    while (this.position < position && this.start >= 0) {
      const milestone = milestones.length * BETWEEN_MILESTONES + 1;
      super.moveTo(Math.min(position, milestone));
      if (this.position === milestone) milestones.push(this.start);
    }
  }

  override count(): number {
    this.knownCount ??= super.count();
    return this.knownCount;
  }
}

export function keptCursor(text: string, kind: string): ChunkCursor {
  return text.length <= SHORT_TEXT ? new ChunkCursor(text, kind) : cursorInLong(text, kind);
}

function cursorInLong(text: string, kind: string): ChunkCursor {
  const { cursors } = valueState();
  const delimiter = delimiterOf(kind);
  const index = cursors.findIndex((each) => each.kind === kind && each.delimiter === delimiter && each.text === text);
  const cursor = index < 0 ? new KeptCursor(text, kind) : (cursors[index] as ChunkCursor);
  if (index !== 0) {
    cursors.splice(index < 0 ? MOST_KEPT - 1 : index, 1);
    cursors.unshift(cursor);
  }
  // An equal string that is not the very same one would be compared in full each time.
  cursor.text = text;
  return cursor;
}
