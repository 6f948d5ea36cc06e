/** How code counts its turns against the budget that stops an endless loop. */
import type { Emitter } from "./emitter.ts";

export function spendTurn({ module }: Emitter): string {
  return `if (--${module.support("budget")}.left < 0) ${module.support("nextSlice")}();`;
}

/** Work can only be endless through a loop, or through handlers that call others. */
export function turnOfCall(out: Emitter): string {
  return out.body.calls.length === 0 ? "" : spendTurn(out);
}
