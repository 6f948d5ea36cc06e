import { Use } from "../analysis/slot.ts";
import {
  anyType,
  classOf,
  floatType,
  integerKinds,
  integerType,
  isOnly,
  Kind,
  numberKinds,
  numericType,
  objectType,
  sizes,
} from "../analysis/types.ts";
import type { ArithmeticOperator } from "../syntax/tree.ts";
import { Binds, bound, type Code, code, infix, pending } from "./code.ts";
import type { Context } from "./context.ts";
import { asInteger, asNumber, boxed, numberLiteral, returned } from "./conversions.ts";
import { withIntegerPath } from "./fast-paths.ts";

const helpers = { "+": "plus", "-": "minus", "*": "times", "/": "divide", mod: "mod" } as const;

export function arithmetic(cx: Context, operator: ArithmeticOperator, left: Code, right: Code): Code {
  if (left.type.kinds === 0 || right.type.kinds === 0) return pending;
  const both = (kinds: number): boolean => isOnly(left.type, kinds) && isOnly(right.type, kinds);
  if (operator === "mod" && both(numberKinds)) return modulo(cx, asInteger(cx, left), asInteger(cx, right));
  if (operator !== "mod" && both(integerKinds))
    return onIntegers(cx, operator, asNumber(cx, left), asNumber(cx, right));
  if (operator !== "mod" && both(numberKinds) && (left.type.kinds === Kind.Float || right.type.kinds === Kind.Float)) {
    const binds = operator === "+" || operator === "-" ? Binds.Sum : Binds.Product;
    return infix(asNumber(cx, left), operator, asNumber(cx, right), binds, floatType);
  }
  const type = resultOf(cx, left, right);
  const general = (a: Code, b: Code): Code => cx.call(helpers[operator], [a, b], type);
  const operands = [operand(cx, left), operand(cx, right)] as const;
  if ((operator === "/" || operator === "mod") && !isSafeDivisor(right)) return general(...operands);
  const quick = (a: string, b: string): string =>
    operator === "*"
      ? `${cx.outer("Math")}.imul(${a}, ${b})`
      : `(${a} ${operator === "mod" ? "%" : operator} ${b}) | 0`;
  return withIntegerPath(cx, operands, quick, general);
}

function operand(cx: Context, value: Code): Code {
  value.slot?.noteUse(Use.Number);
  return returned(boxed(cx, value.noted));
}

function resultOf(cx: Context, left: Code, right: Code): Code["type"] {
  const scalarKinds = numberKinds | Kind.String;
  const shape = classOf(left.type);
  if (isOnly(left.type, scalarKinds) && isOnly(right.type, scalarKinds)) return numericType;
  const isShape = (of: unknown): boolean => of === "Point" || of === "Rect";
  const other = classOf(right.type);
  if (!(isShape(shape) && (other === shape || isOnly(right.type, scalarKinds)))) return anyType;
  if (other !== shape && !isOnly(right.type, integerKinds)) cx.program.hasFloatGeometry.raise();
  return objectType(shape as string);
}

/** Wraps to 32 bits. A port says so by name, and only where the value can grow that far. */
function wrapped(cx: Context, value: Code): Code {
  const type = integerType(sizes.any);
  if (!cx.isPort) return code(`${bound(value, Binds.Unary)} | 0`, type, Binds.Bits);
  return cx.call("int32", [value], type);
}

/** Sums may be wrapped once, at the end, with the same result. */
function unwrapped(cx: Context, value: Code): Code {
  return (cx.isPort && sums.get(value)) || value;
}

const sums = new WeakMap<Code, Code>();

function onIntegers(cx: Context, operator: Exclude<ArithmeticOperator, "mod">, left: Code, right: Code): Code {
  if (operator === "/") return quotient(cx, left, right);
  const size = operator === "*" ? left.type.size * right.type.size : left.type.size + right.type.size;
  const fits = size < sizes.any && (cx.isPort || (left.constant !== undefined && right.constant !== undefined));
  if (operator === "*") {
    if (fits) return infix(left, operator, right, Binds.Product, integerType(size));
    return code(`${cx.outer("Math")}.imul(${left.text}, ${right.text})`, integerType(sizes.any));
  }
  if (fits) return infix(left, operator, right, Binds.Sum, integerType(size));
  const sum = infix(unwrapped(cx, left), operator, unwrapped(cx, right), Binds.Sum, integerType(sizes.any));
  const result = wrapped(cx, sum);
  sums.set(result, sum);
  return result;
}

function isSafeDivisor({ constant }: Code): boolean {
  return typeof constant === "number" && constant !== 0 && constant !== -1;
}

function quotient(cx: Context, left: Code, right: Code): Code {
  if (!isSafeDivisor(right)) return cx.call("quotient", [left, right], integerType(left.type.size));
  const exact = infix(left, "/", right, Binds.Product, floatType);
  const type = integerType(Math.ceil(left.type.size / right.type.size));
  return cx.isPort ? code(`${cx.outer("Math")}.trunc(${exact.text})`, type) : wrapped(cx, exact);
}

function modulo(cx: Context, left: Code, right: Code): Code {
  const type = integerType(Math.min(left.type.size, right.type.size));
  if (!isSafeDivisor(right)) return cx.call("remainder", [left, right], type);
  const result = infix(left, "%", right, Binds.Product, type);
  return cx.isPort ? result : wrapped(cx, result);
}

export function negation(cx: Context, value: Code): Code {
  const { type } = value;
  const isPlain = type.kinds === Kind.Float || (isOnly(type, integerKinds) && type.size < sizes.any && cx.isPort);
  if (type.kinds === 0) return pending;
  if (!isPlain) return arithmetic(cx, isOnly(type, integerKinds) ? "-" : "*", ...negationOperands(value));
  const number = asNumber(cx, value);
  return code(`-${bound(number, Binds.Call)}`, number.type, Binds.Unary);
}

function negationOperands(value: Code): [Code, Code] {
  return isOnly(value.type, integerKinds) ? [numberLiteral(0), value] : [value, numberLiteral(-1)];
}
