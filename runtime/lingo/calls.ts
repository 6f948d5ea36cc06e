/** Calls whose handler is not known until the script runs. */

import { newMember } from "../members/new-member.ts";
import { running } from "../player/running.ts";
import type { Waiting } from "../player/scheduler.ts";
import { answererFor, type Handler, handlersOf, lingoName, takesMe } from "../player/scripts/handlers.ts";
import { makeRaw } from "../player/scripts/raw.ts";
import { Member, member } from "../script/member/member.ts";
import { complete } from "../script/messaging.ts";

import { rawNew, Script } from "../script/script.ts";
import { Sprite } from "../script/sprite/sprite.ts";
import { asDeclared, LOOK_UP_TURNS, termOf } from "../script/term-tables.ts";
import { BuddyApi } from "../script/xtras/buddy-api.ts";
import {
  brief,
  Compound,
  LingoError,
  LingoSymbol,
  List,
  nearestName,
  PropList,
  spend,
  symbol,
  toInteger,
  toText,
  type Value,
} from "../values/index.ts";
import { coreFunction } from "./core-functions.ts";
import { askPlaceholder } from "./placeholders.ts";
import { count, getAt, propertyNames, setAt, sharedInstanceOf } from "./properties.ts";

function invoke(owner: object, key: string, args: Value[]): Value {
  const result = (handlersOf(owner).get(key) as Handler).apply(owner, args);
  return typeof result === "object" ? complete(result as Waiting<Value>) : (result as Value);
}

/** Runs something while an object answers in its descendant's place. */
function answeringFor<T>(receiver: object, owner: object, run: () => T): T {
  const { messages } = running();
  const { active } = messages;
  if (!active || (owner === receiver && active.owner !== owner)) return run();
  const { delivery, caller, level, channel, script, depth } = active;
  messages.active = { delivery, caller, receiver, owner, level, channel, script, depth };
  try {
    return run();
  } finally {
    messages.active = active;
  }
}

function invokeOn(receiver: Script, owner: object, key: string, args: Value[]): Value {
  return answeringFor(receiver, owner, () => invoke(owner, key, takesMe(owner) ? [receiver, ...args] : args));
}

function birth(parent: Script, key: string, args: Value[]): Value {
  const made = parent.constructor as new (...args: Value[]) => Script;
  // A class with no such handler may have a constructor in its place.
  if (!handlersOf(parent).has(key)) return key === "new" ? new made(...args) : makeRaw(made);
  const child = makeRaw(made);
  return invokeOn(child, child, key, args);
}

function handlerNames(target: Script): List {
  const all = [...handlersOf(target.constructor).values(), ...handlersOf(target).values()];
  return new List(
    all.flatMap((handler) => (handler === Script.prototype.toString ? [] : symbol(lingoName(handler.name)))),
  );
}

function birthOfXObject(kind: Script, args: Value[]): Value {
  const made = rawNew(kind);
  return (handlersOf(made).has("mnew") ? invokeOn(made, made, "mnew", args) : undefined) ?? made;
}

/** What every instance answers, unless its script has a handler of that name. */
function instanceMethod(target: Script, key: string, [first, second]: Value[]): { result: Value } | undefined {
  switch (key) {
    case "handler":
      return { result: answererFor(target, toText(first).toLowerCase()) !== undefined };
    case "handlers":
      return { result: handlerNames(target) };
    case "getat":
    case "getprop":
    case "getaprop":
      return { result: getAt(target, first) };
    case "setat":
    case "setprop":
    case "setaprop":
      setAt(target, first, second);
      return { result: undefined };
    case "getpropat":
      return { result: propertyNames(target)[toInteger(first) - 1] };
    case "count":
      return { result: count(target) };
    case "rawnew":
      return { result: rawNew(target) };
    case "mdispose":
      return { result: undefined };
    default:
      return undefined;
  }
}

function listMethod(list: Value & Compound, key: string, args: Value[]): { result: Value } | undefined {
  const [first, second] = args;
  const byPosition = list instanceof List && (key === "getaprop" || key === "getprop");
  if (key === "getat" || byPosition) return { result: getAt(list, first) };
  if (key === "setat" || (list instanceof List && (key === "setaprop" || key === "setprop"))) {
    setAt(list, first, second);
    return { result: undefined };
  }
  if (key === "count") return { result: count(list) };
  const name = key === "deleteprop" && list instanceof List ? "deleteat" : key;
  const method = coreFunction(key) ? undefined : termOf(list, name)?.value;
  return (
    method && { result: asDeclared(key, method.call(list, name.endsWith("at") ? toInteger(first) : first, second)) }
  );
}

function spriteHandlers(target: Sprite, key: string, args: Value[]): { result: Value } | undefined {
  let answer: { result: Value } | undefined;
  for (const behavior of [...target.scriptInstanceList]) {
    const owner = behavior instanceof Script && answererFor(behavior, key);
    if (owner) answer = { result: invokeOn(behavior, owner, key, args) ?? answer?.result };
  }
  return answer;
}

function builtInMethod(target: Value, key: string, args: Value[]): { result: Value } | undefined {
  if (target instanceof Script) return instanceMethod(target, key, args);
  if (target instanceof Compound) return listMethod(target, key, args);
  if (typeof target !== "object") return undefined;
  const term = termOf(target, key === "lineheight" && args.length > 0 ? "heightofline" : key);
  if (term?.value) return { result: asDeclared(key, term.value.apply(target, args)) };
  const answer = target instanceof Sprite ? spriteHandlers(target, key, args) : undefined;
  // Director lets a property be called, as in `lineCount(member "story")`.
  return answer ?? (term?.get && { result: asDeclared(key, term.get.call(target)) });
}

/** @notLingo `target.name(args)`: a handler of an object or of its ancestor, or a method of a list, a sprite or the like. */
export function send(target: Value, name: string, ...args: Value[]): Value {
  const { key } = symbol(name);
  spend(LOOK_UP_TURNS);
  if (target instanceof List && (key === "add" || key === "append")) return void target[key](args[0]);
  if (target instanceof Script) {
    if (key === "new" || key === "birth") return birth(target, key, args);
    // An XObject's mNew gives the object, unless it gives an error's number.
    if (key === "mnew" && target === sharedInstanceOf(target)) return birthOfXObject(target, args);
    const owner = answererFor(target, key);
    if (owner) return invokeOn(target, owner, key, args);
  }
  if (key === "new" && target instanceof LingoSymbol) return newMember(target, args[0] as Member | undefined);
  const answer = builtInMethod(target, key, args);
  if (answer) return answer.result;
  const movieScript = running().scripts.movieHandler(key);
  if (movieScript) return invoke(movieScript, key, [target, ...args]);
  const derive = coreFunction(key);
  if (derive) return derive(target, ...args);
  if (askPlaceholder(target, name)) return undefined;
  throw undefinedHandler(name, target);
}

/** @notLingo `name(args)`: a handler of the first argument if that is an object that has it, or else of a movie script. */
export function callHandler(name: string, ...args: Value[]): Value {
  const { key } = symbol(name);
  const [first] = args;
  spend(LOOK_UP_TURNS);
  const movieScript = handles(first, name) ? undefined : running().scripts.movieHandler(key);
  if (movieScript) return invoke(movieScript, key, args);
  if (handlersOf(BuddyApi).has(key) && !handles(first, name)) return invoke(BuddyApi, key, args);
  if (typeof first === "object") return send(first, name, ...args.slice(1));
  throw new LingoError(`Handler not defined: "${name}"`);
}

/** @notLingo Whether a value is an object with a handler of this name. */
export function handles(target: Value, name: string): boolean {
  const { key } = symbol(name);
  return target instanceof Script && (key === "new" || key === "birth" || answererFor(target, key) !== undefined);
}

function undefinedHandler(name: string, target: Value): LingoError {
  const known = target instanceof Script ? [...handlersOf(target).values()].map((handler) => handler.name) : [];
  const near = nearestName(name, known);
  const whose = target instanceof PropList ? "a property list" : brief(target);
  return new LingoError(`Handler not defined: "${name}" for ${whose}${near ? `. Did you mean "${near}"?` : ""}`);
}

/**
 * A script, by its member's name or number. `script("Ball").new()` makes an object from it.
 * @pure
 * @names member 0
 */
export function script(which: Value, castLib?: string | number): Script {
  if (which instanceof Script) return which;
  const player = running();
  const slot = Member.slotOf(player, member(which as string, castLib));
  const found = player.scripts.ofMember(slot);
  if (!found) throw new LingoError(`Member "${slot.title}" has no script`);
  return found as Script;
}

/** Calls a handler of an object's ancestor, or of the ancestor of each object in a list. `me` stays the object. */
export function callAncestor(message: Value, target: Value, ...args: Value[]): Value {
  const key = toText(message).toLowerCase();
  let result: Value;
  for (const each of target instanceof List ? [...target] : [target]) {
    const { ancestor } = each instanceof Script ? (each as { ancestor?: Value }) : {};
    const owner = ancestor instanceof Script && answererFor(ancestor, key);
    if (owner) result = invokeOn((each as Script).me, owner, key, args);
    else if (!(target instanceof List)) throw undefinedHandler(toText(message), ancestor);
  }
  return result;
}

/** @notLingo Makes an object from a Director 4 factory, as `name(mNew, args)` does. */
export function manufacture(made: Script, args: Value[]): Script {
  if (handlersOf(made).has("mnew")) invokeOn(made, made, "mnew", args);
  return made;
}

/** @notLingo Notes what a handler returned, as `the result`. */
export function keepResult(result: Value): void {
  if (result !== undefined) running().messages.result = result;
}
