import { arithmeticOn, isIdentity, isNeverZero, isTruthyUnlessZero } from "../analysis/operators.ts";
import {
  booleanType,
  classOf,
  floatType,
  integerKinds,
  isAny,
  isOnly,
  isShape,
  Kind,
  mayBe,
  numberKinds,
  scalarKinds,
  sizes,
  type Type,
} from "../analysis/types.ts";
import type { ArithmeticOperator, ComparisonOperator } from "../syntax/tree.ts";
import {
  asBoolean,
  asInteger,
  asKnown,
  asNumber,
  asText,
  asValue,
  isSurely,
  isVoidLiteral,
  literal,
  sorted,
} from "./conversions.ts";
import { valueText } from "./type-texts.ts";
import { binary, call, type Expr, member, prefix, word } from "./typescript/tree.ts";
import type { Code, Writer } from "./writer.ts";

const helpers = { "+": "plus", "-": "minus", "*": "times", "/": "divide", mod: "mod" } as const;

export function math(name: string, args: readonly Expr[]): Expr {
  return call(member(word("Math"), name), args);
}

/** Sums may be wrapped once, at the end, with the same result. */
function unwrapped(expr: Expr): Expr {
  const isWrapped = expr.kind === "call" && expr.callee.kind === "import" && expr.callee.source.name === "int32";
  return (isWrapped && expr.args[0]?.kind === "binary" && expr.args[0]) || expr;
}

/** An integer wraps to 32 bits. A port says so by name, and only where the value can grow that far. */
function onIntegers(out: Writer, operator: ArithmeticOperator, left: Code, right: Code, type: Type): Expr {
  const [a, b] = [left.expr, right.expr];
  if (operator === "/" || operator === "mod") return out.call(operator === "/" ? "quotient" : "remainder", a, b);
  // JavaScript has a negative 0, which a product gives where one side is 0 and the other is negative.
  const isSafe = operator !== "*" || [left, right].some(({ constant }) => Number(constant) > 0);
  if (type.size < sizes.any && isSafe) return binary(a, operator, b);
  return operator === "*" ? math("imul", [a, b]) : out.call("int32", binary(unwrapped(a), operator, unwrapped(b)));
}

export function arithmetic(out: Writer, operator: ArithmeticOperator, left: Code, right: Code, type: Type): Code {
  const on = arithmeticOn(operator, left.type, right.type);
  if (on === "floats" || type.kinds === Kind.Float)
    return { expr: binary(asNumber(out, left).expr, operator, asNumber(out, right).expr), type: floatType };
  if (on === "integers")
    return { expr: onIntegers(out, operator, asInteger(out, left), asInteger(out, right), type), type };
  const expr = out.call(helpers[operator], asValue(out, left), asValue(out, right));
  if (type.list) {
    const item = out.project.texts.declared(out.held(type.list.items));
    const made = call(
      out.use(helpers[operator]),
      [asKnown(out, left), asValue(out, right)],
      item === valueText ? undefined : item,
    );
    return { expr: made, type };
  }
  // What the helpers are declared to give depends on the right side too, unless that may be a list.
  const isRightKnown = !right.isLoose || (type.classes.includes("List") && !isOnly(left.type, scalarKinds));
  const mayBeSymbol = [left, right].some((each) => each.type.classes.includes("LingoSymbol"));
  const mayBeAbsent = type.classes.length > 0 && type.kinds !== Kind.Object;
  const isDeclared =
    !left.isLoose &&
    isRightKnown &&
    !mayBeSymbol &&
    type.kinds !== Kind.Integer &&
    !isAny(type) &&
    type.kinds !== 0 &&
    !mayBeAbsent;
  return isDeclared ? { expr, type } : out.loose(expr, type);
}

export function negation(out: Writer, code: Code, type: Type): Code {
  if (type.kinds === Kind.Float || code.type.kinds === Kind.Float)
    return { expr: prefix("-", asNumber(out, code).expr), type: floatType };
  if (!isOnly(code.type, integerKinds)) return arithmetic(out, "*", code, literal(-1), type);
  const expr = prefix("-", asNumber(out, code).expr);
  return { expr: type.size < sizes.any && code.constant ? expr : out.call("int32", expr), type };
}

const opposites: Readonly<Record<string, string>> = { "===": "!==", "!==": "===" };

export function not({ expr }: Code, onlyTested = false): Code {
  const isNegated = expr.kind === "prefix" && expr.operator === "!";
  if (isNegated && onlyTested) return { expr: expr.operand, type: booleanType };
  const opposite = expr.kind === "binary" && opposites[expr.operator];
  return { expr: opposite ? binary(expr.left, opposite, expr.right) : prefix("!", expr), type: booleanType };
}

export function comparison(out: Writer, operator: ComparisonOperator, left: Code, right: Code): Code {
  if (operator === "=" || operator === "<>") {
    const same = {
      expr: oneWayEquality(out, left, right) ?? oneWayEquality(out, right, left) ?? equality(out, left, right),
      type: booleanType,
    };
    return operator === "=" ? same : not(same);
  }
  const expr =
    isOnly(left.type, numberKinds) && isOnly(right.type, numberKinds)
      ? binary(asNumber(out, left).expr, operator, asNumber(out, right).expr)
      : binary(out.call("compare", operand(out, left), operand(out, right)), operator, literal(0).expr);
  return { expr, type: booleanType };
}

/** A float that is written out compares as it is. */
function operand(out: Writer, code: Code): Expr {
  return typeof code.constant === "number" ? code.expr : asValue(out, code);
}

function identity(out: Writer, left: Code, right: Code): Expr {
  return binary(sorted(out, left), "===", sorted(out, right));
}

/** Whether `===` finds a constant among the values of a type just where `=` does. */
export function isFoundByIdentity(type: Type, other: Code): boolean {
  if (isIdentity(type, other.type)) return true;
  if (!isSurely(other, Kind.Integer) || typeof other.constant !== "number" || other.constant === 0) return false;
  const rivals = Kind.Void | (other.constant === 1 ? 0 : Kind.Boolean);
  return !isAny(type) && mayBe(type, Kind.Integer) && isIdentity({ ...type, kinds: type.kinds & ~rivals }, other.type);
}

export function lowerCased(out: Writer, code: Code): Expr {
  return call(member(asText(out, code).expr, "toLowerCase"), []);
}

/** The plain ways to compare something with a constant. */
function oneWayEquality(out: Writer, code: Code, other: Code): Expr | undefined {
  const { type, isLoose } = code;
  const { constant, expr } = other;
  const wanted = typeof constant === "string" ? undefined : Number(constant);
  if ((type.kinds & ~Kind.Void) === Kind.Boolean && code.constant === undefined && (wanted === 0 || wanted === 1))
    return wanted === 1 ? asBoolean(out, code).expr : not(code).expr;
  if (isVoidLiteral(other) && isNeverZero(type) && !isVoidLiteral(code)) return out.call("voidP", asValue(out, code));
  if ((wanted === 0 || isVoidLiteral(other)) && isTruthyUnlessZero(type)) return not(asBoolean(out, code, true)).expr;
  if (
    typeof constant === "number" &&
    mayBe(type, Kind.Integer) &&
    isFoundByIdentity(type, other) &&
    (isLoose || type.size > 0)
  )
    return identity(out, code, other);
  // Nothing ever sets it.
  if (type.kinds === Kind.Void && isLoose && typeof constant === "number" && constant !== 0)
    return identity(out, code, other);
  const isEmptyList =
    classOf(other.type) === "List" &&
    expr.kind === "call" &&
    expr.callee.kind === "import" &&
    expr.callee.source.name === "list" &&
    expr.args.length === 0;
  if (isEmptyList && classOf(type) === "List" && !isLoose)
    return binary(
      { kind: "member", object: code.expr, name: "count", isOptional: mayBe(type, Kind.Void) },
      "===",
      literal(0).expr,
    );
  if (typeof constant !== "string" || isLoose || (type.kinds & ~Kind.Void) !== Kind.String) return undefined;
  if (!/\p{L}/u.test(constant)) return identity(out, code, other);
  return /^[ -~]*$/.test(constant)
    ? binary(lowerCased(out, code), "===", literal(constant.toLowerCase()).expr)
    : undefined;
}

function equality(out: Writer, left: Code, right: Code): Expr {
  if (isOnly(left.type, numberKinds) && isOnly(right.type, numberKinds))
    return identity(out, asNumber(out, left), asNumber(out, right));
  const shape = classOf(left.type);
  const isSure = ({ type, isLoose }: Code): boolean =>
    !isLoose && type.kinds === Kind.Object && classOf(type) === shape;
  if (isShape(shape) && isSure(left) && isSure(right)) return call(member(left.expr, "equals"), [right.expr]);
  // TypeScript refuses to compare types that have nothing in common.
  const overlap =
    left.type.classes.some((of) => right.type.classes.includes(of)) &&
    !mayBe(left.type, Kind.Float) &&
    !mayBe(right.type, Kind.Float);
  if (overlap && isIdentity(left.type, right.type)) return identity(out, left, right);
  return out.call("equals", operand(out, left), operand(out, right));
}
