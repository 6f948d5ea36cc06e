import { alwaysLeaves } from "../analysis/locals.ts";
import { Use } from "../analysis/slot.ts";
import { booleanType, classOf, Kind } from "../analysis/types.ts";
import type { Block, StatementOf } from "../syntax/tree.ts";
import { keep } from "./assignments.ts";
import { Binds, type Code, dotted, infix, quoted } from "./code.ts";
import { comparison, isNarrowed } from "./comparisons.ts";
import type { Context } from "./context.ts";
import { expression } from "./expressions.ts";
import { block, choices, emitFor } from "./statements.ts";

type Case = StatementOf<"case">;

/** Whether a block has an `exit repeat` for a loop outside it, which inside a `switch` would only leave the `switch`. */
function exitsLoop({ statements }: Block): boolean {
  return statements.some((statement) => {
    if (statement.kind === "if")
      return statement.branches.some(({ body }) => exitsLoop(body)) || exitsOtherwise(statement);
    if (statement.kind === "case")
      return statement.clauses.some(({ body }) => exitsLoop(body)) || exitsOtherwise(statement);
    return statement.kind === "exitRepeat" || (statement.kind === "tell" && exitsLoop(statement.body));
  });
}

function exitsOtherwise({ otherwise }: { otherwise?: Block }): boolean {
  return otherwise !== undefined && exitsLoop(otherwise);
}

/** The kind of literal that every label is, if `switch` would compare the subject with them as Lingo does. */
function switchable(cx: Context, statement: Case, subject: Code): "integer" | "string" | "symbol" | undefined {
  const labels = statement.clauses.flatMap((clause) => clause.labels);
  const { kinds } = subject.type;
  const kind =
    kinds === Kind.Integer
      ? "integer"
      : kinds === Kind.String
        ? "string"
        : classOf(subject.type) === "LingoSymbol"
          ? "symbol"
          : undefined;
  const fits = labels.length > 0 && labels.every((label) => label.kind === kind) && !isNarrowed(cx, subject);
  return fits && !exitsLoop({ statements: [statement], endLine: 0 }) ? kind : undefined;
}

export function caseStatement(cx: Context, statement: Case): void {
  const { isLast } = cx;
  cx.isLast = false;
  const value = expression(cx, statement.subject);
  cx.isLast = isLast;
  const kind = switchable(cx, statement, value);
  if (kind) {
    switchStatement(cx, statement, value, kind);
    return;
  }
  const isVariable = statement.subject.kind === "name" || statement.subject.kind === "the";
  const subject = isVariable || value.type.kinds === 0 ? value : keep(cx, "subject", value);
  const branches = statement.clauses.map((clause) => {
    const test = (): Code => {
      const before = cx.narrowed;
      const tests = clause.labels.map((label) => {
        cx.narrowed = before;
        return comparison(cx, "=", subject, expression(cx, label));
      });
      return tests.reduce((left, right) => infix(left, "||", right, Binds.Or, booleanType), tests.shift() ?? subject);
    };
    return { ...clause, test, isPositive: true };
  });
  const [first] = branches;
  if (first) {
    cx.comments?.catchUp(first.line, cx.lines, cx.depth);
    choices(cx, branches, statement.otherwise);
  } else if (statement.otherwise) {
    cx.emit("{");
    block(cx, statement.otherwise);
    cx.emit("}");
  }
}

function switchStatement(cx: Context, statement: Case, subject: Code, kind: string): void {
  const { isLast } = cx;
  subject.slot?.noteUse(kind === "integer" ? Use.Number : Use.Other);
  emitFor(cx, statement, `switch (${kind === "string" ? `${dotted(subject)}.toLowerCase()` : subject.text}) {`);
  const before = cx.narrowed;
  let endLine = statement.line;
  const clause = (line: number, labels: string[], body: Block): void => {
    cx.comments?.catchUp(line, cx.lines, cx.depth);
    cx.narrowed = before;
    cx.narrow(subject.text);
    const declares =
      cx.isPort &&
      body.statements.some((each) => cx.declarations.has(each) || each.kind === "case" || each.kind === "putInto");
    for (const label of labels) {
      const text = `${label}:${declares && label === labels.at(-1) ? " {" : ""}`;
      // A comment after `1: put x` is about the statement.
      cx.line = line;
      if (body.statements[0]?.line === line) cx.emit(text);
      else emitFor(cx, { line, column: 1 }, text);
    }
    block(cx, body, isLast);
    if (!alwaysLeaves(body) && labels[0] !== "default") cx.indented(() => cx.emit("break;"));
    if (declares) cx.emit("}");
    endLine = body.endLine;
  };
  cx.indented(() => {
    for (const { line, labels, body } of statement.clauses) {
      const texts = labels.map((label) =>
        label.kind === "string" ? quoted(label.value.toLowerCase()) : expression(cx, label).text,
      );
      clause(
        line,
        texts.map((text) => `case ${text}`),
        body,
      );
    }
    if (statement.otherwise) clause(endLine, ["default"], statement.otherwise);
  });
  const othersLeave = statement.otherwise !== undefined && alwaysLeaves(statement.otherwise);
  cx.narrowed = before;
  if (othersLeave) cx.narrow(subject.text);
  emitFor(cx, { line: endLine, column: 1 }, "}");
}
