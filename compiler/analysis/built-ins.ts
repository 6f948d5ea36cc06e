/** The types of calls to the vocabulary's functions. */
import { senders } from "../resolve/mentions.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import type { Term } from "../vocabulary/index.ts";
import { Use } from "./cell.ts";
import { valuesType } from "./containers.ts";
import type { Inference } from "./inference.ts";
import { mayHoldFraction } from "./operators.ts";
import { useOfParameter } from "./properties.ts";
import {
  anyType,
  booleanType,
  classOf,
  floatType,
  integerKinds,
  integerType,
  isOnly,
  isShape,
  join,
  Kind,
  letEscape,
  numberKinds,
  numericType,
  numericTypeOf,
  pendingType,
  sizes,
  symbolType,
  type Type,
  typeOfTerm,
  voidType,
} from "./types.ts";

export function isCoreTerm({ core, name }: Term): boolean {
  return core === true || name === "value" || name === "symbol";
}

/** The name of the message that a call sends, if that is written out. */
export function messageOf({ term, args }: NodeOf<"builtIn">): string | undefined {
  const message = args[senders.get(term.name.toLowerCase())?.message ?? -1];
  return message?.kind === "symbol" ? message.name.key : undefined;
}

export function builtInType(inference: Inference, node: NodeOf<"builtIn">, use: number): Type {
  const { term, args } = node;
  for (const arg of args) inference.type(arg, Use.Later);
  if (isCoreTerm(term)) return coreType(inference, term, args);
  const message = term.sends || term.name === "callAncestor" ? messageOf(node) : undefined;
  if (message !== undefined) return sentType(inference, node, message, use);
  const type = termType(inference, term, args);
  if (term.name !== "random") return type;
  const isBounded = args.length > 0 && args.every((arg) => isOnly(arg.type, Kind.Integer));
  if (args.some((arg) => arg.type.kinds === 0)) return pendingType;
  return integerType((isBounded && Math.max(...args.map((arg) => arg.type.size))) || sizes.any);
}

/** For a function or a method of the runtime, whose arguments have their types. */
export function termType(inference: Inference, term: Term, args: readonly Node[], object?: Type): Type {
  const type = typeOfTerm(term);
  const { parameters = [] } = term;
  const mayKeep = !(term.pure || term.core || term.name === "put") || type === anyType;
  const isNumeric = /^(point|rect|bit[A-Z]\w+)$/.test(term.name);
  for (const [index, arg] of args.entries()) {
    const parameter = parameters[index] ?? parameters.at(-1);
    inference.use(arg, isNumeric ? Use.Number : useOfParameter(parameter?.type ?? "Value"));
    if (mayKeep) letEscape(arg.type);
  }
  if (!type.classes.some(isShape)) return type;
  const hasFractions = object?.hasFractions || args.some((arg) => mayHoldFraction(arg.type));
  return hasFractions ? { ...type, hasFractions } : type;
}

function sentType(inference: Inference, { term, args }: NodeOf<"builtIn">, key: string, use: number): Type {
  const { movie } = inference;
  const first = senders.get(term.name.toLowerCase())?.args ?? 0;
  const passed = args.slice(first);
  for (const arg of args) inference.use(arg, arg === args[0] && term.name === "sendSprite" ? Use.Number : Use.Other);
  const types = passed.map(({ type }) => type);
  movie.deliver(key, types, term.name.startsWith("call") ? anyType : undefined);
  if (movie.program.foreignWords.has(key) || movie.program.hasUnknownScripts || !movie.isWhole) {
    for (const type of types) letEscape(type);
    if (use !== Use.Discarded) movie.answerTo(key).leak();
    return anyType;
  }
  // A message that nothing answers gives 0 or VOID.
  return use === Use.Discarded ? anyType : join(inference.read(movie.answerTo(key)), join(voidType, integerType(0)));
}

/** Whether a function of the core library does for these types just what JavaScript's own arithmetic does. */
export function isNative({ name }: Term, args: readonly Node[]): boolean {
  const all = (kinds: number): boolean =>
    args.length > 0 && args.every(({ type }) => type.kinds !== 0 && isOnly(type, kinds));
  switch (name) {
    case "sqrt":
    case "abs":
      return args.length === 1 && (all(Kind.Float) || all(integerKinds));
    case "max":
    case "min":
      return args.length > 1 && (all(Kind.Integer) || all(Kind.Float));
    case "integer":
      return all(numberKinds & ~Kind.Void);
    case "float":
      return all(numberKinds);
    default:
      return alwaysFloats.has(name);
  }
}

const alwaysFloats = new Set(["sin", "cos", "tan", "exp", "log", "atan", "power"]);

/** For a function of the core library, whose arguments have their types. */
export function coreType(inference: Inference, term: Term, args: readonly Node[]): Type {
  const { name } = term;
  // The text may hand on, or change what is in, any variable that it is shown.
  if (name === "value") for (const shown of args.slice(1)) inference.release(shown);
  const isText = name === "string" || name === "length" || name === "symbol";
  const isNumber = alwaysFloats.has(name) || name === "abs" || name === "sqrt";
  if (!isText && !isNumber && !/^(max|min|integer|float|ilk)$/.test(name)) return termType(inference, term, args);
  for (const arg of args) inference.use(arg, isText ? Use.Text : isNumber ? Use.Number : Use.Other);
  if (args.some(({ type }) => type.kinds === 0)) return pendingType;
  const first = args[0]?.type ?? voidType;
  const size = Math.max(0, ...args.map(({ type }) => type.size));
  if (isNative(term, args)) {
    if (name === "integer") return integerType(isOnly(first, integerKinds) ? size : sizes.any);
    if (name === "float" || alwaysFloats.has(name) || first.kinds === Kind.Float) return floatType;
    return integerType(name === "sqrt" ? 2 ** 16 : size);
  }
  if (name === "abs" && args.length === 1 && isOnly(first, numberKinds)) return numericTypeOf(size);
  if (name === "symbol") return symbolType;
  if (name === "ilk") return args.length > 1 ? booleanType : symbolType;
  if (name === "length") return integerType(sizes.counter);
  if (name === "integer") return join(integerType(sizes.any), voidType);
  if (name === "max" || name === "min") return extremeType(inference, args);
  return name === "float" ? join(first, numericType) : typeOfTerm(term);
}

function extremeType(inference: Inference, args: readonly Node[]): Type {
  const [first] = args;
  if (args.length > 1) return args.reduce((all: Type, { type }) => join(all, type), pendingType);
  // It would pass by the check on assumed items.
  if (first && classOf(first.type) === "List" && !inference.movie.evidence?.isFromPlay)
    return join(valuesType(inference, first.type), integerType(0));
  if (first) letEscape(first.type);
  return anyType;
}
