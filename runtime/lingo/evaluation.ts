/** Lingo that a movie holds as text. The compiler is not part of the runtime, so whoever loads a movie hands it in. */
import type { LingoHooks } from "../movie/movie.ts";
import { running } from "../player/running.ts";
import { isWaiting, type Waiting } from "../player/scheduler.ts";
import { complete } from "../script/messaging.ts";
import { LingoError, parseLiteral, toText, type Value } from "../values/index.ts";
import { shortInteger } from "./numerals.ts";

export function compilerFor(term: string): LingoHooks {
  const { lingo } = running().movie;
  if (!lingo) throw new LingoError(`${term} needs the Lingo compiler, and this movie was loaded without it`);
  return lingo;
}

/** What a string means as a Lingo expression, which can use `locals`, or VOID. "" is 0, and what is no string comes back as it is. */
export function value(text: Value, locals?: Record<string, Value>): Value {
  if (typeof text !== "string") return text;
  if (text === "") return 0;
  const short = shortInteger(text);
  return short >= 0 ? short : parseLiteral(text, () => compilerFor("value").value(text, locals));
}

/**
 * Runs a string as Lingo statements. They can use the caller's variables, the properties of `me`, and any global.
 * @term do
 * @sends
 */
export function doLingo<Locals extends Record<string, Value>>(statements: Value, locals?: Locals, me?: Value): Locals {
  const scope = { locals: locals ?? {}, me };
  complete(compilerFor("do").do(toText(statements), scope) as Waiting<Value>);
  return scope.locals as Locals;
}

/** @notLingo `doLingo`, for a handler that must not go on until the statements have finished. */
export function* doAndWait<Locals extends Record<string, Value>>(
  statements: Value,
  locals?: Locals,
  me?: Value,
): Waiting<Locals> {
  const scope = { locals: locals ?? {}, me };
  const rest = compilerFor("do").do(toText(statements), scope);
  if (isWaiting(rest)) yield* rest;
  return scope.locals as Locals;
}
