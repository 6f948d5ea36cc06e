/** How a value of one type is written where another is wanted. */

import { isTruthyUnlessZero } from "../analysis/operators.ts";
import {
  anyType,
  booleanType,
  classOf,
  floatType,
  integerKinds,
  integerType,
  isAny,
  isOnly,
  Kind,
  mayBe,
  numberKinds,
  numericType,
  scalarType,
  stringType,
  type Type,
  voidType,
} from "../analysis/types.ts";
import { quoted } from "../quoting.ts";
import type { Held } from "./holding.ts";
import { isUnion, shownKinds, valueText } from "./type-texts.ts";
import { binary, call, type Expr, prefix, word } from "./typescript/tree.ts";
import type { Code, Writer } from "./writer.ts";

export function literal(value: number | string | boolean | undefined, isFloat = false): Code {
  if (value === undefined) return { expr: word("undefined"), type: voidType };
  const text = typeof value === "string" ? quoted(value) : value === Math.PI ? "Math.PI" : String(value);
  const number = isFloat ? floatType : integerType(Math.abs(Number(value)));
  const type =
    typeof value === "string"
      ? stringType
      : typeof value === "boolean"
        ? scalarType(Kind.Boolean, Number(value))
        : number;
  return { expr: { kind: "word", text, isLiteral: true }, type, constant: value };
}

export function isVoidLiteral({ expr }: Code): boolean {
  return expr.kind === "word" && expr.text === "undefined";
}

/** Whether it is of just these kinds, and TypeScript knows so. */
export function isSurely({ type, isLoose }: Code, kinds: number): boolean {
  return !isLoose && type.kinds === kinds;
}

/** As a `Value`. */
export function asValue(out: Writer, code: Code): Expr {
  const { expr, constant, isCommand } = code;
  if (isCommand) return prefix("void", expr);
  const isWhole = typeof constant !== "number" || (constant | 0) === constant;
  return isSurely(code, Kind.Float) && isWhole ? out.call("float", expr) : expr;
}

/** For a function that reads only its magnitude. */
function asOperand({ expr, isCommand }: Code): Expr {
  return isCommand ? prefix("void", expr) : expr;
}

/** As something that TypeScript knows the type of. */
export function asKnown(out: Writer, code: Code): Expr {
  return code.isLoose && !code.isNumeric
    ? call(out.use("coerced"), [code.expr], out.project.texts.of(code.type))
    : code.expr;
}

/** Whether it is of these kinds, or else VOID, and `??` can tell which. */
function isOptional(code: Code, kinds: number): boolean {
  return (
    !code.isLoose && isOnly(code.type, kinds | Kind.Void) && mayBe(code.type, kinds) && mayBe(code.type, Kind.Void)
  );
}

/** As a JavaScript number. */
export function asNumber(out: Writer, code: Code): Code {
  const { type, constant } = code;
  if (isSurely(code, Kind.Integer) || isSurely(code, Kind.Float)) return code;
  if (typeof constant === "boolean" || isVoidLiteral(code)) return literal(Number(constant ?? 0));
  const result = isOnly(type, integerKinds) ? integerType(type.size) : floatType;
  if (code.asNumber) return { expr: code.asNumber, type: result };
  if (code.isLoose || !isOnly(type, integerKinds) || type.kinds === Kind.Void)
    return { expr: out.call("toNumber", asOperand(code)), type: result };
  const present = mayBe(type, Kind.Void) ? binary(code.expr, "??", literal(0).expr) : code.expr;
  return { expr: mayBe(type, Kind.Boolean) ? call(word("Number"), [present]) : present, type: result };
}

export function asInteger(out: Writer, code: Code): Code {
  if (isOnly(code.type, integerKinds)) return asNumber(out, code);
  return { expr: out.call("toInteger", code.asNumber ?? code.expr), type: integerType(anyType.size) };
}

export function asText(out: Writer, code: Code): Code {
  if (isSurely(code, Kind.String)) return code;
  if (isOptional(code, Kind.String)) return { expr: binary(code.expr, "??", literal("").expr), type: stringType };
  if (!code.isLoose && isPrintedAlike(code.type) && !mayBe(code.type, Kind.Void))
    return { expr: { kind: "template", parts: [code.expr] }, type: stringType };
  return { expr: out.call("toText", asValue(out, code)), type: stringType };
}

/** JavaScript prints integers, strings and symbols as Lingo does, and nothing else. VOID is left to the caller. */
function isPrintedAlike(type: Type): boolean {
  const printed = Kind.Integer | Kind.String | (type.classes.every((of) => of === "LingoSymbol") ? Kind.Object : 0);
  return isOnly(type, printed | Kind.Void) && mayBe(type, printed);
}

/** As a part of a template. */
export function asPrintable(out: Writer, code: Code): Expr {
  const { type, expr } = code;
  if (!isPrintedAlike(type)) return asText(out, code).expr;
  return mayBe(type, Kind.Void) ? binary(expr, "??", literal("").expr) : expr;
}

/** As a JavaScript boolean or, if it is only to be tested, as something truthy. */
export function asBoolean(out: Writer, code: Code, onlyTested = false): Code {
  const { type, constant, expr } = code;
  if (isSurely(code, Kind.Boolean)) return code;
  if (typeof constant === "number") return literal(constant !== 0);
  if (onlyTested && isTruthyUnlessZero(type)) return { expr: { ...expr, testsObject: true }, type: booleanType };
  const isTruthy = isOnly(type, integerKinds) && type.kinds !== Kind.Void;
  if (isTruthy && onlyTested) return { expr, type: booleanType };
  if (isSurely(code, Kind.Integer))
    return { expr: binary(sorted(out, code), "!==", sorted(out, literal(0))), type: booleanType };
  return { expr: isTruthy ? call(word("Boolean"), [expr]) : out.call("toBoolean", asOperand(code)), type: booleanType };
}

/** Notes on its expression what sorts of value TypeScript may take it for. */
export function sorted(out: Writer, { expr, type, isLoose }: Code): Expr {
  const kinds = shownKinds(type);
  const isSymbol = type.classes.includes("LingoSymbol") || isAny(type);
  const sorts = (kinds & (Kind.Integer | Kind.Float) ? 1 : 0) | (kinds & Kind.String ? 2 : 0) | (isSymbol ? 4 : 0);
  expr.narrowing = { sorts, isUnion: expr.narrowing?.isUnion ?? (isLoose || isUnion(out.project.texts.of(type))) };
  return expr;
}

function cast(out: Writer, code: Code): Expr {
  return isVoidLiteral(code) ? out.call("unset") : out.call("coerced", asValue(out, code));
}

function boxed(out: Writer, code: Code): Code {
  if (isSurely(code, Kind.Float)) return { expr: asValue(out, code), type: numericType };
  return code.isCommand ? { expr: asValue(out, code), type: code.type } : code;
}

/** As a value for a held, whose type holds the value's own. */
export function stored(out: Writer, code: Code, held: Held): Code {
  const { type: to, isBoxed } = held;
  const { texts } = out.project;
  if (texts.declared(held) === valueText) return boxed(out, code);
  if (to.kinds === Kind.Float && !isBoxed) return asNumber(out, code);
  if (to.kinds === Kind.Integer) return asInteger(out, code);
  if (to.kinds === Kind.Boolean) return isVoidLiteral(code) ? literal(false) : asBoolean(out, code);
  if (to.kinds === Kind.String) return isVoidLiteral(code) ? literal("") : asText(out, code);
  const fits = !code.isLoose && (shownKinds(code.type) & ~shownKinds(to)) === 0 && texts.of(code.type) !== valueText;
  const isPlainVoid = code.type.kinds === Kind.Void && !code.isLoose && (shownKinds(to) & Kind.Void) !== 0;
  return fits || isPlainVoid || (code.isNumeric && mayBe(to, Kind.Float))
    ? boxed(out, code)
    : { expr: cast(out, code), type: to };
}

const kindsSpelt: Readonly<Record<string, number>> = {
  number: Kind.Integer,
  Float: Kind.Float,
  string: Kind.String,
  boolean: Kind.Boolean,
  undefined: Kind.Void,
};

/** As an argument of the runtime, whose parameter the vocabulary spells so. The runtime converts whatever it is given. */
export function asArgument(out: Writer, code: Code, spelling: string): Expr {
  if (spelling === "Value" || spelling === "text") return asValue(out, code);
  if (spelling === "integer") return asInteger(out, code).expr;
  const accepted = spelling.split(" | ");
  const { type } = code;
  const has = (name: string): boolean => accepted.includes(name);
  const takesOnly = (...names: string[]): boolean =>
    accepted.every((name) => name === "undefined" || names.includes(name));
  const own = classOf(type);
  const isOmittable = has("undefined") && mayBe(type, Kind.Void);
  const isWanted = typeof own === "string" ? has(own) : own && has("Script");
  if (!isWanted && !isOmittable) {
    if (has("number") && !has("Float")) {
      if (isSurely(code, Kind.Boolean) && has("boolean")) return code.expr;
      if (isOnly(type, numberKinds) || (!own && takesOnly("number", "Sprite"))) return asNumber(out, code).expr;
    }
    if (takesOnly("boolean")) return asBoolean(out, code).expr;
    if (takesOnly("string")) return asText(out, code).expr;
  }
  const kinds = accepted.reduce((all, name) => all | (kindsSpelt[name] ?? 0), Kind.Object as number);
  const areClassesWanted = type.classes.every((of) => has(typeof of === "string" ? of : "Script"));
  if (code.isNumeric && has("number") && has("Float")) return code.expr;
  const fits = !code.isLoose && !isAny(type) && (shownKinds(type) & ~kinds) === 0 && areClassesWanted;
  return fits ? asValue(out, code) : out.call("coerced", asValue(out, code));
}

/** The value that a port gives a variable or a property that Lingo leaves VOID. Objects have none. */
export function startingValue(type: Type): Expr | undefined {
  const kinds = shownKinds(type);
  if (kinds & Kind.Void || kinds === 0) return literal(undefined).expr;
  if (kinds === Kind.Object) return undefined;
  return literal(kinds & (Kind.Integer | Kind.Float) ? 0 : kinds & Kind.Boolean ? false : "").expr;
}
