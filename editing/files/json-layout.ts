/** How a JSON file is laid out, so that what is added to it looks like the rest. */
import stringify from "json-stringify-pretty-compact";

const LONGEST_LINE = 120;
const STRING = /"(?:[^"\\]|\\.)*"/.source;

export class JsonLayout {
  readonly lineEnd: string;
  /** One level of indentation. */
  readonly indent: string;
  /** Whether it has `{ "a": 1 }`, and not `{"a": 1}`. */
  readonly #padsBraces: boolean;
  /** Whether nothing shares a line, as when `JSON.stringify` wrote it. */
  readonly #isExpanded: boolean;
  readonly #isMinified: boolean;

  constructor(private readonly text: string) {
    this.lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
    this.indent = /^[ \t]+(?=["{[])/m.exec(text)?.[0] ?? "  ";
    this.#padsBraces = !/\{"/.test(text);
    this.#isExpanded = !/[{[] ?["\d]/.test(text) && /"\s*:/.test(text);
    this.#isMinified = /":\S/.test(text) && !/":\s/.test(text);
  }

  /** What follows a comma within a line, or a colon. */
  get space(): string {
    return this.#isMinified ? "" : " ";
  }

  /** Where the line that holds an offset begins, if only blanks lie between. */
  startOfOwnLine(offset: number): number | undefined {
    const start = this.blanksBefore(offset);
    return /[\r\n]/.test(this.text[start - 1] ?? "") ? start : undefined;
  }

  blanksBefore(offset: number): number {
    let start = offset;
    while (this.text[start - 1] === " " || this.text[start - 1] === "\t") start--;
    return start;
  }

  /** The indentation of the line that holds an offset. */
  marginAt(offset: number): string {
    let start = offset;
    while (start > 0 && !/[\r\n]/.test(this.text[start - 1] as string)) start--;
    return /^[ \t]*/.exec(this.text.slice(start, offset))?.[0] ?? "";
  }

  /** With no margin, it is all on one line. */
  print(value: unknown, margin?: string): string {
    if (this.#isMinified) return JSON.stringify(value);
    const room = this.#isExpanded ? 0 : LONGEST_LINE - (margin?.length ?? 0) - 4;
    const printed = stringify(value, { indent: this.indent, maxLength: margin === undefined ? Infinity : room });
    const braces = new RegExp(`${STRING}|\\{(?=")|(?<=[^\\s{])\\}`, "g");
    const padded = this.#padsBraces ? printed.replace(braces, (it) => ({ "{": "{ ", "}": " }" })[it] ?? it) : printed;
    return padded.replaceAll("\n", this.lineEnd + margin);
  }
}
