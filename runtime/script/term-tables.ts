/** What Lingo may reach on an object by name. Nothing outside these tables is ever looked up. */

import { lingoName } from "../player/scripts/handlers.ts";
import { ANY_TERM, boxFloat, Compound, LingoObject, type Value } from "../values/index.ts";
import { Sprite } from "./sprite/sprite.ts";
import { channelOf } from "./sprite/sprite-base.ts";
import tags from "./term-tags.json" with { type: "json" };

/** What finding something by its name counts as, toward the limit on a script that never ends. */
export const LOOK_UP_TURNS = 8;

interface Term {
  readonly get?: (this: object) => Value;
  readonly set?: (this: object, value: Value) => void;
  readonly value?: (this: object, ...args: Value[]) => Value;
}

const internals = new Set(["constructor", "valueOf", ...tags.internal]);
const floats = new Set(tags.floats);

/** A term that is declared as a float gives one even when its number is whole. */
export function asDeclared(key: string, value: Value): Value {
  return typeof value === "number" && floats.has(key) ? boxFloat(value) : value;
}

const termTables = new WeakMap<object, Map<string, Term>>();

/** A property or method of a list, a sprite, a member or the like, by its name in lower case. */
export function termOf(target: object, key: string): Term | undefined {
  const term = termsOf(Object.getPrototypeOf(target)).get(key);
  if (term || !(target instanceof Sprite))
    return term ?? (target as { [ANY_TERM]?(key: string): Term })[ANY_TERM]?.(key);
  const { member } = channelOf(target);
  const ofKind = member?.kind.spriteTerms?.(member);
  return ofKind && termsOf(ofKind.prototype).get(key);
}

function termsOf(prototype: object): ReadonlyMap<string, Term> {
  let table = termTables.get(prototype);
  if (!table) {
    table = new Map();
    for (let at = prototype; at instanceof LingoObject || at instanceof Compound; at = Object.getPrototypeOf(at)) {
      for (const [name, term] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
        if (!internals.has(name) && !table.has(name.toLowerCase())) table.set(name.toLowerCase(), term as Term);
      }
    }
    termTables.set(prototype, table);
  }
  return table;
}

const fieldTables = new WeakMap<object, Map<string, string>>();

/** The fields of a script's instance, by their Lingo names in lower case. */
export function fieldsOf(instance: object): ReadonlyMap<string, string> {
  const prototype: object = Object.getPrototypeOf(instance);
  let table = fieldTables.get(prototype);
  if (!table) {
    table = new Map(Object.keys(instance).map((name) => [lingoName(name).toLowerCase(), name]));
    fieldTables.set(prototype, table);
  }
  return table;
}
