import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { decoderOf, textOfFile } from "../../importer/text.ts";
import { limits } from "../../runtime/movie/limits.ts";
import { InputError } from "./input-error.ts";

export const NAME_THE_ENCODING =
  "Name its encoding with --encoding, such as --encoding macintosh or --encoding windows-1252.";

const inputs = new Set<string>();

/** For a file that is read by other means than these. */
export function noteInput(file: string): void {
  inputs.add(resolve(file));
}

/** For work that reads back what a command has just written, which is no input of the command's. */
export async function readingOutput<T>(work: () => Promise<T>): Promise<T> {
  const before = new Set(inputs);
  try {
    return await work();
  } finally {
    for (const file of inputs) if (!before.has(file)) inputs.delete(file);
  }
}

/** The first of these files that this process has read, under its name or through any link. */
export function firstInput(files: readonly string[]): string | undefined {
  const identity = (path: string): string | undefined => {
    const stats = existsSync(path) ? statSync(path, { bigint: true }) : undefined;
    return stats?.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  };
  const read = new Set([...inputs].flatMap((input) => identity(input) ?? []));
  return files.find((file) => read.has(identity(file) ?? ""));
}

export function readBytes(file: string): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(file, stats ? "This is not a file." : "There is no such file.");
  if (stats.size > limits.fileSize) throw new InputError(file, `A file may be at most ${limits.fileSize >> 20} MB.`);
  noteInput(file);
  return readFileSync(file);
}

/** A byte order mark overrules `encoding`. */
export function readText(file: string, encoding = "utf-8", advice = "Save it as UTF-8."): string {
  const content = readBytes(file);
  const text = textOfFile(content, encoding);
  if (text === undefined) {
    const [before = ""] = decoderOf(encoding)(content).split("\ufffd", 1);
    const lines = before.split(/\r\n?|\n/);
    const problem = `This file is not ${encoding.toUpperCase()} text. ${advice}`;
    throw new InputError(file, problem, lines.length, (lines.at(-1)?.length ?? 0) + 1);
  }
  if (/^(\0[^\0]|[^\0]\0){2}/.test(text)) {
    throw new InputError(file, "This file looks like UTF-16 with no byte order mark. Save it as UTF-8.");
  }
  return text;
}
