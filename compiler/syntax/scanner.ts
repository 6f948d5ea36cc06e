import type { Comment, Name } from "./tree.ts";

export type TokenKind = "word" | "number" | "string" | "symbol" | "mark" | "newline" | "end" | "invalid";

/** Only words and marks have a `key`, so comparing it is enough to recognise a keyword or an operator. */
export interface Token extends Name {
  readonly kind: TokenKind;
  /** How many characters of the script it takes. */
  readonly length: number;
}

export interface Scanned {
  readonly tokens: Token[];
  readonly comments: Comment[];
  readonly blankLines: Set<number>;
}

const wordPattern = /[\p{L}_][\p{L}\p{Nd}_]*/uy;
const symbolPattern = /#[ \t]*[\p{L}\p{Nd}_]+/uy;
const numberPattern = /(?:\d+(?:\.(?![.a-df-z])\d*)?|\.\d+)(?:e[-+]?\d+)?/iy;
const markPattern = /&&|<>|<=|>=|\.\.|[-+*/&=<>()[\]{},:.]/y;
const stringPattern = /"[^"\n]*"/y;
const continuation = /[\\¬][ \t]*(?:--[^\n]*)?(?:\n|$)/y;
/** Director treats braces as brackets. */
const synonyms: Readonly<Record<string, string>> = { "{": "[", "}": "]" };

/** The text with one kind of line end and no byte order mark. */
export function normalizeSource(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

class Scanner {
  readonly tokens: Token[] = [];
  readonly comments: Comment[] = [];
  readonly blankLines = new Set<number>();
  #index = 0;
  #line = 1;
  #lineStart = 0;
  #lineIsBlank = true;

  constructor(
    readonly text: string,
    private readonly skipsControls: boolean,
  ) {
    while (this.#index < text.length) this.#next(text.charCodeAt(this.#index));
    this.#push("newline", "", 0);
    this.#push("end", "", 0);
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#index;
    return pattern.test(this.text) ? this.text.slice(this.#index, pattern.lastIndex) : undefined;
  }

  #push(kind: TokenKind, text: string, length: number, key = ""): void {
    this.tokens.push({ kind, text, key, length, line: this.#line, column: this.#index - this.#lineStart + 1 });
    this.#index += length;
    this.#lineIsBlank = false;
  }

  #startLine(index: number): void {
    this.#line += 1;
    this.#index = this.#lineStart = index;
  }

  #endOfLine(from = this.#index): number {
    const end = this.text.indexOf("\n", from);
    return end < 0 ? this.text.length : end;
  }

  #next(code: number): void {
    if (code === 32 || code === 9 || code === 160 || code === 12) this.#index += 1;
    else if (code === 10) this.#newline();
    else if (code < 32 && this.skipsControls) this.#index += 1;
    else if (code === 34) this.#string();
    else if (code === 45 && this.text.charCodeAt(this.#index + 1) === 45) this.#comment();
    else if (!this.#word(code) && !this.#number(code) && !this.#mark()) this.#other();
  }

  #newline(): void {
    if (this.#lineIsBlank) this.blankLines.add(this.#line);
    if (this.tokens.at(-1)?.kind !== "newline") this.tokens.push(this.#newlineToken());
    this.#startLine(this.#index + 1);
    this.#lineIsBlank = true;
  }

  #newlineToken(): Token {
    const column = this.#index - this.#lineStart + 1;
    return { kind: "newline", text: "", key: "", length: 0, line: this.#line, column };
  }

  #comment(): void {
    const end = this.#endOfLine();
    this.comments.push({ line: this.#line, text: this.text.slice(this.#index + 2, end).trimEnd() });
    this.#index = end;
    // A continuation mark carries a comment on, too.
    while (/[\\¬]$/.test(this.comments.at(-1)?.text ?? "") && this.#index < this.text.length) {
      this.#startLine(this.#index + 1);
      this.#index = this.#endOfLine();
      this.comments.push({ line: this.#line, text: ` ${this.text.slice(this.#lineStart, this.#index).trim()}` });
    }
    this.#lineIsBlank = false;
  }

  #word(code: number): boolean {
    const word = code >= 65 ? this.#match(wordPattern) : undefined;
    if (word) this.#push("word", word, word.length, word.toLowerCase());
    return word !== undefined;
  }

  #number(code: number): boolean {
    const digits = code >= 46 && code <= 57 ? this.#match(numberPattern) : undefined;
    if (digits) this.#push("number", digits, digits.length);
    return digits !== undefined;
  }

  #mark(): boolean {
    const mark = this.#match(markPattern);
    if (mark) this.#push("mark", mark, mark.length, synonyms[mark] ?? mark);
    return mark !== undefined;
  }

  #string(): void {
    const whole = this.#match(stringPattern);
    if (whole) {
      this.#push("string", whole.slice(1, -1), whole.length);
      return;
    }
    // A string can go on past a continuation mark.
    const start = this.#newlineToken();
    let value = "";
    for (let from = this.#index + 1; ; from = this.#index) {
      const rest = this.text.slice(from, this.#endOfLine(from));
      const close = rest.indexOf('"');
      if (close >= 0 || !/[\\¬]$/.test(rest.trimEnd()) || from + rest.length >= this.text.length) {
        const text = close >= 0 ? value + rest.slice(0, close) : "This string has no closing quote";
        this.tokens.push({ ...start, kind: close >= 0 ? "string" : "invalid", text });
        this.#index = from + (close >= 0 ? close + 1 : rest.length);
        this.#lineIsBlank = false;
        return;
      }
      value += rest.trimEnd().slice(0, -1);
      this.#startLine(from + rest.length + 1);
    }
  }

  #other(): void {
    const symbol = this.#match(symbolPattern);
    const joined = symbol ? undefined : this.#match(continuation);
    if (symbol) {
      this.#push("symbol", symbol.slice(1).trim(), symbol.length);
    } else if (joined) {
      if (joined.includes("--")) this.comments.push({ line: this.#line, text: joined.replace(/^.*?--/, "").trimEnd() });
      this.#startLine(this.#index + joined.length);
    } else {
      const code = this.text.codePointAt(this.#index) ?? 0;
      const shown = code > 32 && code < 127 ? `"${String.fromCharCode(code)}"` : unicodeName(code);
      this.#push("invalid", `The character ${shown} has no meaning here`, this.#endOfLine() - this.#index);
    }
  }
}

function unicodeName(code: number): string {
  return `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Splits normalised source into tokens. What cannot be read becomes an `invalid` token, whose text says why. */
export function scan(text: string, skipsControls = false): Scanned {
  return new Scanner(text, skipsControls);
}
