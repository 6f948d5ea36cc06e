import { running } from "../player/running.ts";
import { type Globals, slotOf } from "../player/scripts/globals.ts";
import type { VariableChecks } from "../player/scripts/variable-checks.ts";
import type { Value } from "../values/index.ts";

/**
 * @internal Declares typed globals. `start` gives their first values, and is called again for each player, so two
 * movies share nothing. Lingo sees each one under its name. Any that are `assumed` are checked as they are read.
 */
export function globals<T extends { [Name in keyof T]: Value }>(start: () => T, assumed?: VariableChecks): T {
  const accessors = {} as T;
  const declare = (own: Globals): void => {
    if (!own.declared.has(start)) {
      own.declared.add(start);
      for (const [name, value] of Object.entries<Value>(start())) own.set(name, own.get(name) ?? value);
    }
    own.lastDeclared = start;
  };
  const table = (): Value[] => {
    const own = running().globals;
    if (own.lastDeclared !== start) declare(own);
    return own.values;
  };
  for (const name of Object.keys(start())) {
    const slot = slotOf(name);
    const read = (): Value => table()[slot];
    const checked = (): Value => {
      assumed?.check(name, read());
      return read();
    };
    const set = (value: Value): void => {
      table()[slot] = value;
    };
    Object.defineProperty(accessors, name, { enumerable: true, get: assumed ? checked : read, set });
  }
  return accessors;
}

/** Sets every global to VOID. */
export function clearGlobals(): void {
  running().globals.clear();
}
