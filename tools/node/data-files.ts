/** The text files in a movie's folder, which are all that getNetText and FileIO can read of a disk. */

import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { textOfFile } from "../../importer/text.ts";
import { dataFile } from "../../runtime/movie/source.ts";
import { everyMovie } from "./every-movie.ts";
import type { MovieFolder } from "./movie-folder.ts";
import { NAME_THE_ENCODING, noteInput, readBytes, readText } from "./read-file.ts";

/** Finds a file in any letter case, as Director did. Each step must be in its folder's listing, so `..` leads nowhere. */
function findDataFile({ root, data }: MovieFolder, path: string): string | undefined {
  const listed = data.files?.some((file) => file.toLowerCase() === path.toLowerCase());
  if (!listed && !dataFile.test(path)) return undefined;
  let file = root;
  for (const step of path.toLowerCase().split("/")) {
    const name = statSync(file).isDirectory() && readdirSync(file).find((each) => each.toLowerCase() === step);
    if (!name || !statSync(join(file, name), { throwIfNoEntry: false })) return undefined;
    file = join(file, name);
  }
  return realpathSync(file).startsWith(realpathSync(root) + sep) && statSync(file).isFile() ? file : undefined;
}

export function readDataFile(folder: MovieFolder, path: string): string | undefined {
  const file = findDataFile(folder, path);
  return file && readData(file, folder.encoding);
}

/** A movie's data may come from other programs than its scripts do. So it is UTF-8 where that is valid, as in an import. */
function readData(file: string, encoding?: string): string {
  return textOfFile(readBytes(file)) ?? readText(file, encoding, NAME_THE_ENCODING);
}

/** For a copy of a movie, which must play with no `--encoding`: its data files become UTF-8. */
export function copyOfFile({ root, data, encoding }: MovieFolder, file: string): string | Uint8Array {
  const content = readBytes(join(root, file));
  const isData = dataFile.test(file) || data.files?.includes(file);
  return (encoding && isData && textOfFile(content) === undefined && textOfFile(content, encoding)) || content;
}

/** The files that movie.json lists, and those that a script names. */
function namedPaths(folder: MovieFolder): string[] {
  const scripts = everyMovie(folder).flatMap((movie) => [...movie.scripts.values()]);
  const named = scripts
    .flatMap((file) => readData(file, folder.encoding).split('"'))
    .filter((text) => dataFile.test(text))
    .map((text) => text.replace(/[\\:]/g, "/").replace(/^@?\//, ""));
  return [...(folder.data.files ?? []), ...named];
}

/** Counts them as inputs before the movie has read them. */
export function noteDataFiles(folder: MovieFolder): void {
  for (const file of namedPaths(folder).flatMap((path) => findDataFile(folder, path) ?? [])) noteInput(file);
}

/** What a build carries, keyed in lower case. */
export function namedDataFiles(folder: MovieFolder): Record<string, string> {
  return Object.fromEntries(
    namedPaths(folder).flatMap((path) => {
      const text = readDataFile(folder, path);
      return text === undefined ? [] : [[path.toLowerCase(), text]];
    }),
  );
}
