export const SIDE = 16;

/** A pattern may hang two cells over each edge, so the grid has that much empty border and needs no bounds checks. */
export const BORDER = 2;
export const STRIDE = SIDE + 2 * BORDER;

export const EMPTY = 0;
/** In the grid being written, a space. It is not the same as nothing written, which keeps what was there. */
const ERASED = 0xffff;

export function cellAt(x: number, y: number): number {
  return (x + BORDER) * STRIDE + y + BORDER;
}

const COLUMN_OF = Uint8Array.from({ length: STRIDE * STRIDE }, (_, cell) => cell / STRIDE);
const ROW_BIT = Int32Array.from({ length: STRIDE * STRIDE }, (_, cell) => 1 << (cell % STRIDE));
const ON_GRID = Uint8Array.from({ length: STRIDE * STRIDE }, (_, cell) =>
  Number([Math.floor(cell / STRIDE), cell % STRIDE].every((place) => place >= BORDER && place < BORDER + SIDE)),
);

/** The grid being read and the grid being written. Characters are small numbers here. */
export class Grid {
  readonly cells = new Uint16Array(STRIDE * STRIDE);
  /** For each character and column, a bit for each row that holds it, so that a pattern tests a column at once. */
  readonly columns: Int32Array;
  readonly counts: Int32Array;
  private readonly written = new Uint16Array(STRIDE * STRIDE);
  private readonly touched = new Uint16Array(SIDE * SIDE);
  private touchedCount = 0;

  constructor(alphabetSize: number) {
    this.columns = new Int32Array(alphabetSize * STRIDE);
    this.counts = new Int32Array(alphabetSize);
  }

  /** Changes the grid being read. */
  set(cell: number, character: number): void {
    const old = this.cells[cell] as number;
    if (old === character) return;
    this.cells[cell] = character;
    if (old !== EMPTY) this.tally(cell, old, -1);
    if (character !== EMPTY) this.tally(cell, character, 1);
  }

  /** The first character written to a cell stays, but a character may replace a space. */
  write(cell: number, character: number): void {
    const old = this.written[cell];
    if (!ON_GRID[cell] || (old !== EMPTY && old !== ERASED)) return;
    if (old === EMPTY) this.touched[this.touchedCount++] = cell;
    this.written[cell] = character === EMPTY ? ERASED : character;
  }

  settle(): void {
    while (this.touchedCount > 0) {
      const cell = this.touched[--this.touchedCount] as number;
      const character = this.written[cell] as number;
      this.written[cell] = EMPTY;
      this.set(cell, character === ERASED ? EMPTY : character);
    }
  }

  private tally(cell: number, character: number, change: number): void {
    (this.columns[character * STRIDE + (COLUMN_OF[cell] as number)] as number) ^= ROW_BIT[cell] as number;
    (this.counts[character] as number) += change;
  }
}
