/** `tell`. There is one movie, so only the stage can be told anything, and a film loop can be asked for its frame. */
import { integerType, sizes } from "../analysis/types.ts";
import type { Block, Expression, StatementOf } from "../syntax/tree.ts";
import { eachExpression } from "../syntax/walk.ts";
import { code } from "./code.ts";
import type { Context } from "./context.ts";
import { asValue, returned } from "./conversions.ts";
import { expression } from "./expressions.ts";
import { block, emitFor } from "./statements.ts";
import { unsupported } from "./terms.ts";

const frameTerms: ReadonlyMap<string, string> = new Map([
  ["frame", "frame"],
  ["lastframe", "lastFrame"],
]);

/** Each `the frame` and `the lastFrame` of a block, if nothing else in it could depend on who is told. */
function frameQuestions(body: Block): Map<Expression, string> | undefined {
  const questions = new Map<Expression, string>();
  let asksMore = false;
  eachExpression(body, (node) => {
    const term = node.kind === "the" ? frameTerms.get(node.name.key) : undefined;
    if (term) questions.set(node, term);
    else asksMore ||= node.kind === "the" || "args" in node;
  });
  return asksMore ? undefined : questions;
}

export function tellStatement(cx: Context, statement: StatementOf<"tell">): void {
  const { target, body } = statement;
  const isStage = "name" in target && target.name.key === "stage";
  const questions = isStage ? undefined : frameQuestions(body);
  emitFor(cx, statement, isStage || questions ? "{" : `if (${unsupported(cx, "tell", statement).text}) {`);
  if (questions) {
    const told = cx.temporary("told");
    const asked = returned(asValue(cx, expression(cx, target)));
    cx.indented(() => cx.emit(`const ${told} = ${cx.use("toldFrames")}(${asked.text});`));
    for (const [node, term] of questions) cx.computed.set(node, code(`${told}.${term}`, integerType(sizes.measure)));
  }
  block(cx, body);
  emitFor(cx, { line: body.endLine, column: 1 }, "}");
}
