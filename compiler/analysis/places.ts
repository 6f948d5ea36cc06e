/** The names by which a run and a port agree on where a value was seen. */
import type { HandlerInfo, ScriptInfo } from "../resolve/program.ts";
import type { Node, Variable } from "../resolve/tree.ts";
import type { Name } from "../syntax/tree.ts";

/** The variable itself and, for a property, all those of its name. */
export function placesOfVariable(handler: HandlerInfo, variable: Variable): readonly string[] {
  variable.places ??= namePlaces(handler, variable);
  return variable.places;
}

function namePlaces({ owner, tree }: HandlerInfo, { scope, name: { key } }: Variable): string[] {
  if (scope === "global") return [key];
  return scope === "property" ? placesOfProperty(owner, key) : [`${owner.title}:${tree.name.key}:${key}`];
}

export function placesOfProperty({ title }: ScriptInfo, key: string): string[] {
  return [`${title}:${key}`, `.${key}`];
}

/** What a script calls a value. The records that it calls alike are taken for one sort. */
export function titleOf(node: Node): string {
  if (node.kind === "variable") return node.variable.name.text;
  if (node.kind === "call") return `${node.name.text} result`;
  return keyReadBy(node)?.text ?? ("object" in node ? `${titleOf(node.object)} item` : "data");
}

/** The key that a node reads, if its object is a property list. */
function keyReadBy(node: Node): Name | undefined {
  if (node.kind === "property") return node.name;
  const key =
    node.kind === "index" ? node.index : node.kind === "method" && /^geta?prop$/.test(node.name.key) && node.args[0];
  return key && key.kind === "symbol" ? key.name : undefined;
}

/** The places that a node's value tells of, its own first. */
export function placesOf(handler: HandlerInfo, node: Node): readonly string[] {
  if (node.kind === "variable")
    return node.variable.scope === "temporary" ? [] : placesOfVariable(handler, node.variable);
  const isResult = node.kind === "the" && node.term.name === "result";
  if (!isResult && !/^(property|index|method|call|builtIn|arithmetic|negate|list|propList)$/.test(node.kind)) return [];
  const key = keyReadBy(node);
  return [siteOf(handler, node), ...(key ? [`#${key.key}`] : [])];
}

/** The place that is one expression, and no other. */
export function siteOf(handler: HandlerInfo, node: Node): string {
  const { line, column } = node.kind === "index" ? node.index : node;
  return `${handler.owner.title}:${line}:${column}:${node.kind}`;
}

/** Where a run records a node's value. */
export function placesToNote(handler: HandlerInfo, node: Node): readonly string[] {
  const places = placesOf(handler, node);
  return node.kind === "variable" && places.length > 0 ? [...places, siteOf(handler, node)] : places;
}
