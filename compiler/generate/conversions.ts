/** How a value of one type is written where another is wanted. */
import { Use } from "../analysis/slot.ts";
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
  letEscape,
  mayBe,
  numberKinds,
  numericType,
  stringType,
  type Type,
} from "../analysis/types.ts";
import { Binds, bound, type Code, code, infix, literal, quoted } from "./code.ts";
import type { Context } from "./context.ts";

export function numberLiteral(value: number, type: Type = integerType(Math.abs(value))): Code {
  const text = Number.isFinite(value) ? String(value) : `${value < 0 ? "-" : ""}Infinity`;
  return literal(text, type, value);
}

export function stringLiteral(value: string): Code {
  return literal(quoted(value), stringType, value);
}

export function booleanLiteral(value: boolean): Code {
  return literal(String(value), booleanType, value);
}

/** As a `Value` that is only looked at. */
export function boxed(cx: Context, value: Code): Code {
  value.slot?.noteUse(Use.Other);
  if (value.type.kinds !== Kind.Float) return value;
  if (typeof value.constant === "number" && (value.constant | 0) !== value.constant) return value.typed(numericType);
  return cx.isPort
    ? cx.call("float", [value], numericType)
    : code(`${cx.support("boxFloat")}(${value.text})`, numericType);
}

/** As a `Value` that may be kept or changed. */
export function asValue(cx: Context, value: Code): Code {
  letEscape(value.type);
  return boxed(cx, value);
}

/** As a value for a slot, whose type holds the value's own. */
export function convert(cx: Context, value: Code, to: Type): Code {
  value.slot?.noteUse(Use.Other);
  const from = value.type;
  if (from.kinds === 0 || to.kinds === 0) return value;
  if (!to.items) letEscape(from);
  if (to.kinds === Kind.Float) return value;
  if (to.kinds === Kind.Integer) return asInteger(cx, value);
  if (to.of && mayBe(from, Kind.Void) && cx.isPort) {
    return value.text === "undefined" ? cx.call("unset", [], to) : cx.call("coerced", [returned(value)], to);
  }
  return returned(boxed(cx, value));
}

/** TypeScript does not take the result of a `void` function for `undefined`. */
export function returned(value: Code): Code {
  return value.type.kinds === Kind.Void && value.text !== "undefined" && !value.slot
    ? code(`void ${bound(value, Binds.Unary)}`, value.type, Binds.Unary)
    : value;
}

/** As a JavaScript number. */
export function asNumber(cx: Context, value: Code): Code {
  value.slot?.noteUse(Use.Number);
  const { type, constant } = value;
  if (type.kinds === Kind.Integer || type.kinds === Kind.Float || type.kinds === 0) return value;
  if (typeof constant === "boolean") return numberLiteral(Number(constant));
  if (type.kinds === Kind.Boolean) return code(`${cx.outer("Number")}(${value.text})`, integerType(1));
  return cx.call("toNumber", [returned(value)], isOnly(type, integerKinds) ? integerType(type.size) : floatType);
}

export function asInteger(cx: Context, value: Code): Code {
  if (isOnly(value.type, integerKinds)) return asNumber(cx, value);
  value.slot?.noteUse(Use.Number);
  return cx.call(
    "toInteger",
    [value],
    integerType(isOnly(value.type, numberKinds) ? value.type.size || anyType.size : anyType.size),
  );
}

export function asText(cx: Context, value: Code): Code {
  value.slot?.noteUse(Use.Text);
  return value.type.kinds === Kind.String ? value : cx.call("toText", [returned(boxed(cx, value.noted))], stringType);
}

/** As a JavaScript boolean or, if it is only to be tested, as something truthy. */
export function asBoolean(cx: Context, value: Code, onlyTested = false): Code {
  value.slot?.noteUse(Use.Number);
  const { type, constant } = value;
  if (type.kinds === Kind.Boolean || type.kinds === 0) return value;
  if (typeof constant === "number") return booleanLiteral(constant !== 0);
  if (!isOnly(type, integerKinds) || type.kinds === Kind.Void)
    return cx.call("toBoolean", [returned(value)], booleanType);
  if (onlyTested) return value;
  if (type.kinds !== Kind.Integer || cx.narrowed.has(value.text)) return cx.call("toBoolean", [value], booleanType);
  cx.narrow(value.text);
  return infix(value, "!==", numberLiteral(0), Binds.Equality, booleanType);
}

/** As an argument of the runtime, whose parameter the vocabulary spells so. The runtime converts whatever it is given. */
export function asArgument(cx: Context, value: Code, spelling: string): Code {
  if (spelling === "Value") return returned(asValue(cx, value));
  const accepted = spelling.split(" | ");
  const { type } = value;
  const has = (name: string): boolean => accepted.includes(name);
  const takesOnly = (...names: string[]): boolean =>
    accepted.every((name) => name === "undefined" || names.includes(name));
  const own = classOf(type);
  letEscape(type);
  if (typeof own === "string" ? has(own) : own && has("Script")) return value;
  const omittable = has("undefined") && mayBe(type, Kind.Void);
  if (has("number") && !has("Float") && !omittable) {
    if (isOnly(type, Kind.Boolean) && has("boolean")) return value;
    if (isOnly(type, numberKinds) || (!own && takesOnly("number", "Sprite"))) return asNumber(cx, value);
  }
  if (takesOnly("boolean") && !omittable) return asBoolean(cx, value);
  if (takesOnly("string") && !omittable) return asText(cx, value);
  const kinds = kindsSpelt(accepted);
  const passed = returned(boxed(cx, value));
  return (isOnly(passed.type, kinds) && !isAny(type)) || !cx.isPort ? passed : cx.call("coerced", [passed], type);
}

function kindsSpelt(names: readonly string[]): number {
  const kinds = {
    number: Kind.Integer,
    Float: Kind.Float,
    string: Kind.String,
    boolean: Kind.Boolean,
    undefined: Kind.Void,
  };
  return Object.entries(kinds).reduce((all, [name, kind]) => (names.includes(name) ? all | kind : all), 0);
}
