/**
 * How code counts its turns against the budget that stops an endless loop. A call of the runtime, however rare, makes the
 * engine forget all that it has checked, so those that the count needs are kept out of the innermost code.
 */
import type { Loop } from "../resolve/tree.ts";
import { someStep } from "../resolve/walk.ts";
import type { Emitter } from "./emitter.ts";

/** An innermost loop stops to pay after this many turns. */
const turnsInBatch = 256;

export function spendTurns({ module }: Emitter, turns = "1"): string {
  return `if ((${module.support("budget")}.left -= ${turns}) < 0) ${module.support("nextSlice")}();`;
}

/** Counts turns, and leaves it to other code to find that too many have gone by. */
function noteTurns({ module }: Emitter, turns: string): string {
  return `${module.support("budget")}.left -= ${turns};`;
}

/** Work can only be endless through a loop, or through handlers that call twice. A mere chain overflows the stack. */
export function turnOfCall(out: Emitter): string {
  const { length } = out.body.calls;
  return length === 0 ? "" : length === 1 ? noteTurns(out, "1") : spendTurns(out);
}

export function paysInBatches({ module, body }: Emitter, loop: Loop): boolean {
  return !module.analysis.waiting.has(body.handler) && !someStep(loop.body, (step) => "pauses" in step);
}

/** What goes before and after the body of a loop that pays in batches. `mark` gives the place of an error. */
export function inBatches(out: Emitter, test: string, next: string, mark: string): [head: string, tail: string] {
  out.extras.add("$turns");
  return [
    `do { for ($turns = 0; ++$turns < ${turnsInBatch} && (${test}); ${next ? `${mark}, ${next}` : mark}) {`,
    `} ${mark}; ${spendTurns(out, "$turns")} } while ($turns === ${turnsInBatch});`,
  ];
}

/** For a `return` that leaves a batch unfinished. */
export function unpaidTurns(out: Emitter): string {
  return out.loop && paysInBatches(out, out.loop) ? `${noteTurns(out, "$turns")} ` : "";
}
