import type { ScriptInfo } from "./resolve/program.ts";
import { normalizeSource } from "./syntax/scanner.ts";

/** A place in a script. Lines and columns count from 1. */
export interface FilePlace {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface Problem extends FilePlace {
  readonly message: string;
}

export function problemsOf({ source, script }: ScriptInfo): Problem[] {
  return script.problems.map((problem) => ({ file: source.file, ...problem }));
}

/** Of a long line, a code frame shows this much. */
const frameWidth = 110;

/** The line of a script that a problem is on, under the line before it, with a caret at the column. */
export function codeFrame(text: string, { line, column }: FilePlace): string {
  const lines = normalizeSource(text).split("\n", line);
  const start = Math.max(0, column - frameWidth + 20);
  const gutter = String(line).length;
  // Control characters in a script must not drive the terminal.
  const row = (number: number): string =>
    `${String(number).padStart(gutter)} | ${(lines[number - 1] ?? "").slice(start, start + frameWidth).replace(/\p{Cc}/gu, " ")}`.trimEnd();
  const caret = `${" ".repeat(gutter)} | ${" ".repeat(column - 1 - start)}^`;
  return [...(line > 1 ? [row(line - 1)] : []), row(line), caret].map((each) => `  ${each}`).join("\n");
}
