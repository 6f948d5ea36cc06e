import { booleanType, isOnly, Kind, mayBe } from "../analysis/types.ts";
import type { Node, StepOf, Steps } from "../resolve/tree.ts";
import { exitsLoop } from "../resolve/walk.ts";
import { asNumber, asValue, literal, sorted } from "./conversions.ts";
import { expression } from "./expressions.ts";
import { comparison, isFoundByIdentity, lowerCased } from "./operators.ts";
import type { Statements } from "./statements.ts";
import { isUnion, shownKinds, valueText } from "./type-texts.ts";
import { binary, type Expr, type Stmt } from "./typescript/tree.ts";
import type { Code, Writer } from "./writer.ts";

type Case = StepOf<"case">;

interface Switch {
  readonly subject: Expr;
  readonly label: (node: Node) => Expr;
}

function textOf(label: Node): string | undefined {
  if (label.kind === "symbol") return label.name.key;
  return label.kind === "literal" && typeof label.value === "string" ? label.value.toLowerCase() : undefined;
}

/** A `switch` that compares the subject with every label as Lingo does, if there is one. */
function switchFor(out: Writer, step: Case, subject: Code): Switch | undefined {
  const labels = step.clauses.flatMap((clause) => clause.labels);
  const { type } = subject;
  if (labels.length === 0 || exitsLoop(step) || subject.constant !== undefined || type.kinds === Kind.Void)
    return undefined;
  const asWritten = (node: Node): Expr => sorted(out, expression(out, node));
  const isWhole = (label: Node): boolean => label.kind === "literal" && label.type.kinds === Kind.Integer;
  const isComparable = (label: Node): boolean =>
    (label.kind === "symbol"
      ? type.classes.includes("LingoSymbol")
      : isWhole(label) && (shownKinds(type) & Kind.Integer) !== 0) && isFoundByIdentity(type, expression(out, label));
  if (labels.every(isComparable)) return { subject: sorted(out, subject), label: asWritten };
  if (labels.every(isWhole) && isOnly(type, Kind.Void | Kind.Boolean | Kind.Integer | Kind.Float))
    return { subject: sorted(out, asNumber(out, subject)), label: asWritten };
  // Only a string or a symbol can read as a plain word.
  const isWord = (text: string): boolean => type.kinds === Kind.String || /^(?!nan$|inf$)[a-z_][\w .-]*$/.test(text);
  const areTexts = labels.map(textOf).every((text) => text !== undefined && isWord(text));
  if (!areTexts || !mayBe(type, Kind.String)) return undefined;
  return { subject: lowerCased(out, subject), label: (node) => literal(textOf(node)).expr };
}

export function caseStatement(statements: Statements, step: Case): Stmt[] {
  const { out } = statements;
  const given = expression(out, step.subject);
  const found = switchFor(out, step, given);
  if (found) return [switchStatement(statements, step, found)];
  const { texts } = out.project;
  const kept = step.kept && out.temporary(step.kept.name.text);
  const type = given.isLoose || given.isCommand ? valueText : texts.of(given.type);
  const subject = (): Code =>
    kept
      ? {
          type: given.type,
          isLoose: type === valueText,
          expr: { ...kept, narrowing: { sorts: 0, isUnion: isUnion(type) } },
        }
      : expression(out, step.subject);
  const first: Stmt[] = kept
    ? [
        {
          kind: "declare",
          from: step.line,
          keyword: "const",
          target: subject().expr,
          type,
          value: given.isCommand ? asValue(out, given) : sorted(out, given),
        },
      ]
    : [];
  const choices = step.clauses.map(({ line, labels, body }) => {
    const test = (): Expr => {
      const [head = literal(false), ...rest] = labels.map((label) =>
        comparison(out, "=", subject(), expression(out, label)),
      );
      return rest.reduce((left, right) => ({ expr: binary(left.expr, "||", right.expr), type: booleanType }), head)
        .expr;
    };
    return { line, test, body };
  });
  const [head] = choices;
  if (head) return [...first, ...statements.before(head.line), statements.choices(choices, step.otherwise)];
  return step.otherwise
    ? [...first, { kind: "block", from: step.line, body: statements.block(step.otherwise) }]
    : first;
}

function switchStatement(statements: Statements, step: Case, { subject, label }: Switch): Stmt {
  const { comments } = statements;
  const origin = comments.at(step.line);
  const clauses: (Stmt & { kind: "switch" })["clauses"] = [];
  const seen = new Set<unknown>();
  let endLine = step.line;
  const add = (line: number, labels: Expr[], steps: Steps): void => {
    const leading = statements.before(line);
    // A comment after `1: put x` is about the statement.
    const head = steps.steps[0]?.line === line ? { from: line } : comments.at(line);
    const body = [...leading, ...statements.block(steps)];
    while (body.at(-1)?.kind === "blank") body.pop();
    if (!steps.leaves && labels.length > 0) body.push({ kind: "jump", keyword: "break", from: steps.endLine });
    clauses.push({ ...head, labels, body });
    endLine = steps.endLine;
  };
  for (const { line, labels, body } of step.clauses) {
    // Only the first clause with a label ever gets it.
    const fresh = labels.filter((each) => {
      const key = textOf(each) ?? (each.kind === "literal" && each.value);
      return !seen.has(key) && seen.add(key);
    });
    if (fresh.length > 0) add(line, fresh.map(label), body);
  }
  if (step.otherwise) add(endLine, [], step.otherwise);
  return { kind: "switch", ...origin, subject, clauses, end: comments.at(endLine) };
}
