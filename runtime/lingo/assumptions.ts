/** The types that values have as a movie plays: noted for `port --learn`, and checked in the port that it writes. */
import { running, runningIfAny } from "../player/running.ts";
import { Member } from "../script/member/member.ts";
import { Script } from "../script/script.ts";
import { Sprite } from "../script/sprite/sprite.ts";
import { brief, Float, isInteger, LingoSymbol, List, Point, PropList, Rect, type Value } from "../values/index.ts";

/** A value's type in a word, or for a script's object `script NAME`. */
function typeWord(value: Value): string {
  if (typeof value === "number") return isInteger(value) ? "integer" : "float";
  if (typeof value !== "object") return value === undefined ? "void" : typeof value;
  if (value instanceof PropList) return "propList";
  if (value instanceof List) return "list";
  if (value instanceof LingoSymbol) return "symbol";
  if (value instanceof Float) return "float";
  if (value instanceof Point || value instanceof Rect) return value instanceof Point ? "point" : "rect";
  if (value instanceof Sprite || value instanceof Member) return value instanceof Sprite ? "sprite" : "member";
  return value instanceof Script ? `script ${running().scripts.nameOf(value) ?? ""}` : "other";
}

/** The types that one player has seen, by the compiler's name for where. */
export class SeenTypes {
  readonly byPlace = new Map<string, Set<string>>();
}

export function saw(value: Value, ...places: string[]): Value {
  const { byPlace } = running().part(SeenTypes);
  const word = typeWord(value);
  for (const place of places) byPlace.set(place, (byPlace.get(place) ?? new Set()).add(word));
  return value;
}

/** It is no `LingoError`, which `value` would swallow. */
class BrokenAssumption extends Error {}

const wordsOfTypes = new Map<string, ReadonlySet<string>>();

function check(value: Value, types: string, what: string): void {
  const words = wordsOfTypes.get(types) ?? new Set(types.split(" | "));
  wordsOfTypes.set(types, words);
  if (words.has(typeWord(value))) return;
  const advice = "Widen the type, or port again with a recording that comes here.";
  throw new BrokenAssumption(`The port assumes that ${what} is ${types}, but it is ${brief(value)}. ${advice}`);
}

type FieldTypes = Readonly<Record<string, string>>;

/** Fields are shared by every movie, so each player keeps what its own port assumes of them. */
class AssumedFields {
  readonly all = new Set<FieldTypes>();
}

export function checkField(name: string, value: Value): void {
  for (const fields of runningIfAny()?.part(AssumedFields).all ?? []) {
    if (Object.hasOwn(fields, name)) check(value, fields[name] as string, `the field "${name}"`);
  }
}

/** Gives a value the type `T`, or stops the movie if it is of none of the `types`, such as `"integer | void"`. */
export type Expected = <T extends Value>(value: Value, types: string) => T;

/**
 * @internal Declares the types that a port assumes of its records' fields, which are checked whenever one is read.
 * Returns the function that checks any other value.
 */
export function assumptions(fields: FieldTypes): Expected {
  return <T extends Value>(value: Value, types: string): T => {
    running().part(AssumedFields).all.add(fields);
    check(value, types, "this value");
    return value as T;
  };
}
