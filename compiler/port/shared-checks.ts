/** A local that several statements in a row would each check is checked once, into a constant. */
import type { Node, NodeOf, Step, Variable } from "../resolve/tree.ts";
import { eachNode, nodesIn } from "../resolve/walk.ts";
import { expression } from "./expressions.ts";
import type { Stmt } from "./typescript/tree.ts";
import type { Writer } from "./writer.ts";

type Read = NodeOf<"variable">;

function isCheckedLocal(node: Node): node is Read {
  return node.kind === "variable" && node.isChecked && /^(local|parameter)$/.test(node.variable.scope);
}

/** The checked locals that a node is sure to read. */
function sureReads(node: Node | undefined): Read[] {
  if (!node || node.kind === "choice") return [];
  if (isCheckedLocal(node)) return [node];
  return (node.kind === "logical" ? [node.left] : nodesIn(node)).flatMap(sureReads);
}

function firstNodeOf(step: Step): Node | undefined {
  if (step.kind === "run") return step.node;
  return step.kind === "if" ? step.branches[0]?.condition : step.kind === "each" ? step.items : undefined;
}

/** The checked reads of a variable in these steps, up to the first step that sets it. */
function readsUntilSet(steps: readonly Step[], start: number, variable: Variable): Read[] {
  const reads: Read[] = [];
  for (const step of steps.slice(start)) {
    const found: Read[] = [];
    let isSet = false;
    eachNode({ steps: [step], endLine: 0, leaves: false }, (node) => {
      isSet ||= "target" in node && node.target.kind === "variable" && node.target.variable === variable;
      if (isCheckedLocal(node) && node.variable === variable) found.push(node);
    });
    if (isSet) break;
    reads.push(...found);
  }
  return reads;
}

/** The constants to declare before one of a block's steps. */
export function sharedChecks(out: Writer, steps: readonly Step[], index: number): Stmt[] {
  const step = steps[index] as Step;
  const { texts } = out.project;
  return sureReads(firstNodeOf(step)).flatMap((read): Stmt[] => {
    if (out.checkedReads.has(read)) return [];
    const { text } = texts.of(read.type);
    const alike = readsUntilSet(steps, index, read.variable).filter(
      ({ type }) => type.kinds === read.type.kinds && texts.of(type).text === text,
    );
    if (alike.length < 2) return [];
    const code = expression(out, read);
    const target = out.temporary(/^\w+$/.test(text) ? text.replace(/^./, (first) => first.toLowerCase()) : "checked");
    for (const each of alike) out.checkedReads.set(each, { ...code, expr: target });
    return [{ kind: "declare", from: step.line, keyword: "const", target, value: code.expr }];
  });
}
