import { arithmeticOn, isIdentity } from "../analysis/operators.ts";
import { classOf, integerKinds, integerType, isOnly, Kind, numberKinds } from "../analysis/types.ts";
import type { ArithmeticOperator, ComparisonOperator } from "../syntax/tree.ts";
import { asInteger, asNumber, boxed, type Operand } from "./conversions.ts";
import type { Emitter } from "./emitter.ts";

const helpers = { "+": "plus", "-": "minus", "*": "times", "/": "divide", mod: "mod" } as const;

/**
 * Where code runs often, tests for numbers in line, so that the common case does not depend on the engine's
 * willingness to inline a helper. `quick` and `slow` are each given the two operands, which are evaluated once.
 */
function withQuickPath(
  out: Emitter,
  operands: readonly [Operand, Operand],
  wanted: "integers" | "divisible" | "numbers",
  quick: (left: string, right: string) => string,
  slow: (left: string, right: string) => string,
): string {
  const kinds = wanted === "numbers" ? Kind.Integer | Kind.Float : Kind.Integer;
  const [left, right] = operands;
  if (!out.isHot || !operands.every(({ type }) => type.kinds & kinds)) return slow(boxed(out, left), boxed(out, right));
  return out.holding([left.text, right.text], (names) => {
    const tests = names.flatMap((name, index) => {
      const own = (operands[index] as Operand).type.kinds;
      if (own === Kind.Integer || own === Kind.Float) return [];
      return wanted === "numbers" ? `typeof ${name} === "number"` : integerTest(name);
    });
    const [a, b] = names;
    if (wanted === "divisible") tests.push(`${b} !== 0`);
    const general = slow(boxed(out, { ...left, text: a }), boxed(out, { ...right, text: b }));
    return `${tests.join(" && ")} ? ${quick(a, b)} : ${general}`;
  });
}

export function integerTest(name: string): string {
  return `typeof ${name} === "number" && (${name} | 0) === ${name}`;
}

export function onAnyValues(out: Emitter, operator: ArithmeticOperator, left: string, right: string): string {
  return out.call(helpers[operator], left, right);
}

export function onIntegers(out: Emitter, operator: ArithmeticOperator, left: string, right: string): string {
  if (operator !== "*") return `((${left} ${operator === "mod" ? "%" : operator} ${right}) | 0)`;
  // A variable that has only been tested would go by way of a float.
  const factors = [left, right].map((text) => (/^[a-z_$][\w$]*$/i.test(text) ? `${text} | 0` : text));
  return `${out.module.hoist("math", "imul", () => "Math.imul")}(${factors.join(", ")})`;
}

/** Whether an operator needs no test for a division by zero. */
export function isSafe(operator: ArithmeticOperator, { constant }: Operand): boolean {
  return (operator !== "/" && operator !== "mod") || (typeof constant === "number" && Math.abs(constant) >= 1);
}

export function arithmetic(out: Emitter, operator: ArithmeticOperator, left: Operand, right: Operand): string {
  const on = arithmeticOn(operator, left.type, right.type);
  if (on === "floats") return `(${asNumber(out, left)} ${operator} ${asNumber(out, right)})`;
  if (on === "integers") {
    const [a, b] = [asInteger(out, left), asInteger(out, right)];
    // In a loop, it pays to skip the steps that only the remainder of a negative number needs.
    if (operator === "mod" && out.loop && out.hasScratch && typeof right.constant === "number" && right.constant >= 1)
      return out.holding([a], ([held]) => `${held} < 0 ? ${held} % ${b} | 0 : (${held} >>> 0) % ${b} | 0`);
    return isSafe(operator, right)
      ? onIntegers(out, operator, a, b)
      : out.call(operator === "/" ? "quotient" : "remainder", a, b);
  }
  const general = (a: string, b: string): string => onAnyValues(out, operator, a, b);
  return withQuickPath(
    out,
    [left, right],
    isSafe(operator, right) ? "integers" : "divisible",
    (a, b) => onIntegers(out, operator, a, b),
    general,
  );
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
    return withQuickPath(out, [left, right], "numbers", (a, b) => `${a} ${sign} ${b}`, general);
  }
  if (isIdentity(left.type, right.type)) return `(${left.text} ${sign} ${right.text})`;
  const general = (a: string, b: string): string => out.call("equals", a, b);
  const same =
    out.isHot && isSymbol(right)
      ? // Only a string can equal a symbol without being it.
        out.holding(
          [boxed(out, left), right.text],
          ([a, b]) => `${a} === ${b} || typeof ${a} === "string" && ${general(a, b)}`,
        )
      : withQuickPath(out, [left, right], "numbers", (a, b) => `${a} === ${b}`, general);
  return operator === "=" ? same : `(!${same})`;
}

function isSymbol({ type }: Operand): boolean {
  return type.kinds === Kind.Object && classOf(type) === "LingoSymbol";
}

/** `max(a, b)` or `min(a, b)`. */
export function extreme(out: Emitter, name: "max" | "min", left: Operand, right: Operand): string {
  if (left.type.kinds === Kind.Float || right.type.kinds === Kind.Float)
    return out.call(name, boxed(out, left), boxed(out, right));
  const quick = (a: string, b: string): string => `(${b} ${name === "max" ? ">" : "<"} ${a} ? ${b} : ${a})`;
  return withQuickPath(out, [left, right], "numbers", quick, (a, b) => out.call(name, a, b));
}
