/** Property lists with named fields, and named sets of symbols, as ports declare them. */
import { LingoError, type LingoSymbol, PropList, propList, symbol, type Value } from "../values/index.ts";
import { checkField, type Expected } from "./assumptions.ts";

/** @internal A property list whose values are all of one type. A record's type extends it with a field for each key. */
export interface RecordList<T extends Value = Value> extends PropList {
  getaProp(key: Value): T;
  getProp(key: Value): T;
  getAt(position: number): T;
  duplicate(): this;
  [Symbol.iterator](): Iterator<T>;
}

type Fields<Shape> = Omit<Shape, keyof RecordList>;

/** A field is the same for every movie, since it holds nothing but its name. */
const declared = new Set<string>();

function declareField(name: string): void {
  if (declared.has(name)) return;
  if (name in new PropList())
    throw new LingoError(`A record cannot have a field "${name}", since every property list has that`);
  declared.add(name);
  Object.defineProperty(PropList.prototype, name, {
    get(this: PropList): Value {
      const value = this.getaProp(symbol(name));
      checkField(name, value);
      return value;
    },
    set(this: PropList, value: Value): void {
      this.setaProp(symbol(name), value);
    },
  });
}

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
  return (values = {}) => {
    const made = propList(values as Record<string, Value>) as Shape;
    return expected ? expected<Shape>(made, "propList") : made;
  };
}

/** @internal A set of symbols, by name: `symbols("moored", "sailing").moored` is `#moored`. */
export function symbols<const Name extends string>(...names: Name[]): Readonly<Record<Name, LingoSymbol>> {
  const set = Object.create(null);
  // A movie spells each symbol as it first did, so none is made until it is used.
  for (const name of names) Object.defineProperty(set, name, { enumerable: true, get: () => symbol(name) });
  return set;
}
