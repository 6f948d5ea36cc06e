import { Use } from "../analysis/slot.ts";
import { booleanType, classOf, integerType, isOnly, Kind, numberKinds, sizes } from "../analysis/types.ts";
import type { ComparisonOperator } from "../syntax/tree.ts";
import { Binds, bound, type Code, code, infix, pending } from "./code.ts";
import type { Context } from "./context.ts";
import { asBoolean, asNumber, boxed, numberLiteral, returned } from "./conversions.ts";
import { withIntegerPath } from "./fast-paths.ts";

/** There is one object for each of these, so `=` is identity. */
const uniqueClasses = new Set(["LingoSymbol", "Sprite"]);

const opposites: Readonly<Record<string, string>> = { "===": "!==", "!==": "===" };

export function not(value: Code): Code {
  const { operation } = value;
  const opposite = operation && opposites[operation.operator];
  if (opposite) return infix(operation.left, opposite, operation.right, Binds.Equality, booleanType);
  return code(`!${bound(value, Binds.Unary)}`, booleanType, Binds.Unary);
}

export function comparison(cx: Context, operator: ComparisonOperator, left: Code, right: Code): Code {
  if (left.type.kinds === 0 || right.type.kinds === 0) return pending;
  if (operator === "=" || operator === "<>") {
    const same = equality(cx, left, right);
    return operator === "=" ? same : not(same);
  }
  if (isOnly(left.type, numberKinds) && isOnly(right.type, numberKinds)) {
    return infix(asNumber(cx, left), operator, asNumber(cx, right), Binds.Order, booleanType);
  }
  const general = (a: Code, b: Code): Code =>
    infix(cx.call("compare", [a, b], integerType(sizes.any)), operator, numberLiteral(0), Binds.Order, booleanType);
  const operands = [operand(cx, left, right), operand(cx, right, left)] as const;
  return withIntegerPath(cx, operands, (a, b) => `${a} ${operator} ${b}`, general);
}

/** Against a number, VOID is 0, and a float needs no box. */
function operand(cx: Context, value: Code, other: Code): Code {
  value.slot?.noteUse(isOnly(other.type, numberKinds) ? Use.Number : Use.Other);
  const needsBox = !isOnly(other.type, numberKinds) && typeof value.constant !== "number";
  return returned(needsBox ? boxed(cx, value.noted) : value);
}

function equality(cx: Context, left: Code, right: Code): Code {
  const flag = flagTest(cx, left, right) ?? flagTest(cx, right, left);
  if (flag) return flag;
  const kinds = left.type.kinds | right.type.kinds;
  const own = classOf(left.type);
  // A sprite or a member stands for a number, which might be 0.
  const isNeverZero = typeof own === "object" || /^(List|PropList|LingoSymbol|Point|Rect)$/.test(own ?? "");
  if (isNeverZero && right.text === "undefined") return cx.call("voidP", [left], booleanType);
  if (kinds !== Kind.Boolean && isOnly(left.type, numberKinds) && isOnly(right.type, numberKinds)) {
    return identity(cx, asNumber(cx, left), asNumber(cx, right));
  }
  const hasNoCase = ({ constant }: Code): boolean => typeof constant === "string" && !/\p{L}/u.test(constant);
  const isUnique =
    own !== undefined && own === classOf(right.type) && (typeof own !== "string" || uniqueClasses.has(own));
  const [first, second] = [operand(cx, left, right), operand(cx, right, left)];
  if (isUnique || (kinds === Kind.String && (hasNoCase(left) || hasNoCase(right)))) return identity(cx, first, second);
  return cx.call("equals", [first, second], booleanType);
}

/** `flag = TRUE` is just `flag`. */
function flagTest(cx: Context, flag: Code, other: Code): Code | undefined {
  const wanted = typeof other.constant === "string" ? undefined : Number(other.constant);
  if ((flag.type.kinds & ~Kind.Void) !== Kind.Boolean || (wanted !== 0 && wanted !== 1)) return undefined;
  flag.slot?.noteUse(Use.Number);
  return wanted === 1 ? asBoolean(cx, flag).noted : not(flag);
}

export function isNarrowed(cx: Context, value: Code): boolean {
  return cx.isPort && (value.constant !== undefined || cx.narrowed.has(value.text));
}

function identity(cx: Context, left: Code, right: Code): Code {
  if (isNarrowed(cx, left) && isNarrowed(cx, right)) return cx.call("equals", [left, right], booleanType);
  for (const [side, other] of [
    [left, right],
    [right, left],
  ] as const) {
    if (isNarrowed(cx, other) && !side.text.endsWith(")")) cx.narrow(side.text);
  }
  return infix(left, "===", right, Binds.Equality, booleanType);
}
