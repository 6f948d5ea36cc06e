/** The keys of property lists, as JavaScript properties. A field holds nothing of a run, so every movie shares it. */
import { lingoName } from "../player/scripts/handlers.ts";
import { LingoError, type LingoSymbol, PropList, symbol, type Value } from "../values/index.ts";
import { noteGrowth } from "../values/memory.ts";
import { layoutOf } from "./layouts.ts";

type Check = (name: string, value: Value) => void;

interface Field {
  /** Only if some port assumes its type. */
  check?: Check;
  /** What must be defined again once there is a check. */
  readonly definitions: (() => void)[];
}

const fields = new Map<string, Field>();

function fieldNamed(name: string): Field {
  const field = fields.get(name) ?? { definitions: [] };
  fields.set(name, field);
  return field;
}

type Getter = (this: PropList) => Value;

function define(holder: PropList, name: string, read: Getter, set: (this: PropList, value: Value) => void): void {
  const field = fieldNamed(name);
  const definition = (): void => {
    const { check } = field;
    function checked(this: PropList): Value {
      const value = read.call(this);
      check?.(name, value);
      return value;
    }
    Object.defineProperty(holder, name, { configurable: true, get: check ? checked : read, set });
  };
  field.definitions.push(definition);
  definition();
}

/** From now on, a field is checked whenever it is read. */
export function checkFieldWith(name: string, check: Check): void {
  const field = fieldNamed(name);
  if (field.check) return;
  field.check = check;
  for (const definition of field.definitions) definition();
}

/** Gives every property list a field, which looks for its key. */
export function declareField(name: string): void {
  if (fieldNamed(name).definitions.length > 0) return;
  if (name in new PropList())
    throw new LingoError(`A record cannot have a field "${name}", since every property list has that`);
  const spelling = lingoName(name);
  let key: LingoSymbol | undefined;
  define(
    PropList.prototype,
    name,
    function () {
      key ??= symbol(spelling);
      return this.getaProp(key);
    },
    function (value) {
      this.setaProp(symbol(spelling), value);
    },
  );
}

/** A record whose first keys are known, so that their fields need not look for them. */
class LaidOutRecord extends PropList {
  // Keys move only through these two, after which it is a plain property list.
  override deleteAt(position: number): void {
    Object.setPrototypeOf(this, PropList.prototype).deleteAt(position);
  }

  override deleteAll(): void {
    Object.setPrototypeOf(this, PropList.prototype).deleteAll();
  }
}

/** The records that begin with the same fields, in the same order. */
export class RecordClass {
  readonly #Record = class extends LaidOutRecord {};
  readonly #layout: LingoSymbol[];

  constructor(private readonly names: readonly string[]) {
    this.#layout = layoutOf(names.map((name) => symbol(lingoName(name))));
    for (const [index, name] of names.entries()) {
      define(
        this.#Record.prototype,
        name,
        function () {
          return this.values[index];
        },
        function (value) {
          this.values[index] = value;
        },
      );
    }
  }

  hasFields(names: readonly string[]): boolean {
    return names.length === this.names.length && names.every((name, index) => name === this.names[index]);
  }

  make(given: Readonly<Record<string, Value>>): PropList {
    // Every field is read by one function, which is quickest if the engine keeps all these arrays in one way.
    const values: Value[] = this.#layout.slice();
    const made = new this.#Record(undefined, this.#layout, values);
    for (const [index, name] of this.names.entries()) {
      // Each movie spells a symbol as it first did.
      symbol(lingoName(name));
      values[index] = given[name];
      if (typeof values[index] !== "number") noteGrowth(made, index, values[index]);
    }
    return made;
  }
}

const recordClasses = new Map<string, RecordClass>();

export function recordClassFor(names: readonly string[]): RecordClass {
  const key = names.join();
  const found = recordClasses.get(key) ?? new RecordClass(names);
  recordClasses.set(key, found);
  return found;
}
