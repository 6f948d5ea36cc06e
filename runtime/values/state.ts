import { LimitError } from "./error.ts";
import { valueLimits } from "./limits.ts";

/** The settings that change how values print and split. Each player has its own. */
export interface ValueState {
  floatPrecision: number;
  itemDelimiter: string;
  /** What colour numbers mean, as 0xrrggbb. By default, the Macintosh system palette. */
  palette?: readonly number[];
  /** How long scripts may compute without the movie's clock moving. */
  busyMs: number;
}

export function createValueState(): ValueState {
  return { floatPrecision: 4, itemDelimiter: ",", busyMs: valueLimits.busyMs };
}

let current = /* @__PURE__ */ createValueState();

export function valueState(): ValueState {
  return current;
}

/** Makes `state` current, and returns the one that was. */
export function useValueState(state: ValueState): ValueState {
  const previous = current;
  current = state;
  return previous;
}

const turnsPerSlice = 2000;
/** A longer gap between two looks at the clock is a debugger's pause, not work. */
const longestSliceMs = 1000;

/** Compiled loops count `left` down in line, and call `nextSlice` when it runs out. */
export const budget = { left: turnsPerSlice, slices: 0, busyMs: 0, lastLook: 0 };

/** The movie's clock has moved on, so no script is stuck. */
export function refillBudget(): void {
  budget.left = turnsPerSlice;
  budget.slices = 0;
  budget.busyMs = 0;
}

let isMemoryLow: (() => boolean) | undefined;

/** A host that can see its heap says so here, and a script that would fill it gets an error instead of ending the process. */
export function watchMemory(test: () => boolean): void {
  isMemoryLow = test;
}

export function nextSlice(): void {
  const now = Date.now();
  if (budget.slices > 0) budget.busyMs += Math.min(now - budget.lastLook, longestSliceMs);
  // Asking is slow, so it is done at most once a millisecond, and only of a script that has been busy for a while.
  if (now !== budget.lastLook && budget.busyMs > 100 && isMemoryLow?.()) {
    refillBudget();
    throw new LimitError("The script has used too much memory. Is this an endless loop?");
  }
  budget.lastLook = now;
  budget.left = turnsPerSlice;
  budget.slices += 1;
  if (budget.slices * turnsPerSlice > valueLimits.turns || budget.busyMs > current.busyMs) {
    refillBudget();
    throw new LimitError("The script ran too long without letting the movie go on. Is this an endless loop?");
  }
}

/** Charges the budget for a pass over a long text or list. */
export function spendOn({ length }: { readonly length: number }): void {
  if (length > 1024) spend(length >> 10);
}

/** Charges the budget for work that is worth many turns of a loop, such as a pass over a long list. */
export function spend(turns: number): void {
  budget.left -= turns;
  if (budget.left < 0) nextSlice();
}
