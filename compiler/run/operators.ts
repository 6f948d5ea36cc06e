import { arithmeticOn, isIdentity } from "../analysis/operators.ts";
import { integerKinds, integerType, isOnly, Kind, numberKinds } from "../analysis/types.ts";
import type { ArithmeticOperator, ComparisonOperator } from "../syntax/tree.ts";
import { asInteger, asNumber, boxed, type Operand } from "./conversions.ts";
import type { Emitter } from "./emitter.ts";

const helpers = { "+": "plus", "-": "minus", "*": "times", "/": "divide", mod: "mod" } as const;

/** More than this in one handler would cost the engine more in registers than they save in calls. */
const mostScratch = 64;
/** In lines. A handler this short is the kind that loops call. */
const longestHot = 6;

/**
 * In a loop or a short handler, tests for integers in line, so that the common case does not depend on the engine's
 * willingness to inline a helper. `quick` and `slow` are each given the two operands, which are evaluated once.
 */
function withIntegerPath(
  out: Emitter,
  operands: readonly [Operand, Operand],
  quick: (left: string, right: string) => string,
  slow: (left: string, right: string) => string,
): string {
  const { endLine, handler } = out.body;
  const isHot = out.loop !== undefined || endLine - handler.tree.name.line <= longestHot;
  const mayBothBeIntegers = operands.every(({ type }) => type.kinds & Kind.Integer);
  if (!isHot || !mayBothBeIntegers || out.scratch.size >= mostScratch)
    return slow(boxed(out, operands[0]), boxed(out, operands[1]));
  const [steps, tests]: [string[], string[]] = [[], []];
  const [left, right] = operands.map(({ text, type, constant }) => {
    if (constant !== undefined) return text;
    const name = `$${out.scratch.size}`;
    out.scratch.add(name);
    steps.push(`${name} = ${text}`);
    if (type.kinds !== Kind.Integer) tests.push(`typeof ${name} === "number" && (${name} | 0) === ${name}`);
    return name;
  }) as [string, string];
  return `(${steps.join(", ")}, ${tests.join(" && ")} ? ${quick(left, right)} : ${slow(left, right)})`;
}

function onIntegers(operator: ArithmeticOperator, left: string, right: string): string {
  return operator === "*"
    ? `Math.imul(${left}, ${right})`
    : `((${left} ${operator === "mod" ? "%" : operator} ${right}) | 0)`;
}

export function arithmetic(out: Emitter, operator: ArithmeticOperator, left: Operand, right: Operand): string {
  const on = arithmeticOn(operator, left.type, right.type);
  if (on === "floats") return `(${asNumber(out, left)} ${operator} ${asNumber(out, right)})`;
  const { constant } = right;
  const isSafe = (operator !== "/" && operator !== "mod") || (typeof constant === "number" && Math.abs(constant) >= 1);
  if (on === "integers") {
    const [a, b] = [asInteger(out, left), asInteger(out, right)];
    return isSafe ? onIntegers(operator, a, b) : out.call(operator === "/" ? "quotient" : "remainder", a, b);
  }
  const general = (a: string, b: string): string => out.call(helpers[operator], a, b);
  if (!isSafe) return general(boxed(out, left), boxed(out, right));
  return withIntegerPath(out, [left, right], (a, b) => onIntegers(operator, a, b), general);
}

export function negation(out: Emitter, given: Operand): string {
  if (given.type.kinds === Kind.Float) return `(-${given.text})`;
  if (isOnly(given.type, integerKinds)) return `(-${asNumber(out, given)} | 0)`;
  return arithmetic(out, "*", given, { text: "(-1)", type: integerType(1), constant: -1 });
}

export function comparison(out: Emitter, operator: ComparisonOperator, left: Operand, right: Operand): string {
  const areNumbers = isOnly(left.type, numberKinds) && isOnly(right.type, numberKinds);
  const sign = operator === "=" ? "===" : operator === "<>" ? "!==" : operator;
  if (areNumbers) return `(${asNumber(out, left)} ${sign} ${asNumber(out, right)})`;
  if (operator !== "=" && operator !== "<>") {
    const general = (a: string, b: string): string => `(${out.call("compare", a, b)} ${sign} 0)`;
    return withIntegerPath(out, [left, right], (a, b) => `${a} ${sign} ${b}`, general);
  }
  if (isIdentity(left.type, right.type)) return `(${left.text} ${sign} ${right.text})`;
  const same = out.call("equals", boxed(out, left), boxed(out, right));
  return operator === "=" ? same : `(!${same})`;
}
