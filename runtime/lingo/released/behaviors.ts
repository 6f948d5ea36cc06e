/** A sprite's behaviors, as the first release's ports reach them: by a type that names their handlers and properties. */
import { type Sprite, sprite } from "../../script/sprite/sprite.ts";
import type { Value } from "../../values/index.ts";
import { send } from "../calls.ts";
import { getProperty, setProperty } from "../properties.ts";

type Roles<Shape> = { [Name in keyof Shape]: Shape[Name] extends Value ? "property" : "handler" };

const TARGET = Symbol("sprite");

interface View {
  readonly [TARGET]: Sprite;
}

function handler(name: string): PropertyDescriptor {
  return {
    value(this: View, ...args: Value[]): Value {
      return send(this[TARGET], name, ...args);
    },
  };
}

function property(name: string): PropertyDescriptor {
  return {
    get(this: View): Value {
      return getProperty(this[TARGET], name);
    },
    set(this: View, value: Value): void {
      setProperty(this[TARGET], name, value);
    },
  };
}

/**
 * @notLingo Declares what scripts ask of sprites' behaviors, and returns the function that gives those of a sprite.
 * Every behavior that has a handler is called, and a property is that of the first that has it.
 */
export function behaviorsType<Shape>(roles: Roles<Shape>): (which: number | string | Sprite) => Shape {
  const prototype: object = Object.create(null);
  for (const [name, role] of Object.entries(roles))
    Object.defineProperty(prototype, name, role === "handler" ? handler(name) : property(name));
  return (which) => {
    const target = typeof which === "object" || which === undefined ? which : sprite(which);
    return Object.create(prototype, { [TARGET]: { value: target } });
  };
}
