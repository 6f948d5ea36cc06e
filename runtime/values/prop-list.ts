import { spend } from "./budget.ts";
import { compare, insertionIndex } from "./compare.ts";
import { Compound } from "./compound.ts";
import { brief, describe, describeEach, nested } from "./convert.ts";
import { LingoError } from "./error.ts";
import { checkListSize } from "./limits.ts";
import { deepCopy, outOfRange, positionOf, Turns } from "./list.ts";
import { allocate, bytesOfItem, ITEM_BYTES, noteGrowth, OBJECT_BYTES } from "./memory.ts";
import { isInteger } from "./number.ts";
import { PRIVATE_STATE } from "./private-state.ts";
import { LingoSymbol } from "./symbol.ts";
import { symbol } from "./symbol-table.ts";
import type { Value } from "./value.ts";

/** Up to this many keys, a scan is faster than a hash table. */
const longestScanned = 16;

/** Keys of one of these families match only if they are identical, so a miss needs no second look. */
function familyOf(key: Value): number {
  return key instanceof LingoSymbol ? 1 : typeof key === "string" ? 2 : isInteger(key) ? 4 : 8;
}

/** A property list. It keeps its order, and may hold a key twice. */
export class PropList extends Compound {
  /** @internal */
  keys: Value[];
  /** @internal */
  readonly values: Value[];
  /** @internal Its `keys` are a layout, which other lists have too, and so must be copied before they change. */
  sharesKeys: boolean;
  /** @internal */
  protected weighedIn = 0;
  #sorted = false;
  #families: number;
  #firstIndexes: Map<Value, number> | undefined;

  constructor(entries?: Iterable<readonly [Value, Value]>);
  /** @internal A layout is an array of keys that never changes. */
  constructor(entries: undefined, layout: Value[], values: Value[]);
  constructor(entries?: Iterable<readonly [Value, Value]>, layout?: Value[], values: Value[] = []) {
    super();
    this.keys = layout ?? [];
    this.values = values;
    this.sharesKeys = layout !== undefined;
    this.#families = layout ? 1 : 0;
    allocate(2 * OBJECT_BYTES + 2 * ITEM_BYTES * values.length);
    if (entries) for (const [key, value] of entries) this.addProp(key, value);
  }

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#sorted, this.#families, this.#firstIndexes];
  }
  set [PRIVATE_STATE](state: [boolean, number, Map<Value, number> | undefined]) {
    [this.#sorted, this.#families, this.#firstIndexes] = state;
  }

  /** @internal */
  get parts(): readonly Value[] {
    return this.values;
  }

  /** @internal */
  override get partNames(): readonly Value[] {
    return this.keys;
  }

  /**
   * The number of properties.
   * @range count
   */
  get count(): number {
    return this.keys.length;
  }

  #indexOf(key: Value): number {
    const keys = this.keys;
    if (keys.length <= longestScanned) {
      for (let index = 0; index < keys.length; index++) if (keys[index] === key) return index;
    }
    return this.#search(key);
  }

  #search(key: Value): number {
    if (this.keys.length > longestScanned) {
      const index = (this.#firstIndexes ?? this.#buildIndex()).get(key);
      if (index !== undefined) return index;
    }
    const family = familyOf(key);
    if (family !== 8 && family === this.#families) return -1;
    const position = positionOf(this.keys, key);
    // A symbol that spells a number finds that number, as its text would.
    const spellsNumber = position === 0 && key instanceof LingoSymbol && /^\d+$/.test(key.name);
    return (spellsNumber ? positionOf(this.keys, Number(key.name)) : position) - 1;
  }

  #buildIndex(): Map<Value, number> {
    spend(this.keys.length * 4);
    this.#firstIndexes = new Map();
    for (let index = this.keys.length - 1; index >= 0; index--) this.#firstIndexes.set(this.keys[index], index);
    return this.#firstIndexes;
  }

  #ownKeys(): void {
    if (this.sharesKeys) this.keys = [...this.keys];
    this.sharesKeys = false;
  }

  #indexAt(position: number): number {
    if (!(position >= 1 && position <= this.keys.length)) throw outOfRange(position, this.keys.length);
    return position - 1;
  }

  /** Adds a property at the end, or in its place if the list has been sorted. */
  addProp(key: Value, value: Value): void {
    checkListSize(this.keys.length + 1);
    allocate(bytesOfItem(key));
    noteGrowth(this, this.keys.length, value);
    this.#ownKeys();
    this.#families |= familyOf(key);
    const index = this.#sorted ? insertionIndex(this.keys, key) : this.keys.length;
    if (index < this.keys.length) {
      this.keys.splice(index, 0, key);
      this.values.splice(index, 0, value);
      this.#firstIndexes = undefined;
      return;
    }
    this.keys.push(key);
    this.values.push(value);
    if (this.#firstIndexes?.has(key) === false) this.#firstIndexes.set(key, index);
  }

  /**
   * The value of a property, or VOID.
   * @pure
   */
  getaProp(key: Value): Value {
    const index = this.#indexOf(key);
    return index < 0 ? undefined : this.values[index];
  }

  /**
   * The value of a property that must be there.
   * @pure
   */
  getProp(key: Value): Value {
    const index = this.#indexOf(key);
    if (index < 0) throw missing(key);
    return this.values[index];
  }

  /** Sets a property, adding it if it is not there. */
  setaProp(key: Value, value: Value): void {
    const index = this.#indexOf(key);
    if (index < 0) this.addProp(key, value);
    else this.values[index] = value;
  }

  /** Sets a property that must be there. */
  setProp(key: Value, value: Value): void {
    const index = this.#indexOf(key);
    if (index < 0) throw missing(key);
    this.values[index] = value;
  }

  /** Removes a property, and tells whether it was there. */
  deleteProp(key: Value): boolean {
    const index = this.#indexOf(key);
    if (index >= 0) this.deleteAt(index + 1);
    return index >= 0;
  }

  /**
   * The value at a position.
   * @pure
   */
  getAt(position: number): Value {
    return this.values[this.#indexAt(position)];
  }

  /** Replaces the value at a position. */
  setAt(position: number, value: Value): void {
    this.values[this.#indexAt(position)] = value;
  }

  /**
   * The property at a position.
   * @pure
   */
  getPropAt(position: number): Value {
    return this.keys[this.#indexAt(position)];
  }

  /** Removes the property at a position. */
  deleteAt(position: number): void {
    const index = this.#indexAt(position);
    this.#ownKeys();
    this.keys.splice(index, 1);
    this.values.splice(index, 1);
    this.#firstIndexes = undefined;
  }

  /** Removes the first property with a value, and tells whether there was one. */
  deleteOne(value: Value): boolean {
    const position = this.getPos(value);
    if (position > 0) this.deleteAt(position);
    return position > 0;
  }

  /** Removes every property. */
  deleteAll(): void {
    this.keys = [];
    this.values.length = 0;
    this.#firstIndexes = undefined;
  }

  /**
   * The position of a property, or VOID.
   * @pure
   * @range count
   */
  findPos(key: Value): number | undefined {
    return this.#indexOf(key) + 1 || undefined;
  }

  /**
   * In a sorted list, the position of a property, or the position that it would take.
   * @pure
   * @range count
   */
  findPosNear(key: Value): number {
    return this.findPos(key) ?? insertionIndex(this.keys, key) + 1;
  }

  /**
   * The position of the first property with a value, or 0.
   * @pure
   * @range count
   */
  getPos(value: Value): number {
    return positionOf(this.values, value);
  }

  /**
   * The first property with a value, or 0.
   * @pure
   */
  getOne(value: Value): Value {
    const index = this.getPos(value) - 1;
    return index < 0 ? 0 : this.keys[index];
  }

  /**
   * The last value, or VOID.
   * @pure
   */
  getLast(): Value {
    return this.values.at(-1);
  }

  /** Puts the properties in order, and keeps them so under `addProp`. */
  sort(): void {
    spend(this.count * 32);
    const sorted = this.entries().sort(([a], [b]) => compare(a, b));
    this.deleteAll();
    this.#sorted = false;
    for (const [key, value] of sorted) this.addProp(key, value);
    this.#sorted = true;
  }

  /**
   * A copy, with copies of any lists inside.
   * @pure
   */
  duplicate(): PropList {
    const values = nested(this.count, () => this.values.map(deepCopy));
    // The copy of a record is a record of the same type.
    const copy = new (this.constructor as typeof PropList)(undefined, this.keys, values);
    this.sharesKeys = true;
    copy.#families = this.#families;
    copy.#sorted = this.#sorted;
    return copy;
  }

  /** @notLingo */
  entries(): [Value, Value][] {
    return this.keys.map((key, index) => [key, this.values[index]]);
  }

  [Symbol.iterator](): Iterator<Value> {
    return new Turns(this.values);
  }

  /** @notLingo */
  override toString(): string {
    const entries = describeEach(this.keys, (key, index) => `${describe(key)}: ${describe(this.values[index])}`);
    return `[${entries || ":"}]`;
  }
}

function missing(key: Value): LingoError {
  return new LingoError(`Property not found: ${brief(key)}`);
}

/**
 * Makes a property list whose keys are symbols.
 * @pure
 */
export function propList(properties: Readonly<Record<string, Value>> = {}): PropList {
  const made = new PropList();
  for (const name of Object.keys(properties)) made.addProp(symbol(name), properties[name]);
  return made;
}
