/** What Lingo that is compiled to run needs beyond the public API. Ported code uses none of it. */

import { running } from "../player/running.ts";
import { SPELLINGS } from "../player/scripts/handlers.ts";
import { numbering, storeAt } from "../player/scripts/numbering.ts";
import { notePlace, ScriptError } from "../player/scripts/script-error.ts";
import type { Member } from "../script/member/member.ts";
import { slotOf } from "../script/member/member-base.ts";
import { checkStringSize, spend, type Value } from "../values/index.ts";
import { callHandler } from "./calls.ts";

export { current } from "../player/running.ts";
export { slotOf } from "../player/scripts/globals.ts";
export { boxFloat, budget, nextSlice } from "../values/index.ts";
export { answeringFor } from "./calls.ts";
export { laidOut, layoutOf } from "./layouts.ts";
export { partsOf } from "./properties.ts";
export { getNamed, setNamed } from "./quick-access.ts";
export { saw, sawText } from "./seen-types.ts";

/** Sets a global, given its slot and how the script spells it. */
export function setGlobal(slot: number, name: string, value: Value): void {
  const { globals } = running();
  if (globals.values[slot] === undefined) globals.set(name, value);
  else globals.values[slot] = value;
}

/** Names become numbers once, for all players, so that finding a movie handler again is one array look-up. */
export const handlerNumber = /* @__PURE__ */ numbering();

/** A movie handler's name, and the mark that a script has if compiled code can call that handler directly. */
type MovieHandler = readonly [name: string, mark: string];

/** `name(args)`. It notes which movie script has the handler, for the next call. */
export function callAndLink([name, mark]: MovieHandler, ...args: Value[]): Value {
  const { messages, scripts } = running();
  const script = scripts.movieHandler(name.toLowerCase());
  if (script && mark in script) storeAt(messages.linked, handlerNumber(name), script);
  return callHandler(name, ...args);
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

/**
 * Marks a class so that `x.name`, `x.name()` and `name()` can skip the look-up by name, at places where the engine has
 * seen the class before. No Lingo name begins with `$`, so no script can forge or reach a mark.
 * `aliases` gives methods their marks, `flags` are marks that only say yes, and `spellings` are those of the symbols
 * that the class holds as constants.
 */
export function link(
  script: { prototype: object },
  aliases: [mark: string, method: string][],
  flags: string[],
  spellings: string[],
): void {
  Object.assign(script, { [SPELLINGS]: spellings });
  for (const [mark, method] of aliases) {
    const holder = Object.hasOwn(script.prototype, method) ? script.prototype : script;
    Reflect.set(holder, mark, Reflect.get(holder, method));
  }
  for (const mark of flags) Reflect.set(script.prototype, mark, true);
}
