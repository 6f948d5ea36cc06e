/** The types of calls to the movie's handlers, and to the methods of the runtime's objects. */

import type { HandlerInfo, ScriptInfo } from "../resolve/program.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import { classes, functions, isDirectorTerm, isXtraHandler, membersNamed } from "../vocabulary/index.ts";
import { callBack, coreType, termType } from "./built-ins.ts";
import { containerMethodType, reachByKey, storeCoordinate } from "./containers.ts";
import type { Inference } from "./inference.ts";
import {
  anyType,
  type Class,
  classesOf,
  classOf,
  isAny,
  isOnly,
  isScript,
  isShape,
  Kind,
  objectType,
  partOf,
  pendingType,
  scalarsOf,
  type Type,
  voidType,
} from "./types.ts";

type Call = NodeOf<"call" | "method">;

const byName = { by: "name" } as const;

export function isBirth(key: string): boolean {
  return key === "new" || key === "birth";
}

/** Whether a JavaScript call has a place for every argument that matters. */
function fits({ needed }: Call, { isVariadic, parameters }: HandlerInfo, ahead = 0): boolean {
  return isVariadic || needed <= Math.max(0, parameters.length - ahead);
}

/** Makes handlers share their types, so that one call serves for all. Returns the one with the most parameters. */
export function uniteHandlers({ movie }: Pick<Inference, "movie">, handlers: readonly HandlerInfo[]): HandlerInfo {
  const longest = handlers.reduce((a, b) => (b.parameters.length > a.parameters.length ? b : a));
  const parameters = movie.parametersOf(longest);
  for (const other of handlers.length > 1 ? handlers : []) {
    movie.of(other).unite(movie.of(longest));
    for (const [index, each] of movie.parametersOf(other).entries())
      if (index > 0 || other.receiver) movie.of(each).unite(movie.of(parameters[index] ?? each));
  }
  return longest;
}

/** A call whose handlers are known. A movie script's takes its object as its first parameter. */
export function directType(
  inference: Inference,
  node: Node,
  args: readonly Node[],
  callees: readonly HandlerInfo[],
  makes?: ScriptInfo,
): Type {
  const { movie } = inference;
  const longest = uniteHandlers(inference, callees);
  const takesObject = node.kind === "method" && !longest.receiver;
  const parameters = movie.parametersOf(longest).slice(Number(takesObject));
  for (const callee of callees) {
    movie.reach(callee);
    const [me] = takesObject ? movie.parametersOf(callee) : [];
    if (me) movie.of(me).add(objectType(callee.owner));
  }
  for (const [index, parameter] of parameters.entries()) {
    const arg = args[index];
    inference.store(movie.of(parameter), arg?.type ?? voidType);
    if (!arg) movie.omitted.add(parameter);
  }
  if (longest.isVariadic) for (const arg of args) inference.escape(arg);
  node.access = { by: "handler", callees: [longest, ...callees.filter((each) => each !== longest)], makes };
  return inference.readInto(node, movie.of(longest));
}

/** Whether only the movie's Lingo can answer to a name. */
function isOnlyHandler({ movie: { program } }: Inference, key: string): boolean {
  const isBuiltIn = membersNamed(key).length > 0 || functions.has(key) || isDirectorTerm(key) || isXtraHandler(key);
  const isKnown = !program.hasUnknownScripts && !program.foreignWords.has(key) && !program.mentions.called.has("xtra");
  return isKnown && !isBuiltIn && !isBirth(key) && program.handlersNamed.has(key);
}

/** One call whose handler is found as the movie plays, and all that it may come to. */
class Message {
  #answer = anyType;
  readonly #args: readonly Type[];

  constructor(
    private readonly inference: Inference,
    private readonly key: string,
    private readonly args: readonly Node[],
    private readonly isUsed: boolean,
  ) {
    this.#args = args.map(({ type }) => type);
  }

  get answer(): Type {
    return this.#answer;
  }

  #hear(type: Type): void {
    this.#answer = this.inference.join(this.#answer, type);
  }

  #post(audience: "objects" | "movie", args: readonly Type[]): void {
    const { byName } = this.inference.movie;
    byName.send(audience, this.key, args);
    const answers = this.isUsed ? byName.answersTo(audience, this.key) : undefined;
    if (answers) this.#hear(this.inference.read(answers));
  }

  toHandler(script: ScriptInfo, handler: HandlerInfo): void {
    const { inference } = this;
    inference.movie.byName.invokeOn(script, handler, this.#args);
    if (!this.isUsed) return;
    inference.movie.byName.expose(inference.movie.of(handler));
    this.#hear(inference.read(inference.movie.of(handler)));
  }

  /** What no object answers goes to the movie scripts, with the object first, and then to the runtime. */
  toMovie(first?: Type): void {
    const { solver } = this.inference.movie;
    const all = first ? [first, ...this.#args] : this.#args;
    this.#post("movie", all);
    if (!isOnlyHandler(this.inference, this.key)) for (const type of all) solver.escape(type);
  }

  to(receiver: Type): void {
    if (isAny(receiver)) this.#toUnknown(receiver);
    if (isAny(receiver)) return;
    if (receiver.kinds & ~Kind.Object) this.toMovie(scalarsOf(receiver));
    for (const of of receiver.classes) {
      if (isScript(of)) this.#toObject(of);
      else this.#toBuiltIn(partOf(receiver, of), of);
    }
  }

  #toBuiltIn(receiver: Type, of: string): void {
    const { inference, key } = this;
    if (of === "Sprite") this.#post("objects", this.#args);
    if (isShape(of) && key.startsWith("set") && this.args[1]) storeCoordinate(inference, this.args[1]);
    if (!classes.get(of)?.get(key)?.parameters) this.toMovie(receiver);
    else for (const type of [receiver, ...this.#args]) inference.movie.solver.escape(type);
  }

  #toObject(script: ScriptInfo): void {
    const { movie } = this.inference;
    const { key } = this;
    const handler = isBirth(key) ? script.handlers.get(key) : movie.lineage.handlerOf(script, key);
    if (key === "rawnew" || key === "mnew" || (isBirth(key) && !handler)) movie.useRaw(script);
    if (handler) this.toHandler(script, handler);
    else if (isBirth(key)) this.#hear(objectType(script));
    else this.#toUnknown(this.inference.join(anyType, objectType(script)), movie.lineage.hasLooseAncestor(script));
  }

  #toUnknown(receiver: Type, mayHaveHandler = true): void {
    const { inference, key, args } = this;
    const { movie } = inference;
    if (mayHaveHandler) this.#post("objects", this.#args);
    this.toMovie(receiver);
    if (/^[gs]et(at|a?prop)$/.test(key))
      reachByKey(inference, receiver, args[0], key[0] === "s" ? (args[1]?.type ?? voidType) : undefined);
    if (/^(count|getpropat|handlers?)$/.test(key)) movie.byName.anyProperty();
    if (key === "rawnew" || key === "mnew") movie.byName.forEscaped("raw", (script) => movie.useRaw(script));
    if (isBirth(key)) movie.byName.forEscaped(key, (script) => void (script.handlers.has(key) || movie.useRaw(script)));
  }
}

export function callType(inference: Inference, node: NodeOf<"call">, isUsed: boolean): Type {
  const { callee, isOwn, args, name } = node;
  const { movie } = inference;
  const { program, isWhole, lineage } = movie;
  for (const arg of args) inference.type(arg);
  const [first] = args;
  const takesCall = (of: Class): boolean =>
    isScript(of) &&
    (isBirth(name.key) || lineage.hasLooseAncestor(of) || lineage.handlerOf(of, name.key) !== undefined);
  const mayBeRival = first !== undefined && (isAny(first.type) || first.type.classes.some(takesCall));
  const group = program.handlersNamed.get(name.key);
  // A script that is itself the first argument takes the call, which is all the same if no other has the handler.
  const isAlone = group?.areStatic && (group.all.length === 1 || !program.mentions.called.has("script"));
  const hasNoRival =
    isAlone && !isBirth(name.key) && (!program.foreignWords.has(name.key) || program.options.uncalled?.has(name.key));
  const isSure = isOwn || (isWhole && (!mayBeRival || hasNoRival));
  if (callee && isSure && (!isWhole || isOwn || fits(node, callee))) {
    if (callee.owner.kind === "movieScript") movie.byName.calledPlainly.add(callee);
    return directType(inference, node, node.args, [callee]);
  }
  node.access = byName;
  if (!isWhole) return anyType;
  const factory = program.factories.get(name.key);
  if (factory) return factoryType(inference, factory, args);
  const message = new Message(inference, name.key, args.slice(1), isUsed);
  // Only an object that has the handler comes before the movie scripts, and any object after them.
  if (first && (mayBeRival || !program.movieHandlers.has(name.key))) message.to(first.type);
  else message.toMovie(first?.type);
  return message.answer;
}

function factoryType(inference: Inference, factory: ScriptInfo, args: readonly Node[]): Type {
  const { byName } = inference.movie;
  const made = factory.handlers.get("mnew");
  const types = args.map(({ type }) => type);
  if (made) byName.invokeOn(factory, made, types);
  return inference.join(anyType, objectType(factory));
}

/** Whether a call that is written on an object in JavaScript gives its handler the `me` that Lingo's would. */
function isCalledAsMethod(inference: Inference, object: Node, callee: HandlerInfo): boolean {
  const { owner } = callee;
  const { lineage, asClasses } = inference.movie;
  if (owner.kind === "movieScript") return asClasses.has(owner) && !owner.mayBeAncestor;
  return callee.receiver !== undefined && (object.kind === "me" || !lineage.answersForOthers(owner));
}

/** The handler that each script among a type's values has for a call, if all can be called in one way. */
function calleesOf(inference: Inference, node: NodeOf<"method">): HandlerInfo[] | undefined {
  const { object, name } = node;
  const { isWhole, lineage } = inference.movie;
  if ((!isWhole && object.kind !== "me") || isBirth(name.key)) return undefined;
  const callees = [
    ...new Set(classesOf(object.type).map((of) => (isScript(of) ? lineage.handlerOf(of, name.key) : undefined))),
  ];
  const [first] = callees;
  const isAlike = (callee?: HandlerInfo): callee is HandlerInfo =>
    callee !== undefined &&
    isCalledAsMethod(inference, object, callee) &&
    callee.js === first?.js &&
    !callee.receiver === !first.receiver &&
    (callees.length === 1 || !callee.isVariadic);
  if (!first || !callees.every(isAlike)) return undefined;
  return !isWhole || callees.some((each) => fits(node, each, each.receiver ? 0 : 1)) ? callees : undefined;
}

/** `script("Ball").new(x)`. */
function birthType(inference: Inference, node: NodeOf<"method">, parent: ScriptInfo): Type | undefined {
  const { movie } = inference;
  const callee = parent.handlers.get(node.name.key);
  const isMethod = callee?.receiver !== undefined || movie.asClasses.has(parent);
  if (callee ? !isMethod || !fits(node, callee, callee.receiver ? 0 : 1) : node.needed > 0) return undefined;
  if (callee) return directType(inference, node, node.args, [callee], parent);
  movie.useRaw(parent);
  node.access = { by: "handler", callees: [], makes: parent };
  return objectType(parent);
}

export function methodType(inference: Inference, node: NodeOf<"method">, isUsed: boolean): Type {
  const { movie } = inference;
  const { program, isWhole } = movie;
  const { key } = node.name;
  const parent = isWhole ? node.parent : undefined;
  // The script itself goes no further, so it need not escape.
  if (parent && node.object.kind === "builtIn") {
    for (const arg of node.object.args) inference.type(arg);
    node.object.type = anyType;
  } else {
    inference.type(node.object);
  }
  const object = parent ? objectType(parent) : node.object.type;
  for (const arg of node.args) inference.type(arg);
  node.access = byName;
  if (object.kinds === 0) return pendingType;
  // A movie script or a function can answer for an object that is not there.
  const isAnswered = program.movieHandlers.has(key) || program.foreignWords.has(key) || program.hasUnknownScripts;
  const isSure = isOnly(object, Kind.Object) || !isAnswered;
  const callees = isSure && !functions.get(key)?.core ? calleesOf(inference, node) : undefined;
  const known = parent
    ? birthType(inference, node, parent)
    : callees
      ? directType(inference, node, node.args, callees)
      : builtInMethodType(inference, node, isSure);
  if (known) return known;
  if (!isWhole) return anyType;
  // Anything else is an error, for now: the object may yet turn out to be there.
  if (object.classes.length === 0 && !isAny(object) && !isAnswered && !functions.has(key) && key !== "value")
    return pendingType;
  noteCallBacks(inference, node);
  const message = new Message(inference, key, node.args, isUsed);
  message.to(object);
  noteCallOnThis(inference, node, isUsed);
  return message.answer;
}

/**
 * `me.name()`, in a movie script that is written as a class, where `me` may be something else. It is still a call on
 * `this`, which then only stands in for `me`, and sends the message on.
 */
function noteCallOnThis(inference: Inference, node: NodeOf<"method">, isUsed: boolean): void {
  const { movie, body } = inference;
  const { owner } = body.handler;
  const { key } = node.name;
  const own = movie.asClasses.has(owner) && !isBirth(key) ? owner.handlers.get(key) : undefined;
  if (!own || node.object.kind !== "variable" || node.object.variable !== body.parameters[0] || !fits(node, own, 1))
    return;
  directType(inference, node, node.args, [own]);
  if (isUsed) movie.byName.expose(movie.of(own));
  if (isUsed && movie.program.handlersNamed.get(key)?.all.length !== 1) movie.of(own).add(anyType);
  for (const [index, parameter] of movie.parametersOf(own).slice(1).entries())
    movie.byName.fill(movie.of(parameter), node.args[index]?.type ?? voidType);
  node.access = { by: "this", callee: own };
  node.holder = undefined;
}

/** Some of the runtime's methods run text, or take the name of a handler to call later. */
function noteCallBacks(inference: Inference, node: NodeOf<"method">): void {
  const { object, name, args } = node;
  const mayBeOf = (of: string): boolean => isAny(object.type) || object.type.classes.includes(of);
  const isTimeout = name.key === "new" && mayBeOf("Timeout") && inference.movie.program.mentions.names.has("timeout");
  if (name.key === "value") inference.runs(node, object.type, "expression");
  if (args[1] && (isTimeout || (name.key === "parseurl" && mayBeOf("XmlParser"))))
    callBack(inference, node, args[1].type);
}

function builtInMethodType(inference: Inference, node: NodeOf<"method">, isSure: boolean): Type | undefined {
  const { key } = node.name;
  const { args } = node;
  const object = node.object.type;
  const { handlersNamed, foreignWords } = inference.movie.program;
  const owner = classOf(object);
  const mayBeScript = isAny(object) || object.classes.some((of) => isScript(of) || of === "Sprite");
  const isBuiltIn = !handlersNamed.has(key) || (!mayBeScript && isSure);
  if (key === "count" && isBuiltIn) {
    node.access = { by: "count" };
    return inference.countOf(object);
  }
  const term = typeof owner === "string" ? classes.get(owner)?.get(key) : undefined;
  const core = functions.get(key)?.core ? functions.get(key) : undefined;
  const containers = object.classes.filter((of) => of === "List" || of === "PropList");
  if (containers.length > 0 && containers.length === object.classes.length && isSure && !core) {
    const types = containers.map((of) => containerMethodType(inference, node, of));
    if (containers.length > 1) node.holder = undefined;
    const isHandled = inference.movie.program.movieHandlers.has(key) || foreignWords.has(key);
    if (types.some((type) => type !== undefined) && (!isHandled || !types.includes(undefined))) {
      if (term?.parameters) node.access = { by: "term", term };
      return types.reduce((all: Type, type) => inference.join(all, type ?? pendingType), pendingType);
    }
    node.holder = undefined;
  }
  const takesAnyValue =
    isShape(owner) || (!term?.parameters && (membersNamed(key).length === 0 || owner === undefined));
  if (core && takesAnyValue && isBuiltIn && !foreignWords.has(key)) {
    node.access = { by: "core", term: core };
    return coreType(inference, node, core, [node.object, ...args]);
  }
  if (!term?.parameters || !isSure || containers.length > 0) return undefined;
  node.access = { by: "term", term };
  noteCallBacks(inference, node);
  if (isShape(owner) && key === "setat" && args[1]) storeCoordinate(inference, args[1]);
  return termType(inference, term, args, object);
}
