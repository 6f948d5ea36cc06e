import { Cell, type CellOptions, type Reader } from "./cell.ts";

/** Runs tasks, and runs each again when a cell that it read has grown, until nothing grows. */
export class Solver {
  readonly #cells: Cell[] = [];
  readonly #queue = new Set<() => void>();

  readonly #steps: (() => void)[] = [];
  readonly #later = (step: () => void): void => void this.#steps.push(step);

  #tasksRun = 0;

  constructor(private readonly onProgress?: (done: number, total: number) => void) {}

  cell(options?: CellOptions): Cell {
    const cell = new Cell(this.#later, options);
    this.#cells.push(cell);
    return cell;
  }

  /** Queues a task. The cells that watch the reader queue it again. */
  task(run: () => void): Reader {
    this.#queue.add(run);
    return { update: () => void this.#queue.add(run) };
  }

  drain(): void {
    this.#takeSteps();
    for (const run of this.#queue) {
      this.onProgress?.(this.#tasksRun, this.#tasksRun + this.#queue.size);
      this.#tasksRun++;
      this.#queue.delete(run);
      run();
      this.#takeSteps();
    }
  }

  #takeSteps(): void {
    for (let step = this.#steps.pop(); step; step = this.#steps.pop()) step();
  }

  /** Drains the queue for the last time. */
  finish(): void {
    this.drain();
    while (this.#cells.length > 0) {
      for (const cell of this.#cells.splice(0)) cell.settle();
      this.drain();
    }
  }
}
