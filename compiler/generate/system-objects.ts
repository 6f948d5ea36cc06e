/** MX 2004 hung Lingo's terms on `_movie`, `_player` and the like. This takes them off again. */
import { callAt, type Expression, nameAt } from "../syntax/tree.ts";
import { functions, theProperties } from "../vocabulary/index.ts";
import type { Context } from "./context.ts";

const systemObjects = new Set(["_movie", "_player", "_mouse", "_key", "_sound", "_system"]);

const renamed: ReadonlyMap<string, string> = new Map([
  ["_movie.name", "movieName"],
  ["_movie.path", "moviePath"],
  ["_sound.channel", "sound"],
  ["_system.environmentproplist", "environment"],
]);

function systemObject(cx: Context, node: Expression): string | undefined {
  return node.kind === "name" && systemObjects.has(node.name.key) && !cx.resolve(node.name) ? node.name.key : undefined;
}

export function withoutSystemObject(cx: Context, node: Expression): Expression {
  if (!("object" in node))
    return node.kind === "chunk" || node.kind === "chunkCount" ? asPropertyIfDeclared(cx, node) : node;
  const { line, column, object } = node;
  if (node.kind === "index") {
    const isCollection =
      object.kind === "property" && /^(sprite|member|castlib|script|sound|window|xtra)$/.test(object.name.key);
    return isCollection && systemObject(cx, object.object) ? callAt(node, object.name.text, [node.index]) : node;
  }
  if (
    node.kind === "property" &&
    node.name.key === "count" &&
    object.kind === "property" &&
    object.name.key === "castlib"
  ) {
    if (systemObject(cx, object.object)) return { kind: "the", line, column, name: nameAt(node, "castLibCount") };
  }
  const owner = systemObject(cx, object);
  if (!owner) return node;
  const name = nameAt(node.name, renamed.get(`${owner}.${node.name.key}`) ?? node.name.text);
  const readsProperty = node.kind === "property" || (node.args.length === 0 && theProperties.has(name.key));
  const isCommand = node.kind === "property" && functions.has(name.key) && !theProperties.has(name.key);
  if (readsProperty && !isCommand) return { kind: "the", line, column, name };
  return { kind: "call", line, column, name, args: node.kind === "method" ? node.args : [] };
}

/** In a program with a property called `item`, `x.item[2]` may be that list. `getProperty` decides as it runs. */
function asPropertyIfDeclared(cx: Context, node: Expression & { kind: "chunk" | "chunkCount" }): Expression {
  const { line, column, dotted, source } = node;
  const { propertiesNamed, mentions } = cx.program;
  if (!dotted || !(propertiesNamed.has(dotted.key) || mentions.keys.has(dotted.key))) return node;
  const isText =
    source.kind === "chunk" ||
    source.kind === "string" ||
    ("name" in source && /^(text|name|member|field)$/.test(source.name.key));
  if (isText || (node.kind === "chunk" && node.last)) return node;
  const object: Expression = { kind: "property", line, column, object: source, name: dotted };
  if (node.kind === "chunkCount") return { kind: "property", line, column, object, name: nameAt(dotted, "count") };
  return { kind: "index", line, column, object, index: node.first };
}
