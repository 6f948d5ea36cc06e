import { countsPlainly } from "../analysis/inference.ts";
import { readsThroughVoid } from "../analysis/properties.ts";
import { classOf } from "../analysis/types.ts";
import type { Node, StepOf, Variable } from "../resolve/tree.ts";
import { asValue } from "./conversions.ts";
import { condition, expression } from "./expressions.ts";
import { entry } from "./members.ts";
import type { Statements } from "./statements.ts";
import { valueText } from "./type-texts.ts";
import type { Block, Expr, Stmt } from "./typescript/tree.ts";

export function loopStatement(statements: Statements, step: StepOf<"while" | "count" | "each">): Stmt {
  const { out, comments } = statements;
  const origin = comments.at(step.line);
  const inside = (first: () => Stmt[] = () => []): Block => {
    const outer = out.loop;
    out.loop = step;
    const body = [...first(), ...statements.block(step.body), ...statements.endOfTurn(step.body.endLine)];
    out.loop = outer;
    return { body, end: comments.at(step.body.endLine) };
  };
  if (step.kind === "while")
    return { kind: "while", ...origin, test: condition(out, step.condition).expr, ...inside() };
  if (step.kind === "each") {
    const { target, items, first } = eachHead(statements, step);
    return { kind: "forOf", ...origin, target, items, ...inside(first) };
  }
  const { start, test } = step;
  const own = ownVariable(statements, start);
  const counter = test.left;
  const isPlain = countsPlainly(step);
  return {
    kind: "for",
    ...origin,
    start:
      own && start.kind === "assign"
        ? statements.declaration(own, false, () => expression(out, start.value))
        : expression(out, start).expr,
    test: expression(out, test).expr,
    next: isPlain
      ? { kind: "postfix", operator: test.operator === "<=" ? "++" : "--", operand: expression(out, counter).expr }
      : expression(out, step.next).expr,
    ...inside(),
  };
}

/** The variable that a loop sets, if the loop can declare it. */
function ownVariable(statements: Statements, setting: Node): Variable | undefined {
  const variable =
    setting.kind === "assign" && setting.target.kind === "variable" ? setting.target.variable : undefined;
  return variable && statements.isLoopVariable(variable) ? variable : undefined;
}

/** `first` must begin each turn, if the item cannot be the loop's variable itself. */
function eachHead(
  statements: Statements,
  { items: list, item, take, line }: StepOf<"each">,
): { target: Expr; items: Expr; first?: () => Stmt[] } {
  const { out } = statements;
  const { texts, analysis } = out.project;
  const code = expression(out, list);
  const owner = code.isLoose ? undefined : classOf(list.type);
  const isList = owner === "List" || owner === "PropList";
  const isSure = isList && !readsThroughVoid(analysis.program, list);
  const items = isSure ? code.expr : out.call("itemsOf", asValue(out, code));
  const target = out.temporary("each");
  const { record } = list.type;
  const held = out.held(list.type.list?.items);
  const taken =
    owner === "List"
      ? out.reading(target, held)
      : owner === "PropList" && record
        ? entry(out, target, list.type, record.values().type)
        : out.loose(target, take.kind === "assign" ? take.value.type : undefined);
  const own = ownVariable(statements, take);
  const declared = owner === "List" ? texts.declared(held) : taken.isLoose ? valueText : texts.of(taken.type);
  const assumed = take.kind === "assign" && take.value.kind === "probe" ? take.value : undefined;
  const isBare = own && out.held(own).type.kinds !== out.held(item).type.kinds;
  if (own && !assumed && !own.facts?.assignedInLoop && texts.declared(out.held(own)).text === declared.text && !isBare)
    return { target: out.place(own), items };
  out.substitutes.set(item, taken);
  const first = (): Stmt[] => [
    own
      ? {
          kind: "declare",
          from: line,
          ...statements.declaration(own, !own.facts?.assignedInLoop, () =>
            assumed ? expression(out, assumed) : taken,
          ),
        }
      : { kind: "expression", from: line, value: expression(out, take).expr },
  ];
  return { target, items, first };
}
