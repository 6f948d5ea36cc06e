/** The count of work that stops an endless loop. */
import { LimitError } from "./error.ts";
import { checkMemory } from "./memory.ts";
import { budget, TURNS_PER_SLICE, valueState } from "./state.ts";

/** Asking about memory is slow, so it is done only once in this many turns. */
const TURNS_PER_MEMORY_CHECK = 256 * TURNS_PER_SLICE;

/** The movie's clock has moved on, so no script is stuck. */
export function refillBudget(): void {
  budget.left = TURNS_PER_SLICE;
  valueState().turnsSpent = 0;
}

let isMemoryLow: (() => boolean) | undefined;

/** A host that can see its heap says so here, and a script that would fill it gets an error instead of ending the process. */
export function watchMemory(test: () => boolean): void {
  isMemoryLow = test;
}

/** Work is counted, not timed, so that a script passes or fails alike on a quiet machine and a busy one. */
export function nextSlice(): void {
  const current = valueState();
  const turns = TURNS_PER_SLICE - budget.left;
  current.turnsSpent += turns;
  budget.left = TURNS_PER_SLICE;
  if (current.turnsSpent > current.mostTurns) {
    refillBudget();
    throw new LimitError("The script ran too long without letting the movie go on. Is this an endless loop?");
  }
  checkMemory();
  if (isMemoryLow && current.turnsSpent % TURNS_PER_MEMORY_CHECK < turns && isMemoryLow()) {
    refillBudget();
    throw new LimitError("The script has used too much memory. Is this an endless loop?");
  }
}

/** Charges the budget for a quick pass over this many characters or items. */
export function spendOn(count: number): void {
  if (count >= 32) spend(count >> 5);
}

/** Charges the budget for work that is worth many turns of a loop. A turn stands for about ten nanoseconds. */
export function spend(turns: number): void {
  budget.left -= turns;
  if (budget.left < 0) nextSlice();
}
