/** A script's comments and blank lines, carried into its port. */
import type { ScriptTree } from "../syntax/tree.ts";
import { blank, type Stmt } from "./typescript/tree.ts";

/** A comment's text, in a form that cannot end the comment early or instruct a tool. */
export function commentText(text: string): string {
  const safe = text.replace(/[\u2028\u2029\r\n]/g, " ").replace(/@(?=ts-|jsx|license|preserve)/g, "(at)");
  return `//${/^(\s|-|$)/.test(safe) ? "" : " "}${safe}`.trimEnd();
}

export function docComment(lines: readonly string[]): Stmt[] {
  const safe = lines.map((text) => commentText(text).slice(2).trim().replaceAll("*/", "* /"));
  const texts =
    safe.length === 1 ? [`/** ${safe[0]} */`] : ["/**", ...safe.map((text) => ` * ${text}`.trimEnd()), " */"];
  return lines.length > 0 ? texts.map((text) => ({ kind: "comment", text })) : [];
}

const indexes = new WeakMap<ScriptTree, ReadonlyMap<number, string>>();

function commentsByLine(script: ScriptTree): ReadonlyMap<number, string> {
  const index = indexes.get(script) ?? new Map(script.comments.map(({ line, text }) => [line, text]));
  indexes.set(script, index);
  return index;
}

/** Those inside one handler, in step with its statements. */
export class CommentTrail {
  readonly #byLine: ReadonlyMap<number, string>;
  #next: number;

  constructor(
    private readonly script: ScriptTree,
    firstLine: number,
  ) {
    this.#byLine = commentsByLine(script);
    this.#next = firstLine;
  }

  /** What comes before a line of the script. */
  before(line: number): Stmt[] {
    const found: Stmt[] = [];
    for (; this.#next < line; this.#next++) {
      const comment = this.#byLine.get(this.#next);
      if (comment !== undefined) found.push({ kind: "comment", text: commentText(comment), from: this.#next });
      else if (this.script.blankLines.has(this.#next)) found.push(blank);
    }
    return found;
  }

  hasAny(first: number, last: number): boolean {
    for (let line = first; line <= last; line++) if (this.#byLine.has(line)) return true;
    return false;
  }

  /** A line of the script, with the comment that ends it. */
  at(line: number): { from: number; comment?: string } {
    const comment = line === this.#next ? this.#byLine.get(this.#next++) : undefined;
    return { from: line, comment: comment === undefined ? undefined : commentText(comment) };
  }
}

/** Those that lie outside every handler, in order. They go with whatever is declared next. */
export class LooseComments {
  readonly #comments: { line: number; text: string }[];
  #next = 0;

  constructor(private readonly script: ScriptTree) {
    const inside = new Set<number>();
    for (const { name, body } of [script, ...script.factories].flatMap(({ handlers }) => handlers)) {
      for (let line = name.line; line < body.endLine; line++) inside.add(line);
    }
    this.#comments = script.comments.filter(({ line }) => !inside.has(line));
  }

  /** The comments before a line. A run that touches a handler or a class becomes its documentation, as does `more`. */
  before(line: number, documents = false, more: readonly string[] = []): Stmt[] {
    const start = this.#next;
    while ((this.#comments[this.#next]?.line ?? Infinity) < line) this.#next += 1;
    const taken = this.#comments.slice(start, this.#next);
    let first = taken.length;
    while (documents && taken[first - 1]?.line === line - (taken.length - first) - 1) first -= 1;
    const doc = taken.slice(first).map(({ text }) => text);
    const isProse = doc.length > 0 && doc.every((text) => /^[^-*=#/@]*\p{L}[^*@]*$/u.test(text));
    const plain = (isProse ? taken.slice(0, first) : taken).flatMap(({ line: from, text }): Stmt[] => {
      const comment: Stmt = { kind: "comment", text: commentText(text), from };
      return this.script.blankLines.has(from + 1) ? [comment, blank] : [comment];
    });
    return [...plain, ...docComment(isProse ? [...doc, ...(more.length > 0 ? [""] : []), ...more] : more)];
  }

  /** The comment at the end of a line. */
  on(line: number): string | undefined {
    const comment = this.#comments[this.#next];
    if (comment?.line !== line) return undefined;
    this.#next += 1;
    return commentText(comment.text);
  }

  /** The comments that open the script, if a blank line or a declaration follows them. */
  heading(firstHandlerLine: number, description: readonly string[]): Stmt[] {
    const byLine = commentsByLine(this.script);
    const declared = [...this.script.properties, ...this.script.globals].map(({ line }) => line);
    const limit = declared.reduce((least, line) => Math.min(least, line), firstHandlerLine);
    let end = this.#comments[0]?.line ?? limit;
    while (end < limit && byLine.has(end)) end += 1;
    return this.before(end <= limit && end !== firstHandlerLine ? end : 0, true, description);
  }
}
