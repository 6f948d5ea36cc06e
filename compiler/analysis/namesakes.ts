/**
 * Everything in a program that goes by one name. Code that knows only the name talks to the group, so that the work
 * does not grow with the number of callers times the number of handlers.
 */
import { Flag } from "./facts.ts";
import type { Field, HandlerInfo } from "./program.ts";
import { anyType, join, pendingType, type Type, voidType } from "./types.ts";

export class Handlers {
  readonly all: HandlerInfo[] = [];
  /** Each is raised if that of any handler is. */
  readonly waits = new Flag();
  readonly polls = new Flag();
  readonly draws = new Flag();
  /** Whether every one is a static method, and so no object can answer in a movie script's place. */
  areStatic = true;
  /** Whether any is in a cast that the movie can replace. */
  areSwappable = false;
  #arity = 0;
  /** What messages have brought, by position. Undefined until the first is sent. */
  #received: Type[] | undefined;

  add(handler: HandlerInfo): void {
    this.all.push(handler);
    this.waits.follow(handler.waits);
    this.polls.follow(handler.polls);
    this.draws.follow(handler.draws);
    this.areStatic &&= handler.owner.isStatic;
    this.areSwappable ||= handler.owner.source.isSwappable === true;
    this.#arity = Math.max(this.#arity, handler.parameters.length);
  }

  /** Tells each handler what a message may bring it. A movie script's takes the receiver too, if there is one. */
  receive(args: readonly Type[], receiver: Type | undefined): void {
    const before = this.#received;
    const forObjects = Array.from({ length: this.#arity }, (_, index) => args[index] ?? voidType);
    const forMovies = receiver ? [receiver, ...forObjects].slice(0, this.#arity) : forObjects;
    const received = [...forObjects, ...forMovies].map((type, index) => widened(before?.[index] ?? pendingType, type));
    if (before?.every((type, index) => type === received[index])) return;
    this.#received = received;
    for (const { owner, parameters, result } of this.all) {
      result.expose();
      for (const [index, { slot }] of parameters.entries()) {
        slot.expose();
        slot.add(received[owner.kind === "movieScript" ? this.#arity + index : index] ?? anyType);
      }
    }
  }
}

export class Properties {
  readonly all: Field[] = [];
  #stored: Type | undefined;

  /** Something reads them by name, and may store a value of this type. */
  reach(stored: Type = pendingType): void {
    const type = widened(this.#stored ?? pendingType, stored);
    if (type === this.#stored) return;
    this.#stored = type;
    for (const { slot } of this.all) {
      slot.expose();
      slot.add(type);
    }
  }
}

/** Sizes go up by leaps, so that a thousand different literals do not mean a thousand rounds. */
function widened(old: Type, added: Type): Type {
  const type = join(old, added);
  return type !== old && old.size > 0 && type.size > old.size
    ? { ...type, size: Math.min(type.size * 2, anyType.size) }
    : type;
}
