import { spend, spendOn } from "./budget.ts";
import { compare, insertionIndex, matches } from "./compare.ts";
import { Compound } from "./compound.ts";
import { describe, describeEach, nested } from "./convert.ts";
import { LingoError } from "./error.ts";
import { checkListSize } from "./limits.ts";
import { allocate, ITEM_BYTES, noteGrowth, OBJECT_BYTES } from "./memory.ts";
import { PRIVATE_STATE } from "./private-state.ts";
import type { Value } from "./value.ts";

export function outOfRange(position: number, count: number): LingoError {
  return new LingoError(`Index out of range: there is no item ${position} in a list of ${count}`);
}

/** A copy that shares no list, point or rect with the original. */
export function deepCopy<T extends Value>(value: T): T {
  return value instanceof Compound ? (value.duplicate() as T) : value;
}

/** The position of the first match, counting from 1, or 0. */
export function positionOf(items: readonly Value[], value: Value): number {
  let index = 0;
  for (; index < items.length; index++) {
    const item = items[index];
    if (typeof item === "number" && typeof value === "number" ? item === value : matches(item, value)) break;
  }
  spend(index >> 1);
  return index < items.length ? index + 1 : 0;
}

/** Walks a list as `repeat with x in list` does: items added on the way are not reached. */
export class Turns<T> implements Iterator<T> {
  #index = 0;
  readonly #count: number;

  constructor(private readonly items: readonly T[]) {
    this.#count = items.length;
  }

  next(): IteratorResult<T> {
    const done = this.#index >= this.#count || this.#index >= this.items.length;
    return { done, value: done ? undefined : this.items[this.#index++] } as IteratorResult<T>;
  }
}

/** A linear list. Positions count from 1. */
export class List<T extends Value = Value> extends Compound {
  /** @internal */
  readonly items: T[];
  /** @internal */
  protected weighedIn = 0;
  #sorted = false;

  constructor(items: T[] = []) {
    super();
    this.items = items;
    allocate(OBJECT_BYTES + items.length * ITEM_BYTES);
  }

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#sorted];
  }
  set [PRIVATE_STATE](state: [boolean]) {
    [this.#sorted] = state;
  }

  /** @internal */
  get parts(): readonly Value[] {
    return this.items;
  }

  /**
   * The number of items.
   * @range count
   */
  get count(): number {
    return this.items.length;
  }

  /**
   * The item at a position.
   * @pure
   */
  getAt(position: number): T {
    const item = this.items[position - 1];
    if (item === undefined && !(position >= 1 && position <= this.items.length)) {
      throw outOfRange(position, this.items.length);
    }
    return item as T;
  }

  /** Replaces the item at a position. Past the end, the list grows, with zeros in any gap. */
  setAt(position: number, value: T): void {
    if (position < 1 || position > this.items.length) this.#growTo(position);
    this.items[position - 1] = value;
    if (typeof value !== "number") noteGrowth(this, position, value);
  }

  #growTo(count: number): void {
    if (count < 1) throw outOfRange(count, this.items.length);
    checkListSize(count);
    spend(count - this.items.length);
    allocate((count - this.items.length) * ITEM_BYTES);
    noteGrowth(this, count, 0);
    while (this.items.length < count) this.items.push(0 as T);
  }

  /** Adds an item at the end, or in its place if the list has been sorted. */
  add(value: T): void {
    checkListSize(this.items.length + 1);
    if (this.#sorted) this.items.splice(insertionIndex(this.items, value), 0, value);
    else this.items.push(value);
    noteGrowth(this, this.items.length, value);
  }

  /** Adds an item at the end. */
  append(value: T): void {
    checkListSize(this.items.push(value));
    noteGrowth(this, this.items.length, value);
    this.#sorted = false;
  }

  /** Inserts an item at a position. */
  addAt(position: number, value: T): void {
    if (position < 1 || position > this.items.length) this.setAt(position, value);
    else this.items.splice(position - 1, 0, value);
    spendOn(this.items.length - position);
    checkListSize(this.items.length);
    noteGrowth(this, this.items.length, value);
    this.#sorted = false;
  }

  /** Removes the item at a position. */
  deleteAt(position: number): void {
    this.getAt(position);
    this.items.splice(position - 1, 1);
    spendOn(this.items.length - position);
  }

  /** Removes the first item that equals a value, and tells whether there was one. */
  deleteOne(value: Value): boolean {
    const position = this.getPos(value);
    if (position > 0) this.deleteAt(position);
    return position > 0;
  }

  /** Removes every item. */
  deleteAll(): void {
    this.items.length = 0;
  }

  /**
   * The position of the first item that equals a value, or 0.
   * @pure
   * @range count
   */
  getPos(value: Value): number {
    return positionOf(this.items, value);
  }

  /**
   * The same as `getPos`.
   * @pure
   * @range count
   */
  getOne(value: Value): number {
    return this.getPos(value);
  }

  /**
   * The position of the first item that equals a value, or VOID.
   * @pure
   * @range count
   */
  findPos(value: Value): number | undefined {
    return this.getPos(value) || undefined;
  }

  /**
   * In a sorted list, the position of a value, or the position that it would take.
   * @pure
   * @range count
   */
  findPosNear(value: Value): number {
    return this.getPos(value) || insertionIndex(this.items, value) + 1;
  }

  /**
   * The last item, or VOID.
   * @pure
   */
  getLast(): T | undefined {
    return this.items.at(-1);
  }

  /** Puts the items in order, and keeps them so under `add`. */
  sort(): void {
    spend(this.items.length * 16);
    // Boxed, because Array.sort would put VOID last without asking.
    const boxes = this.items.map((item) => ({ item })).sort((a, b) => compare(a.item, b.item));
    boxes.forEach(({ item }, index) => {
      this.items[index] = item;
    });
    this.#sorted = true;
  }

  /**
   * A copy, with copies of any lists inside.
   * @pure
   */
  duplicate(): List<T> {
    const copy = new List(nested(this.count, () => this.items.map(deepCopy)));
    copy.#sorted = this.#sorted;
    return copy;
  }

  [Symbol.iterator](): Iterator<T> {
    return new Turns(this.items);
  }

  /** @notLingo */
  override toString(): string {
    return `[${describeEach(this.items, describe)}]`;
  }
}

/**
 * Makes a linear list.
 * @pure
 */
export function list<T extends Value = Value>(...items: NoInfer<T>[]): List<T> {
  return new List(items);
}
