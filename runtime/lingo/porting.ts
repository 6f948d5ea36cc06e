/** What ported code says where Lingo's freedom has no counterpart in TypeScript. */
import { LingoError, type Value } from "../values/index.ts";

/** VOID, for a variable that holds a list or an object whenever it is used. */
export function unset<T>(): T {
  return undefined as T;
}

/** Hands a value of unknown type to a function or property that checks or converts it as it runs. */
export function coerced<T>(value: Value): T {
  return value as T;
}

/** Stands for Lingo that could not be compiled. It stops the movie if it is reached. */
export function unsupported(what: string, ..._operands: Value[]): Value {
  throw new LingoError(what);
}
