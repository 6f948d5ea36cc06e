import type { Name } from "../syntax/tree.ts";
import type { Solver } from "./solver.ts";
import type { TypeVariable } from "./type-variable.ts";
import { anyType, voidType } from "./types.ts";

export interface RecordField {
  readonly name: Name;
  readonly holder: TypeVariable;
}

/** What some property lists hold, key by key. Those that meet in one variable share a shape. */
export class RecordShape {
  #root: RecordShape = this;
  readonly #fields = new Map<string, RecordField>();
  readonly #keys: TypeVariable;
  /** What is stored under keys that are worked out as the movie plays. It may land in any field. */
  readonly #computed: TypeVariable;
  /** Every value. To join them loses much, so there is none until something asks. */
  #values: TypeVariable | undefined;

  /** `given` are the keys of the literal that makes it. Any other key may be missing. */
  constructor(
    private readonly solver: Solver,
    given: readonly Name[],
  ) {
    this.#keys = solver.variable();
    this.#computed = solver.variable();
    for (const name of given) if (!this.#fields.has(name.key)) this.#add(name, false);
  }

  get root(): RecordShape {
    let root: RecordShape = this.#root;
    while (root.#root !== root) root = root.#root;
    this.#root = root;
    return root;
  }

  get fields(): RecordField[] {
    return [...this.root.#fields.values()];
  }

  get keys(): TypeVariable {
    return this.root.#keys;
  }

  get computed(): TypeVariable {
    return this.root.#computed;
  }

  /** Every value, if anything reads them without naming a key. */
  get knownValues(): TypeVariable | undefined {
    return this.root.#values;
  }

  values(): TypeVariable {
    const { root } = this;
    if (root.#values) return root.#values;
    const values = this.solver.variable();
    root.#values = values;
    for (const each of [root.#computed, ...this.fields.map(({ holder }) => holder)]) each.feed(values);
    return values;
  }

  field(name: Name): TypeVariable {
    const { root } = this;
    return root.#fields.get(name.key)?.holder ?? root.#add(name, true);
  }

  #add(name: Name, mayBeMissing: boolean): TypeVariable {
    const holder = this.solver.variable(mayBeMissing ? voidType : undefined);
    this.#fields.set(name.key, { name, holder });
    this.#computed.feed(holder);
    if (this.#values) holder.feed(this.#values);
    return holder;
  }

  /** Code that knows nothing of it can read and change it. */
  open(): void {
    this.keys.add(anyType);
    this.computed.add(anyType);
  }

  unite(other: RecordShape): void {
    const [kept, gone] = [this.root, other.root];
    if (kept === gone) return;
    gone.#root = kept;
    for (const [key, { holder }] of kept.#fields) if (!gone.#fields.has(key)) holder.add(voidType);
    for (const { name, holder } of gone.#fields.values()) kept.field(name).unite(holder);
    kept.#keys.unite(gone.#keys);
    kept.#computed.unite(gone.#computed);
    if (gone.#values) kept.values().unite(gone.#values);
  }
}
