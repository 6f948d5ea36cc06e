/** Code for the vocabulary's functions, properties and methods, and for what is missing from it. */
import { anyType, floatType, integerType, join, numericType, sizes, type Type, typeSpelt } from "../analysis/types.ts";
import type { Expression, Place } from "../syntax/tree.ts";
import type { Term } from "../vocabulary/index.ts";
import { Binds, type Code, code } from "./code.ts";
import type { Context } from "./context.ts";
import { asArgument, asValue, returned, stringLiteral } from "./conversions.ts";
import { voidLiteral } from "./literals.ts";

function sizeOf({ range = "" }: Term): number {
  return { any: sizes.any, clock: sizes.clock, count: sizes.counter }[range] ?? sizes.measure;
}

export function typeOfTerm(term: Term): Type {
  const type = termTypes.get(term) ?? readType(term);
  termTypes.set(term, type);
  return type;
}

const termTypes = new Map<Term, Type>();

function readType(term: Term): Type {
  if (term.type === "number") return term.float ? floatType : integerType(sizeOf(term));
  const type = typeSpelt(term.type, sizeOf(term));
  return term.float ? join(type, numericType) : type;
}

/** Lingo lets a call have too many arguments, or too few. */
export function argumentsFor(cx: Context, { parameters = [] }: Term, args: readonly Code[]): Code[] {
  const last = parameters.at(-1);
  const passed: Code[] = [];
  for (let index = 0; ; index++) {
    const parameter = parameters[index] ?? (last?.rest ? last : undefined);
    if (!parameter || (index >= args.length && (parameter.optional || parameter.rest))) return passed;
    passed.push(asArgument(cx, args[index] ?? voidLiteral, parameter.type));
  }
}

/** Lets whatever a call has begun to wait for finish first. */
export function awaited(cx: Context, call: Code): Code {
  if (!cx.canWait) return call;
  cx.handler.waits.raise();
  return code(`yield ${call.text}`, anyType, Binds.Yield);
}

/** Marks what cannot be compiled. It is an error if the movie comes to it. */
export function unsupported(cx: Context, term: string, place: Place, operands: readonly Code[] = []): Code {
  cx.find("unsupported", term, place);
  return failure(cx, `${term} is not supported`, operands);
}

export function failure(cx: Context, message: string, operands: readonly Code[] = []): Code {
  return cx.call(
    "unsupported",
    [stringLiteral(message), ...operands.map((each) => returned(asValue(cx, each)))],
    anyType,
  );
}

/** Notes, for `check`, a setting that changed something in Director and does not here. */
export function noteSetting(cx: Context, term: Term | undefined, place: Place): void {
  if (term?.matters) cx.find("remembered", term.name, place);
}

/** Notes a member or a marker that a script names, for `check` to look for. */
export function noteReference(cx: Context, kind: "member" | "marker", node: Expression | undefined): void {
  if (node?.kind === "string") cx.find(kind, node.value, node);
}
