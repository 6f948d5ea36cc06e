/**
 * What is reached by name, by code that does not know whose handler or property it is. A message talks to a mailbox, and
 * a store to an inlet, so that work does not grow with senders times scripts.
 */
import type { HandlerInfo, ScriptInfo } from "../resolve/program.ts";
import type { Variable } from "../resolve/tree.ts";
import type { MovieTypes } from "./movie-types.ts";
import type { TypeVariable } from "./type-variable.ts";
import { anyType, type Type, voidType } from "./types.ts";

/** Who gets a message: any behavior or escaped object, or the movie scripts with no object. */
export type Audience = "objects" | "movie";

interface Mailbox {
  /** By position. The last has all the spare arguments. */
  readonly args: readonly TypeVariable[];
  /** What the handlers give back, once a sender has used that. */
  answers?: TypeVariable;
  readonly handlers: Set<HandlerInfo>;
}

/** The properties of one name, of every behavior and escaped object. */
interface Inlet {
  readonly stored: TypeVariable;
  readonly held: TypeVariable;
}

/** Stands for every name, or every key. */
export const ANY_NAME = "";

export class ByName {
  /** What such code may read. Its VOID must stay VOID, and a float in it must be told from an integer. */
  readonly read = new Set<TypeVariable>();
  /** What such code may set, with the kinds of value that it brings. */
  readonly set = new Map<TypeVariable, number>();
  /** The handlers of movie scripts that may be called with something other than their own object first. */
  readonly calledPlainly = new Set<HandlerInfo>();
  /** The scripts whose objects may be looked through, property by property, or asked for their ancestor. */
  readonly inspected = new Set<ScriptInfo>();
  readonly escaped = new Set<ScriptInfo>();
  /** The escaped scripts, and the behaviors, which their sprites answer for. */
  readonly #objects = new Set<ScriptInfo>();
  readonly #mailboxes = { objects: new Map<string, Mailbox>(), movie: new Map<string, Mailbox>() };
  readonly #inlets = new Map<string, Inlet>();
  readonly #forEscaped = new Map<string, (script: ScriptInfo) => void>();
  #computedStores: TypeVariable | undefined;

  constructor(private readonly types: MovieTypes) {}

  letEscape(script: ScriptInfo): void {
    if (!this.types.isWhole || this.escaped.has(script)) return;
    this.escaped.add(script);
    this.admit(script);
    for (const visit of this.#forEscaped.values()) visit(script);
  }

  /** From now on, a script's objects get whatever is sent to an object of unknown type. */
  admit(script: ScriptInfo): void {
    if (this.#objects.has(script)) return;
    this.#objects.add(script);
    for (const owner of this.types.lineage.chainOf(script)) {
      for (const key of owner.handlers.keys()) this.#subscribe(script, key);
      for (const key of owner.properties.keys()) this.#connect(script, key);
    }
  }

  /** Does something, once, for each script that has escaped or ever will. */
  forEscaped(what: string, visit: (script: ScriptInfo) => void): void {
    if (this.#forEscaped.has(what)) return;
    this.#forEscaped.set(what, visit);
    for (const script of [...this.escaped]) visit(script);
  }

  /** Such code reads a place, and may then do anything with what it found. */
  expose(holder: TypeVariable): void {
    if (!this.types.isWhole || this.read.has(holder)) return;
    this.read.add(holder);
    this.types.solver.follow(holder, (type) => this.types.solver.escape(type));
  }

  fill(holder: TypeVariable, type: Type): void {
    if (!this.types.isWhole) return;
    this.set.set(holder, (this.set.get(holder) ?? 0) | type.kinds);
    holder.add(type);
  }

  /** Calls a known handler as a message does. The arguments are all that its parameters get. */
  invoke(handler: HandlerInfo, args: readonly Type[], spare = voidType): void {
    const { types } = this;
    types.reach(handler);
    for (const [index, parameter] of types.parametersOf(handler).entries())
      this.fill(types.of(parameter), args[index] ?? spare);
    if (handler.isVariadic) for (const type of args) types.solver.escape(type);
    this.set.set(types.of(handler), this.set.get(types.of(handler)) ?? 0);
    if (types.program.mentions.readsResult) this.expose(types.of(handler));
  }

  /** The same on one of a script's objects, which a movie script's handler takes as its first argument. */
  invokeOn(script: ScriptInfo, handler: HandlerInfo, args: readonly Type[], spare = voidType): void {
    if (handler.owner.kind !== "movieScript") this.invoke(handler, args, spare);
    else this.invoke(handler, [this.types.receiverOf(script), ...args], spare);
  }

  /** `spare` is what the parameters after the arguments get. */
  send(audience: Audience, key: string, args: readonly Type[], spare = voidType): void {
    const mailbox = this.#mailbox(audience, key);
    if (!mailbox) return;
    const last = mailbox.args.length - 1;
    for (const [index, each] of mailbox.args.entries()) each.add(args[index] ?? spare);
    for (const type of args.slice(last)) mailbox.args[last]?.add(type);
  }

  /** What the handlers that a message finds give back. It has escaped, so only its likely classes are worth knowing. */
  answersTo(audience: Audience, key: string): TypeVariable | undefined {
    const mailbox = this.#mailbox(audience, key);
    if (!mailbox || mailbox.answers) return mailbox?.answers;
    mailbox.answers = this.types.solver.variable(anyType);
    if (key === ANY_NAME) for (const each of this.types.program.handlersNamed.keys()) this.answersTo(audience, each);
    for (const handler of mailbox.handlers) this.#answer(mailbox, handler);
    return mailbox.answers;
  }

  #answer({ answers }: Mailbox, handler: HandlerInfo): void {
    if (!answers) return;
    this.expose(this.types.of(handler));
    this.types.of(handler).feed(answers);
  }

  #mailbox(audience: Audience, key: string): Mailbox | undefined {
    const { program, solver, isWhole } = this.types;
    const known = this.#mailboxes[audience].get(key);
    if (known || !isWhole) return known;
    const handlers = key === ANY_NAME ? program.handlers() : program.handlersNamed.get(key)?.all;
    if (!handlers) return undefined;
    const length = handlers.reduce((most, { parameters }) => Math.max(most, parameters.length), 0) + 1;
    const mailbox: Mailbox = { args: Array.from({ length }, () => solver.variable()), handlers: new Set() };
    this.#mailboxes[audience].set(key, mailbox);
    if (key === ANY_NAME) {
      this.#onMail(mailbox, (args) => {
        for (const each of program.handlersNamed.keys()) this.send(audience, each, args);
      });
    } else if (audience === "movie") {
      for (const handler of this.#movieHandlers(key)) this.#listen(mailbox, handler, undefined);
    } else {
      for (const { owner } of handlers)
        for (const script of this.types.lineage.familyOf(owner)) this.#subscribe(script, key);
    }
    return mailbox;
  }

  /** The first movie script that has a handler takes its calls, unless the cast may change. */
  #movieHandlers(key: string): HandlerInfo[] {
    const { handlersNamed, movieHandlers, hasUnknownScripts } = this.types.program;
    const group = handlersNamed.get(key);
    const mayChange = group?.areSwappable || hasUnknownScripts;
    return (group?.all ?? []).filter(
      (each) => each.owner.kind === "movieScript" && (mayChange || each === movieHandlers.get(key)),
    );
  }

  #subscribe(script: ScriptInfo, key: string): void {
    const mailbox = this.#mailboxes.objects.get(key);
    const handler = this.types.lineage.handlerOf(script, key);
    if (mailbox && handler && this.#objects.has(script)) this.#listen(mailbox, handler, script);
  }

  #listen(mailbox: Mailbox, handler: HandlerInfo, script: ScriptInfo | undefined): void {
    if (mailbox.handlers.has(handler)) return;
    mailbox.handlers.add(handler);
    this.#answer(mailbox, handler);
    const { owner } = handler;
    // On a sprite, a movie script's handler is not handed its object.
    const isPlain = !script || (owner.kind === "movieScript" && this.mayBeOnSprite(owner));
    this.#onMail(mailbox, (args) => {
      if (script) this.invokeOn(script, handler, args);
      if (!isPlain) return;
      this.calledPlainly.add(handler);
      this.types.useRaw(owner);
      this.invoke(handler, args);
    });
  }

  #onMail({ args }: Mailbox, deliver: (args: Type[]) => void): void {
    const reader = this.types.solver.task(() => {
      if (args.some(({ type }) => type.kinds !== 0)) deliver(args.map(({ type }) => type));
    });
    for (const each of args) each.watch(reader);
  }

  mayBeOnSprite({ kind, source, handlers }: ScriptInfo): boolean {
    const { mentions, foreignWords } = this.types.program;
    // A behavior that is on no sprite today may be put on one tomorrow, unless it is there to make objects from.
    const isOnlyMade = source.isAttached === false && handlers.has("new") && !handlers.has("beginsprite");
    const attaches = ["scriptinstancelist", "setscriptlist", "scriptnum"].some(
      (key) => mentions.names.has(key) || foreignWords.has(key),
    );
    return attaches || source.isAttached === true || source.isOfMember === true || (kind === "behavior" && !isOnlyMade);
  }

  /** What the properties of a name hold. It has escaped, so only its likely classes are worth knowing. */
  property(key: string, stored?: Type): TypeVariable | undefined {
    const { program, solver, lineage, isWhole } = this.types;
    if (stored) solver.escape(stored);
    if (!isWhole || !program.propertiesNamed.has(key)) return undefined;
    let inlet = this.#inlets.get(key);
    if (!inlet) {
      inlet = { stored: solver.variable(), held: solver.variable(anyType) };
      this.#inlets.set(key, inlet);
      for (const script of this.#objects) if (lineage.propertyOf(script, key)) this.#connect(script, key);
    }
    if (stored) inlet.stored.add(stored);
    return inlet.held;
  }

  #connect(script: ScriptInfo, key: string): void {
    const inlet = this.#inlets.get(key);
    if (!inlet) return;
    const holder = this.types.of(this.types.lineage.propertyOf(script, key) as Variable);
    if (key === "ancestor") this.inspected.add(script);
    this.expose(holder);
    holder.feed(inlet.held);
    this.types.solver.follow(inlet.stored, (type) => this.fill(holder, type));
  }

  /** Any of an object's properties may be read or, given a type, set. */
  anyPropertyOf(script: ScriptInfo, stored?: Type): void {
    const { types } = this;
    this.inspected.add(script);
    if (stored) types.solver.escape(stored);
    for (const owner of types.lineage.chainOf(script)) {
      for (const property of owner.properties.values()) {
        this.expose(types.of(property));
        if (stored) this.fill(types.of(property), stored);
      }
    }
  }

  /** The same, of an object of unknown type. */
  anyProperty(stored?: Type): void {
    const { solver, isWhole } = this.types;
    if (!isWhole) return;
    this.forEscaped("read", (script) => this.anyPropertyOf(script));
    if (!stored) return;
    solver.escape(stored);
    const stores = this.#computedStores ?? solver.variable();
    this.#computedStores = stores;
    stores.add(stored);
    this.forEscaped("set", (script) => solver.follow(stores, (type) => this.anyPropertyOf(script, type)));
  }
}
