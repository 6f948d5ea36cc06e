/** The text files in a movie's folder, which are all that getNetText and FileIO can read of a disk. */
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { dataFile } from "../../runtime/movie/field-schemas.ts";
import type { MovieFolder } from "./movie-folder.ts";
import { readText } from "./read-file.ts";

/** Finds a file in any letter case, as Director did. Each step must be in its folder's listing, so `..` leads nowhere. */
export function readDataFile({ root, data }: MovieFolder, path: string): string | undefined {
  const listed = data.files?.some((file) => file.toLowerCase() === path.toLowerCase());
  if (!listed && !dataFile.test(path)) return undefined;
  let file = root;
  for (const step of path.toLowerCase().split("/")) {
    const name = statSync(file).isDirectory() && readdirSync(file).find((each) => each.toLowerCase() === step);
    if (!name || !statSync(join(file, name), { throwIfNoEntry: false })) return undefined;
    file = join(file, name);
  }
  return realpathSync(file).startsWith(realpathSync(root) + sep) && statSync(file).isFile()
    ? readText(file)
    : undefined;
}

/** What a build carries: the files that movie.json lists, and those that a script names. Keyed in lower case. */
export function namedDataFiles(folder: MovieFolder): Record<string, string> {
  const scripts = [folder, ...(folder.movies?.values() ?? [])].flatMap((movie) => [...movie.scripts.values()]);
  const strings = scripts.flatMap((file) => readFileSync(file, "utf8").split('"'));
  const named = strings
    .filter((text) => dataFile.test(text))
    .map((text) => text.replace(/[\\:]/g, "/").replace(/^@?\//, ""));
  return Object.fromEntries(
    [...(folder.data.files ?? []), ...named].flatMap((path) => {
      const text = readDataFile(folder, path);
      return text === undefined ? [] : [[path.toLowerCase(), text]];
    }),
  );
}
