/** `value`, for a movie that ships without the compiler: literals, operators, globals and calls, but no dots or `the`. */
import { running } from "../player/running.ts";
import {
  compare,
  equals,
  LimitError,
  LingoError,
  LiteralReader,
  NotALiteral,
  toBoolean,
  toText,
  type Value,
} from "../values/index.ts";
import { divide, minus, mod, plus, times } from "./arithmetic.ts";
import { callHandler } from "./calls.ts";
import { coreFunction } from "./core-functions.ts";
import { contains, starts } from "./library/index.ts";

type Operators = Readonly<Record<string, (a: Value, b: Value) => Value>>;

/** From the loosest to the tightest. */
const levels: readonly Operators[] = [
  { and: (a, b) => toBoolean(a) && toBoolean(b), or: (a, b) => toBoolean(a) || toBoolean(b) },
  {
    "=": equals,
    "<>": (a, b) => !equals(a, b),
    "<": (a, b) => compare(a, b) < 0,
    "<=": (a, b) => compare(a, b) <= 0,
    ">": (a, b) => compare(a, b) > 0,
    ">=": (a, b) => compare(a, b) >= 0,
    contains,
    starts,
  },
  { "&": (a, b) => toText(a) + toText(b), "&&": (a, b) => `${toText(a)} ${toText(b)}` },
  { "+": plus, "-": minus },
  { "*": times, "/": divide, mod },
];

class ExpressionReader extends LiteralReader {
  override value(depth: number, level = 0): Value {
    const operators = levels[level];
    if (!operators) return this.operand(depth);
    let left = this.value(depth, level + 1);
    for (let token = this.next; token !== undefined && Object.hasOwn(operators, token); token = this.next) {
      this.accept(token);
      left = operators[token]?.(left, this.value(depth, level + 1));
    }
    return left;
  }

  protected override called(name: string, args: Value[]): Value {
    if (/^(point|rect|rgb|paletteindex|date)$/i.test(name)) return super.called(name, args);
    const core = coreFunction(name.toLowerCase());
    return core ? core(...args) : callHandler(name, ...args);
  }

  protected override other(token: string, depth: number): Value {
    if (token === "-") return times(this.operand(depth), -1);
    if (token.toLowerCase() === "not") return !toBoolean(this.operand(depth));
    if (token.toLowerCase() === "the" || this.next === "." || this.next === "[") {
      running().warn(`value cannot read "${token} ${this.next}" in a movie that was built without the Lingo compiler.`);
      throw new NotALiteral();
    }
    if (token !== "(") return running().globals.get(token);
    const inner = this.value(depth);
    if (!this.accept(")")) throw new NotALiteral();
    return inner;
  }
}

export function readExpression(text: string): Value {
  try {
    return new ExpressionReader(text).value(0);
  } catch (thrown) {
    if (thrown instanceof NotALiteral || (thrown instanceof LingoError && !(thrown instanceof LimitError)))
      return undefined;
    throw thrown;
  }
}
