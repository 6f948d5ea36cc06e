import type { ChunkKind } from "../../runtime/values/index.ts";
import { isBeforeDotSyntax, touches } from "./dotted-names.ts";
import { sourceLimits } from "./limits.ts";
import type { Token } from "./scanner.ts";
import { Misparse, TokenStream } from "./token-stream.ts";
import { type BinaryOperator, callAt, type Expression, type Name, nameAt } from "./tree.ts";

function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(" "));
}

/** From the loosest to the tightest. `and` binds no tighter than `or`. */
const precedence = new Map(
  ["and or", "= <> < <= > >= contains starts", "& &&", "+ -", "* / mod"].flatMap((operators, level) =>
    operators.split(" ").map((operator) => [operator, level] as const),
  ),
);

const JOINS_IN_RUN = 200;

const neverValues = wordSet("and or mod contains starts of in to into then else end intersects within");
/** Names for a variable too, except where they follow a value. */
const connectives = wordSet("before after down");
const chunkUnits = wordSet("char word item line");
/** Director compiles `delete the last word of x` as `delete char -30001 of x`, and that is how it decompiles. */
const lastChunks: ReadonlyMap<number, ChunkKind> = new Map([
  [-30000, "char"],
  [-30001, "word"],
  [-30002, "item"],
  [-30003, "line"],
]);
/** These take their argument without parentheses: `sprite 3`. */
const prefixes = wordSet("sprite member cast field script castlib sound window xtra menu menuitem timeout");
const constructible = wordSet("script xtra timeout window");
const dateForms = wordSet("short long abbr abbrev abbreviated");
/** In `char the selStart of x`, the `of` belongs to the chunk, because these never have an owner. */
const ownerless = wordSet("mousechar mouseword mouseitem mouseline selstart selend clickon currentspritenum result");

export function isChunkUnit(key: string): key is ChunkKind {
  return chunkUnits.has(key);
}

export class ExpressionParser extends TokenStream {
  /** The length of the chain of operators and dots that is being read. */
  links = 0;
  /** How many chunk expressions still wait for their `of`. */
  openChunks = 0;
  /** The names that the script has declared or set so far. Even a keyword can be one. */
  readonly variables = new Set<string>();

  expression(loosest = 0, mostJoins = Number.POSITIVE_INFINITY): Expression {
    const outerLinks = this.links;
    let left = this.operand();
    let longest = this.links;
    for (let joins = 0; joins < mostJoins; ) {
      const token = this.peek();
      const level = precedence.get(token.key);
      if (level === undefined || level < loosest) break;
      this.take();
      this.links = outerLinks;
      // Generated scripts join thousands of texts. Any grouping gives the same text, so runs keep the tree shallow.
      const startsRun = (token.key === "&" || token.key === "&&") && ++joins > JOINS_IN_RUN;
      const right = startsRun ? this.expression(level, JOINS_IN_RUN) : this.expression(level + 1);
      this.links = Math.max(longest, this.links);
      longest = this.#link();
      const operator = token.key as BinaryOperator;
      left = { kind: "binary", line: token.line, column: token.column, operator, left, right };
    }
    return left;
  }

  #link(): number {
    if (++this.links <= sourceLimits.chain) return this.links;
    throw new Misparse(this.peek(), `This expression chains more than ${sourceLimits.chain} operations`);
  }

  /** A value with any signs before it, and any dots and indexes after it. */
  operand(): Expression {
    this.descend();
    const { line, column, key } = this.peek();
    let result: Expression;
    if (key === "-" || key === "+" || key === "not") {
      this.take();
      const operand = this.operand();
      if (key === "+") result = operand;
      else if (key === "-" && isNumber(operand)) result = numberAt(operand, -operand.value, operand.kind === "float");
      else result = { kind: key === "-" ? "negate" : "not", line, column, operand };
    } else {
      result = this.#suffixes(this.#primary());
    }
    this.depth -= 1;
    return result;
  }

  startsValue(ahead = 0): boolean {
    const { kind, key } = this.peek(ahead);
    if (kind === "word") return !neverValues.has(key) && !connectives.has(key);
    return kind === "mark" ? key === "(" || key === "[" || key === "-" : kind !== "newline" && kind !== "end";
  }

  #primary(): Expression {
    const token = this.peek();
    const isName = !neverValues.has(token.key) || this.variables.has(token.key);
    if (token.kind === "word" && isName) return this.#phrase(this.take());
    if (token.kind === "word" || !this.startsValue() || token.kind === "invalid") throw this.expected("a value");
    this.take();
    const { line, column, text } = token;
    if (token.kind === "number") return numberAt(token, Number(text), /[.e]/i.test(text));
    if (token.kind === "string") return { kind: "string", line, column, value: text };
    if (token.kind === "symbol") return { kind: "symbol", line, column, name: nameAt(token, text) };
    if (token.key === "[") return this.#list(token);
    const inner = this.#enclosed();
    this.expect(")");
    return inner;
  }

  /** Inside brackets, an `of` cannot belong to a chunk outside them. */
  #enclosed(): Expression {
    const { openChunks } = this;
    this.openChunks = 0;
    const inner = this.expression();
    this.openChunks = openChunks;
    return inner;
  }

  #sequence(closer: string, readOne: () => void): void {
    const outerLinks = this.links;
    let longest = outerLinks;
    for (let count = 0; !this.accept(closer); count++) {
      if (count > 0 && !this.accept(",")) throw this.expected(`"," or "${closer}"`);
      if (count > 0 && this.accept(closer)) break;
      if (count >= sourceLimits.arguments) throw this.expected(`at most ${sourceLimits.arguments} items`);
      this.links = outerLinks;
      readOne();
      longest = Math.max(longest, this.links);
    }
    this.links = longest;
  }

  #arguments(): Expression[] {
    const args: Expression[] = [];
    this.#sequence(")", () => args.push(this.#enclosed()));
    return args;
  }

  #list({ line, column }: Token): Expression {
    const keys: Expression[] = [];
    const values: Expression[] = [];
    if (this.accept(":")) {
      this.expect("]");
      return { kind: "propList", line, column, keys, values };
    }
    this.#sequence("]", () => {
      const first = this.#enclosed();
      if (keys.length > 0 || (values.length === 0 && this.at(":"))) {
        this.expect(":");
        keys.push(first);
        values.push(this.#enclosed());
      } else {
        values.push(first);
      }
    });
    if (keys.length > 0) return { kind: "propList", line, column, keys, values };
    return { kind: "list", line, column, items: values };
  }

  #suffixes(start: Expression): Expression {
    let object = start;
    const { line, column } = start;
    for (;;) {
      if (this.accept(".")) {
        const name = this.word("a name after the dot");
        if (this.accept("(")) object = { kind: "method", line, column, object, name, args: this.#arguments() };
        else object = this.#dottedChunk(object, name) ?? { kind: "property", line, column, object, name };
      } else if (this.#atIndex()) {
        this.take();
        object = { kind: "index", line, column, object, index: this.#enclosed() };
        this.expect("]");
      } else {
        return object;
      }
      this.#link();
    }
  }

  /** After a space, brackets may be a list that is a command's next argument: `add rows [1, 2]`. */
  #atIndex(): boolean {
    if (!this.at("[")) return false;
    return (
      touches(this.peek(-1), this.peek()) || !(isBeforeDotSyntax(this.directorVersion) || this.holdsSeveral(",", ":"))
    );
  }

  #dottedChunk(source: Expression, dotted: Name): Expression | undefined {
    // The other plurals are common names of properties, and are told apart as the script runs.
    const unit = dotted.key === "paragraph" ? "line" : dotted.key === "chars" ? "char" : dotted.key;
    if (!isChunkUnit(unit)) return undefined;
    const { line, column } = source;
    if (this.at(".") && this.at("count", 1)) {
      this.position += this.at("(", 2) && this.at(")", 3) ? 4 : 2;
      return { kind: "chunkCount", line, column, unit, source, dotted };
    }
    if (!this.accept("[")) return undefined;
    const first = this.#enclosed();
    const last = this.accept("..") ? this.#enclosed() : undefined;
    this.expect("]");
    return { kind: "chunk", line, column, unit, source, first, last, dotted };
  }

  /** Whatever begins with a word. */
  #phrase(name: Token): Expression {
    const { line, column, key } = name;
    if (key === "the") return this.#the(name);
    if (isChunkUnit(key) && this.startsValue() && this.countAhead("of", 1) > 0) return this.#chunk(name, key);
    if (prefixes.has(key) && this.startsValue() && !this.at("[") && !this.at("-")) return this.#prefixed(name);
    if (key === "new" && constructible.has(this.peek().key)) return this.#construction(name);
    if (this.accept("(")) return { kind: "call", line, column, name, args: this.#arguments() };
    return { kind: "name", line, column, name };
  }

  /** `new timeout("tick", 500, #tick)` is `new(timeout("tick"), 500, #tick)`. */
  #construction(keyword: Token): Expression {
    if (!this.at("(", 1)) return callAt(keyword, "new", [this.operand()]);
    const kind = this.take();
    this.take();
    const args = this.#arguments();
    return callAt(keyword, "new", [callAt(kind, kind.text, args.slice(0, 1)), ...args.slice(1)]);
  }

  #chunk({ line, column }: Token, unit: ChunkKind): Expression {
    this.openChunks += 1;
    const first = this.expression();
    const last = this.accept("to") ? this.expression() : undefined;
    this.openChunks -= 1;
    this.expect("of");
    const source = this.operand();
    const lastOf = unit === "char" && first.kind === "integer" && !last ? lastChunks.get(first.value) : undefined;
    if (lastOf) return { kind: "chunk", line, column, unit: lastOf, source, first: numberAt(first, -1, false) };
    return { kind: "chunk", line, column, unit, source, first, last };
  }

  #prefixed(name: Token): Expression {
    const args = this.accept("(") ? this.#arguments() : [this.operand()];
    if (this.at("of") && (this.at("castlib", 1) || (name.key === "menuitem" && this.at("menu", 1)))) {
      this.position += 2;
      args.push(this.operand());
    }
    const object = callAt(name, name.key === "cast" ? "member" : name.text, args);
    if (name.key !== "sprite" || !(this.at("intersects") || this.at("within"))) return object;
    return { kind: "method", line: name.line, column: name.column, object, name: this.take(), args: [this.operand()] };
  }

  #the({ line, column }: Token): Expression {
    const name = this.word('a property after "the"');
    const next = this.peek();
    if (dateForms.has(name.key) && (next.key === "date" || next.key === "time")) {
      const form = name.key.startsWith("abbr") ? "abbr" : name.key;
      return { kind: "the", line, column, name: nameAt(name, form + (this.take().key === "date" ? "Date" : "Time")) };
    }
    if (name.key === "last" && isChunkUnit(next.key)) {
      this.take();
      if (!this.accept("in")) this.expect("of");
      return { kind: "chunk", line, column, unit: next.key, source: this.operand(), first: numberAt(name, -1, false) };
    }
    if (!this.#acceptOwner(name)) return { kind: "the", line, column, name };
    const counted = name.key === "number" ? this.#numberOf(name) : undefined;
    return counted ?? { kind: "property", line, column, object: this.operand(), name };
  }

  #acceptOwner(name: Name): boolean {
    if (!this.at("of") || this.atLineEnd(1)) return false;
    const { openChunks } = this;
    if (openChunks > 0 && (ownerless.has(name.key) || this.countAhead("of", openChunks + 1) <= openChunks))
      return false;
    return this.accept("of");
  }

  /** `the number of words in x`, `the number of castMembers`, and so on. */
  #numberOf({ line, column }: Name): Expression | undefined {
    const plural = this.peek();
    const unit = plural.key.slice(0, -1);
    if (plural.key.endsWith("s") && isChunkUnit(unit) && (this.at("in", 1) || this.at("of", 1))) {
      this.position += 2;
      return { kind: "chunkCount", line, column, unit, source: this.operand() };
    }
    if (plural.key === "castmembers" || plural.key === "members") {
      this.take();
      const object = this.accept("of") ? this.operand() : callAt(plural, "castLib", [numberAt(plural, 1, false)]);
      return { kind: "property", line, column, object, name: nameAt(plural, "memberCount") };
    }
    if (!["castlibs", "xtras", "menus", "menuitems"].includes(plural.key)) return undefined;
    this.take();
    if (this.accept("of")) this.operand();
    return { kind: "the", line, column, name: nameAt(plural, `${plural.text.slice(0, -1)}Count`) };
  }
}

function isNumber(expression: Expression): expression is Expression & { kind: "integer" | "float"; value: number } {
  return expression.kind === "integer" || expression.kind === "float";
}

/** Digits too large for an integer make a float. */
function numberAt({ line, column }: Pick<Name, "line" | "column">, value: number, isFloat: boolean): Expression {
  if (isFloat || (value | 0) !== value) return { kind: "float", line, column, value };
  return { kind: "integer", line, column, value: value | 0 };
}
