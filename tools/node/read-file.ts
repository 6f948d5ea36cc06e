import { readFileSync, statSync } from "node:fs";
import { limits } from "../../runtime/movie/limits.ts";
import { InputError } from "./input-error.ts";

export function readBytes(file: string): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(file, stats ? "This is not a file." : "There is no such file.");
  if (stats.size > limits.fileSize) throw new InputError(file, `A file may be at most ${limits.fileSize >> 20} MB.`);
  return readFileSync(file);
}

export function readText(file: string): string {
  const bytes = readBytes(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(file, "This file is not UTF-8 text. Save it as UTF-8.");
  }
}
