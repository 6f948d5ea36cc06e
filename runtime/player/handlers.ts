import { LingoObject, type Value } from "../values/index.ts";

export type Handler = (this: object, ...args: Value[]) => unknown;

/** An ancestor chain longer than this is a loop. */
const LONGEST_ANCESTRY = 100;

const tables = new WeakMap<object, Map<string, Handler>>();

/** A script's handlers by lower-case name: the methods of an instance, or the static methods of a class. */
export function handlersOf(target: object): ReadonlyMap<string, Handler> {
  const source: object = typeof target === "function" ? target : Object.getPrototypeOf(target);
  let table = tables.get(source);
  if (!table) {
    table = new Map();
    for (let at = source; isScriptPart(at); at = Object.getPrototypeOf(at)) {
      for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
        const key = name.toLowerCase();
        if (typeof value === "function" && name !== "constructor" && !table.has(key)) table.set(key, value);
      }
    }
    tables.set(source, table);
  }
  return table;
}

function isScriptPart(part: object): boolean {
  return (typeof part === "function" ? part.prototype : part) instanceof LingoObject;
}

/** The object that has the handler: the target, or one of its ancestors. */
export function handlerOwner(target: object, key: string): object | undefined {
  let owner = target;
  for (let depth = 0; depth < LONGEST_ANCESTRY; depth++) {
    if (handlersOf(owner).has(key)) return owner;
    const { ancestor } = owner as { ancestor?: unknown };
    if (!(ancestor instanceof LingoObject)) break;
    owner = ancestor;
  }
  return undefined;
}
