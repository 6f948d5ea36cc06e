/**
 * What the compiler learns about a program only grows, and each handler is generated again when something that it
 * relied on has grown. When nothing is left to generate, the code and the types agree.
 */

export interface Task {
  /** Puts it back in line. */
  readonly requeue: () => void;
}

let active: Task | undefined;

export function whileGenerating(task: Task, generate: () => void): void {
  const outer = active;
  active = task;
  try {
    generate();
  } finally {
    active = outer;
  }
}

export class Fact {
  #readers: Set<Task> | undefined;

  protected noteReader(): void {
    if (!active) return;
    this.#readers ??= new Set();
    this.#readers.add(active);
  }

  protected changed(): void {
    for (const reader of this.#readers ?? []) reader.requeue();
  }
}

/** Something that is taken to be false until it is found to be true. */
export class Flag extends Fact {
  #raised = false;

  get isRaised(): boolean {
    if (!this.#raised) this.noteReader();
    return this.#raised;
  }

  raise(): void {
    if (this.#raised) return;
    this.#raised = true;
    this.changed();
  }
}
