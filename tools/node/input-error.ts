import { relative, resolve } from "node:path";

/** A fault in what the user gave us. Its message starts with its place: `file:line:column: `. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(file: string, problem: string, line = 1, column = 1) {
    super(`${displayPath(file)}:${line}:${column}: ${problem}`);
  }
}

/** From the working folder if it is inside that, or else in full. */
export function displayPath(file: string): string {
  const near = relative(process.cwd(), file);
  return near.startsWith("..") ? resolve(file) : near || ".";
}
