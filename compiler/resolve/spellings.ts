/** Lingo has several spellings for many of its terms. This gives the one that the named tree has. */
import { callAt, type Expression, type ExpressionOf, nameAt } from "../syntax/tree.ts";
import { functions, theProperties } from "../vocabulary/index.ts";
import type { Scope } from "./scope.ts";

/** MX 2004 hung Lingo's terms on these. */
export const systemObjects: ReadonlySet<string> = new Set(
  "_movie _player _mouse _key _sound _system _global".split(" "),
);

const renamed: ReadonlyMap<string, string> = new Map([
  ["_movie.name", "movieName"],
  ["_movie.path", "moviePath"],
  ["_sound.channel", "sound"],
  ["_system.environmentproplist", "environment"],
]);

/** Director 6 also knew these by names that its manuals leave out. */
const laterNames: ReadonlyMap<string, string> = new Map([
  ["send", "call"],
  ["sendancestor", "callAncestor"],
]);

const collections = /^(sprite|member|castlib|script|sound|window|xtra)$/;

function systemObject(scope: Scope, node: Expression): string | undefined {
  return node.kind === "name" && systemObjects.has(node.name.key) && !scope.variable(node.name)
    ? node.name.key
    : undefined;
}

export function plainSpelling(scope: Scope, node: Expression): Expression {
  switch (node.kind) {
    case "call":
      return plainCall(scope, node) ?? node;
    case "index":
      return ofCollection(scope, node) ?? node;
    case "property":
    case "method":
      return ofCollection(scope, node) ?? ofSystemObject(scope, node) ?? node;
    default:
      return node;
  }
}

/** `mouseH()` is `the mouseH`, and `send` is `call`, unless a handler answers. */
function plainCall(scope: Scope, node: ExpressionOf<"call">): Expression | undefined {
  const { name, args, line, column } = node;
  const { key } = name;
  if (functions.has(key) || scope.handler.owner.handlers.has(key) || scope.program.movieHandlers.has(key))
    return undefined;
  const later = laterNames.get(key);
  if (later) return scope.program.handlersNamed.has(key) ? undefined : callAt(node, later, args);
  const isProperty = args.length === 0 && (theProperties.has(key) || key === "paramcount");
  return isProperty ? { kind: "the", line, column, name } : undefined;
}

/** `_movie.sprite[3]`, `_player.xtra.count`, `castLib(2).member["door"]`. */
function ofCollection(scope: Scope, node: ExpressionOf<"index" | "property" | "method">): Expression | undefined {
  const { object: collection, line, column } = node;
  if (collection.kind !== "property" || !collections.test(collection.name.key)) return undefined;
  const { name } = collection;
  const isCount = node.kind !== "index" && node.name.key === "count";
  if (systemObject(scope, collection.object)) {
    if (node.kind === "index") return callAt(node, name.text, [node.index]);
    return isCount ? { kind: "the", line, column, name: nameAt(name, `${name.text}Count`) } : undefined;
  }
  const owner = name.key === "member" ? plainSpelling(scope, collection.object) : undefined;
  if (owner?.kind !== "call" || owner.name.key !== "castlib") return undefined;
  if (node.kind === "index") return callAt(node, "member", [node.index, ...owner.args]);
  return isCount ? { kind: "property", line, column, object: owner, name: nameAt(name, "memberCount") } : undefined;
}

function ofSystemObject(scope: Scope, node: ExpressionOf<"property" | "method">): Expression | undefined {
  const { line, column } = node;
  const owner = systemObject(scope, node.object);
  // The properties of `_global` are the movie's variables.
  if (!owner || (owner === "_global" && node.kind === "property")) return undefined;
  const name = nameAt(node.name, renamed.get(`${owner}.${node.name.key}`) ?? node.name.text);
  const readsProperty = node.kind === "property" || (node.args.length === 0 && theProperties.has(name.key));
  const isCommand = node.kind === "property" && functions.has(name.key) && !theProperties.has(name.key);
  if (readsProperty && !isCommand) return { kind: "the", line, column, name };
  return { kind: "call", line, column, name, args: node.kind === "method" ? node.args : [] };
}
