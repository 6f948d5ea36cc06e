/** The globals and properties that are sure to be set before anything can read them, so that they are never VOID at first. */
import { rulesOf } from "../../runtime/movie/rules.ts";
import { describingHandler, senders } from "../resolve/mentions.ts";
import type { HandlerInfo, ScriptInfo } from "../resolve/program.ts";
import type { Body, Node, Step, Variable } from "../resolve/tree.ts";
import { eachNode, nodesIn, someNode } from "../resolve/walk.ts";
import { messageOf } from "./built-ins.ts";
import type { MovieTypes } from "./movie-types.ts";

/** What some handlers may come to, however indirectly. */
interface Reach {
  readonly variables: Set<Variable>;
  /** The names that they send, or look up on another object. */
  readonly names: Set<string>;
}

const eventsBeforeStart = [
  "preparemovie",
  describingHandler,
  "beginsprite",
  "prepareframe",
  "stepframe",
  "streamstatus",
];
/** After one of these, any handler may run, or any variable be read. */
const unfollowedTerms =
  /^(value|globals|showGlobals|script|scriptInstanceList|updateStage|play|stopEvent|dontPassEvent|timeout|halt|quit)$/;
const termsThatCannotFail = /^(point|rect|rgb|random|float|integer)$/;

function isUnfollowed(node: Node): boolean {
  if (node.kind === "builtIn" && senders.has(node.term.name.toLowerCase())) return messageOf(node) === undefined;
  if (node.kind === "builtIn" || node.kind === "the")
    return node.term.sends === true || unfollowedTerms.test(node.term.name);
  return (
    node.kind === "do" || ((node.kind === "property" || node.kind === "method") && unfollowedTerms.test(node.name.text))
  );
}

/** An error would end the handler, and the movie may go on without what it had yet to set. */
function cannotFail(node: Node): boolean {
  switch (node.kind) {
    case "builtIn":
      return termsThatCannotFail.test(node.term.name) && node.args.every(isNumberLiteral);
    case "negate":
      return isNumberLiteral(node);
    case "property":
      return node.object.kind === "ownSprite"
        ? /^(loc[hv]?|rect|member|width|height)$/.test(node.name.key)
        : isOwnChannel(node);
    case "assign":
      return node.target.kind === "variable" && cannotFail(node.value);
    case "list":
    case "propList":
    case "probe":
      return nodesIn(node).every(cannotFail);
    default:
      return nodesIn(node).length === 0 && !isUnfollowed(node) && node.kind !== "call";
  }
}

function isNumberLiteral(node: Node): boolean {
  return node.kind === "negate"
    ? isNumberLiteral(node.operand)
    : node.kind === "literal" && typeof node.value === "number";
}

function isOwnChannel(node: Node): boolean {
  return node.kind === "property" && node.object.kind === "me" && node.name.key === "spritenum";
}

export class EarlyValues {
  readonly #early = new Set<Variable>();
  readonly #beginningFirst = new Set<ScriptInfo>();

  constructor(private readonly types: MovieTypes) {
    const { program, byName } = types;
    // Other code may run at any time.
    const isAlone = program.foreignWords.size === 0 && !program.hasUnknownScripts;
    const { sendsSpriteEvents } = rulesOf(program.options);
    const beforeStart = isAlone ? this.#reachOf(eventsBeforeStart) : undefined;
    const beforeSprites = isAlone && sendsSpriteEvents ? this.#reachOf([describingHandler, "beginsprite"]) : undefined;
    const isGlobal = ({ scope }: Variable): boolean => scope === "global";
    if (isAlone && sendsSpriteEvents) this.#note(program.movieHandlers.get("preparemovie"), isGlobal);
    if (beforeStart)
      this.#note(program.movieHandlers.get("startmovie"), (each) => isGlobal(each) && !beforeStart.variables.has(each));
    for (const script of program.scripts) {
      if (!byName.mayBeOnSprite(script)) this.#noteBirth(script);
      else if (beforeSprites) this.#noteBeginning(script, beforeSprites);
    }
  }

  has(variable: Variable): boolean {
    return this.#early.has(variable);
  }

  /** Whether `beginSprite` is the first that any of a behavior's objects hears. */
  beginsFirst(script: ScriptInfo): boolean {
    return this.#beginningFirst.has(script);
  }

  #reachOf(keys: readonly string[]): Reach | undefined {
    const { program, bodies } = this.types;
    const reach: Reach = { variables: new Set(), names: new Set() };
    const called = new Set(keys);
    let isFollowed = true;
    for (const key of called) {
      for (const handler of program.handlersNamed.get(key)?.all ?? []) {
        const births = new Set<Node>();
        eachNode(bodies.get(handler) as Body, (node) => {
          if (node.kind === "method" && node.parent) births.add(node.object);
          isFollowed &&= births.has(node) || !isUnfollowed(node);
          if (node.kind === "variable") reach.variables.add(node.variable);
          const name = node.kind === "builtIn" ? messageOf(node) : "name" in node ? node.name?.key : undefined;
          const isOwn = (node.kind === "call" && node.isOwn) || ("object" in node && node.object.kind === "me");
          if (name) called.add(name);
          if (name && !isOwn) reach.names.add(name);
        });
      }
    }
    return isFollowed ? reach : undefined;
  }

  /** Notes what a handler sets in its first steps, up to the first that is not `isSafe`. */
  #note(handler: HandlerInfo | undefined, isWanted: (variable: Variable) => boolean, isSafe = isSureToEnd): void {
    const read = new Set<Variable>();
    for (const step of (handler && this.types.bodies.get(handler)?.steps) ?? []) {
      if (!isSafe(step)) return;
      const target = step.kind === "run" && step.node.kind === "assign" ? step.node.target : undefined;
      eachNode({ steps: [step], endLine: 0, leaves: false }, (node) => {
        if (node.kind === "variable" && node !== target) read.add(node.variable);
      });
      if (target?.kind === "variable" && !read.has(target.variable) && isWanted(target.variable))
        this.#early.add(target.variable);
    }
  }

  /** Until `new` hands its object to anything, nothing else can see it. If it fails, nothing ever will. */
  #noteBirth(script: ScriptInfo): void {
    const [only, other] = ["new", "birth"].flatMap((key) => script.handlers.get(key) ?? []);
    if (!only || other || only.runsText || only.isVariadic || script.tree.factory) return;
    const [first] = this.types.parametersOf(only);
    const isObject = (node: Node): boolean =>
      node.kind === "me" || (node.kind === "variable" && !only.receiver && node.variable === first);
    const showsObject = (node: Node): boolean =>
      isObject(node) ||
      (node.kind === "call" && node.isOwn === true) ||
      (node.kind === "choice" && someNode(node.subject, isObject));
    this.#note(
      only,
      ({ scope }) => scope === "property",
      (step) => {
        let isShown = false;
        eachNode({ steps: [step], endLine: 0, leaves: false }, (node) => {
          isShown ||= showsObject(node);
        });
        return !isShown;
      },
    );
  }

  #noteBeginning(script: ScriptInfo, { names }: Reach): void {
    const { handlers, properties, kind, source } = script;
    const { mentions } = this.types.program;
    const isAsked = [...handlers.keys(), ...properties.keys()].some((key) => names.has(key) && key !== "spritenum");
    const isMadeByScripts = handlers.has("new") || handlers.has("birth") || mentions.names.has("scriptinstancelist");
    if (kind !== "behavior" || source.isOfMember || isAsked || isMadeByScripts) return;
    const described = new Set<Variable>();
    const describing = handlers.get(describingHandler);
    let callsOwn = false;
    for (const body of describing ? [this.types.bodies.get(describing) as Body] : []) {
      eachNode(body, (node) => {
        if (node.kind === "variable") described.add(node.variable);
        callsOwn ||= node.kind === "me" || (node.kind === "call" && node.isOwn === true);
      });
    }
    if (callsOwn) return;
    this.#beginningFirst.add(script);
    this.#note(handlers.get("beginsprite"), (each) => each.scope === "property" && !described.has(each));
  }
}

function isSureToEnd(step: Step): boolean {
  return step.kind === "run" && cannotFail(step.node);
}
