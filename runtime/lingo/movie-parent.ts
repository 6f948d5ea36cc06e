/** A movie script that objects are made from, written as a class whose handlers use `this`. */
import type { Waiting } from "../player/scheduler.ts";
import { AS_HANDLER, type Handler, handlersOf, TAKES_ME } from "../player/scripts/handlers.ts";
import { Script } from "../script/script.ts";
import type { Value } from "../values/index.ts";
import { send } from "./calls.ts";

/**
 * @notLingo Its handlers are the movie's too, as any movie script's are. When one is called so, with no object, its
 * first argument is `this.me`, and `this` has the properties of the script itself.
 */
export abstract class MovieParentScript extends Script {
  /** @internal */
  readonly [TAKES_ME] = true;

  /** @internal */
  [AS_HANDLER](method: Handler): Handler {
    function handler(this: object, me: Value, ...args: Value[]): unknown {
      return method.apply(me === this ? this : standIn(this, me), args);
    }
    return Object.defineProperty(handler, "name", { value: method.name });
  }
}

const GeneratorFunction = /* @__PURE__ */ Object.getPrototypeOf(function* () {}).constructor;

/** What a handler gets as `this` when `me` is something else. It has the object's properties, and sends to `me`. */
function standIn(object: object, me: Value): object {
  return new Proxy(object, {
    get(target, name) {
      const found: unknown = name === "me" ? me : Reflect.get(target, name);
      if (typeof found !== "function" || typeof name !== "string") return found;
      const key = name.replace(/\$$/, "");
      if (!handlersOf(target).has(key.toLowerCase())) return found;
      if (!(found instanceof GeneratorFunction)) return (...args: Value[]) => send(me, key, ...args);
      return function* (...args: Value[]): Waiting<Value> {
        return yield send(me, key, ...args);
      };
    },
    set: (target, name, value) => Reflect.set(target, name, value),
  });
}
