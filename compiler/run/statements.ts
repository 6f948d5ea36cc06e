import { countsPlainly } from "../analysis/inference.ts";
import { Kind } from "../analysis/types.ts";
import type { Step, StepOf, Steps } from "../resolve/tree.ts";
import { exitsLoop } from "../resolve/walk.ts";
import type { Place } from "../syntax/tree.ts";
import { operand, value } from "./conversions.ts";
import type { Emitter } from "./emitter.ts";
import { condition, expression } from "./expressions.ts";
import { parts } from "./members.ts";
import { comparison } from "./operators.ts";
import { spendTurn } from "./turns.ts";

export function block(out: Emitter, { steps }: Steps): void {
  for (const step of steps) statement(out, step);
}

function statement(out: Emitter, step: Step): void {
  const write = (text: string): void => out.module.write(`${out.mark(step)}; ${text}`, step.line);
  switch (step.kind) {
    case "run":
      write(`${expression(out, step.node)};`);
      break;
    case "keep":
      write(`const ${out.bind(step.variable, out.temporary("kept"))} = ${value(out, step.value)};`);
      break;
    case "return":
      write(`return${step.value ? ` ${value(out, step.value)}` : ""};`);
      break;
    case "exitRepeat":
      write("break;");
      break;
    case "nextRepeat":
      write(`${endOfTurn(out)}continue;`);
      break;
    case "if":
      choices(
        out,
        step,
        step.branches.map((branch) => ({ ...branch, test: condition(out, branch.condition) })),
      );
      break;
    case "case":
      caseStatement(out, step);
      break;
    case "block":
      write("{");
      block(out, step.body);
      out.module.write("}", step.body.endLine);
      break;
    default:
      loop(out, step);
  }
}

interface Choice extends Place {
  readonly test: string;
  readonly body: Steps;
}

function choices(out: Emitter, step: StepOf<"if" | "case">, branches: readonly Choice[], start = ""): void {
  const { module } = out;
  let endLine = step.line;
  if (branches.length === 0) module.write(`${out.mark(step)}; ${start}if (false) {`, step.line);
  for (const [index, branch] of branches.entries()) {
    const head = index === 0 ? `${out.mark(step)}; ${start}if (` : `} else if (${out.mark(branch)}, `;
    module.write(`${head}${branch.test}) {`, index === 0 ? step.line : branch.line);
    block(out, branch.body);
    endLine = branch.body.endLine;
  }
  if (step.otherwise) {
    module.write("} else {", endLine);
    block(out, step.otherwise);
  }
  module.write("}", step.otherwise?.endLine ?? endLine);
}

function caseStatement(out: Emitter, step: StepOf<"case">): void {
  const { module } = out;
  const given = operand(out, step.subject);
  const isWhole = (label: { kind: string; type: { kinds: number } }): boolean =>
    label.kind === "literal" && label.type.kinds === Kind.Integer;
  if (
    given.type.kinds === Kind.Integer &&
    step.clauses.every(({ labels }) => labels.every(isWhole)) &&
    !exitsLoop(step)
  ) {
    module.write(`${out.mark(step)}; switch (${given.text}) {`, step.line);
    const clause = (head: string, body: Steps, line: number): void => {
      module.write(head, line);
      block(out, body);
      module.write("break;", body.endLine);
    };
    for (const { labels, body, line } of step.clauses)
      clause(labels.map((label) => `case ${expression(out, label)}:`).join(" "), body, line);
    if (step.otherwise) clause("default:", step.otherwise, step.line);
    module.write("}", step.line);
    return;
  }
  const subject = step.kept ? { ...given, text: out.temporary("subject") } : given;
  const branches = step.clauses.map((clause) => ({
    ...clause,
    test: clause.labels.map((label) => comparison(out, "=", subject, operand(out, label))).join(" || ") || "false",
  }));
  choices(out, step, branches, step.kept ? `const ${subject.text} = ${given.text}; ` : "");
}

/** Lets time pass, in a loop that would otherwise keep the movie from ever changing what it waits for. */
function endOfTurn(out: Emitter): string {
  return out.loop?.pauses ? `yield ${out.call(out.loop.pauses)}; ` : "";
}

function loop(out: Emitter, step: StepOf<"while" | "count" | "each">): void {
  const { module, loop: outer } = out;
  out.loop = step;
  const [start, test, next] = loopParts(out, step);
  module.write(`${out.mark(step)}; ${start}; for (; ${test}; ${next}) { ${spendTurn(out)}`, step.line);
  if (step.kind === "each") module.write(`${out.mark(step)}, ${expression(out, step.take)};`, step.line);
  block(out, step.body);
  module.write(`${endOfTurn(out)}}`, step.body.endLine);
  out.loop = outer;
}

function loopParts(
  out: Emitter,
  step: StepOf<"while" | "count" | "each">,
): [start: string, test: string, next: string] {
  if (step.kind === "while") return ["", `${out.mark(step)}, ${condition(out, step.condition)}`, ""];
  if (step.kind === "count") {
    const { left: counter, operator } = step.test;
    const isPlain = counter.kind === "variable" && countsPlainly(step);
    const next = isPlain
      ? `${out.variable(counter.variable)}${operator === "<=" ? "++" : "--"}`
      : expression(out, step.next);
    return [expression(out, step.start), `${out.mark(step)}, ${expression(out, step.test)}`, next];
  }
  // An iterator would cost more than many a loop's body.
  const [items, index, count] = ["items", "index", "count"].map((hint) => out.temporary(hint));
  const start = `var ${items} = ${parts(out, step.items)}, ${count} = ${items}.length, ${index} = 0`;
  out.bind(step.item, `${items}[${index}]`);
  return [start, `${index} < ${count} && ${index} < ${items}.length`, `${index}++`];
}
