/** What Lingo that is compiled to run needs beyond the public API. Ported code uses none of it. */

import { running } from "../player/running.ts";
import { slotOf } from "../player/scripts/globals.ts";
import { SPELLINGS } from "../player/scripts/handlers.ts";
import { notePlace, ScriptError } from "../player/scripts/script-error.ts";
import { Compound, checkStringSize, spend, type Value } from "../values/index.ts";
import { send } from "./calls.ts";
import { noItems } from "./properties.ts";

export { boxFloat, budget, isInteger, nextSlice } from "../values/index.ts";
export { getNamed, setNamed } from "./quick-access.ts";
export { saw } from "./seen-types.ts";

/** One global variable of whichever player is running. */
export class Global {
  readonly #slot: number;

  constructor(private readonly name: string) {
    this.#slot = slotOf(name);
  }

  get value(): Value {
    return running().globals.values[this.#slot];
  }
  set value(value: Value) {
    const { globals } = running();
    if (globals.values[this.#slot] === undefined) globals.set(this.name, value);
    else globals.values[this.#slot] = value;
  }
}

/** Adds a handler's place to an error on its way out, and returns the error. */
export function unwind(thrown: unknown, file: string, handler: string, line: number, column: number): unknown {
  const cause = thrown instanceof ScriptError ? thrown.cause : thrown;
  // Text that a movie runs has no file, so its caller's place is the one to show.
  if (cause instanceof Error && file !== "") notePlace(cause, { file, handler, line, column });
  return thrown;
}

/** Checks a string that a script has just made. */
export function sized(text: string): string {
  if (text.length > 4096) {
    checkStringSize(text.length);
    spend(4);
  }
  return text;
}

/**
 * Marks a class's prototype so that `x.name` and `x.name()` can skip the look-up by name, at places where the engine
 * has seen the class before. No Lingo name begins with `$`, so no script can forge or reach a mark.
 * `spellings` are those of the symbols that the class holds as constants.
 */
export function link(
  script: { prototype: Record<string, unknown> },
  methods: [string, string][],
  fields: string[],
  spellings: string[] = [],
): void {
  Object.assign(script, { [SPELLINGS]: spellings });
  for (const [key, name] of methods) script.prototype[`$call$${key}`] = script.prototype[name];
  for (const name of fields) script.prototype[`$has$${name}`] = true;
}

/** What `x.name()` calls when `x` has no mark for the name. */
export function sender(name: string): (this: Value, ...args: Value[]) => Value {
  return function (this: Value, ...args: Value[]): Value {
    return send(this, name, ...args);
  };
}

/** The array that `repeat with x in list` walks. */
export function partsOf(list: Value): readonly Value[] {
  return list instanceof Compound ? list.parts : noItems(list);
}
