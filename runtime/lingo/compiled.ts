/** What Lingo that is compiled to run needs beyond the public API. Ported code uses none of it. */

import { running } from "../player/running.ts";
import { SPELLINGS } from "../player/scripts/handlers.ts";
import { notePlace, ScriptError } from "../player/scripts/script-error.ts";
import type { Member } from "../script/member/member.ts";
import { slotOf } from "../script/member/member-base.ts";
import { checkStringSize, spend, type Value } from "../values/index.ts";

export { current } from "../player/running.ts";
export { slotOf } from "../player/scripts/globals.ts";
export { boxFloat, budget, nextSlice } from "../values/index.ts";
export { partsOf } from "./properties.ts";
export { saw, sawText } from "./seen-types.ts";

/** Sets a global, given its slot and how the script spells it. */
export function setGlobal(slot: number, name: string, value: Value): void {
  const { globals } = running();
  if (globals.values[slot] === undefined) globals.set(name, value);
  else globals.values[slot] = value;
}

/**
 * Gives the function that adds one of a handler's places to an error on its way out, and returns the error. `places` are
 * lines and columns in turn, with commas between, and are not read until then.
 */
export function unwinder(file: string, handler: string, places: string): (thrown: unknown, at: number) => unknown {
  return (thrown, at) => {
    const cause = thrown instanceof ScriptError ? thrown.cause : thrown;
    const [line = 0, column = 0] = places
      .split(",")
      .slice(2 * at, 2 * at + 2)
      .map(Number);
    // Text that a movie runs has no file, so its caller's place is the one to show.
    if (cause instanceof Error && file !== "") notePlace(cause, { file, handler, line, column });
    return thrown;
  };
}

/** Checks a string that a script has just made. */
export function sized(text: string): string {
  if (text.length > 4096) {
    checkStringSize(text.length);
    spend(4);
  }
  return text;
}

/** `member.text = start & end`. Where that adds to its text, its layout is told, and need not read a long text again. */
export function setJoinedText(member: Member, start: string, end: string): void {
  const slot = slotOf(member);
  const { textData: before } = slot;
  member.text = sized(start + end);
  if (before?.text === start) slot.addition = { from: before, text: end, to: slot.data };
}

/** Notes how a script spells the symbols that its class holds as constants. */
export function spell(script: object, spellings: string[]): void {
  Object.assign(script, { [SPELLINGS]: spellings });
}
