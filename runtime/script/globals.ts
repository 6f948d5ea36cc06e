import { running } from "../player/running.ts";
import { type Globals, slotOf } from "../player/scripts/globals.ts";
import { lingoName } from "../player/scripts/handlers.ts";
import type { VariableChecks } from "../player/scripts/variable-checks.ts";
import type { Value } from "../values/index.ts";

/** What typed code reads in a global that is VOID. */
class Blank {
  constructor(readonly value: Value) {}
}

/**
 * @notLingo Starts a global as VOID, but reads it as this value for as long as it is. Lingo, and other movies, find VOID.
 */
export function voidAs(value: number): number;
export function voidAs(value: string): string;
export function voidAs(value: boolean): boolean;
export function voidAs<T extends Value>(value: T): T;
export function voidAs(value: Value): unknown {
  return new Blank(value);
}

/**
 * @notLingo Declares typed globals. `start` gives their first values, and is called again for each player, so two
 * movies share nothing. Lingo sees each one under its name. Any that are `assumed` are checked as they are read.
 */
export function globals<T extends { [Name in keyof T]: Value }>(start: () => T, assumed?: VariableChecks): T {
  const accessors = {} as T;
  const declare = (own: Globals): void => {
    if (!own.declared.has(start)) {
      own.declared.add(start);
      for (const [field, value] of Object.entries<Value | Blank>(start())) {
        const name = lingoName(field);
        if (value !== undefined && !(value instanceof Blank) && own.get(name) === undefined) own.set(name, value);
      }
    }
    own.lastDeclared = start;
  };
  const table = (): Value[] => {
    const own = running().globals;
    if (own.lastDeclared !== start) declare(own);
    return own.values;
  };
  for (const [name, first] of Object.entries<Value | Blank>(start())) {
    const slot = slotOf(lingoName(name));
    const blank = first instanceof Blank ? first.value : undefined;
    const read = (): Value => table()[slot] ?? blank;
    const checked = (): Value => {
      assumed?.check(name, read());
      return read();
    };
    const set = (value: Value): void => {
      const values = table();
      // `the globals` lists them in the order in which they were first set.
      if (values[slot] === undefined) running().globals.set(lingoName(name), value);
      else values[slot] = value;
    };
    Object.defineProperty(accessors, name, { enumerable: true, get: assumed ? checked : read, set });
  }
  return accessors;
}

/** Sets every global to VOID. */
export function clearGlobals(): void {
  running().globals.clear();
}
