import { relative, resolve } from "node:path";

/** A fault in what the user gave us. Its message starts with its place: `file:line:column: `. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(file: string, problem: string, line = 1, column = 1) {
    super(`${displayPath(file)}:${line}:${column}: ${problem}`);
  }
}

const origins = new Map<string, string>();

/** Messages about a temporary folder will name the Director file that it was imported from. */
export function noteOrigin(folder: string, file: string): void {
  origins.set(folder, resolve(file));
}

export function isImported(path: string): boolean {
  return [...origins.keys()].some((folder) => path.startsWith(folder));
}

/** From the working folder if it is inside that, or else in full. */
export function displayPath(path: string): string {
  const [folder, origin] = [...origins].find(([each]) => path.startsWith(each)) ?? ["", ""];
  const file = origin + path.slice(folder.length);
  const near = relative(process.cwd(), file);
  return near.startsWith("..") ? resolve(file) : near || ".";
}
