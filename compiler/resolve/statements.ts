import type { Block, Expression, Statement, StatementOf } from "../syntax/tree.ts";
import { operandsOf, someExpression } from "../syntax/walk.ts";
import { functions } from "../vocabulary/index.ts";
import { assignment, changeOf } from "./assignments.ts";
import { expression, expressions } from "./expressions.ts";
import { senders } from "./mentions.ts";
import { operations } from "./operations.ts";
import type { HandlerInfo, Program } from "./program.ts";
import { Scope } from "./scope.ts";
import { frameQuestions } from "./tell.ts";
import type { Body, Loop, Node, Notes, Step, StepOf, Steps, Variable } from "./tree.ts";

/** A handler's named tree. Each call makes a new one. */
export function resolveHandler(program: Program, handler: HandlerInfo, notes: Notes): Body {
  const scope = new Scope(program, handler, notes);
  const { steps, endLine, leaves } = block(scope, handler.tree.body, true, scope.steps);
  const { parameters, locals, findings, calls, loops } = scope;
  return { steps, endLine, leaves, handler, parameters, locals, findings, calls, loops };
}

function block(scope: Scope, { statements, endLine }: Block, isLast = false, steps: Step[] = []): Steps {
  const outer = scope.steps;
  scope.steps = steps;
  for (const [index, statement] of statements.entries()) {
    // People often write `exit` after `return`. It can never run, and would add VOID to the handler's type.
    if (statement.kind === "return" && !statement.value && statements[index - 1]?.kind === "return") continue;
    scope.isLast = isLast && index === statements.length - 1 && mayEndEvent(statement);
    const first = steps.length;
    steps.push(stepOf(scope, statement));
    const declares = scope.declaredAt.get(statement);
    if (declares) (steps[first] as Step).declares = declares;
  }
  scope.steps = outer;
  return { steps, endLine, leaves: steps.some(leaves) };
}

function leaves(step: Step): boolean {
  if (step.kind === "if") return step.otherwise?.leaves === true && step.branches.every(({ body }) => body.leaves);
  if (step.kind === "case") return step.otherwise?.leaves === true && step.clauses.every(({ body }) => body.leaves);
  return step.kind === "return" || step.kind === "exitRepeat" || step.kind === "nextRepeat";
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

function stepOf(scope: Scope, statement: Statement): Step {
  const { line, column } = statement;
  const { isLast } = scope;
  const tested = (node: Expression): Node => {
    scope.isLast = false;
    return expression(scope, node);
  };
  switch (statement.kind) {
    case "assign":
    case "putInto":
    case "delete":
      return { kind: "run", line, column, node: changeOf(scope, statement) };
    case "command":
      return { kind: "run", line, column, node: command(scope, statement.call) };
    case "return":
      return { kind: "return", line, column, value: statement.value && expression(scope, statement.value) };
    case "exitRepeat":
    case "nextRepeat":
      return { kind: statement.kind, line, column };
    case "if": {
      const branches = statement.branches.map(({ line, column, condition, body }) => ({
        line,
        column,
        condition: tested(condition),
        body: block(scope, body, isLast),
      }));
      const otherwise = statement.otherwise && block(scope, statement.otherwise, isLast);
      return { kind: "if", line, column, branches, otherwise };
    }
    case "case": {
      const subject = tested(statement.subject);
      const isSteady = subject.kind === "variable" || subject.kind === "the" || subject.kind === "literal";
      const kept = isSteady ? undefined : scope.temporary(statement, "subject");
      const clauses = statement.clauses.map(({ line, column, labels, body }) => {
        scope.isLast = false;
        return { line, column, labels: expressions(scope, labels), body: block(scope, body, isLast) };
      });
      const otherwise = statement.otherwise && block(scope, statement.otherwise, isLast);
      return { kind: "case", line, column, subject, kept, clauses, otherwise };
    }
    case "tell":
      return tell(scope, statement);
    default:
      return loop(scope, statement);
  }
}

function command(scope: Scope, written: Expression): Node {
  const isBareMethod = written.kind === "property" && scope.program.handlersNamed.has(written.name.key);
  const node = expression(scope, isBareMethod ? { ...written, kind: "method", args: [] } : written);
  const keepsResult = scope.program.mentions.readsResult && node.kind !== "assign" && node.kind !== "do";
  return keepsResult ? scope.node(written, { kind: "keepResult", operand: node }) : node;
}

function loop(scope: Scope, statement: StatementOf<"while" | "count" | "each">): Step {
  const outer = scope.loop;
  const step = loopHead(scope, statement, { body: { steps: [], endLine: 0, leaves: false }, pauses: false });
  scope.loop = step;
  scope.loops.push(step);
  step.body = block(scope, statement.body);
  scope.loop = outer;
  return step;
}

function loopHead(
  scope: Scope,
  statement: StatementOf<"while" | "count" | "each">,
  { body, pauses }: Loop,
): StepOf<"while" | "count" | "each"> {
  const { line, column } = statement;
  if (statement.kind === "while") {
    const condition = expression(scope, statement.condition);
    return { kind: "while", line, column, condition, written: statement, body, pauses };
  }
  const { variable } = statement;
  if (statement.kind === "each") {
    const items = expression(scope, statement.items);
    const item: Variable = scope.temporary(statement, "each");
    const take = assignment(scope, variable, () => scope.probed(variable, scope.read(statement, item)));
    return { kind: "each", line, column, items, item, take, body, pauses };
  }
  // `repeat with` reads its variable and its limit again on each turn, just as `for` does.
  const { from, to, down } = statement;
  const start = assignment(scope, variable, () => expression(scope, from));
  const [left, right] = [expression(scope, variable), expression(scope, to)];
  const test = scope.node(statement, { kind: "comparison", operator: down ? ">=" : "<=", left, right });
  const next = assignment(scope, variable, () => {
    const [current, one] = [expression(scope, variable), scope.literal(statement, 1)];
    return scope.node(statement, { kind: "arithmetic", operator: down ? "-" : "+", left: current, right: one });
  });
  return { kind: "count", line, column, start, test, next, body, pauses };
}

/** A block that only asks for frames can be told to a film loop too. Any other has been rewritten by now. */
function tell(scope: Scope, statement: StatementOf<"tell">): Step {
  const { target, body, line, column } = statement;
  const questions = frameQuestions(body);
  if (!questions) return { kind: "block", line, column, body: block(scope, body) };
  const variable = scope.temporary(statement, "told");
  const value = scope.operation(statement, operations.toldFrames, [expression(scope, target)]);
  for (const [node, js] of questions)
    scope.computed.set(node, () => scope.node(node, { kind: "toldFrame", operand: scope.read(node, variable), js }));
  const asked: Step = { kind: "keep", line, column, variable, value };
  return { kind: "block", line, column, body: block(scope, body, false, [asked]) };
}
