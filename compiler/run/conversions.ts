/** How a value of one type is written where another is wanted. A float is a bare number until it must be a `Value`. */
import { anyType, classOf, integerKinds, isOnly, Kind, mayBe, numberKinds, type Type } from "../analysis/types.ts";
import type { Node } from "../resolve/tree.ts";
import { parametersFor, type Term } from "../vocabulary/index.ts";
import type { Emitter } from "./emitter.ts";
import { expression } from "./expressions.ts";

export interface Operand {
  readonly text: string;
  readonly type: Type;
  /** The value of a literal. */
  readonly constant: number | string | boolean | undefined;
}

export const voidOperand: Operand = { text: "undefined", type: { ...anyType, kinds: Kind.Void }, constant: undefined };

export function operand(out: Emitter, node: Node | undefined): Operand {
  if (!node) return voidOperand;
  const type = node.type.kinds === 0 ? anyType : node.type;
  return { text: expression(out, node), type, constant: node.kind === "literal" ? node.value : undefined };
}

export function boxed(out: Emitter, { text, type, constant }: Operand): string {
  const isPlain = type.kinds !== Kind.Float || (typeof constant === "number" && (constant | 0) !== constant);
  return isPlain ? text : `${out.module.support("boxFloat")}(${text})`;
}

export function value(out: Emitter, node: Node | undefined): string {
  return node && node.type.kinds !== Kind.Float ? expression(out, node) : boxed(out, operand(out, node));
}

export function values(out: Emitter, nodes: readonly Node[]): string[] {
  return nodes.map((node) => value(out, node));
}

export function asNumber(out: Emitter, { text, type }: Operand): string {
  if (type.kinds === Kind.Integer || type.kinds === Kind.Float) return text;
  return type.kinds === Kind.Boolean ? `Number(${text})` : out.call("toNumber", text);
}

export function asInteger(out: Emitter, given: Operand): string {
  return isOnly(given.type, integerKinds) ? asNumber(out, given) : out.call("toInteger", given.text);
}

export function asText(out: Emitter, given: Operand): string {
  return given.type.kinds === Kind.String ? given.text : out.call("toText", boxed(out, given));
}

export function asBoolean(out: Emitter, { text, type }: Operand): string {
  if (type.kinds === Kind.Boolean) return text;
  return type.kinds === Kind.Integer ? `(${text} !== 0)` : out.call("toBoolean", text);
}

/** For a variable, whose type holds the value's own. */
export function converted(out: Emitter, given: Operand, to: Type): string {
  if (to.kinds === Kind.Float) return given.text;
  return to.kinds === Kind.Integer ? asInteger(out, given) : boxed(out, given);
}

/** As an argument of the runtime, whose parameter the vocabulary spells so. */
export function asArgument(out: Emitter, given: Operand, spelling: string): string {
  if (spelling === "Value" || spelling === "text") return boxed(out, given);
  if (spelling === "integer") return asInteger(out, given);
  const accepted = spelling.split(" | ");
  const { type } = given;
  if (accepted.includes("undefined") && mayBe(type, Kind.Void)) return boxed(out, given);
  const takesOnly = (...names: string[]): boolean =>
    accepted.every((name) => name === "undefined" || names.includes(name));
  const own = classOf(type);
  if (typeof own === "string" && accepted.includes(own)) return given.text;
  if (accepted.includes("number") && !accepted.includes("Float")) {
    if (type.kinds === Kind.Boolean && accepted.includes("boolean")) return given.text;
    if (isOnly(type, numberKinds) || (!own && takesOnly("number", "Sprite"))) return asNumber(out, given);
  }
  if (takesOnly("boolean")) return asBoolean(out, given);
  return takesOnly("string") ? asText(out, given) : boxed(out, given);
}

export function argumentsFor(out: Emitter, term: Term, args: readonly Node[], numbersAs = "number"): string {
  return parametersFor(term, args.length)
    .map(({ type }, index) => asArgument(out, operand(out, args[index]), type === "number" ? numbersAs : type))
    .join(", ");
}
