/** A handler that repeats gets a second copy, for calls in which its parameters are what their uses suggest. */
import { integerType, objectType, sizes, type Type } from "../analysis/types.ts";
import type { Body, Node } from "../resolve/tree.ts";
import { eachNode } from "../resolve/walk.ts";

/** In lines. A handler longer than this is not worth a second copy. */
const longestCopied = 50;

const integer = integerType(sizes.any);
const list = objectType("List");

function repeats({ handler, loops, calls }: Body): boolean {
  return loops.length > 0 || calls.some(({ node }) => node.kind === "call" && node.callee === handler);
}

/** By name, the parameters that are never set, and are used only as integers or only as lists. */
export function likelyParameters(body: Body): ReadonlyMap<string, Type> {
  const { handler, parameters, endLine } = body;
  const likely = new Map<string, Type>();
  const isShort = endLine - handler.tree.name.line <= longestCopied;
  if (parameters.length === 0 || handler.isVariadic || handler.runsText || !isShort || !repeats(body)) return likely;
  const doubted = new Set<string>();
  const note = (node: Node | undefined, type: Type | undefined): void => {
    if (node?.kind !== "variable" || node.variable.scope !== "parameter" || node.variable.facts?.assignments !== 0)
      return;
    const { key } = node.variable.name;
    if (type && (likely.get(key) ?? type) === type) likely.set(key, type);
    else doubted.add(key);
  };
  eachNode(body, (node, step) => {
    if (step.kind === "count" && node === step.start && node.kind === "assign") note(node.value, integer);
    if (node.kind === "arithmetic" || (node.kind === "comparison" && node.operator !== "=" && node.operator !== "<>")) {
      note(node.left, integer);
      note(node.right, integer);
    }
    // A point is read at a literal position, and a property list by a symbol or by its own methods.
    if (node.kind === "index" && node.index.kind !== "literal")
      note(node.object, node.index.kind === "symbol" ? undefined : list);
    if (node.kind === "method" && node.name.key.includes("prop")) note(node.object, undefined);
  });
  for (const key of doubted) likely.delete(key);
  return likely;
}
