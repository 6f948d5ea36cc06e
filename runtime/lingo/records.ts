/** Property lists with named fields, and named sets of symbols, as ports declare them. */
import { lingoName } from "../player/scripts/handlers.ts";
import { LingoError, type LingoSymbol, PropList, symbol, type Value, valueState } from "../values/index.ts";
import { checkField, type Expected, watchOn } from "./assumptions.ts";
import { isLayout, laidOut, layoutOf } from "./layouts.ts";

/** @internal A property list whose values are all of one type. A record's type extends it with a field for each key. */
export interface RecordList<T extends Value = Value> extends PropList {
  getaProp(key: Value): T;
  getProp(key: Value): T;
  getAt(position: number): T;
  duplicate(): this;
  [Symbol.iterator](): Iterator<T>;
}

type Fields<Shape> = Omit<Shape, keyof RecordList>;

const noKeys: readonly Value[] = [];

/** A key, and where it is in the first layout that it was found in. */
class Field {
  layout = noKeys;
  index = 0;
  #key: LingoSymbol | undefined;

  constructor(readonly name: string) {}

  /** Its index in a list, or -1. */
  #find(list: PropList): number {
    this.#key ??= symbol(lingoName(this.name));
    const index = (list.findPos(this.#key) ?? 0) - 1;
    if (this.layout === noKeys && index >= 0 && isLayout(list.keys)) {
      this.layout = list.keys;
      this.index = index;
    }
    return index;
  }

  read(list: PropList): Value {
    const index = this.#find(list);
    return index < 0 ? undefined : list.values[index];
  }

  write(list: PropList, value: Value): void {
    const index = this.#find(list);
    if (index < 0) list.addProp(symbol(lingoName(this.name)), value);
    else list.values[index] = value;
  }
}

/** A field is the same for every movie, since it holds nothing but its name. */
const declared = new Set<string>();

function declareField(name: string): void {
  if (declared.has(name)) return;
  if (name in new PropList())
    throw new LingoError(`A record cannot have a field "${name}", since every property list has that`);
  declared.add(name);
  const field = new Field(name);
  const watch = watchOn(name);
  Object.defineProperty(PropList.prototype, name, {
    get(this: PropList): Value {
      const value = this.keys === field.layout ? this.values[field.index] : field.read(this);
      if (watch.isAssumed) checkField(name, value);
      return value;
    },
    set(this: PropList, value: Value): void {
      if (this.keys === field.layout) this.values[field.index] = value;
      else field.write(this, value);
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
  let layout = layoutOf([]);
  return (values = {}) => {
    const names = Object.keys(values);
    if (names.length !== layout.length || names.some((name, index) => symbol(lingoName(name)) !== layout[index]))
      layout = layoutOf(names.map((name) => symbol(lingoName(name))));
    // Every field reads through one getter, which is quickest if the engine keeps all these arrays in one way.
    const held: Value[] = layout.slice();
    for (let index = 0; index < names.length; index++)
      held[index] = (values as Record<string, Value>)[names[index] as string];
    const made = laidOut(layout, held) as Shape;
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
