/** Chunks of a value that may be a string or a member, where that is not known until the script runs. */

import { Script } from "../script/script.ts";
import { termOf } from "../script/term-tables.ts";
import { LingoObject, type Value } from "../values/index.ts";
import { setProperty } from "./properties.ts";

function isTextObject(holder: Value): boolean {
  return holder instanceof LingoObject && !(holder instanceof Script) && termOf(holder, "text") !== undefined;
}

/** @notLingo Whether `holder.line[2]` is a chunk of its text, and not an item of a property called `line`. */
export function holdsText(holder: Value): boolean {
  return typeof holder !== "object" || isTextObject(holder);
}

/** @notLingo What a variable holds once a chunk of it has changed: the new text, or the same member, which now has it. */
export function withText(holder: Value, text: string): Value {
  if (!isTextObject(holder)) return text;
  setProperty(holder, "text", text);
  return holder;
}
