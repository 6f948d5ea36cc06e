/** What ported code says where Lingo's freedom has no counterpart in TypeScript. */
import { LingoError, unexpected, type Value } from "../values/index.ts";

/** VOID, for a variable that holds a list or an object whenever it is used. */
export function unset<T>(): T {
  return undefined as T;
}

/** @notLingo An object that scripts clear with 0. JavaScript would read a property of that, where Lingo stops. */
export function present<T extends Value>(object: T): T {
  if (typeof object !== "object" && object !== undefined) throw unexpected("an object", object);
  return object;
}

/** Hands a value of unknown type to a function or property that checks or converts it as it runs. */
export function coerced<T>(value: Value): T {
  return value as T;
}

/** Stands for Lingo that could not be compiled. It stops the movie if it is reached. */
export function unsupported(what: string, ..._operands: Value[]): Value {
  throw new LingoError(what);
}
