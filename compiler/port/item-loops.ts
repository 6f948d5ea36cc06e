/** `repeat with i = 1 to count(xs)`, where `i` only ever picks an item, is a loop over the items. */
import { countsPlainly } from "../analysis/inference.ts";
import { classOf, isOnly, Kind } from "../analysis/types.ts";
import type { Node, NodeOf, StepOf } from "../resolve/tree.ts";
import { eachNode, isSamePlace, someNode } from "../resolve/walk.ts";
import type { Purity } from "./purity.ts";

export interface ItemLoop {
  readonly list: NodeOf<"variable">;
  readonly reads: readonly Node[];
}

function countedIn(limit: Node): Node | undefined {
  if (limit.kind === "count") return limit.operand;
  return limit.access?.by === "count" && "object" in limit ? limit.object : undefined;
}

/** Nothing, unless no turn can change the list, or which list is meant. */
export function asItemLoop(step: StepOf<"count">, purity: Purity): ItemLoop | undefined {
  const { start, test, body } = step;
  const list = countedIn(test.right);
  const isFromOne =
    start.kind === "assign" && start.value.kind === "literal" && start.value.value === 1 && test.operator === "<=";
  if (!isFromOne || !countsPlainly(step) || step.pauses || list?.kind !== "variable") return undefined;
  if (classOf(list.type) !== "List" || !isOnly(list.type, Kind.Object | Kind.Void)) return undefined;
  const reads = new Set<Node>();
  const picks = new Set<Node>();
  let isPlain = true;
  eachNode(body, (node) => {
    if (node.kind === "index" && isSamePlace(node.object, list) && isSamePlace(node.index, test.left)) {
      reads.add(node);
      picks.add(node.index);
    }
    const subject = node.kind === "choice" && someNode(node.subject, (each) => isSamePlace(each, test.left));
    if (subject || (isSamePlace(node, test.left) && !picks.has(node)) || purity.mayChangeList(node, list))
      isPlain = false;
  });
  return isPlain && reads.size > 0 ? { list, reads: [...reads] } : undefined;
}
