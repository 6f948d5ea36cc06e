import type { Value } from "../../values/index.ts";

const slots = /* @__PURE__ */ new Map<string, number>();

/** Names become slots once, for all players, so that reading a global is one array look-up. */
export function slotOf(name: string): number {
  const key = name.toLowerCase();
  if (!slots.has(key)) slots.set(key, slots.size);
  return slots.get(key) as number;
}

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
    // An array that has ever had a hole is slower to read.
    while (this.values.length < slot) this.values.push(undefined);
    this.values[slot] = value;
  }

  entries(): [name: string, value: Value][] {
    return [...this.names].map(([slot, name]) => [name, this.values[slot]]);
  }

  clear(): void {
    this.values.fill(undefined);
  }
}
