import type { Value } from "../../values/index.ts";
import { numbering, storeAt } from "./numbering.ts";

/** Names become slots once, for all players, so that reading a global is one array look-up. */
export const slotOf = numbering();

/** One player's global variables. Names ignore case. */
export class Globals {
  /** @internal An empty array would begin as one of integers, and the engine would check for both kinds ever after. */
  readonly values: Value[] = [undefined];
  /** @internal The declarations whose starting values this player has taken. */
  readonly declared = new Set<object>();
  /** @internal */
  lastDeclared: object | undefined;
  private readonly names = new Map<number, string>();

  get(name: string): Value {
    return this.values[slotOf(name)];
  }

  set(name: string, value: Value): void {
    const slot = slotOf(name);
    if (!this.names.has(slot)) this.names.set(slot, name);
    storeAt(this.values, slot, value);
  }

  entries(): [name: string, value: Value][] {
    return [...this.names].map(([slot, name]) => [name, this.values[slot]]);
  }

  clear(): void {
    this.values.fill(undefined);
  }
}
