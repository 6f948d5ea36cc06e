/** Property lists with named fields, and named sets of symbols, as ports declare them. */
import { lingoName } from "../player/scripts/handlers.ts";
import { LingoError, type LingoSymbol, PropList, symbol, type Value, valueState } from "../values/index.ts";
import { noteGrowth } from "../values/memory.ts";

/** @notLingo A property list whose values are all of one type. A record's type extends it with a field for each key. */
export interface RecordList<T extends Value = Value> extends PropList {
  getaProp(key: Value): T;
  getProp(key: Value): T;
  getAt(position: number): T;
  duplicate(): this;
  [Symbol.iterator](): Iterator<T>;
}

export type Fields<Shape> = Omit<Shape, keyof RecordList>;

type Entries = readonly (readonly [key: Value, value: Value])[];

/**
 * @notLingo Declares the fields of a record's type, and returns the function that makes one, from its fields or from
 * any entries. A record is a property list like any other: `crate.weight` is `crate.getaProp(symbol("weight"))`.
 */
export function record<Shape extends RecordList>(
  fields: Record<keyof Fields<Shape>, true>,
): (values?: Partial<Fields<Shape>> | Entries) => Shape {
  class Made extends PropList {}
  /** One that has every field, in order, until a key is taken out. */
  class Whole extends Made {
    override deleteAt(position: number): void {
      Object.setPrototypeOf(this, Made.prototype).deleteAt(position);
    }

    override deleteAll(): void {
      Object.setPrototypeOf(this, Made.prototype).deleteAll();
    }
  }
  const declared = Object.keys(fields);
  for (const [index, name] of declared.entries()) {
    // What has a setter is only a field of an earlier release's port.
    if (name in new PropList() && !Object.getOwnPropertyDescriptor(PropList.prototype, name)?.set)
      throw new LingoError(`Every property list has "${name}". Call the field "${name}$".`);
    Object.defineProperty(Made.prototype, name, fieldFor(lingoName(name)));
    Object.defineProperty(Whole.prototype, name, fieldAt(index));
  }
  let [names, layout, Class]: [string[], LingoSymbol[], typeof Made] = [[], [], Made];
  return (given = {}) => {
    if (Array.isArray(given)) return new Made(given) as Shape;
    const own = Object.keys(given);
    // Each movie spells a symbol as it first did.
    const keys = own.map((name) => symbol(lingoName(name)));
    if (!areSame(own, names)) [names, layout, Class] = [own, [...keys], areSame(own, declared) ? Whole : Made];
    // Every field is read by one function, which is quickest if the engine keeps all these arrays in one way.
    const values: Value[] = keys;
    const made = new Class(undefined, layout, values);
    for (const [index, name] of own.entries()) {
      values[index] = (given as Record<string, Value>)[name];
      if (typeof values[index] !== "number") noteGrowth(made, index, values[index]);
    }
    return made as Shape;
  };
}

function areSame(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((name, index) => name === b[index]);
}

interface Field {
  get(this: PropList): Value;
  set(this: PropList, value: Value): void;
}

/** These are so short that the engine always puts them in line. */
function fieldAt(index: number): Field {
  return {
    get() {
      return this.values[index];
    },
    set(value) {
      this.values[index] = value;
    },
  };
}

/** Keys that lists share never change, so a field need look for its place only when it meets other keys. */
export function fieldFor(name: string): Field {
  let [keys, index]: [readonly Value[] | undefined, number] = [undefined, 0];
  let key: LingoSymbol | undefined;
  const positionIn = (list: PropList): number => {
    key ??= symbol(name);
    const position = list.findPos(key) ?? 0;
    if (position > 0 && list.sharesKeys) [keys, index] = [list.keys, position - 1];
    return position;
  };
  return {
    get(this: PropList): Value {
      if (this.keys === keys) return this.values[index];
      const position = positionIn(this);
      return position > 0 ? this.values[position - 1] : undefined;
    },
    set(this: PropList, value: Value): void {
      const position = this.keys === keys ? index + 1 : positionIn(this);
      if (position > 0) this.values[position - 1] = value;
      else this.addProp(symbol(name), value);
    },
  };
}

/** @notLingo A set of symbols, by name: `symbols("moored", "sailing").moored` is `#moored`. */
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
