import { sourceLimits } from "./limits.ts";
import type { Token } from "./scanner.ts";
import type { Place, SyntaxProblem } from "./tree.ts";

/** Thrown to abandon a statement. It is no `Error`, since a stack trace would only cost time. */
export class Misparse implements SyntaxProblem {
  readonly line: number;
  readonly column: number;

  constructor(
    place: Place,
    readonly message: string,
  ) {
    this.line = place.line;
    this.column = place.column;
  }
}

function spell(token: Token): string {
  if (token.kind === "newline" || token.kind === "end") return "the end of the line";
  if (token.kind === "string") return "a string";
  return `"${token.kind === "symbol" ? "#" : ""}${token.text.slice(0, 40)}"`;
}

/** The parser's place in a script. */
export class TokenStream {
  position = 0;
  depth = 0;

  constructor(
    readonly tokens: readonly Token[],
    /** That of the Director which saved the script, if one did. */
    readonly directorVersion?: number,
  ) {}

  peek(ahead = 0): Token {
    return this.tokens[Math.min(this.position + ahead, this.tokens.length - 1)] as Token;
  }

  take(): Token {
    const token = this.peek();
    if (token.kind !== "end") this.position += 1;
    return token;
  }

  at(key: string, ahead = 0): boolean {
    return this.peek(ahead).key === key;
  }

  atLineEnd(ahead = 0): boolean {
    const { kind } = this.peek(ahead);
    return kind === "newline" || kind === "end";
  }

  accept(key: string): boolean {
    const found = this.at(key);
    if (found) this.position += 1;
    return found;
  }

  expect(key: string): void {
    if (!this.accept(key)) throw this.expected(`"${key}"`);
  }

  word(what: string): Token {
    if (this.peek().kind !== "word") throw this.expected(what);
    return this.take();
  }

  expected(what: string): Misparse {
    const token = this.peek();
    return new Misparse(token, token.kind === "invalid" ? token.text : `Expected ${what}, but found ${spell(token)}`);
  }

  skipLine(): void {
    while (!this.atLineEnd()) this.position += 1;
  }

  skipNewlines(): void {
    while (this.peek().kind === "newline") this.position += 1;
  }

  /** How often a word comes in the rest of the line, counting no further than `enough`. */
  countAhead(key: string, enough: number): number {
    let count = 0;
    for (let ahead = 0; count < enough && ahead < sourceLimits.chain && !this.atLineEnd(ahead); ahead++) {
      if (this.at(key, ahead)) count += 1;
    }
    return count;
  }

  /** Whether the brackets here are empty or hold one of these marks, as those round one value cannot. */
  holdsSeveral(...marks: string[]): boolean {
    for (let ahead = 1, depth = 1; depth > 0 && !this.atLineEnd(ahead); ahead++) {
      const { key } = this.peek(ahead);
      const closes = key === ")" || key === "]";
      if ((depth === 1 && marks.includes(key)) || (closes && ahead === 1)) return true;
      if (key === "(" || key === "[") depth += 1;
      else if (closes) depth -= 1;
    }
    return false;
  }

  descend(): void {
    if (++this.depth > sourceLimits.nesting) {
      throw new Misparse(this.peek(), `This is nested more than ${sourceLimits.nesting} deep`);
    }
  }
}
