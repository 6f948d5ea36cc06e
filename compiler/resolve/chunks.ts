/** In a movie with a property called `item`, `x.item[2]` may be a chunk of a text, or an item of that property. */
import { type Expression, type ExpressionOf, nameAt } from "../syntax/tree.ts";
import { someExpression } from "../syntax/walk.ts";
import { isPure } from "./effects.ts";
import { expression, expressions } from "./expressions.ts";
import type { Scope } from "./scope.ts";
import type { Node } from "./tree.ts";

/** How many choices can be inside one another. */
export const mostNestedChoices = 2;

export function chunkBounds(scope: Scope, { first, last }: ExpressionOf<"chunk">): Node[] {
  return expressions(scope, last ? [first, last] : [first]);
}

function asProperty(scope: Scope, node: Expression): Expression | undefined {
  if (node.kind !== "chunk" && node.kind !== "chunkCount") return undefined;
  const { line, column, dotted, source } = node;
  const { propertiesNamed, mentions } = scope.program;
  if (!dotted || !(propertiesNamed.has(dotted.key) || mentions.keys.has(dotted.key))) return undefined;
  const isText =
    (source.kind === "chunk" && !asProperty(scope, source)) ||
    source.kind === "string" ||
    (source.kind !== "name" && "name" in source && /^(text|name|member|field)$/.test(source.name.key));
  if (isText || (node.kind === "chunk" && node.last)) return undefined;
  const object: Expression = { kind: "property", line, column, object: source, name: dotted };
  if (node.kind === "chunkCount") return { kind: "property", line, column, object, name: nameAt(dotted, "count") };
  return { kind: "index", line, column, object, index: node.first };
}

export function chunkOrProperty(
  scope: Scope,
  node: ExpressionOf<"chunk" | "chunkCount">,
  forChunk: () => Node,
  forProperty: (node: Expression) => Node,
): Node {
  const property = asProperty(scope, node);
  if (!property) return forChunk();
  let nested = 0;
  const isDeep = someExpression(node, (each) => asProperty(scope, each) !== undefined && ++nested > mostNestedChoices);
  if (isDeep || !isPure(node.source, scope.program)) return forProperty(property);
  const subject = expression(scope, node.source);
  return scope.node(node, { kind: "choice", subject, yes: forChunk(), no: forProperty(property) });
}
