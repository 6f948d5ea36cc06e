import { anyType, Kind, voidType } from "../analysis/types.ts";
import type { Name } from "../syntax/tree.ts";
import { Binds, bound, type Code, code, quoted } from "./code.ts";
import type { Context } from "./context.ts";
import { boxed } from "./conversions.ts";
import { symbolLiteral } from "./literals.ts";

/** More than this in one handler would cost the engine more in registers than they save in calls. */
const mostScratch = 64;
/** In lines. A handler this short is the kind that loops call. */
const longestHot = 6;

/**
 * In a loop or a short handler of running code, tests for integers in line, so that the common case does not depend on the engine's
 * willingness to inline a helper. `quick` and `slow` are each given the two operands, which are evaluated once.
 */
export function withIntegerPath(
  cx: Context,
  operands: readonly [Code, Code],
  quick: (left: string, right: string) => string,
  slow: (left: Code, right: Code) => Code,
): Code {
  const { body, name } = cx.handler.tree;
  const isHot = cx.loops.length > 0 || body.endLine - name.line <= longestHot;
  const mayBothBeIntegers = operands.every(({ type }) => type.kinds & Kind.Integer);
  if (cx.isPort || !isHot || !mayBothBeIntegers || cx.scratch.size >= mostScratch) return slow(...operands);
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

/** `object.name`, or a list's method with a literal symbol, in running code. With a value, it sets. */
export function namedAccess(cx: Context, object: Code, name: Name, method: string, value?: Code): Code {
  const args = [
    boxed(cx, object).text,
    symbolLiteral(cx, name).text,
    quoted(method),
    ...(value ? [boxed(cx, value).text] : []),
  ];
  return code(`${cx.support(value ? "setNamed" : "getNamed")}(${args.join(", ")})`, value ? voidType : anyType);
}
