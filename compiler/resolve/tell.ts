/** Inside `tell`, each command and each `the` property is the other movie's. Variables stay the handler's own. */
import { type Block, type Expression, type HandlerTree, type Name, nameAt, type StatementOf } from "../syntax/tree.ts";
import { eachExpression, eachStatement } from "../syntax/walk.ts";
import { functions } from "../vocabulary/index.ts";

/** These mean the same in any movie, or belong to the handler that says them. */
const unaffected =
  /^(put|list|proplist|point|rect|rgb|symbol|void|pi|nothing|param|paramcount|result|pass|abort|tell)$/;

/** Each `the frame` and `the lastFrame` of a block, if nothing else in it could depend on who is told. */
export function frameQuestions(body: Block): Map<Expression, "frame" | "lastFrame"> | undefined {
  const questions = new Map<Expression, "frame" | "lastFrame">();
  let asksMore = false;
  eachExpression(body, (node) => {
    const key = node.kind === "the" ? node.name.key : "";
    if (key === "frame" || key === "lastframe") questions.set(node, key === "frame" ? key : "lastFrame");
    else asksMore ||= node.kind === "the" || "args" in node;
  });
  return asksMore ? undefined : questions;
}

/** Rewrites each `tell` of a handler. Doing so again changes nothing. */
export function redirectTells({ body }: HandlerTree): void {
  eachStatement(body, (statement) => {
    if (statement.kind === "tell" && !frameQuestions(statement.body)) statement.body = toldBlock(statement);
  });
}

/** A copy of the block in which `go 5` is `tell(target, "go", 5)`. A `tell` inside it has a target of its own. */
function toldBlock({ target, body }: StatementOf<"tell">): Block {
  const told = (name: Name, command: string, args: readonly Expression[]): Expression => {
    const { line, column } = name;
    const quoted: Expression = { kind: "string", line, column, value: command };
    return { kind: "call", line, column, name: nameAt(name, "tell"), args: [structuredClone(target), quoted, ...args] };
  };
  const isTold = (node: Partial<Expression>): node is Extract<Expression, { name: Name }> =>
    (node.kind === "the" || node.kind === "call") &&
    !unaffected.test(node.name?.key ?? "") &&
    !functions.get(node.name?.key ?? "")?.core;
  const copy = <T>(node: T): T => {
    if (Array.isArray(node)) return node.map(copy) as T;
    if (typeof node !== "object" || node === null || ("kind" in node && node.kind === "tell")) return node;
    const { kind, target: assigned = {}, value } = node as Partial<StatementOf<"assign">>;
    if (kind === "assign" && isTold(assigned) && assigned.kind === "the") {
      const call = told(assigned.name, `the ${assigned.name.text}`, [copy(value as Expression)]);
      return { kind: "command", line: call.line, column: call.column, call } as T;
    }
    if (!isTold(node)) return Object.fromEntries(Object.entries(node).map(([key, part]) => [key, copy(part)])) as T;
    return (
      node.kind === "call"
        ? told(node.name, node.name.text, copy(node.args))
        : told(node.name, `the ${node.name.text}`, [])
    ) as T;
  };
  return copy(body);
}
