/** `x.name` and `x[i]`, where the type of `x` is not known until the script runs. */

import { running } from "../player/running.ts";
import { lingoName } from "../player/scripts/handlers.ts";
import { setField } from "../player/scripts/variable-checks.ts";
import { CastLib } from "../script/member/cast-lib.ts";
import { member } from "../script/member/member.ts";
import { GAINED, Script } from "../script/script.ts";
import { Sprite } from "../script/sprite/sprite.ts";
import { asDeclared, fieldsOf, LOOK_UP_TURNS, termOf } from "../script/term-tables.ts";
import type { LingoSymbol } from "../values/index.ts";
import {
  ANY_TERM,
  boxFloat,
  brief,
  type ChunkKind,
  Compound,
  Coordinates,
  char,
  chunkCount,
  expectedButFound,
  Float,
  isInteger,
  item,
  LingoError,
  LingoObject,
  List,
  line,
  nearestName,
  Point,
  PropList,
  Rect,
  spend,
  symbol,
  toInteger,
  toText,
  unexpected,
  type Value,
  Vector,
  word,
} from "../values/index.ts";
import { coreFunction } from "./core-functions.ts";
import { askPlaceholder } from "./placeholders.ts";

/** An ancestor chain longer than this is a loop. */
const longestAncestry = 100;

/** `library.member`, on its way to an index or a count. */
class MembersOf extends LingoObject {
  constructor(readonly library: CastLib) {
    super();
  }

  get ilk(): string {
    return "list";
  }
}

function ancestorOf(instance: Script): Script | undefined {
  const { ancestor } = instance as { ancestor?: Value };
  return ancestor instanceof Script ? ancestor : undefined;
}

/** The instance that holds a property: the target, one of its ancestors or, for a sprite, one of its behaviors. */
function holderOf(target: Value, key: string): Script | undefined {
  if (target instanceof Sprite) {
    const holders = target.scriptInstanceList.items.map((each) => each instanceof Script && holderOf(each, key));
    return holders.find((holder) => holder instanceof Script);
  }
  let holder = target instanceof Script ? target : undefined;
  for (let depth = 0; holder && depth < longestAncestry; depth++, holder = ancestorOf(holder)) {
    if (fieldsOf(holder).has(key) || holder[GAINED]?.findPos(symbol(key))) return holder;
  }
  return undefined;
}

function read(holder: Script, key: string): Value {
  const field = fieldsOf(holder).get(key);
  return field === undefined ? holder[GAINED]?.getaProp(symbol(key)) : Reflect.get(holder, field);
}

function write(holder: Script, name: LingoSymbol, value: Value): void {
  const field = fieldsOf(holder).get(name.key);
  if (field !== undefined) {
    setField(holder, field, value);
    return;
  }
  holder[GAINED] ??= new PropList();
  holder[GAINED].setaProp(name, value);
}

/** An instance's own properties, in order. */
export function propertyNames(instance: Script): LingoSymbol[] {
  const gained = (instance[GAINED]?.keys ?? []) as LingoSymbol[];
  return [...[...fieldsOf(instance).values()].map((field) => symbol(lingoName(field))), ...gained];
}

function noProperty(target: Value, name: string, problem = "has no property"): string {
  const own = target instanceof Script ? Object.keys(target).map(lingoName) : [];
  const near = nearestName(name, own);
  return `${brief(target)} ${problem} "${name}"${near ? `. Did you mean "${near}"?` : ""}`;
}

/** `name` is how a message spells it. */
export function propertyOf(target: Value, tag: LingoSymbol, name?: string): Value {
  const { key } = tag;
  spend(LOOK_UP_TURNS);
  const field = target instanceof Script ? fieldsOf(target).get(key) : undefined;
  if (field !== undefined) return (target as unknown as Record<string, Value>)[field];
  if (target instanceof PropList) {
    const found = target.getaProp(tag);
    if (found !== undefined) return found;
    if (key === "count") return target.count;
    return key === "ilk" || key === "listp" ? coreFunction(key)?.(target) : undefined;
  }
  if (target instanceof Point || target instanceof Rect) {
    const position = (target instanceof Point ? pointNames : rectNames).indexOf(key) + 1;
    if (position) return target.getAt(position);
  }
  const term = typeof target === "object" && !(target instanceof Script) ? termOf(target, key) : undefined;
  if (term?.get) return asDeclared(key, term.get.call(target as object));
  const holder = holderOf(target, key);
  if (holder) return read(holder, key);
  return derivedProperty(target, name ?? tag.name, key);
}

/** Read by position, a coordinate that is a whole float stays one. */
const pointNames = ["loch", "locv"];
const rectNames = ["left", "top", "right", "bottom"];

function derivedProperty(target: Value, name: string, key: string): Value {
  if (key === "count") return count(target);
  if (key === "script" && target instanceof Script) return sharedInstanceOf(target);
  if (key === "name" && target instanceof Script && target.ilk === "xtra") return running().scripts.nameOf(target);
  // A sprite with no behaviors, or an object with no sprite, is common enough that Director lets these pass.
  if (key === "spritenum" && target instanceof Script) return undefined;
  if (key === "member" && target instanceof CastLib) return new MembersOf(target);
  if (key === "length" && target instanceof Vector) return boxFloat(target.magnitude);
  const [, chunkKind] = (typeof target === "string" && /^(char|word|item|line)s?$/.exec(key)) || [];
  if (chunkKind) return chunksOf(target as string, chunkKind as ChunkKind);
  const derive = coreFunction(key);
  if (derive) return derive(target);
  const method = target instanceof Compound ? termOf(target, key)?.value : undefined;
  if (method?.length === 0) return method.call(target as object);
  const remembered = askPlaceholder(target, name);
  if (remembered) return remembered.value;
  const fault = noProperty(target, name);
  if (!(target === undefined || target instanceof Sprite || target instanceof Script)) throw new LingoError(fault);
  running().tolerate(fault);
  return undefined;
}

function chunksOf(text: string, kind: ChunkKind): List {
  const read = { char, word, item, line }[kind];
  return new List(Array.from({ length: chunkCount(text, kind) }, (_, index) => read(text, index + 1)));
}

export function sharedInstanceOf(instance: Script): Script {
  return running().scripts.sharedInstance(instance.constructor as new () => Script) as Script;
}

/** @notLingo `target.name`. More names go further in, as `target.a.b` does. */
export function getProperty(target: Value, name: string, ...further: string[]): Value {
  let found = propertyOf(target, symbol(name), name);
  for (const next of further) found = propertyOf(found, symbol(next), next);
  return found;
}

/** @notLingo `target.name = value`. */
export function setProperty(target: Value, name: string, value: Value): void {
  storeProperty(target, symbol(name), value, name);
}

export function storeProperty(target: Value, tag: LingoSymbol, value: Value, name?: string): void {
  spend(LOOK_UP_TURNS);
  const field = target instanceof Script ? fieldsOf(target).get(tag.key) : undefined;
  if (field !== undefined) {
    setField(target as Script, field, value);
    return;
  }
  if (target instanceof PropList) {
    target.setaProp(tag, value);
    return;
  }
  const term = typeof target === "object" && !(target instanceof Script) ? termOf(target, tag.key) : undefined;
  const holder = term ? undefined : holderOf(target, tag.key);
  if (term?.set) term.set.call(target as object, value);
  else if (holder) write(holder, tag, value);
  else if (!askPlaceholder(target, name ?? tag.name, { value })) {
    const fault = noProperty(target, name ?? tag.name, term ? "does not let a script set" : undefined);
    if (!(target instanceof Sprite)) throw new LingoError(fault);
    running().tolerate(fault);
  }
}

function isPosition(index: Value): boolean {
  return typeof index === "number" || typeof index === "boolean" || index instanceof Float;
}

/** To ActionScript an item is a property, whose name may be a number. */
function hasAnyTerm(target: Value): boolean {
  return typeof target === "object" && ANY_TERM in target;
}

function keyOf(index: Value): LingoSymbol {
  return symbol(toText(isPosition(index) ? toInteger(index) : index));
}

function itemAt(target: Value, index: Value): Value {
  return target instanceof List && isInteger(index) ? target.getAt(index) : itemOfAny(target, index);
}

function itemOfAny(target: Value, index: Value): Value {
  if (target instanceof PropList) return isPosition(index) ? target.getAt(toInteger(index)) : target.getaProp(index);
  if (target instanceof List || target instanceof Coordinates) return target.getAt(toInteger(index));
  if (target instanceof MembersOf) return member(index as string, target.library);
  if (hasAnyTerm(target)) return propertyOf(target, keyOf(index));
  if (!(target instanceof Script)) throw unexpected("a list", target);
  const key = isPosition(index) ? propertyNames(target)[toInteger(index) - 1]?.key : toText(index).toLowerCase();
  const holder = key === undefined ? undefined : holderOf(target, key);
  return holder && read(holder, key as string);
}

/**
 * The item at a position of a list, or the value of a property: `list[index]`.
 * @pure
 */
export function getAt(list: Value, index: Value, ...further: Value[]): Value {
  let found = itemAt(list, index);
  for (const next of further) found = itemAt(found, next);
  return found;
}

/** Replaces the item at a position of a list, or the value of a property: `list[index] = value`. */
export function setAt(list: Value, index: Value, value: Value): void {
  if (list instanceof PropList && !isPosition(index)) list.setaProp(index, value);
  else if (list instanceof List || list instanceof PropList) list.setAt(toInteger(index), value);
  else if (list instanceof Coordinates) list.setAt(toInteger(index), value);
  else if (list instanceof Script) {
    const name = (isPosition(index) && propertyNames(list)[toInteger(index) - 1]) || symbol(toText(index));
    write(holderOf(list, name.key) ?? list, name, value);
  } else if (hasAnyTerm(list)) storeProperty(list, keyOf(index), value);
  else throw unexpected("a list", list);
}

/**
 * The number of items in a list, or of properties in an object.
 * @pure
 * @range count
 */
export function count(list: Value): number {
  if (list instanceof Compound) return list.parts.length;
  if (list instanceof MembersOf) return list.library.memberCount;
  return list instanceof Script ? propertyNames(list).length : noItems(list).length;
}

/** For what is no list. Director went through VOID as through an empty one. */
function noItems(value: Value): readonly Value[] {
  const fault = expectedButFound("a list", value);
  if (value !== undefined) throw new LingoError(fault);
  running().tolerate(fault);
  return [];
}

/** @notLingo What `repeat with x in list` goes through. */
export function itemsOf<T extends Value>(list: Value & Iterable<T>): Iterable<T>;
export function itemsOf(list: Value): Iterable<Value>;
export function itemsOf(list: Value): Iterable<Value> {
  return list instanceof List || list instanceof PropList ? list : partsOf(list);
}

/** The same, as an array. It follows any change that the loop makes. */
export function partsOf(list: Value): readonly Value[] {
  if (!(list instanceof Coordinates)) return list instanceof Compound ? list.parts : noItems(list);
  const follow = (parts: Value[], _: Value, index: number): Value[] =>
    Object.defineProperty(parts, index, { get: () => list.getAt(index + 1) });
  return list.parts.reduce(follow, []);
}
