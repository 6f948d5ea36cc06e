import type { Solver } from "./solver.ts";
import { anyType, pendingType, sizes, type Type, widest } from "./types.ts";

/** Asks for some work to be done again, because a type that it read has grown. */
export type Reader = () => void;

/** Every value that one place can hold: a variable, a handler's result, a list's items, a record's field. It only grows. */
export class TypeVariable {
  #root: TypeVariable = this;
  #type: Type;
  #readers: Set<Reader> | undefined;
  #timesGrown = 0;

  /** One with no solver is fixed, and takes no notice of what is put in it. */
  constructor(
    private readonly solver: Solver | undefined,
    type = pendingType,
  ) {
    this.#type = type;
  }

  /** The one that stands for all those that it has been united with. */
  get root(): TypeVariable {
    let root: TypeVariable = this.#root;
    while (root.#root !== root) root = root.#root;
    this.#root = root;
    return root;
  }

  get type(): Type {
    return this.root.#type;
  }

  watch(reader: Reader): void {
    if (!this.solver) return;
    const { root } = this;
    root.#readers ??= new Set();
    root.#readers.add(reader);
  }

  /** From now on, another holds whatever this does. */
  feed(other: TypeVariable): void {
    this.solver?.follow(this, (type) => other.add(type));
  }

  add(added: Type): void {
    const { root, solver } = this;
    if (!solver) return;
    const before = root.#type;
    let type = widest(before, solver.kept(added));
    // Sizes that feed each other would creep up for ever.
    if (type.size > before.size && ++root.#timesGrown > 4)
      type = { ...type, size: Math.min(type.size * 64, sizes.any) };
    root.#type = type;
    solver.reconcile(added, type);
    if (type === before) return;
    solver.reconcile(before, type);
    for (const reader of root.#readers ?? []) reader();
  }

  /** From now on the two are one, so that one declaration can serve for both. */
  unite(other: TypeVariable): void {
    const [kept, gone] = [this.root, other.root];
    if (kept === gone) return;
    gone.#root = kept;
    kept.add(gone.#type);
    for (const reader of gone.#readers ?? []) {
      kept.watch(reader);
      reader();
    }
  }
}

/** Any place about which nothing can be known. */
export const anyVariable = new TypeVariable(undefined, anyType);
