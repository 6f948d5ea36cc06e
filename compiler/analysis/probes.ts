/** A type that a run has shown, which a port checks for. From there on it is proved like any other. */
import type { Program, ScriptInfo } from "../resolve/program.ts";
import type { NodeOf } from "../resolve/tree.ts";
import type { Inference } from "./inference.ts";
import {
  anyType,
  floatType,
  integerType,
  isAny,
  Kind,
  objectType,
  pendingType,
  sizes,
  stringType,
  symbolType,
  type Type,
  voidType,
  widest,
} from "./types.ts";

const typesOfWords: ReadonlyMap<string, Type> = new Map([
  ["void", voidType],
  ["integer", integerType(sizes.any)],
  ["float", floatType],
  ["string", stringType],
  ["symbol", symbolType],
  ["list", objectType("List")],
  ["propList", objectType("PropList")],
  ["point", objectType("Point", { hasFractions: true })],
  ["rect", objectType("Rect", { hasFractions: true })],
  ["sprite", objectType("Sprite")],
  ["member", objectType("Member")],
]);

function scriptCalled(program: Program, title: string): ScriptInfo | undefined {
  const script = program.scriptTitled(title);
  const isAlone = program.scripts.filter((each) => each.title === title).length === 1;
  return isAlone && script?.source.name === title && !title.includes("|") && !script.isStatic ? script : undefined;
}

/** The type that some words stand for, if it is of one sort and so worth a check. */
function typeOfWords(program: Program, words: readonly string[]): Type | undefined {
  let type = pendingType;
  for (const word of words) {
    const script = word.startsWith("script ") ? scriptCalled(program, word.slice("script ".length)) : undefined;
    const added = script ? objectType(script) : typesOfWords.get(word);
    if (!added) return undefined;
    type = widest(type, added);
  }
  const sorts = new Set(type.classes.map((of) => (typeof of === "string" ? of : "Script")));
  const scalarSorts = [Kind.String, Kind.Integer | Kind.Float].filter((kinds) => type.kinds & kinds);
  return !isAny(type) && sorts.size + scalarSorts.length === 1 ? type : undefined;
}

/** Whether a port must write the check: its value is not proved to have a type, and gains one by it. */
export function isChecked({ operand, type }: NodeOf<"probe">): boolean {
  return isAny(operand.type) && !isAny(type);
}

export function probeType(inference: Inference, { operand, types }: NodeOf<"probe">): Type {
  const given = inference.type(operand);
  if (!types) return anyType;
  return (isAny(given) && typeOfWords(inference.movie.program, types)) || given;
}
