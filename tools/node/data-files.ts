/** The text files in a movie's folder, which are all that getNetText and FileIO can read of a disk. */

import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { matchesPattern } from "../../importer/choice.ts";
import { mayReadText, stringsOf } from "../../importer/mentions.ts";
import { textOfFile } from "../../importer/text.ts";
import { dataFile, nameKey } from "../../runtime/movie/source.ts";
import { filesUnder, isLingoFile } from "../lingo/sources.ts";
import type { Beside } from "./beside.ts";
import { everyMovie } from "./every-movie.ts";
import { includedPaths, movieFileIn } from "./find-file.ts";
import { InputError } from "./input-error.ts";
import type { MovieFolder } from "./movie-folder.ts";
import { NAME_THE_ENCODING, noteInput, readBytes, readText } from "./read-file.ts";

/** Finds a file in any letter case, as Director did. Each step must be in its folder's listing, so `..` leads nowhere. */
function findDataFile({ root, data }: MovieFolder, path: string): string | undefined {
  const listed = data.files?.some((file) => nameKey(file) === nameKey(path));
  if (!listed && !dataFile.test(path)) return undefined;
  let file = root;
  for (const step of nameKey(path).split("/")) {
    const name = statSync(file).isDirectory() && readdirSync(file).find((each) => nameKey(each) === step);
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
    .flatMap((file) => stringsOf(readData(file, folder.encoding), isLingoFile(file) ? "lingo" : "typeScript"))
    .map((text) => text.replace(/\?.*/s, ""))
    .filter((text) => dataFile.test(text))
    .map((text) => text.replace(/[\\:]+/g, "/").replace(/^[@.]?\//, ""));
  return [...(folder.data.files ?? []), ...named];
}

/** Counts them as inputs before the movie has read them. */
export function noteDataFiles(folder: MovieFolder): void {
  for (const file of namedPaths(folder).flatMap((path) => findDataFile(folder, path) ?? [])) noteInput(file);
}

/** What a build carries, by the `nameKey` of each path. */
export function namedDataFiles(folder: MovieFolder): Record<string, string> {
  return Object.fromEntries(
    namedPaths(folder).flatMap((path) => {
      const text = readDataFile(folder, path);
      return text === undefined ? [] : [[nameKey(path), text]];
    }),
  );
}

export function missingDataFiles(folder: MovieFolder): string[] {
  return (folder.data.files ?? []).filter((path) => !findDataFile(folder, path));
}

/** The same movie, listing the text files that these patterns match. */
export function withIncluded(folder: MovieFolder, include: readonly string[]): MovieFolder {
  const { root, data } = folder;
  const isText = (file: string): boolean =>
    dataFile.test(file) || textOfFile(readBytes(join(root, file))) !== undefined;
  const all = filesOf(folder);
  const files = includedPaths(include, root).flatMap((pattern) => {
    if (!pattern.includes("*") && dataFile.test(pattern) && findDataFile(folder, pattern)) return [pattern];
    const found = all.filter((file) => matchesPattern(pattern, file) && isText(file));
    if (found.length > 0) return found;
    const advice = "A picture or a sound is listed in movie.json, as a member or under linkedFiles.";
    throw new InputError(root, `There is no text file "${pattern}" here to include. ${advice}`);
  });
  return { ...folder, data: { ...data, files: [...new Set([...(data.files ?? []), ...files])] } };
}

/** The text files that a build of a folder carries, and the others, which its scripts can read until it is built. */
export function besideFolder(folder: MovieFolder): Beside {
  const { root } = folder;
  const movies = everyMovie(folder);
  const carried = movies.flatMap((movie) => namedPaths(movie).flatMap((path) => findDataFile(movie, path) ?? []));
  const taken = new Set(carried.map((file) => relative(root, file).replaceAll(sep, "/")));
  const readsText = movies.some(({ scripts }) =>
    [...scripts.values()].some((file) => mayReadText(readData(file, folder.encoding))),
  );
  const others = readsText ? filesOf(folder) : [];
  const isOurs = /^(import-report\.txt$|recordings\/|public\/|index\.html$)|(^|\/)cast\//;
  return {
    taken: [...taken].sort(),
    mayWant: others.filter((file) => dataFile.test(file) && !taken.has(file) && !isOurs.test(file)),
  };
}

/** A lone script may lie at the top of a whole disk, so its subfolders are not searched. */
function filesOf({ root }: MovieFolder): string[] {
  if (existsSync(movieFileIn(root))) return filesUnder(root);
  return readdirSync(root, { withFileTypes: true }).flatMap((entry) =>
    entry.isFile() && entry.name[0] !== "." ? entry.name : [],
  );
}
