/** The checks in the ports that the first release wrote. */
import { running, runningIfAny } from "../../player/running.ts";
import type { VariableChecks } from "../../player/scripts/variable-checks.ts";
import { brief, isInteger, List, Point, Rect, type Value } from "../../values/index.ts";
import { BrokenAssumption, typeWord } from "../checks.ts";
import { checkFieldWith } from "./fields.ts";

/**
 * The word that says more of a value than its type does, if there is one. Scripts write 0 and FALSE for an object that is
 * not there, and most points have no floats.
 */
function finerWord(value: Value): string | undefined {
  if (value === 0 || value === false) return String(value);
  if (value instanceof Point) return isInteger(value.at1) && isInteger(value.at2) ? "integer point" : undefined;
  return value instanceof Rect && value.parts.every(isInteger) ? "integer rect" : undefined;
}

interface Allowed {
  readonly words: ReadonlySet<string>;
  /** The types of a list's items, where those are assumed too. */
  readonly items: string | undefined;
}

const allowedByTypes = new Map<string, Allowed>();

function allowedBy(types: string): Allowed {
  let allowed = allowedByTypes.get(types);
  if (!allowed) {
    const items = /(?<=^list<).*(?=>)/.exec(types)?.[0];
    allowed = { words: new Set((items ? types.replace(`<${items}>`, "") : types).split(" | ")), items };
    allowedByTypes.set(types, allowed);
  }
  return allowed;
}

function check(value: Value, types: string, what: string): void {
  const { words, items } = allowedBy(types);
  if (items && value instanceof List) assumeItems(value, items);
  if (
    words.has(typeof value === "boolean" ? "boolean" : typeWord(value)) ||
    words.has(finerWord(value === false ? 0 : value) ?? "")
  )
    return;
  const advice = "Widen the type, or port again with a recording that comes here.";
  throw new BrokenAssumption(`The port assumes that ${what} is ${types}, but it is ${brief(value)}. ${advice}`);
}

const assumedOfItems = new WeakMap<List, Set<string>>();

function assumeItems(list: List, types: string): void {
  const all = assumedOfItems.get(list);
  if (all) {
    all.add(types);
    return;
  }
  assumedOfItems.set(list, new Set([types]));
  Object.setPrototypeOf(list, CheckedList.prototype);
}

function checkedItem(list: List, item: Value): Value {
  for (const types of assumedOfItems.get(list) ?? []) check(item, types, "an item of this list");
  return item;
}

/** Code that knows nothing of a list may change it at any time, so its items are checked as they are read. */
class CheckedList extends List {
  override getAt(position: number): Value {
    return checkedItem(this, super.getAt(position));
  }

  override getLast(): Value {
    return this.count > 0 ? this.getAt(this.count) : undefined;
  }

  override duplicate(): List {
    const copy = super.duplicate();
    for (const types of assumedOfItems.get(this) ?? []) assumeItems(copy, types);
    return copy;
  }

  override [Symbol.iterator](): Iterator<Value> {
    const turns = super[Symbol.iterator]();
    return {
      next: () => {
        const turn = turns.next();
        if (!turn.done) checkedItem(this, turn.value);
        return turn;
      },
    };
  }
}

type FieldTypes = Readonly<Record<string, string>>;

/** Fields are shared by every movie, so each player keeps what its own port assumes of them. */
class AssumedFields {
  readonly all = new Set<FieldTypes>();
}

function checkField(name: string, value: Value): void {
  for (const fields of runningIfAny()?.part(AssumedFields).all ?? []) {
    if (Object.hasOwn(fields, name)) check(value, fields[name] as string, `the field "${name}"`);
  }
}

export interface Expected {
  /** Gives a value the type `T`, or stops the movie if it is of none of the `types`, such as `"integer | void"`. */
  <T extends Value>(value: Value, types: string): T;
  /** The checks on some globals, or on some properties of a class that has them as `static assumed`. */
  named(types: FieldTypes): VariableChecks;
}

/**
 * @notLingo Declares the types that a port assumes of its records' fields, which are checked whenever one is read.
 * Returns the function that checks any other value.
 */
export function assumptions(fields: FieldTypes): Expected {
  for (const name of Object.keys(fields)) checkFieldWith(name, checkField);
  const require = (value: Value, types: string, what: string): Value => {
    running().part(AssumedFields).all.add(fields);
    check(value, types, what);
    return value;
  };
  const named = (types: FieldTypes): VariableChecks => ({
    check(name, value) {
      if (Object.hasOwn(types, name)) require(value, types[name] as string, `"${name}"`);
    },
  });
  return Object.assign(<T extends Value>(value: Value, types: string) => require(value, types, "this value") as T, {
    named,
  });
}
