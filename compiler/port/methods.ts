/** One handler, as one method. */
import { Kind } from "../analysis/types.ts";
import type { Body } from "../resolve/tree.ts";
import { checked } from "./checks.ts";
import { isVoidLiteral, literal, startingValue, stored } from "./conversions.ts";
import { receiver } from "./expressions.ts";
import { Statements } from "./statements.ts";
import { valueText } from "./type-texts.ts";
import { avoidRefusedComparisons } from "./typescript/narrowing.ts";
import {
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
  const { types, waiting } = project.analysis;
  const out = new Writer(project, body);
  const statements = new Statements(out);
  const origin = body.steps[0]?.line === line ? { from: line } : statements.comments.at(line);
  const result = types.resultOf(handler);
  const isVoid = result.type.kinds === Kind.Void;
  const steps = [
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
  const given = isVoid ? undefined : project.texts.ofCell(result);
  const later = (): TypeText => (given ? genericType(runtimeType("Waiting"), given) : runtimeType("Waiting"));
  return {
    kind: "method",
    ...origin,
    name: `${handler.owner.isStatic ? "static " : ""}${waits ? "*" : ""}${handler.js}`,
    parameters,
    result: waits ? later() : (given ?? plainType("void")),
    body: steps,
    end: { from: endLine, comment: endComment() },
  };
}

function parametersOf(out: Writer): Parameter[] {
  const { texts, analysis } = out.project;
  const { parameters } = out.body;
  const lastRequired = parameters.findLastIndex((each) => !analysis.types.omitted.has(each));
  return parameters.map((each, index) => {
    const [target, type] = [out.place(each), texts.ofCell(each.cell)];
    if (index <= lastRequired) return { target, type };
    const otherwise = stored(out, literal(undefined), each.cell);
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
  for (const parameter of parameters) {
    const { type, isGuarded } = parameter.cell;
    if (!isGuarded) continue;
    const { expr } = checked(out, out.loose(out.place(parameter)), type);
    declared.push({ kind: "expression", from, value: expr.kind === "call" ? { ...expr, of: undefined } : expr });
  }
  for (const local of locals) {
    const { facts, cell } = local;
    if (statements.isLoopVariable(local) || (facts && !facts.mayBeUnset && !handler.runsText)) continue;
    const type = out.project.texts.ofCell(cell);
    const start = facts ? (startingValue(cell.type) ?? out.call("unset")) : stored(out, receiver(out), cell).expr;
    const isVoid =
      facts &&
      (type === valueText ? (cell.type.kinds & Kind.Void) !== 0 : start.kind === "word" && start.text === "undefined");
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
