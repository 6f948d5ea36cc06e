/** The names that `link` puts on a compiled class, by which other compiled code finds its way without a look-up. */
import type { Analysis } from "../analysis/index.ts";
import type { HandlerInfo } from "../resolve/program.ts";

/**
 * `call` is a handler of an object, `answer` one of a possible ancestor, which takes `me` first, and `movie` one of a
 * movie script. `has` says that an object has a field, and `inherits` that it leaves a handler to its ancestor.
 */
export type Mark = "call" | "answer" | "movie" | "has" | "inherits";

/** A name that JavaScript can have after a dot. No two keys get the same one. */
export function nameFor(kind: string, key: string): string {
  return `$${kind}$${/\W/.test(key) ? key.replace(/\W/g, (character) => `$${character.charCodeAt(0)}$`) : key}`;
}

export const markFor: (mark: Mark, key: string) => string = nameFor;

/** How a handler can be called with nothing for the runtime to arrange, if it can. */
export function markOf({ waiting }: Analysis, handler: HandlerInfo): Mark | undefined {
  const { owner, tree } = handler;
  if (waiting.has(handler) || tree.name.key === "new" || tree.name.key === "birth") return undefined;
  return owner.kind === "movieScript" ? "movie" : owner.mayBeAncestor ? "answer" : "call";
}

/** What the handlers of a movie script with no state call one another on. */
export const ownClass = "$own";
