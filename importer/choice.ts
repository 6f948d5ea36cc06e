/**
 * Which of the text files, pictures and sounds beside a movie go with it. They may be private, and what goes is
 * published. So a guess only names a file to its owner.
 */
import { nameKey } from "../runtime/movie/source.ts";
import type { ImportOptions } from "./job.ts";
import type { Mentions } from "./mentions.ts";

/** A path, a folder, or a pattern in which `*` is any part of one name, and `**` any part of a path. */
export function matchesPattern(pattern: string, path: string): boolean {
  const plain = nameKey(pattern)
    .replaceAll("\\", "/")
    .replace(/^(\.(\/|$))+|\/+$/g, "");
  const wildcards: Record<string, string> = { "**/": "(.*/)?", "**": ".*", "*": "[^/]*" };
  const source = plain.replace(
    /\*\*\/?|[^\w/]/gu,
    (part) => wildcards[part] ?? `\\u{${part.codePointAt(0)?.toString(16)}}`,
  );
  return plain === "" || new RegExp(`^${source}(/|$)`, "u").test(nameKey(path));
}

/** All paths are from the first movie's folder. */
export class Choice {
  /** What a script may put together the name of. */
  readonly guessed = new Set<string>();
  /** Those, and any other that playing the movie could show it to need. */
  readonly possible = new Set<string>();

  constructor(private readonly options: Pick<ImportOptions, "include" | "asked" | "takesGuesses">) {}

  /** Whether its owner included it, or the movie has asked for it. */
  isWanted(path: string): boolean {
    const { include = [], asked = [] } = this.options;
    return asked.includes(path) || include.some((pattern) => matchesPattern(pattern, path));
  }

  /**
   * Picks from `files`, which are paths from `home`, the folder of a movie whose scripts can load them. Those that
   * `isUsual` refuses are taken only when they are wanted.
   */
  pick(
    files: readonly string[],
    home: string,
    mentions: Mentions,
    isUsual = (_file: string): boolean => true,
  ): string[] {
    const named = mentions.named(files);
    const guessed = [...named, ...files.filter((file) => isUsual(file) && mentions.couldName(file))];
    for (const file of guessed) this.guessed.add(home + file);
    for (const file of [...guessed, ...files.filter((each) => mentions.hasExtensionOf(each))])
      this.possible.add(home + file);
    const wanted = files.filter((file) => this.isWanted(home + file));
    return [...new Set([...named.filter(isUsual), ...wanted, ...(this.options.takesGuesses ? guessed : [])])];
  }
}
