/** In a program with a property called `item`, `x.item[2]` may be a chunk of a text, or an item of that property. */
import { isPure } from "../analysis/effects.ts";
import { anyType, booleanType, classOf, Kind, mayBe } from "../analysis/types.ts";
import { type Expression, type ExpressionOf, nameAt } from "../syntax/tree.ts";
import { someExpression } from "../syntax/walk.ts";
import { classes } from "../vocabulary/index.ts";
import { Binds, bound, type Code, code, pending } from "./code.ts";
import type { Context } from "./context.ts";
import { asValue, boxed, returned } from "./conversions.ts";
import { expression, isUnknownYet } from "./expressions.ts";

type Chunk = ExpressionOf<"chunk" | "chunkCount">;

function asProperty(cx: Context, node: Expression): Expression | undefined {
  if (node.kind !== "chunk" && node.kind !== "chunkCount") return undefined;
  const { line, column, dotted, source } = node;
  const { propertiesNamed, mentions } = cx.program;
  if (!dotted || !(propertiesNamed.has(dotted.key) || mentions.keys.has(dotted.key))) return undefined;
  const isText =
    (source.kind === "chunk" && !asProperty(cx, source)) ||
    source.kind === "string" ||
    (source.kind !== "name" && "name" in source && /^(text|name|member|field)$/.test(source.name.key));
  if (isText || (node.kind === "chunk" && node.last)) return undefined;
  const object: Expression = { kind: "property", line, column, object: source, name: dotted };
  if (node.kind === "chunkCount") return { kind: "property", line, column, object, name: nameAt(dotted, "count") };
  return { kind: "index", line, column, object, index: node.first };
}

/** How many of these can be inside one another and still be decided as they run. Each triples the code. */
const mostNested = 2;

/** The code for whichever it is. Where the type does not tell, the choice is made as the movie runs. */
export function chunkOrProperty(
  cx: Context,
  node: Chunk,
  forChunk: () => Code,
  forProperty: (node: Expression) => Code,
): Code {
  const property = asProperty(cx, node);
  if (!property) return forChunk();
  let nested = 0;
  const isDeep = someExpression(node, (each) => asProperty(cx, each) !== undefined && ++nested > mostNested);
  if (isDeep || !isPure(node.source, cx.program)) return forProperty(property);
  const source = expression(cx, node.source);
  if (isUnknownYet(cx, source)) return pending;
  const owner = classOf(source.type);
  if (!mayBe(source.type, Kind.Object) || (typeof owner === "string" && classes.get(owner)?.has("text")))
    return forChunk();
  if (owner) return forProperty(property);
  const test = cx.call("holdsText", [returned(boxed(cx, source))], booleanType);
  const [chunk, item] = [forChunk(), forProperty(property)].map((each) => bound(asValue(cx, each), Binds.Or));
  return code(`${test.text} ? ${chunk} : ${item}`, anyType, Binds.Yield);
}
