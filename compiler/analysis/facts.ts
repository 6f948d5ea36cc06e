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
  #followers: Set<Flag> | undefined;

  get isRaised(): boolean {
    if (!this.#raised) this.noteReader();
    return this.#raised;
  }

  raise(): void {
    if (this.#raised) return;
    this.#raised = true;
    this.changed();
    // A long chain of callers must not become a deep recursion.
    const waiting = [...(this.#followers ?? [])];
    for (let flag = waiting.pop(); flag; flag = waiting.pop()) {
      if (flag.#raised) continue;
      flag.#raised = true;
      flag.changed();
      for (const follower of flag.#followers ?? []) waiting.push(follower);
    }
  }

  /** It is raised whenever the other is, with no need to generate anything again. */
  follow(other: Flag): void {
    if (other.#raised) this.raise();
    other.#followers ??= new Set();
    other.#followers.add(this);
  }
}
