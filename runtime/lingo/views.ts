/**
 * Lingo's look-ups by name, written so that TypeScript knows whose name is meant. The type is only for the reader and
 * for a rename: the name is looked up on whatever the value turns out to be.
 */
import { lingoName } from "../player/scripts/handlers.ts";
import { symbol, type Value } from "../values/index.ts";
import { callHandler, send } from "./calls.ts";
import { propertyOf, storeProperty } from "./properties.ts";

export type Props<T> = { -readonly [Name in keyof T]: Value };
export type Handlers<T> = { [Name in keyof T]: (...args: Value[]) => Value };

const TARGET = Symbol("target");

interface View {
  [TARGET]: Value;
}

/** A class that gains a member for each name, the first time that one is used. Those hold nothing of a run. */
function viewClass(memberFor: (name: string) => PropertyDescriptor): new (target: Value) => View {
  class Viewed implements View {
    declare [TARGET]: Value;

    constructor(target: Value) {
      this[TARGET] = target;
    }
  }
  const gains = (name: string | symbol): boolean =>
    typeof name === "string" && Reflect.defineProperty(Viewed.prototype, name, memberFor(lingoName(name)));
  const missing = new Proxy(Object.create(null), {
    get: (_, name, view) => (gains(name) ? view[name] : undefined),
    set: (_, name, value, view) => gains(name) && Reflect.set(view, name, value),
  });
  Object.setPrototypeOf(Object.defineProperty(Viewed.prototype, TARGET, { writable: true }), missing);
  return Viewed;
}

const PropertyView = /* @__PURE__ */ viewClass((name) => ({
  get(this: View): Value {
    return propertyOf(this[TARGET], symbol(name), name);
  },
  set(this: View, value: Value): void {
    storeProperty(this[TARGET], symbol(name), value, name);
  },
}));

const HandlerView = /* @__PURE__ */ viewClass((name) => ({
  value(this: View, ...args: Value[]): Value {
    return send(this[TARGET], name, ...args);
  },
}));

const MovieView = /* @__PURE__ */ viewClass((name) => ({ value: (...args: Value[]) => callHandler(name, ...args) }));

/** @notLingo The properties of a value of unknown type: `props<Unit>(x).pSpeed` is Lingo's `x.pSpeed`. */
export function props<T>(target: Value): Props<T> {
  return new PropertyView(target) as unknown as Props<T>;
}

/** @notLingo The handlers and methods of a value of unknown type: `ask<Unit>(x).hit(2)` is Lingo's `x.hit(2)`. */
export function ask<T>(target: Value): Handlers<T> {
  return new HandlerView(target) as unknown as Handlers<T>;
}

/** @notLingo `handlers<Main>().hit(x)` is Lingo's `hit(x)`, which `x` takes if it is an object that can, and otherwise the movie. */
export function handlers<T>(): Handlers<T> {
  return new MovieView(undefined) as unknown as Handlers<T>;
}
