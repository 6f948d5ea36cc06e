import type { Solver } from "./solver.ts";
import type { Reader, TypeVariable } from "./type-variable.ts";
import { anyType, booleanType, type Type } from "./types.ts";

/** What some lists hold. Those that meet in one variable share a shape. */
export class ListShape {
  #root: ListShape = this;
  readonly #items: TypeVariable;
  readonly #slots: readonly TypeVariable[];
  /** It holds something once an item may be at another position than the one that it was written at. */
  readonly #moved: TypeVariable;

  /** Lists of a known `length` have a type for each position, for as long as their items keep their places. */
  constructor(
    private readonly solver: Solver,
    length = 0,
  ) {
    this.#items = solver.variable();
    this.#moved = solver.variable(length === 0 ? booleanType : undefined);
    this.#slots = Array.from({ length }, () => solver.variable());
    for (const slot of this.#slots) slot.feed(this.#items);
  }

  get root(): ListShape {
    let root: ListShape = this.#root;
    while (root.#root !== root) root = root.#root;
    this.#root = root;
    return root;
  }

  get items(): TypeVariable {
    return this.#items.root;
  }

  get slots(): readonly TypeVariable[] | undefined {
    return this.#moved.type.kinds === 0 ? this.#slots : undefined;
  }

  /** Where the item at a position is, which counts from 1. The reader is told if that changes. */
  itemAt(position: number | undefined, reader?: Reader): TypeVariable {
    if (reader) this.#moved.watch(reader);
    return (position !== undefined && this.slots?.[position - 1]) || this.items;
  }

  /** Any item may now be at any position. */
  mix(): void {
    this.#moved.add(booleanType);
  }

  /** Puts a value at a position that is not known. */
  add(type: Type): void {
    this.mix();
    this.#items.add(type);
  }

  /** Code that knows nothing of it can read and change it. */
  open(): void {
    this.add(anyType);
  }

  unite(other: ListShape): void {
    const [kept, gone] = [this.root, other.root];
    if (kept === gone) return;
    gone.#root = kept;
    kept.#items.unite(gone.#items);
    kept.#moved.unite(gone.#moved);
    if (kept.#slots.length !== gone.#slots.length) kept.mix();
    if (!kept.slots) return;
    this.solver.later(() => {
      for (const [index, slot] of kept.#slots.entries()) slot.unite(gone.#slots[index] as TypeVariable);
    });
  }
}
