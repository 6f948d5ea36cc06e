/** Who may run whom. */
import { senders } from "../resolve/mentions.ts";
import type { HandlerGroup, HandlerInfo, Program } from "../resolve/program.ts";
import type { Body, Node } from "../resolve/tree.ts";
import { classes } from "../vocabulary/index.ts";
import { mayRunCode, messageOf } from "./built-ins.ts";

/** A handler, all those of one name, any at all, or code that is not among the sources and may wait. */
export type Callee = HandlerInfo | HandlerGroup | "any" | "unknown";

const frameEvents = "beginsprite endsprite prepareframe stepframe enterframe stepmovie anonymoushandler".split(" ");
const nobody: readonly Callee[] = [];

function messaged(program: Program, key: string, hasReceiver: boolean): readonly Callee[] {
  const group = program.handlersNamed.get(key);
  const isListMethod = !group && hasReceiver && ["List", "PropList"].some((name) => classes.get(name)?.has(key));
  const isUnknown = program.foreignGenerators.has(key) || (program.hasUnknownScripts && !isListMethod);
  if (isUnknown) return group ? [group, "unknown"] : ["unknown"];
  return group ? [group] : nobody;
}

/** Whom a node may run. Unless it `usesTypes`, the answer is the same however much is known of the movie. */
export function calleesOf(program: Program, node: Node, usesTypes: boolean): readonly Callee[] {
  const { access } = node;
  if (usesTypes && access?.by === "handler") return access.callees;
  // Text that `value` reads can call any handler.
  const evaluates = (text?: Node): readonly Callee[] => (text && mayRunCode(text) ? ["any"] : nobody);
  switch (node.kind) {
    case "property":
      return access?.by === "core" || access?.by === "name" ? evaluates(node.object) : nobody;
    case "call":
      if (node.isOwn && node.callee && !usesTypes) return [node.callee];
      return messaged(program, program.factories.has(node.name.key) ? "mnew" : node.name.key, node.args.length > 0);
    case "method":
      if (usesTypes && access?.by !== "name" && access?.by !== "this") return nobody;
      return messaged(program, node.name.key, true);
    case "builtIn": {
      const { term, args, endsEvent } = node;
      if (term.name === "value") return access?.by === "data" ? nobody : evaluates(args[0]);
      const message = messageOf(node);
      if (message !== undefined) return messaged(program, message, term.name.startsWith("call"));
      if (endsEvent) return nobody;
      if (senders.has(term.name.toLowerCase())) return ["any"];
      if (!term.sends) return nobody;
      return program.hasUnknownScripts
        ? ["unknown"]
        : frameEvents.flatMap((key) => program.handlersNamed.get(key) ?? []);
    }
    default:
      return nobody;
  }
}

export class CallGraph {
  readonly #callers = new Map<Callee, Set<Callee>>();
  #callees: Map<Callee, Callee[]> | undefined;

  constructor(program: Program, bodies: Iterable<Body>, callees: (node: Node) => readonly Callee[]) {
    for (const group of program.handlersNamed.values()) {
      this.link("any", group);
      for (const handler of group.all) this.link(group, handler);
    }
    if (program.hasUnknownScripts || program.foreignGenerators.size > 0) this.link("any", "unknown");
    for (const body of bodies) {
      for (const { node } of body.calls) for (const callee of callees(node)) this.link(body.handler, callee);
    }
  }

  link(caller: Callee, callee: Callee): void {
    const callers = this.#callers.get(callee);
    if (callers) callers.add(caller);
    else this.#callers.set(callee, new Set([caller]));
  }

  /** Those that one may run directly. No link may be added once this has been asked. */
  calledBy(caller: Callee): readonly Callee[] {
    if (!this.#callees) {
      this.#callees = new Map();
      for (const [callee, callers] of this.#callers) {
        for (const each of callers) {
          if (!this.#callees.has(each)) this.#callees.set(each, []);
          this.#callees.get(each)?.push(callee);
        }
      }
    }
    return this.#callees.get(caller) ?? nobody;
  }

  /** These, and whatever may run one of them, however indirectly. */
  reaching(start: Iterable<Callee>): ReadonlySet<Callee> {
    const reached = new Set(start);
    for (const callee of reached) for (const caller of this.#callers.get(callee) ?? []) reached.add(caller);
    return reached;
  }
}
