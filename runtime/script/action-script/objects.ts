/** ActionScript's plain objects, which Lingo can make without a Flash movie. Its numbers, but for lengths, are floats. */
import {
  ANY_TERM,
  boxFloat,
  checkListSize,
  LingoError,
  LingoObject,
  spend,
  toInteger,
  toText,
  type Value,
} from "../../values/index.ts";

/** It takes any property, and in any letter case. Lingo reaches only its methods, and not its fields. */
export class ActionObject extends LingoObject {
  readonly properties = new Map<string, Value>();

  get ilk(): string {
    return "object";
  }

  [ANY_TERM](key: string): object {
    return {
      get: (): Value => this.properties.get(key),
      set: (value: Value): void => void this.properties.set(key, value),
      value: (): never => {
        throw new LingoError(`The method "${key}" of an ActionScript object is not supported`);
      },
    };
  }
}

/** Its items are counted from 0. */
export class ActionArray extends ActionObject {
  constructor(readonly items: Value[]) {
    super();
    checkListSize(items.length);
  }

  override [ANY_TERM](key: string): object {
    if (!/^\d+$/.test(key)) return super[ANY_TERM](key);
    return {
      get: (): Value => this.items[Number(key)],
      set: (value: Value): void => {
        checkListSize(Number(key) + 1);
        this.items[Number(key)] = value;
      },
    };
  }

  get length(): number {
    return this.items.length;
  }

  push(value: Value): Value {
    checkListSize(this.items.push(value));
    return this.length;
  }

  pop(): Value {
    return this.items.pop();
  }

  shift(): Value {
    return this.items.shift();
  }

  join(separator: Value = ","): string {
    spend(this.items.length);
    return this.items.map((item) => toText(item)).join(toText(separator));
  }
}

export class ActionString extends ActionObject {
  constructor(readonly text: string) {
    super();
  }

  override toString(): string {
    return this.text;
  }

  get length(): number {
    return this.text.length;
  }

  split(separator: Value): ActionArray {
    spend(this.text.length);
    return new ActionArray(this.text.split(toText(separator)));
  }

  indexOf(part: Value, from: Value = 0): Value {
    return boxFloat(this.text.indexOf(toText(part), toInteger(from)));
  }

  charAt(index: Value): string {
    return this.text.charAt(toInteger(index));
  }

  substring(start: Value, end: Value = this.text.length): string {
    return this.text.substring(toInteger(start), toInteger(end));
  }

  toLowerCase(): string {
    return this.text.toLowerCase();
  }

  toUpperCase(): string {
    return this.text.toUpperCase();
  }
}
