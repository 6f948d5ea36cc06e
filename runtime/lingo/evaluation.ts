/** Lingo that a movie holds as text. The compiler is not part of the runtime, so whoever loads a movie hands it in. */
import { running } from "../player/running.ts";
import type { Waiting } from "../player/scheduler.ts";
import { complete } from "../script/messaging.ts";
import { LingoError, parseLiteral, toText, type Value } from "../values/index.ts";
import { readExpression } from "./expression-reader.ts";

/** What a string means as a Lingo expression, or VOID. Any other value comes back as it is. */
export function value(text: Value): Value {
  if (typeof text !== "string") return text;
  return parseLiteral(text, () => (running().movie.lingo?.value ?? readExpression)(text));
}

/**
 * Runs a string as Lingo statements. They can use the caller's variables, the properties of `me`, and any global.
 * @term do
 * @sends
 */
export function doLingo<Locals extends Record<string, Value>>(statements: Value, locals?: Locals, me?: Value): Locals {
  const { lingo } = running().movie;
  if (!lingo) throw new LingoError("do needs the Lingo compiler, and this movie was loaded without it");
  const scope = { locals: locals ?? {}, me };
  complete(lingo.do(toText(statements), scope) as Waiting<Value>);
  return scope.locals as Locals;
}
