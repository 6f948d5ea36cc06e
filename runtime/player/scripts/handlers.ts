import { LingoObject, type Value } from "../../values/index.ts";

export type Handler = (this: object, ...args: Value[]) => unknown;

/** An ancestor chain longer than this is a loop. */
const LONGEST_ANCESTRY = 100;

const tables = new WeakMap<object, Map<string, Handler>>();

/** Every handler of every script class that has had an instance. Most frame events are in none, and need no journey. */
const everHandled = new Set<string>();

export function noteHandlersOf(instance: object): void {
  handlersOf(instance);
}

export function someInstanceHandles(key: string): boolean {
  return everHandled.has(key);
}

/** The Lingo name of a field or method. A `$` at its end only keeps it from clashing in TypeScript. */
export function lingoName(name: string): string {
  return name.endsWith("$") ? name.slice(0, -1) : name;
}

/** Marks a movie script, whose handlers can be called with no object and so take `me` as a parameter. */
export const TAKES_ME: unique symbol = Symbol("takes me");

/** A script's handlers by lower-case name: the methods of an instance, or the static methods of a class. */
export function handlersOf(target: object): ReadonlyMap<string, Handler> {
  const source: object = typeof target === "function" ? target : Object.getPrototypeOf(target);
  let table = tables.get(source);
  if (!table) {
    table = new Map();
    for (let at = source; isScriptPart(at); at = Object.getPrototypeOf(at)) {
      for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
        const key = lingoName(name).toLowerCase();
        const isHandler = typeof value === "function" && name !== "constructor" && !name.startsWith("$");
        if (isHandler && !table.has(key)) table.set(key, value);
      }
    }
    tables.set(source, table);
    for (const key of table.keys()) everHandled.add(key);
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
