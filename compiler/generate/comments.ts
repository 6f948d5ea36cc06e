import type { ScriptTree } from "../syntax/tree.ts";
import type { Line } from "./code.ts";

/** A comment's text, in a form that cannot end the comment early or instruct a tool. */
export function commentText(text: string): string {
  const safe = text.replace(/[\u2028\u2029]/g, " ").replace(/@(?=ts-|jsx|license|preserve)/g, "(at)");
  return `//${/^(\s|-|$)/.test(safe) ? "" : " "}${safe}`;
}

/** Carries a script's comments and blank lines into its port, in step with the statements. */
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

  /** Writes what comes before a line of the script. */
  catchUp(line: number, lines: Line[], depth: number): void {
    for (; this.#next < line; this.#next++) {
      const comment = this.#byLine.get(this.#next);
      if (comment !== undefined) lines.push({ depth, text: commentText(comment), from: this.#next });
      else if (this.script.blankLines.has(this.#next)) lines.push({ depth: 0, text: "" });
    }
  }

  /** Puts the comment at the end of a line of the script at the end of a line of output. */
  attach(line: number, output: Line | undefined): void {
    if (line !== this.#next || !output) return;
    const comment = this.#byLine.get(this.#next++);
    if (comment !== undefined) output.comment = commentText(comment);
  }
}

const indexes = new WeakMap<ScriptTree, ReadonlyMap<number, string>>();

export function commentsByLine(script: ScriptTree): ReadonlyMap<number, string> {
  const index = indexes.get(script) ?? new Map(script.comments.map(({ line, text }) => [line, text]));
  indexes.set(script, index);
  return index;
}
