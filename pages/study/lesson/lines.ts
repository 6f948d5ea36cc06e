/** A lesson names a script's lines by their words, so that it still finds them after the script is edited. */
import type { Change } from "../material.ts";

export const LESSON_FILE = "lesson.md";
/** Handlers that the moments and the checks share. */
export const HANDLERS_FILE = "lesson.ls";

function plain(line: string): string {
  return line.trim().replace(/\s+/g, " ").toLowerCase();
}

export function holds(line: string, words: string): boolean {
  return plain(line).includes(plain(words));
}

/** The number of the first line that holds some words. Code comes before a comment that mentions them. */
export function lineWith(text: string, words: string): number | undefined {
  const lines = text.split("\n");
  const inCode = lines.findIndex((line) => holds(line, words) && !/^\s*(--|\/[/*])/.test(line));
  return inCode + 1 || lines.findIndex((line) => holds(line, words)) + 1 || undefined;
}

/** A script with a change in it, or nothing if it lacks the lines to change. */
export function changed(text: string, { before, after }: Change): string | undefined {
  const lines = text.split("\n");
  const indexOf = (run: readonly string[]): number =>
    lines.findIndex((_, start) => run.every((line, offset) => plain(line) === plain(lines[start + offset] ?? "")));
  const isMade = after.length >= before.length && indexOf(after) >= 0;
  if (isMade) return text;
  return indexOf(before) < 0 ? undefined : lines.toSpliced(indexOf(before), before.length, ...after).join("\n");
}
