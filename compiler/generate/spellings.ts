/** Lingo has several spellings for many of its terms. This gives the one that the rest of the generator knows. */
import { callAt, type Expression, type ExpressionOf, nameAt } from "../syntax/tree.ts";
import { functions, theProperties } from "../vocabulary/index.ts";
import type { Context } from "./context.ts";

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

function systemObject(cx: Context, node: Expression): string | undefined {
  return node.kind === "name" && systemObjects.has(node.name.key) && !cx.resolve(node.name) ? node.name.key : undefined;
}

export function plainSpelling(cx: Context, node: Expression): Expression {
  if (node.kind === "call") return plainCall(cx, node) ?? node;
  if (!("object" in node)) return node;
  return ofCollection(cx, node) ?? (node.kind === "index" ? node : (ofSystemObject(cx, node) ?? node));
}

/** `mouseH()` is `the mouseH`, and `send` is `call`, unless a handler answers. */
function plainCall(cx: Context, node: ExpressionOf<"call">): Expression | undefined {
  const { name, args, line, column } = node;
  const { key } = name;
  if (functions.has(key) || cx.handler.owner.handlers.has(key) || cx.program.movieHandlers.has(key)) return undefined;
  const later = laterNames.get(key);
  if (later) return cx.program.handlersNamed.has(key) ? undefined : callAt(node, later, args);
  const isProperty = args.length === 0 && (theProperties.has(key) || key === "paramcount");
  return isProperty ? { kind: "the", line, column, name } : undefined;
}

/** `_movie.sprite[3]`, `_player.xtra.count`, `castLib(2).member["door"]`. */
function ofCollection(cx: Context, node: ExpressionOf<"index" | "property" | "method">): Expression | undefined {
  const { object: collection, line, column } = node;
  if (collection.kind !== "property" || !collections.test(collection.name.key)) return undefined;
  const { name } = collection;
  const isCount = node.kind !== "index" && node.name.key === "count";
  if (systemObject(cx, collection.object)) {
    if (node.kind === "index") return callAt(node, name.text, [node.index]);
    return isCount ? { kind: "the", line, column, name: nameAt(name, `${name.text}Count`) } : undefined;
  }
  const owner = name.key === "member" ? plainSpelling(cx, collection.object) : undefined;
  if (owner?.kind !== "call" || owner.name.key !== "castlib") return undefined;
  if (node.kind === "index") return callAt(node, "member", [node.index, ...owner.args]);
  return isCount ? { kind: "property", line, column, object: owner, name: nameAt(name, "memberCount") } : undefined;
}

function ofSystemObject(cx: Context, node: ExpressionOf<"property" | "method">): Expression | undefined {
  const { line, column } = node;
  const owner = systemObject(cx, node.object);
  // The properties of `_global` are the movie's variables.
  if (!owner || (owner === "_global" && node.kind === "property")) return undefined;
  const name = nameAt(node.name, renamed.get(`${owner}.${node.name.key}`) ?? node.name.text);
  const readsProperty = node.kind === "property" || (node.args.length === 0 && theProperties.has(name.key));
  const isCommand = node.kind === "property" && functions.has(name.key) && !theProperties.has(name.key);
  if (readsProperty && !isCommand) return { kind: "the", line, column, name };
  return { kind: "call", line, column, name, args: node.kind === "method" ? node.args : [] };
}
