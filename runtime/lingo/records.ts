/** Property lists with named fields, and named sets of symbols, as ports declare them. */
import { type LingoSymbol, type PropList, symbol, type Value, valueState } from "../values/index.ts";
import type { Expected } from "./assumptions.ts";
import { declareField, type RecordClass, recordClassFor } from "./fields.ts";

/** @internal A property list whose values are all of one type. A record's type extends it with a field for each key. */
export interface RecordList<T extends Value = Value> extends PropList {
  getaProp(key: Value): T;
  getProp(key: Value): T;
  getAt(position: number): T;
  duplicate(): this;
  [Symbol.iterator](): Iterator<T>;
}

type Fields<Shape> = Omit<Shape, keyof RecordList>;

/**
 * @internal Declares the fields of a record's type, and returns the function that makes one. A record is a property
 * list like any other: `crate.weight` is `crate.getaProp(symbol("weight"))`. A port that assumes types
 * passes what `assumptions` returned.
 */
export function recordType<Shape extends RecordList>(
  fields: Record<keyof Fields<Shape>, true>,
  expected?: Expected,
): (values?: Partial<Fields<Shape>>) => Shape {
  for (const name of Object.keys(fields)) declareField(name);
  let last: RecordClass | undefined;
  return (values = {}) => {
    const names = Object.keys(values);
    if (!last?.hasFields(names)) last = recordClassFor(names);
    const made = last.make(values as Record<string, Value>) as Shape;
    return expected ? expected<Shape>(made, "propList") : made;
  };
}

/** @internal A set of symbols, by name: `symbols("moored", "sailing").moored` is `#moored`. */
export function symbols<const Name extends string>(...names: Name[]): Readonly<Record<Name, LingoSymbol>> {
  const set = Object.create(null);
  for (const name of names) {
    // A movie spells each symbol as it first did, so none is made until that movie uses it.
    const last: { table?: object; found?: LingoSymbol } = { table: undefined, found: undefined };
    const make = (): LingoSymbol => {
      last.table = valueState().symbols;
      last.found = symbol(name);
      return last.found;
    };
    const get = (): LingoSymbol | undefined => (last.table === valueState().symbols ? last.found : make());
    Object.defineProperty(set, name, { enumerable: true, get });
  }
  return set;
}
