/** Terms are declared in classes by subject, and gathered on the few objects that scripts hold. */
import type { TermClass } from "../player/member/kind.ts";
import { toBoolean, toInteger, toText, type Value } from "../values/index.ts";

/** The accessors and methods that a class itself declares. */
export function termsIn(terms: TermClass): [name: string, term: PropertyDescriptor][] {
  return Object.entries(Object.getOwnPropertyDescriptors(terms.prototype)).filter(([name]) => name !== "constructor");
}

export function mixIn(target: TermClass, ...parts: TermClass[]): void {
  for (const [name, term] of parts.flatMap(termsIn)) Object.defineProperty(target.prototype, name, term);
}

/**
 * Gives a class the settings that are only remembered: each field of `Defaults`, with its starting value.
 * `storeOf` gives the place where one object's are kept.
 */
export function mixInRemembered<T>(
  target: abstract new (...args: never[]) => T,
  Defaults: new () => object,
  storeOf: (owner: T) => Map<string, Value>,
  onSet?: (owner: T, name: string) => void,
): void {
  for (const [name, start] of Object.entries(new Defaults())) {
    const convert = { number: toInteger, boolean: toBoolean, string: toText }[typeof start as string];
    Object.defineProperty(target.prototype, name, {
      get(this: T): Value {
        const store = storeOf(this);
        // A list is made afresh, so that no two players share it.
        if (!store.has(name)) store.set(name, Reflect.get(new Defaults(), name));
        return store.get(name);
      },
      set(this: T, value: Value): void {
        storeOf(this).set(name, convert && typeof value !== "object" ? convert(value) : value);
        onSet?.(this, name);
      },
    });
  }
}
