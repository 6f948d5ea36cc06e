import { paletteIndex, rgb } from "./color.ts";
import { date } from "./date.ts";
import { point, rect } from "./geometry.ts";
import { valueLimits } from "./limits.ts";
import { List } from "./list.ts";
import { parseNumber } from "./number.ts";
import { PropList } from "./prop-list.ts";
import { symbol } from "./symbol-table.ts";
import type { Value } from "./value.ts";

/** Lingo's named constants, by their names in lower case. */
export function constantNamed(name: string): { value: Value } | undefined {
  const constants: Record<string, Value> = {
    true: 1,
    false: 0,
    void: undefined,
    empty: "",
    space: " ",
    tab: "\t",
    quote: '"',
    return: "\r",
    enter: "\x03",
    backspace: "\b",
    pi: Math.PI,
  };
  return Object.hasOwn(constants, name) ? { value: constants[name] } : undefined;
}

class NotALiteral extends Error {}

const tokenPattern = /"[^"]*"|<void>|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|#?[\p{L}_][\p{L}\d_]*|&&|<>|[<>]=|\S/giu;

class LiteralReader {
  readonly #tokens: string[];
  #index = 0;

  constructor(text: string) {
    this.#tokens = text.match(tokenPattern) ?? [];
  }

  /** The next token, in lower case. */
  get next(): string | undefined {
    return this.#tokens[this.#index]?.toLowerCase();
  }

  private accept(token: string): boolean {
    const found = this.next === token;
    if (found) this.#index++;
    return found;
  }

  value(depth: number): Value {
    const token = this.#tokens[this.#index++];
    if (token === undefined || depth > valueLimits.nesting) throw new NotALiteral();
    if (token === "[") return this.#list(depth + 1);
    if (token.length > 1 && token.startsWith('"')) return token.slice(1, -1);
    if (token.length > 1 && token.startsWith("#")) return symbol(token.slice(1));
    const isNegative = token === "-" && /^\.?\d/.test(this.next ?? "");
    const number = parseNumber(isNegative ? token + this.#tokens[this.#index++] : token);
    if (number !== undefined) return number;
    const isWord = /^[\p{L}_]/u.test(token);
    if (isWord && this.accept("("))
      return construct(
        token.toLowerCase(),
        this.#sequence(")", () => this.value(depth + 1)),
      );
    if (isWord && this.next === ":") return symbol(token);
    const constant = constantNamed(token.toLowerCase().replace("<void>", "void"));
    if (!constant) throw new NotALiteral();
    return constant.value;
  }

  #list(depth: number): Value {
    if (this.accept(":") && this.accept("]")) return new PropList();
    const keys: Value[] = [];
    const values = this.#sequence("]", () => {
      const first = this.value(depth);
      if (!this.accept(":")) return first;
      keys.push(first);
      return this.value(depth);
    });
    if (keys.length === 0) return new List(values);
    if (keys.length !== values.length) throw new NotALiteral();
    return new PropList(keys.map((key, index) => [key, values[index]]));
  }

  #sequence(closer: string, read: () => Value): Value[] {
    const values: Value[] = [];
    while (!this.accept(closer)) {
      if (values.length > 0 && !this.accept(",")) throw new NotALiteral();
      values.push(read());
    }
    return values;
  }
}

function construct(name: string, [a, b, c, d]: Value[]): Value {
  if (name === "point") return point(a, b);
  if (name === "rect") return rect(a, b, c, d);
  if (name === "rgb") return rgb(a, b, c);
  if (name === "paletteindex") return paletteIndex(a);
  if (name === "date") return date(a, b, c);
  throw new NotALiteral();
}

/** Reads a Lingo literal, such as `[#at: point(1, 2)]`. Any other text gives `otherwise()`, by default VOID. */
export function parseLiteral(text: string, otherwise?: () => Value): Value {
  try {
    const reader = new LiteralReader(text);
    const value = reader.value(0);
    if (reader.next !== undefined) throw new NotALiteral();
    return value;
  } catch (error) {
    if (error instanceof NotALiteral) return otherwise?.();
    throw error;
  }
}
