import { arithmeticOn, isIdentity } from "../analysis/operators.ts";
import { integerKinds, integerType, isOnly, Kind, numberKinds } from "../analysis/types.ts";
import type { ArithmeticOperator, ComparisonOperator } from "../syntax/tree.ts";
import { asInteger, asNumber, boxed, type Operand } from "./conversions.ts";
import type { Emitter } from "./emitter.ts";

const helpers = { "+": "plus", "-": "minus", "*": "times", "/": "divide", mod: "mod" } as const;

/** Whether an operator needs no test for a division by zero. */
function isSafe(operator: ArithmeticOperator, { constant }: Operand): boolean {
  return (operator !== "/" && operator !== "mod") || (typeof constant === "number" && Math.abs(constant) >= 1);
}

export function arithmetic(out: Emitter, operator: ArithmeticOperator, left: Operand, right: Operand): string {
  const on = arithmeticOn(operator, left.type, right.type);
  if (on === "floats") return `(${asNumber(out, left)} ${operator} ${asNumber(out, right)})`;
  if (on !== "integers") return out.call(helpers[operator], boxed(out, left), boxed(out, right));
  const [a, b] = [asInteger(out, left), asInteger(out, right)];
  if (!isSafe(operator, right)) return out.call(operator === "/" ? "quotient" : "remainder", a, b);
  return operator === "*" ? `Math.imul(${a}, ${b})` : `((${a} ${operator === "mod" ? "%" : operator} ${b}) | 0)`;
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
  if (operator !== "=" && operator !== "<>")
    return `(${out.call("compare", boxed(out, left), boxed(out, right))} ${sign} 0)`;
  if (isIdentity(left.type, right.type)) return `(${left.text} ${sign} ${right.text})`;
  const same = out.call("equals", boxed(out, left), boxed(out, right));
  return operator === "=" ? same : `(!${same})`;
}
