import { LingoObject, type Value } from "../../values/index.ts";

export type Handler = (this: object, ...args: Value[]) => unknown;

/** An ancestor chain longer than this is a loop. */
const LONGEST_ANCESTRY = 100;

/** Only a cache: a class has the same handlers for every player. */
const tables = new WeakMap<object, Map<string, Handler>>();

/** The Lingo name of a field or method. A `$` at its end only keeps it from clashing in TypeScript. */
export function lingoName(name: string): string {
  return name.endsWith("$") ? name.slice(0, -1) : name;
}

/** Marks a movie script, whose handlers can be called with no object and so take `me` as a parameter. */
export const TAKES_ME: unique symbol = Symbol("takes me");

/** On a class whose methods are not called as its handlers are: makes a handler of a method. */
export const AS_HANDLER: unique symbol = Symbol("as handler");

interface Adapter {
  [AS_HANDLER]?(method: Handler): Handler;
}

/** A script's handlers by lower-case name: the methods of an instance, or the static methods of a class. */
export function handlersOf(target: object): ReadonlyMap<string, Handler> {
  return handlersIn(typeof target === "function" ? target : Object.getPrototypeOf(target));
}

/** The same, given the class or its prototype. */
export function handlersIn(source: object): ReadonlyMap<string, Handler> {
  let table = tables.get(source);
  if (!table) {
    table = new Map();
    for (let at = source; isScriptPart(at); at = Object.getPrototypeOf(at)) {
      for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
        const key = lingoName(name).toLowerCase();
        const isHandler = typeof value === "function" && name !== "constructor";
        if (isHandler && !table.has(key)) {
          const method = mayBeReplaced && name !== "toString" ? latest(at, name) : value;
          table.set(key, (source as Adapter)[AS_HANDLER]?.(method) ?? method);
        }
      }
    }
    tables.set(source, table);
  }
  return table;
}

let mayBeReplaced = false;

/** From now on, a message finds whatever a method has been replaced with, as by a test's spy. That is slower. */
export function followReplacedMethods(): void {
  mayBeReplaced = true;
}

function latest(holder: object, name: string): Handler {
  function handler(this: object, ...args: Value[]): unknown {
    return Reflect.get(holder, name).apply(this, args);
  }
  return Object.defineProperty(handler, "name", { value: name });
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

/** As `handlerOwner`, but a script that is asked directly also answers with its static handlers. */
export function answererFor(target: object, key: string): object | undefined {
  return handlerOwner(target, key) ?? (handlersOf(target.constructor).has(key) ? target.constructor : undefined);
}

/** Whether the object that was asked is handed to this one's handlers as their first argument. */
export function takesMe(owner: object): boolean {
  return (owner as { [TAKES_ME]?: true })[TAKES_ME] ?? typeof owner === "function";
}

/** On a compiled class: how its script spells its symbols, which it makes before any player runs. */
export const SPELLINGS: unique symbol = Symbol("spellings");

/** Whether a class asks for beginSprite and its kin, even in a movie from before Director 6. */
export function hasSpriteEvents(script: object): boolean {
  return (script as { hasSpriteEvents?: unknown }).hasSpriteEvents === true;
}
