import { alwaysLeaves } from "../analysis/locals.ts";
import { senders } from "../analysis/mentions.ts";
import { Kind, voidType } from "../analysis/types.ts";
import type { Block, Branch, Expression, Place, Statement, StatementOf } from "../syntax/tree.ts";
import { operandsOf, someExpression } from "../syntax/walk.ts";
import { functions } from "../vocabulary/index.ts";
import { assignStatement, declaredBy, deleteStatement, putStatement } from "./assignments.ts";
import { caseStatement } from "./case.ts";
import type { Code } from "./code.ts";
import { commentText } from "./comments.ts";
import type { Context, Local } from "./context.ts";
import { asValue, convert, returned } from "./conversions.ts";
import { condition, expression, provesNothingWhenFalse } from "./expressions.ts";
import { voidLiteral } from "./literals.ts";
import { endTurn, loopStatement } from "./loops.ts";
import { tellStatement } from "./tell.ts";

/** Running code keeps its place in two variables, which cost nothing until an error reads them. */
export function placeMarker(cx: Context, { line, column }: Place): string {
  const place = `$line = ${line}, $column = ${column}`;
  return cx.mode.reportsLines ? `${place}, $reached($file, ${line}, $locals)` : place;
}

/** A condition that is reached other than at the start of a statement. */
export function markedCondition(cx: Context, place: Place, test: string): string {
  return cx.isPort ? test : `${placeMarker(cx, place)}, ${test}`;
}

/** Writes a line that stands for a line of Lingo, with the comment that ends it. */
export function emitFor(cx: Context, { line }: Place, text: string): void {
  cx.line = line;
  cx.emit(text);
  if (!cx.isPort) return;
  const output = cx.lines.at(-1);
  cx.comments?.attach(line, output);
  const terms = cx.takeUnported();
  if (output && terms.length > 0) {
    cx.lines.splice(-1, 0, { depth: cx.depth, text: commentText(` NOT PORTED: ${terms.join("; ")}`), from: line });
  }
}

export function block(cx: Context, body: Block, isLast = false): void {
  cx.indented(() => {
    for (const [index, statement] of body.statements.entries()) {
      // People often write `exit` after `return`. It can never run, and would add VOID to the handler's type.
      if (statement.kind === "return" && !statement.value && body.statements[index - 1]?.kind === "return") continue;
      cx.comments?.catchUp(statement.line, cx.lines, cx.depth);
      cx.line = statement.line;
      cx.isLast = isLast && statement === body.statements.at(-1) && mayEndEvent(statement);
      for (const local of cx.declarations.get(statement) ?? [])
        if (local !== declaredBy(cx, statement)) declare(cx, local);
      if (!cx.isPort) cx.prefix = `${placeMarker(cx, statement)}; `;
      generate(cx, statement);
    }
    cx.comments?.catchUp(body.endLine, cx.lines, cx.depth);
  });
}

/** Whether a statement needs no result, but that of a call which is all of it. */
function mayEndEvent(statement: Statement): boolean {
  if (statement.kind !== "command") return statement.kind === "if" || statement.kind === "case";
  const sends = (node: Expression): boolean => {
    if (node.kind !== "call" && node.kind !== "method") return false;
    const term = functions.get(node.name.key);
    return !term || term.sends === true || senders.has(node.name.key);
  };
  return !operandsOf(statement.call).some((operand) => someExpression(operand, sends));
}

function declare(cx: Context, { js, slot }: Local): void {
  cx.emit(`let ${js}: ${cx.needs.spell(slot.type)};`);
}

function generate(cx: Context, statement: Statement): void {
  if (statement.kind === "if") ifStatement(cx, statement);
  else if (statement.kind === "case") caseStatement(cx, statement);
  else if (statement.kind === "tell") tellStatement(cx, statement);
  else if ("body" in statement) loopStatement(cx, statement);
  else {
    const text = simpleStatement(cx, statement);
    emitFor(cx, statement, text === voidLiteral.text ? "// nothing" : `${text};`);
  }
}

function simpleStatement(
  cx: Context,
  statement: Exclude<Statement, { body: Block } | { kind: "if" | "case" }>,
): string {
  switch (statement.kind) {
    case "assign":
      return assignStatement(cx, statement);
    case "putInto":
      return putStatement(cx, statement);
    case "delete":
      return deleteStatement(cx, statement);
    case "command":
      return command(cx, statement.call).text;
    case "return":
      return returnStatement(cx, statement.value);
    case "exitRepeat":
      return "break";
    case "nextRepeat":
      endTurn(cx);
      return "continue";
  }
}

function command(cx: Context, node: Expression): Code {
  const isBareMethod = node.kind === "property" && cx.program.handlersNamed.has(node.name.key);
  const call = expression(cx, isBareMethod ? { ...node, kind: "method", args: [] } : node);
  const keepsResult = cx.program.mentions.readsResult && call.type.kinds !== Kind.Void && call.type.kinds !== 0;
  return keepsResult ? cx.call("keepResult", [asValue(cx, call)], voidType) : call;
}

export function returnStatement(cx: Context, node: Expression | undefined): string {
  const value = node ? expression(cx, node) : voidLiteral;
  const { result } = cx.handler;
  result.add(value.type);
  const { type } = result;
  if (value === voidLiteral && (type.kinds === Kind.Void || !cx.isPort)) return "return";
  return `return ${(type.kinds === Kind.Void ? value : returned(convert(cx, value, type))).text}`;
}

/** One branch of an `if`, or of a `case` that is written as one. */
export interface Choice extends Place {
  readonly test: () => Code;
  readonly isPositive: boolean;
  readonly body: Block;
}

export function choices(cx: Context, branches: readonly Choice[], otherwise: Block | undefined): void {
  const { isLast } = cx;
  const lasting = new Set<string>();
  let endLine = cx.line;
  const branch = (body: Block, restored: ReadonlySet<string>): void => {
    block(cx, body, isLast);
    if (cx.narrowed !== before && !alwaysLeaves(body)) for (const text of cx.narrowed) lasting.add(text);
    cx.narrowed = restored;
    endLine = body.endLine;
  };
  const before = cx.narrowed;
  for (const [index, choice] of branches.entries()) {
    const earlier = cx.narrowed;
    cx.isLast = false;
    if (index > 0) cx.comments?.catchUp(choice.line, cx.lines, cx.depth + 1);
    const { text } = choice.test();
    emitFor(cx, choice, index === 0 ? `if (${text}) {` : `} else if (${markedCondition(cx, choice, text)}) {`);
    branch(choice.body, choice.isPositive ? earlier : cx.narrowed);
  }
  if (otherwise) {
    emitFor(cx, { line: endLine, column: 1 }, "} else {");
    branch(otherwise, cx.narrowed);
  }
  // What holds in a branch holds afterwards only if there is no other way on.
  const leaves =
    cx.isPort && [...branches.map(({ body }) => body), ...(otherwise ? [otherwise] : [])].some(alwaysLeaves);
  if (leaves) for (const text of otherwise ? lasting : []) cx.narrow(text);
  else cx.narrowed = before;
  emitFor(cx, { line: endLine, column: 1 }, "}");
}

/** An `else` that holds nothing but an `if` is an `else if`. */
function flattened(cx: Context, statement: StatementOf<"if">): { branches: Branch[]; otherwise?: Block } {
  const branches = [...statement.branches];
  let { otherwise } = statement;
  while (cx.isPort && otherwise?.statements.length === 1) {
    const [inner] = otherwise.statements;
    if (inner?.kind !== "if" || cx.declarations.has(inner)) break;
    branches.push(...inner.branches);
    otherwise = inner.otherwise;
  }
  return { branches, otherwise };
}

function ifStatement(cx: Context, statement: StatementOf<"if">): void {
  const { branches, otherwise } = flattened(cx, statement);
  const all = branches.map((branch) => ({
    ...branch,
    test: () => condition(cx, branch.condition),
    isPositive: provesNothingWhenFalse(branch.condition),
  }));
  choices(cx, all, otherwise);
}
