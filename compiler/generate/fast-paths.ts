import { Kind } from "../analysis/types.ts";
import { Binds, bound, type Code, code } from "./code.ts";
import type { Context } from "./context.ts";

/** More than this in one handler would cost the engine more in registers than they save in calls. */
const mostScratch = 64;

/**
 * In a loop of running code, tests for integers in line, so that the common case does not depend on the engine's
 * willingness to inline a helper. `quick` and `slow` are each given the two operands, which are evaluated once.
 */
export function withIntegerPath(
  cx: Context,
  operands: readonly [Code, Code],
  quick: (left: string, right: string) => string,
  slow: (left: Code, right: Code) => Code,
): Code {
  const mayBothBeIntegers = operands.every(({ type }) => type.kinds & Kind.Integer);
  if (cx.isPort || cx.loops.length === 0 || !mayBothBeIntegers || cx.scratch.size >= mostScratch)
    return slow(...operands);
  const steps: string[] = [];
  const [left, right] = operands.map((operand) => {
    if (operand.constant !== undefined) return code(bound(operand, Binds.Call), operand.type);
    const name = `$${cx.scratch.size}`;
    cx.scratch.add(name);
    steps.push(`${name} = ${operand.text}`);
    return code(name, operand.type);
  }) as [Code, Code];
  const tests = [left, right]
    .filter(({ type }) => type.kinds !== Kind.Integer)
    .map(({ text }) => `typeof ${text} === "number" && (${text} | 0) === ${text}`);
  const general = slow(left, right);
  return code(
    `(${steps.join(", ")}, ${tests.join(" && ")} ? ${quick(left.text, right.text)} : ${general.text})`,
    general.type,
  );
}
