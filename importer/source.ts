import { nameKey } from "../runtime/movie/source.ts";
import { isDirectorFile } from "./file-names.ts";

/** A file as a movie names it. */
export interface Link {
  readonly address: string;
  /** Those that it may have, if its address has none. */
  readonly extensions: readonly string[];
  /** The path of that movie's folder, with a slash after it. */
  readonly home?: string;
}

/** The folder that a Director file is in. Nothing outside it can be read. */
export interface Source {
  /** The files in it and in its subfolders, by their paths with slashes. */
  names: readonly string[];
  /** The symbolic links among them, which are not followed, and whether there were too many names to list. */
  unlisted?: { readonly links: readonly string[]; readonly isCutShort: boolean };
  read(name: string): Promise<Uint8Array>;
  /** The first bytes of a file. Without it, the whole file is read. */
  readStart?(name: string, length: number): Promise<Uint8Array>;
  /** In bytes. Where it is given, a file that is too large is passed over without being read. */
  sizeOf?(name: string): Promise<number>;
  /** Hears of each link that leads to none of `names`, for a folder that cannot be listed. */
  onMissing?(link: Link): void;
}

/**
 * Finds the file that a path from the author's computer ends with, in any letter case. Publishing changes a file's
 * extension but not the links to it, so `extensions` are tried too.
 */
export function findBeside(
  { names, onMissing }: Pick<Source, "names" | "onMissing">,
  path: string,
  extensions: string[],
): string | undefined {
  const key = (name: string): string => `/${nameKey(name)}`;
  const whole = key(path.replace(/[:\\]/g, "/"));
  const stem = isDirectorFile(whole) ? whole.slice(0, -4) : whole;
  const longestFirst = (a: string, b: string): number => b.length - a.length || (a < b ? -1 : 1);
  const [found] = [whole, ...extensions.map((extension) => stem + extension)].flatMap((wanted) =>
    names.filter((name) => wanted.endsWith(key(name))).sort(longestFirst),
  );
  if (found === undefined) onMissing?.({ address: path, extensions });
  return found;
}

/** The subfolder that a file is in, as a source of its own. */
export function around(source: Source, name: string): Source {
  const prefix = name.slice(0, name.lastIndexOf("/") + 1);
  const { sizeOf, readStart, onMissing } = source;
  return {
    names: source.names.filter((each) => each.startsWith(prefix)).map((each) => each.slice(prefix.length)),
    read: (each) => source.read(prefix + each),
    readStart: readStart && ((each, length) => readStart(prefix + each, length)),
    sizeOf: sizeOf && ((each) => sizeOf(prefix + each)),
    onMissing: onMissing && ((link) => onMissing({ ...link, home: prefix + (link.home ?? "") })),
  };
}

/** Gives nothing for a file of more than `most` bytes. */
export async function readSmall(source: Source, name: string, most: number): Promise<Uint8Array | undefined> {
  if (((await source.sizeOf?.(name)) ?? 0) > most) return undefined;
  const content = await source.read(name);
  return content.length > most ? undefined : content;
}
