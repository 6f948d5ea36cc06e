import { running } from "../player/running.ts";
import { slotOf } from "../player/scripts/globals.ts";
import type { VariableChecks } from "../player/scripts/variable-checks.ts";
import type { Value } from "../values/index.ts";

/**
 * @internal Declares typed globals. `start` gives their first values, and is called again for each player, so two
 * movies share nothing. Lingo sees each one under its name. Any that are `assumed` are checked as they are read.
 */
export function globals<T extends { [Name in keyof T]: Value }>(start: () => T, assumed?: VariableChecks): T {
  const accessors = {} as T;
  const table = (): Value[] => {
    const own = running().globals;
    if (own.lastDeclared === start) return own.values;
    if (!own.declared.has(start)) {
      own.declared.add(start);
      for (const [name, value] of Object.entries<Value>(start())) own.set(name, own.get(name) ?? value);
    }
    own.lastDeclared = start;
    return own.values;
  };
  for (const name of Object.keys(start())) {
    const slot = slotOf(name);
    Object.defineProperty(accessors, name, {
      enumerable: true,
      get: (): Value => {
        const value = table()[slot];
        assumed?.check(name, value);
        return value;
      },
      set: (value: Value): void => {
        table()[slot] = value;
      },
    });
  }
  return accessors;
}

/** Sets every global to VOID. */
export function clearGlobals(): void {
  running().globals.clear();
}
