import { countsPlainly } from "../analysis/inference.ts";
import { readsThroughVoid } from "../analysis/properties.ts";
import { classOf } from "../analysis/types.ts";
import type { Node, StepOf, Steps, Variable } from "../resolve/tree.ts";
import { asKnown, asValue } from "./conversions.ts";
import { condition, expression } from "./expressions.ts";
import { asItemLoop, type ItemLoop } from "./item-loops.ts";
import { entry } from "./members.ts";
import { withoutPrefix } from "./names.ts";
import type { Statements } from "./statements.ts";
import { valueText } from "./type-texts.ts";
import { singular } from "./types-module.ts";
import type { Block, Expr, Stmt } from "./typescript/tree.ts";

export function loopStatement(statements: Statements, step: StepOf<"while" | "count" | "each">): Stmt {
  const { out, comments } = statements;
  const origin = comments.at(step.line);
  const inside = (first: () => Stmt[] = () => [], steps = step.body): Block => {
    const outer = out.loop;
    out.loop = step;
    const body = [
      ...first(),
      ...statements.block(steps),
      ...(steps.leaves ? [] : statements.endOfTurn(step.body.endLine)),
    ];
    // The turn ends there anyway.
    const last = body.at(-1);
    if (last?.kind === "jump" && last.keyword === "continue" && !last.comment) body.pop();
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
  const overItems = own && asItemLoop(step, out.project.purity);
  if (overItems) {
    const { target, items, steps } = itemLoopHead(statements, step, overItems);
    return { kind: "forOf", ...origin, target, items, ...inside(undefined, steps) };
  }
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

/** A variable that each turn begins by putting the item in is the loop's own. */
function itemLoopHead(
  { out }: Statements,
  { body }: StepOf<"count">,
  { list, reads }: ItemLoop,
): { target: Expr; items: Expr; steps: Steps } {
  const { texts, analysis } = out.project;
  const code = expression(out, list);
  const held = out.held(list.type.list?.items);
  const [first] = body.steps;
  const taken =
    first?.kind === "run" && first.node.kind === "assign" && reads.includes(first.node.value)
      ? first.node.target
      : undefined;
  const variable = taken?.kind === "variable" ? taken.variable : undefined;
  const isOwn =
    variable?.facts?.assignments === 1 &&
    first?.declares?.length === 1 &&
    first.declares[0] === variable &&
    !out.body.handler.runsText &&
    out.held(variable).type.kinds === held.type.kinds &&
    texts.declared(out.held(variable)).text === texts.declared(held).text;
  const name = singular(withoutPrefix(list.variable.name.text))
    .replace(/.* item$/, "each")
    .replace(/^./, (letter) => letter.toLowerCase());
  const target = variable && isOwn ? out.place(variable) : out.temporary(name);
  for (const read of reads) out.substitutes.set(read, out.reading({ ...target }, held));
  const items = readsThroughVoid(analysis.program, list) ? out.call("itemsOf", asKnown(out, code)) : asKnown(out, code);
  return { target, items, steps: isOwn ? { ...body, steps: body.steps.slice(1) } : body };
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
