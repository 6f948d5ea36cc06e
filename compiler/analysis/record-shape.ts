import type { Name } from "../syntax/tree.ts";
import { classes } from "../vocabulary/index.ts";
import type { Cell } from "./cell.ts";
import type { Evidence } from "./evidence.ts";
import type { Solver } from "./solver.ts";
import { anyType, voidType } from "./types.ts";

/** What a property list already has in JavaScript, and what would make JavaScript take it for something else. */
const reserved = new Set(
  `keys values shareskeys weighedin isnewto parts partnames entries constructor tostring tolocalestring valueof tojson then ilk listp
  hasownproperty isprototypeof propertyisenumerable`.split(/\s+/),
);

/** Whether a key can be a property of its list in JavaScript. */
export function canBeField({ key }: Name): boolean {
  return /^[a-z]\w*$/.test(key);
}

/** Whether a field for a key needs a `$` at its end. */
export function clashesWithLists({ key }: Name): boolean {
  return reserved.has(key) || classes.get("PropList")?.has(key) === true;
}

export interface RecordField {
  readonly name: Name;
  readonly cell: Cell;
}

/** What some property lists hold, key by key. Those that meet in one variable share a shape. */
export class RecordShape {
  #root: RecordShape = this;
  readonly #fields = new Map<string, RecordField>();
  readonly #keys: Cell;
  /** What is stored under keys that are worked out as the movie plays. It may land in any field. */
  readonly #computed: Cell;
  /** Every value. To join them loses much, so there is none until something asks. */
  #values: Cell | undefined;

  /** `given` are the keys of the literal that makes it. Any other key may be missing. */
  constructor(
    private readonly solver: Solver,
    given: readonly Name[],
    private readonly evidence: Evidence | undefined,
  ) {
    this.#keys = solver.cell({ isBoxed: true });
    this.#computed = solver.cell({ isBoxed: true, passesVoid: true });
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

  get keys(): Cell {
    return this.root.#keys;
  }

  get computed(): Cell {
    return this.root.#computed;
  }

  /** Every value, if anything reads them without naming a key. */
  get knownValues(): Cell | undefined {
    return this.root.#values;
  }

  values(): Cell {
    const { root } = this;
    if (root.#values) return root.#values;
    const values = this.solver.cell({ isBoxed: true });
    root.#values = values;
    for (const cell of [root.#computed, ...this.fields.map(({ cell }) => cell)]) cell.feed(values);
    return values;
  }

  field(name: Name): Cell {
    const { root } = this;
    return root.#fields.get(name.key)?.cell ?? root.#add(name, true);
  }

  #add(name: Name, startsVoid: boolean): Cell {
    const { solver, evidence } = this;
    const cell: Cell = solver.cell({
      isBoxed: true,
      startsVoid,
      assume: evidence && (() => evidence.assumeField(name, cell)),
    });
    this.#fields.set(name.key, { name, cell });
    this.#computed.feed(cell);
    if (this.#values) cell.feed(this.#values);
    return cell;
  }

  /** Code that knows nothing of it can read and change it. */
  open(): void {
    this.keys.add(anyType);
    this.computed.add(anyType);
  }

  /** Any of its keys may be removed. */
  loosen(): void {
    this.computed.add(voidType);
  }

  unite(other: RecordShape): void {
    const [kept, gone] = [this.root, other.root];
    if (kept === gone) return;
    gone.#root = kept;
    // The fields are paired before any is changed, since a change can come back here.
    const own = [...kept.#fields].flatMap(([key, { cell }]) => (gone.#fields.has(key) ? [] : cell));
    const [fields, values] = [[...gone.#fields.values()], gone.#values];
    for (const { name, cell } of fields) this.field(name).unite(cell);
    for (const cell of own) cell.add(voidType);
    this.keys.unite(gone.#keys);
    this.computed.unite(gone.#computed);
    if (values) this.values().unite(values);
  }
}
