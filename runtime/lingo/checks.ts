/** The checks on what a port has learned from a run, and does not prove. */
import { running } from "../player/running.ts";
import { Member } from "../script/member/member.ts";
import { Script } from "../script/script.ts";
import { Sprite } from "../script/sprite/sprite.ts";
import {
  brief,
  Float,
  isInteger,
  LingoSymbol,
  List,
  Point,
  PropList,
  parseLiteral,
  Rect,
  type Value,
} from "../values/index.ts";
import { value } from "./evaluation.ts";

/** A value's type in a word, or for a script's object `script NAME`. */
export function typeWord(value: Value): string {
  if (typeof value === "number") return isInteger(value) ? "integer" : "float";
  if (typeof value !== "object") return value === undefined ? "void" : typeof value === "string" ? "string" : "integer";
  if (value instanceof PropList) return "propList";
  if (value instanceof List) return "list";
  if (value instanceof LingoSymbol) return "symbol";
  if (value instanceof Float) return "float";
  if (value instanceof Point || value instanceof Rect) return value instanceof Point ? "point" : "rect";
  if (value instanceof Sprite || value instanceof Member) return value instanceof Sprite ? "sprite" : "member";
  return value instanceof Script ? `script ${running().scripts.nameOf(value) ?? ""}` : "other";
}

/** It is no `LingoError`, which `value` would swallow. */
export class BrokenAssumption extends Error {}

const PORT_AGAIN = "or port again with --learn and a recording that comes here.";

/** @notLingo Gives a value the type `T`, or stops the movie if it is of none of the `types`, such as `"integer | void"`. */
export function expected<T extends Value>(found: Value, types: string): T {
  const word = typeWord(found);
  if (word !== types && !types.split(" | ").includes(word)) {
    const advice = `Allow for "${word}" here and in the type of what it is put in, ${PORT_AGAIN}`;
    throw new BrokenAssumption(`The port assumes that this value is ${types}, but it is ${brief(found)}. ${advice}`);
  }
  return (typeof found === "boolean" ? Number(found) : found) as T;
}

/** Whether `value` reads something without naming any variable or handler. */
export function isData(text: Value): boolean {
  if (typeof text !== "string" || !/[\p{L}_]/u.test(text)) return true;
  const code = new List();
  return parseLiteral(text, () => code) !== code;
}

/** @notLingo `value(text)`, for a text that is assumed to be only data: numbers, strings, symbols, lists and the like. */
export function dataIn(text: Value): Value {
  if (isData(text)) return value(text);
  const advice = `Write value in place of dataIn, and widen the types of what the text can reach, ${PORT_AGAIN}`;
  throw new BrokenAssumption(`The port assumes that this text is only data, but it is ${brief(text)}. ${advice}`);
}
