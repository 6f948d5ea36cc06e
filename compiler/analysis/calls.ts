/** The types of calls to the movie's handlers, and to the methods of the runtime's objects. */

import type { HandlerInfo } from "../resolve/program.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import { classes, functions, isDirectorTerm, membersNamed } from "../vocabulary/index.ts";
import { narrowFor, narrowToList, objectTypeOf } from "./assuming.ts";
import { coreType, termType } from "./built-ins.ts";
import { anyCell, Use } from "./cell.ts";
import { containerMethodType, reachByKey, storeCoordinate } from "./containers.ts";
import type { Inference } from "./inference.ts";
import { placesOfVariable } from "./places.ts";
import {
  anyType,
  classesOf,
  classOf,
  integerType,
  isAbsent,
  isAny,
  isShape,
  join,
  letEscape,
  objectType,
  pendingType,
  sizes,
  type Type,
  voidType,
} from "./types.ts";

type Call = NodeOf<"call" | "method">;

/** Whether a JavaScript call has a place for every argument that matters. */
function fits({ needed }: Call, { isVariadic, parameters }: HandlerInfo): boolean {
  return isVariadic || needed <= parameters.length;
}

/** A call whose handlers are known. Several share their cells, so that one call serves for all. */
function directType(inference: Inference, node: Call, callees: readonly HandlerInfo[]): Type {
  const { movie } = inference;
  const longest = callees.reduce((a, b) => (b.parameters.length > a.parameters.length ? b : a));
  const parameters = movie.parametersOf(longest);
  for (const other of callees.length > 1 ? callees : []) {
    movie.resultOf(other).unite(movie.resultOf(longest));
    for (const [index, { cell }] of movie.parametersOf(other).entries()) parameters[index]?.cell.unite(cell);
  }
  for (const [index, parameter] of parameters.entries()) {
    const arg = node.args[index];
    if (arg) narrowFor(inference, arg, parameter.cell, placesOfVariable(longest, parameter), parameter.name.text);
    if (arg) inference.store(arg, parameter.cell);
    else parameter.cell.add(voidType);
    if (!arg) movie.omitted.add(parameter);
  }
  for (const arg of node.args.slice(parameters.length)) inference.store(arg, anyCell);
  node.access = { by: "handler", callees: [longest, ...callees.filter((each) => each !== longest)] };
  return inference.readInto(node, movie.resultOf(longest));
}

/** Whether only the movie's Lingo can answer to a name. */
function isOnlyHandler({ movie: { program, isWhole } }: Inference, key: string): boolean {
  const isBuiltIn =
    membersNamed(key).length > 0 || functions.has(key) || isDirectorTerm(key) || /^m(new|dispose)$/.test(key);
  const isKnown = isWhole && !program.hasUnknownScripts && !program.foreignWords.has(key);
  return isKnown && !isBuiltIn && key !== "new" && key !== "birth" && program.handlersNamed.has(key);
}

/** A call whose handler is found as the movie plays. `isHandled` says that only a script can take it. */
function sentType(
  inference: Inference,
  key: string,
  receiver: Node | undefined,
  args: readonly Node[],
  use: number,
  isHandled: boolean,
): Type {
  const { movie } = inference;
  const all = receiver ? [receiver, ...args] : args;
  for (const each of all) inference.use(each, Use.Other);
  movie.deliver(
    key,
    args.map(({ type }) => type),
    receiver?.type,
  );
  if (isHandled || isOnlyHandler(inference, key))
    return use === Use.Discarded ? anyType : join(inference.read(movie.answerTo(key)), voidType);
  for (const each of all) letEscape(each.type);
  if (use !== Use.Discarded) movie.answerTo(key).leak();
  const [first, second] = args;
  if (
    receiver &&
    /^[gs]et(at|a?prop)$/.test(key) &&
    (isAny(receiver.type) || receiver.type.classes.some((of) => typeof of === "object"))
  )
    reachByKey(inference, receiver.type, first, key.startsWith("set") ? second : undefined);
  return anyType;
}

export function callType(inference: Inference, node: NodeOf<"call">, use: number): Type {
  const { callee, isOwn, args, name } = node;
  const { program, isWhole } = inference.movie;
  for (const arg of args) inference.type(arg, Use.Later);
  const [first] = args;
  const mayBeRival = (type: Type): boolean => isAny(type) || type.classes.some((of) => typeof of === "object");
  const isSure =
    isOwn || (isWhole && (program.handlersNamed.get(name.key)?.areStatic || !first || !mayBeRival(first.type)));
  if (callee && isSure && (!isWhole || fits(node, callee))) return directType(inference, node, [callee]);
  node.access = { by: "name" };
  if (isOwn && callee?.receiver) return sentType(inference, name.key, undefined, args, use, false);
  const factory = program.factories.get(name.key);
  if (factory)
    inference.movie.deliver(
      "mnew",
      args.map(({ type }) => type),
    );
  const isHandled = isWhole && callee !== undefined && !program.foreignWords.has(name.key);
  return sentType(inference, name.key, first, args.slice(1), use, isHandled);
}

/** The handler that each script among a type's values has for a call, if all can be called in one way. */
function calleesOf(inference: Inference, node: NodeOf<"method">): HandlerInfo[] | undefined {
  const { object, name } = node;
  const { isWhole } = inference.movie;
  if ((!isWhole && object.kind !== "me") || name.key === "new" || name.key === "birth") return undefined;
  const callees = classesOf(object.type).map((of) => (typeof of === "object" ? of.handlers.get(name.key) : undefined));
  const [first] = callees;
  const isAlike = (callee?: HandlerInfo): callee is HandlerInfo =>
    callee?.receiver !== undefined && callee.js === first?.js && (callees.length === 1 || !callee.isVariadic);
  return first && callees.every(isAlike) && (!isWhole || callees.some((each) => fits(node, each)))
    ? callees
    : undefined;
}

/** `script("Ball").new(x)`. */
function birthType(inference: Inference, node: NodeOf<"method">): Type | undefined {
  const { parent, name, needed } = node;
  if (!parent || !inference.movie.isWhole) return undefined;
  const callee = parent.handlers.get(name.key);
  if (callee ? !callee.receiver || !fits(node, callee) : needed > 0) return undefined;
  const type = callee ? directType(inference, node, [callee]) : objectType(parent);
  node.access = { by: "handler", callees: callee ? [callee] : [], makes: parent };
  return type;
}

export function methodType(inference: Inference, node: NodeOf<"method">, use: number): Type {
  const { key } = node.name;
  // Nothing would be known of what a script makes, whichever script it is.
  if (key === "new" || key === "birth") inference.type(node.object);
  else objectTypeOf(inference, node.object);
  for (const arg of node.args) inference.type(arg, Use.Later);
  const setsComputedKey = /^seta?prop$/.test(key) && node.args[0]?.kind !== "symbol";
  const object = setsComputedKey ? narrowToList(inference, node.object) : node.object.type;
  node.access = { by: "name" };
  const { program, isWhole } = inference.movie;
  // Only a movie script or a function can answer for VOID.
  const isAnswered =
    !isWhole ||
    program.movieHandlers.has(key) ||
    program.foreignWords.has(key) ||
    functions.has(key) ||
    key === "count";
  if (object.kinds === 0 || (isAbsent(object) && !isAnswered)) return pendingType;
  const born = birthType(inference, node);
  const callees = born ? undefined : calleesOf(inference, node);
  if (born || callees) return born ?? directType(inference, node, callees as HandlerInfo[]);
  const known = builtInMethodType(inference, node, object);
  if (known) return known;
  const scripts = classesOf(object);
  const isHandled =
    isWhole &&
    scripts.length > 0 &&
    key !== "new" &&
    key !== "birth" &&
    scripts.every((of) => typeof of === "object" && of.handlers.has(key));
  return sentType(inference, key, node.object, node.args, use, isHandled);
}

function builtInMethodType(inference: Inference, node: NodeOf<"method">, object: Type): Type | undefined {
  const {
    name: { key },
    args,
  } = node;
  const { handlersNamed, foreignWords } = inference.movie.program;
  const owner = classOf(object);
  const mayBeScript = isAny(object) || object.classes.some((of) => typeof of === "object" || of === "Sprite");
  const isBuiltIn = !handlersNamed.has(key) || !mayBeScript || typeof owner === "string";
  if (key === "count" && isBuiltIn) {
    node.access = { by: "count" };
    return integerType(sizes.counter);
  }
  const term = typeof owner === "string" ? classes.get(owner)?.get(key) : undefined;
  const containers = object.classes.filter((of) => of === "List" || of === "PropList");
  const areLists = object.classes.every(
    (of) => of === "List" || of === "PropList" || (isShape(of) && /prop$/.test(key)),
  );
  if (containers.length > 0 && areLists && !functions.get(key)?.core) {
    const types = containers.map((of) => containerMethodType(inference, node, of));
    if (object.classes.length > 1) node.cell = undefined;
    if (types.some((type) => type !== undefined)) {
      for (const [index, arg] of args.entries())
        inference.use(arg, term?.parameters?.[index]?.type === "number" ? Use.Number : Use.Other);
      if (term?.parameters) node.access = { by: "term", term };
      // A movie script answers for a value that is no list.
      if (inference.movie.program.movieHandlers.has(key) && !term)
        return sentType(inference, key, node.object, args, Use.Other, false);
      return types.reduce((all: Type, type) => join(all, type ?? pendingType), pendingType);
    }
  }
  const core = functions.get(key)?.core ? functions.get(key) : undefined;
  const takesAnyValue =
    isShape(owner) || (!term?.parameters && (membersNamed(key).length === 0 || owner === undefined));
  if (core && takesAnyValue && isBuiltIn && !foreignWords.has(key)) {
    node.access = { by: "core", term: core };
    return coreType(inference, core, [node.object, ...args]);
  }
  if (!term?.parameters) return undefined;
  node.access = { by: "term", term };
  if (isShape(owner) && key === "setat" && args[1]) storeCoordinate(inference, args[1]);
  return termType(inference, term, args, object);
}
