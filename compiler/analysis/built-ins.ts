/** The types of calls to the vocabulary's functions. */
import { senders } from "../resolve/mentions.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import type { Term } from "../vocabulary/index.ts";
import { ANY_NAME, type Audience } from "./by-name.ts";
import { valuesType } from "./containers.ts";
import type { Inference } from "./inference.ts";
import { mayHoldFraction } from "./operators.ts";
import { NUMBER, type Texts } from "./texts.ts";
import {
  anyType,
  booleanType,
  classOf,
  floatType,
  integerKinds,
  integerType,
  isAny,
  isOnly,
  isShape,
  Kind,
  mayBe,
  numberKinds,
  numericType,
  numericTypeOf,
  objectType,
  pendingType,
  sizes,
  stringType,
  symbolType,
  type Type,
  typeOfTerm,
  voidType,
} from "./types.ts";
import { isData } from "./unknown-code.ts";

export function isCoreTerm({ core, name }: Term): boolean {
  return core === true || name === "value" || name === "symbol";
}

/** The name of the message that a call sends, if that is written out. */
export function messageOf({ term, args }: NodeOf<"builtIn">): string | undefined {
  const message = args[senders.get(term.name.toLowerCase())?.message ?? -1];
  return message?.kind === "symbol" ? message.name.key : undefined;
}

/** How each value of a type is spelt when it is made a text. */
export function printedTexts({ kinds, classes, texts }: Type): Texts {
  if (!texts || kinds & (Kind.Unknown | Kind.Float) || classes.some((of) => of !== "LingoSymbol")) return undefined;
  const others = [...(kinds & Kind.Void ? [""] : []), ...(kinds & (Kind.Integer | Kind.Boolean) ? [NUMBER] : [])];
  return others.length > 0 ? [...texts, ...others] : texts;
}

/** The names that a value may be, as that of a message. */
function namesIn(type: Type): readonly string[] {
  const texts = printedTexts(type);
  return texts && !texts.some((text) => text.length > 1 && text.includes(NUMBER)) ? texts.filter(Boolean) : [ANY_NAME];
}

export function builtInType(inference: Inference, node: NodeOf<"builtIn">, isUsed: boolean): Type {
  const { term, args } = node;
  for (const arg of args) inference.type(arg);
  if (isCoreTerm(term)) return coreType(inference, node, term, args);
  if (inference.movie.isWhole) {
    if (term.name !== "tell" && senders.has(term.name.toLowerCase())) return sentType(inference, node, isUsed);
    if (term.name === "script") return scriptType(inference, args[0]?.type ?? voidType);
    noteTerm(inference, node, term.name.toLowerCase());
  }
  const [first, second] = args;
  // Only a limit above 0 is one.
  const isBounded = term.name === "random" && !second && first?.kind === "literal" && Number(first.value) >= 1;
  return isBounded ? integerType(Math.ceil(Number(first.value))) : termType(inference, term, args);
}

/** The script itself is an object that nothing has set up. */
function scriptType(inference: Inference, name: Type): Type {
  const { movie } = inference;
  const titles = name.kinds === Kind.String ? namesIn(name) : [ANY_NAME];
  const isNamed = (title: string): boolean => titles.includes(ANY_NAME) || titles.includes(title.toLowerCase());
  let type = anyType;
  for (const script of name.kinds === 0 ? [] : movie.program.scripts.filter(({ title }) => isNamed(title))) {
    movie.useRaw(script);
    movie.byName.letEscape(script);
    if (!titles.includes(ANY_NAME)) type = inference.join(type, objectType(script));
  }
  return type;
}

/** What follows from the use of a term that hands out scripts or variables, or that has handlers called. */
export function noteTerm(inference: Inference, node: Node, key: string, value?: Node): void {
  const { movie } = inference;
  const { byName, unknownCode, program } = movie;
  if (!movie.isWhole) return;
  if (key === "globals" || key === "showglobals") unknownCode.readGlobals();
  else if (key === "clearglobals") unknownCode.clearGlobals();
  else if (key === "rawnew") byName.forEscaped("raw", (script) => movie.useRaw(script));
  else if (key === "scriptinstancelist") {
    for (const script of program.scripts) if (byName.mayBeOnSprite(script)) byName.letEscape(script);
  } else if (key === "tell" && node.kind === "builtIn") {
    // Whoever is told may be this very movie.
    const setsText = node.args[1]?.type.texts?.some((text) => text.endsWith("script"));
    inference.runs(node, setsText ? anyType : (node.args[1]?.type ?? voidType), "statements");
  } else if (value && key === "scripttext") inference.runs(node, anyType, "statements");
  else if (value && node.kind === "the" && /^(mouse|key|timeout).*script$/.test(key))
    inference.runs(node, value.type, "statements");
  else if (value && key === "timeouthandler") callBack(inference, node, value.type);
}

/** A timeout, or a parser, calls a handler later on: one of an object or of the movie. */
export function callBack(inference: Inference, node: Node, name: Type): void {
  for (const key of messagesNamed(inference, node, name))
    for (const audience of ["objects", "movie"] as const)
      inference.movie.byName.send(audience, key, [anyType, anyType]);
}

function messagesNamed(inference: Inference, node: Node, name: Type): readonly string[] {
  const keys = name.kinds === 0 ? [] : namesIn(name);
  if (keys.includes(ANY_NAME)) inference.noteOpening(node, "message");
  return keys.includes(ANY_NAME) && !inference.isLive ? [] : keys;
}

/** For a function or a method of the runtime, whose arguments have their types. */
export function termType(inference: Inference, term: Term, args: readonly Node[], object?: Type): Type {
  const type = typeOfTerm(term);
  const mayKeep = !(term.pure || term.core || term.name === "put") || isAny(type);
  for (const arg of mayKeep ? args : []) inference.escape(arg);
  if (!type.classes.some(isShape)) return type;
  const hasFractions = object?.hasFractions || args.some((arg) => mayHoldFraction(arg.type));
  return hasFractions ? { ...type, hasFractions } : type;
}

function sentType(inference: Inference, node: NodeOf<"builtIn">, isUsed: boolean): Type {
  const { term, args } = node;
  const { movie } = inference;
  const { program, byName } = movie;
  const positions = senders.get(term.name.toLowerCase()) ?? { message: 0, args: 0 };
  const passed = args.slice(positions.args).map(({ type }) => type);
  const isToObjects = term.name.startsWith("call");
  const audiences: Audience[] = isToObjects ? ["objects"] : ["objects", "movie"];
  const inherited = inference.inheritedCall(node);
  if (inherited) return inherited;
  if (isToObjects && args[1]) escapeReceivers(inference, args[1].type);
  let answer = anyType;
  for (const key of messagesNamed(inference, node, args[positions.message]?.type ?? voidType)) {
    if (key === ANY_NAME || program.foreignWords.has(key) || program.hasUnknownScripts)
      for (const type of passed) movie.solver.escape(type);
    for (const audience of audiences) {
      byName.send(audience, key, passed);
      const answers = isUsed ? byName.answersTo(audience, key) : undefined;
      if (answers) answer = inference.join(answer, inference.read(answers));
    }
  }
  return answer;
}

/** `call` only goes through a list, so its objects get the message and the list keeps its type. */
function escapeReceivers(inference: Inference, target: Type): void {
  const items = target.list || target.record ? valuesType(inference, target) : pendingType;
  for (const of of [...target.classes, ...items.classes]) if (typeof of === "object") inference.movie.byName.admit(of);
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
      return args.length > 1 && all(Kind.Integer);
    case "integer":
      return all(numberKinds & ~Kind.Void);
    case "float":
      return all(numberKinds);
    case "atan":
      return !args[1] || !mayBe(args[1].type, Kind.Void);
    default:
      return alwaysFloats.has(name);
  }
}

const alwaysFloats = new Set(["sin", "cos", "tan", "exp", "log", "atan", "power"]);

/** For a function of the core library, whose arguments have their types. */
export function coreType(inference: Inference, node: Node, term: Term, args: readonly Node[]): Type {
  const { name } = term;
  if (name === "value") return evaluatedType(inference, node, args);
  if (!/^(string|length|symbol|abs|sqrt|max|min|integer|float|ilk)$/.test(name) && !alwaysFloats.has(name))
    return termType(inference, term, args);
  if (args.some(({ type }) => type.kinds === 0)) return pendingType;
  const first = args[0]?.type ?? voidType;
  const size = Math.max(0, ...args.map(({ type }) => type.size));
  if (isNative(term, args)) {
    if (name === "integer") return integerType(isOnly(first, integerKinds) ? size : sizes.any);
    if (name === "float" || alwaysFloats.has(name) || first.kinds === Kind.Float) return floatType;
    return integerType(name === "sqrt" ? 2 ** 16 : size);
  }
  if (name === "abs" && args.length === 1 && isOnly(first, numberKinds)) return numericTypeOf(size);
  if (name === "symbol" || name === "string")
    return { ...(name === "symbol" ? symbolType : stringType), texts: printedTexts(first) };
  if (name === "ilk") return args[1] ? (mayBe(args[1].type, Kind.Void) ? anyType : booleanType) : symbolType;
  if (name === "length") return integerType(sizes.count);
  if (name === "integer") return inference.join(integerType(sizes.any), voidType);
  if (name === "max" || name === "min") return extremeType(inference, args);
  return name === "float" ? inference.join(first, numericType) : typeOfTerm(term);
}

function evaluatedType(inference: Inference, node: Node, [text, ...shown]: readonly Node[]): Type {
  // What is no string comes back as it is, and the text may hand on any variable that it is shown.
  for (const each of text ? [text, ...shown] : []) inference.escape(each);
  if (!text || !mayRunCode(text)) return anyType;
  const texts = inference.movie.fixedTexts?.of(text) ?? text.type.texts;
  inference.runs(node, { ...stringType, texts }, "expression");
  if (node.kind === "builtIn" && inference.movie.isWhole)
    node.access = texts?.every(isData) ? { by: "data" } : undefined;
  return anyType;
}

/** Whether what `value` is given may be a text that is more than data. */
export function mayRunCode(text: Node): boolean {
  return mayBe(text.type, Kind.String) && !(text.kind === "probe" && text.types?.join() === "data");
}

function extremeType(inference: Inference, args: readonly Node[]): Type {
  const [first] = args;
  if (args.length > 1) return args.reduce((all: Type, { type }) => inference.join(all, type), pendingType);
  if (first?.type.kinds === Kind.Object && classOf(first.type) === "List")
    return inference.join(valuesType(inference, first.type), integerType(0));
  if (first) inference.escape(first);
  return anyType;
}
