/** One handler, as one method. */
import { Kind } from "../analysis/types.ts";
import type { Body } from "../resolve/tree.ts";
import { passedTo } from "./calls.ts";
import { ancestorMadeIn } from "./classes.ts";
import { isVoidLiteral, literal, startingValue, stored } from "./conversions.ts";
import { receiver } from "./expressions.ts";
import { Statements } from "./statements.ts";
import { valueText } from "./type-texts.ts";
import { avoidRefusedComparisons } from "./typescript/narrowing.ts";
import {
  call,
  genericType,
  member,
  type Parameter,
  plainType,
  runtimeType,
  type Stmt,
  type TypeText,
  word,
} from "./typescript/tree.ts";
import { type Project, Writer } from "./writer.ts";

export const restParameter: Parameter = { target: word("...args"), type: { ...valueText, text: "Value[]" } };

export function methodFor(project: Project, body: Body, endComment: () => string | undefined): Stmt {
  const { handler, endLine } = body;
  const { line } = handler.tree.name;
  const { waiting } = project.analysis;
  const out = new Writer(project, body);
  const statements = new Statements(out);
  const origin = body.steps[0]?.line === line ? { from: line } : statements.comments.at(line);
  const result = out.held(handler);
  const isVoid = result.type.kinds === Kind.Void;
  const isConstructor = project.classes.isConstructor(handler);
  const steps = isConstructor
    ? constructorSteps(statements)
    : [
        ...prologue(statements),
        ...statements.block(body),
        ...(body.leaves || isVoid ? [] : statements.returning(undefined, { from: endLine })),
      ];
  if (out.me)
    steps.unshift({
      kind: "declare",
      from: line,
      keyword: "const",
      target: receiver(out).expr,
      type: valueText,
      value: member(word("this"), "me"),
    });
  avoidRefusedComparisons(steps, (name) => out.use(name));
  const parameters = handler.isVariadic ? [restParameter] : parametersOf(out);
  out.nameLocals();
  const waits = waiting.has(handler);
  const given = isVoid ? undefined : project.texts.declared(result);
  const later = (): TypeText => (given ? genericType(runtimeType("Waiting"), given) : runtimeType("Waiting"));
  return {
    kind: "method",
    ...origin,
    name: isConstructor ? "constructor" : `${handler.owner.isStatic ? "static " : ""}${waits ? "*" : ""}${handler.js}`,
    parameters,
    result: isConstructor ? undefined : waits ? later() : (given ?? plainType("void")),
    body: steps,
    end: { from: endLine, comment: endComment() },
  };
}

function constructorSteps(statements: Statements): Stmt[] {
  const { out } = statements;
  const { body, project } = out;
  const { owner, tree } = body.handler;
  const made = project.analysis.types.lineage.bases.has(owner) ? ancestorMadeIn(body) : undefined;
  const args = made?.access?.by === "handler" ? passedTo(out, made.access.callees, made.args) : [];
  const from = tree.name.line;
  const origin = made
    ? ([statements.before(made.line), statements.comments.at(made.line)] as const)
    : ([[], { from }] as const);
  const guard: Stmt = { kind: "guard", from, test: out.call("isRaw", word("this")) };
  const steps: Stmt[] = [
    ...origin[0],
    { kind: "expression", value: call(word("super"), args), ...origin[1] },
    ...(project.classes.mayBeRaw(owner) ? [guard] : []),
    ...prologue(statements),
    ...statements.block({ ...body, steps: body.steps.slice(made ? 1 : 0) }),
  ];
  const last = steps.findLast(({ kind }) => kind !== "blank" && kind !== "comment");
  return steps.flatMap((step): Stmt[] => {
    if (step !== last || step.kind !== "jump") return [step];
    return step.comment ? [{ kind: "comment", text: step.comment, from: step.from }] : [];
  });
}

function parametersOf(out: Writer): Parameter[] {
  const { texts, analysis, classes } = out.project;
  const parameters = out.body.parameters.filter((each) => each !== classes.meOf(out.body.handler));
  const lastRequired = parameters.findLastIndex((each) => !analysis.types.omitted.has(each));
  return parameters.map((each, index) => {
    const [target, type] = [out.place(each), texts.declared(out.held(each))];
    if (index <= lastRequired) return { target, type };
    const otherwise = stored(out, literal(undefined), out.held(each));
    if (!isVoidLiteral(otherwise)) return { target, type, otherwise: otherwise.expr };
    return { target, isOptional: true, type: { ...type, text: type.text.replace(/ \| undefined$/, "") } };
  });
}

/** Declares the locals that no one statement can. */
function prologue(statements: Statements): Stmt[] {
  const { out } = statements;
  const { handler, parameters, locals } = out.body;
  const from = handler.tree.name.line;
  const declared: Stmt[] = [];
  if (handler.isVariadic && parameters.length > 0)
    declared.push({
      kind: "declare",
      from,
      keyword: "let",
      target: { kind: "array", items: parameters.map((each) => out.place(each)) },
      value: word("args"),
    });
  for (const local of locals) {
    const { facts } = local;
    const held = out.held(local);
    if (statements.isLoopVariable(local) || (facts && !facts.mayBeUnset && !handler.runsText)) continue;
    const type = out.project.texts.declared(held);
    const start = facts ? (startingValue(held.type) ?? out.call("unset")) : stored(out, receiver(out), held).expr;
    const isVoid =
      facts &&
      (type === valueText ? (held.type.kinds & Kind.Void) !== 0 : start.kind === "word" && start.text === "undefined");
    declared.push({
      kind: "declare",
      from,
      keyword: "let",
      target: out.place(local),
      type: !isVoid && /^(number|string|boolean)$/.test(type.text) ? undefined : type,
      value: isVoid ? undefined : start,
    });
  }
  return declared;
}
