/** Lingo on disk, as the compiler takes it. */
import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import type { LingoSource, MovieNames, PortOptions } from "../../compiler/index.ts";
import { movieNames, scriptsOfMovie } from "../../compiler/movie.ts";
import { InputError } from "../node/input-error.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { NAME_THE_ENCODING, readText } from "../node/read-file.ts";

export function isLingoFile(path: string): boolean {
  return /\.ls$/i.test(path);
}

export function readLingo(path: string, encoding?: string): string {
  return readText(path, encoding, NAME_THE_ENCODING);
}

export interface MovieLingo {
  readonly sources: LingoSource[];
  readonly options: PortOptions & { readonly names: MovieNames; readonly typeScript: string[] };
}

/** A movie's Lingo scripts, each under the `file` that its member has. */
export function lingoOf({ data, scripts, encoding }: MovieFolder): MovieLingo {
  const sources = scriptsOfMovie(data)
    .filter(({ file }) => isLingoFile(file))
    .map((script) => ({ ...script, text: readLingo(scripts.get(script.file) as string, encoding) }));
  const typeScript = [...scripts].filter(([file]) => !isLingoFile(file)).map(([, path]) => readText(path));
  return { sources, options: { typeScript, directorVersion: data.directorVersion, names: movieNames(data) } };
}

/** Marks a project's copy of its movie. */
export const BASELINE_MARK = ".exitframe-baseline";

/** The files in a folder and those under it, by their paths from it. Links, hidden files, copies and builds are left out. */
export function filesUnder(folder: string, prefix = ""): string[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .flatMap((entry) => {
      const has = (mark: string): boolean => existsSync(join(folder, prefix, entry.name, mark));
      if (entry.isDirectory())
        return has(BASELINE_MARK) || has(".exitframe-assets") ? [] : filesUnder(folder, `${prefix}${entry.name}/`);
      return entry.isFile() ? [prefix + entry.name] : [];
    });
}

/** The scripts of a folder that has no `movie.json`. */
export function looseLingo(folder: string, encoding?: string): LingoSource[] {
  const files = filesUnder(folder).filter(isLingoFile);
  if (files.length === 0) throw new InputError(folder, "This folder has no movie.json and no .ls files.");
  return files.map((file) => ({ file, text: readLingo(join(folder, file), encoding) }));
}

/** The text of a movie's scripts by their `file`, and of the modules in its folder that those import. */
export function scriptTexts({ root, scripts, encoding }: MovieFolder): Record<string, string> {
  const texts = new Map(
    [...scripts].map(([file, path]) => [file, isLingoFile(file) ? readLingo(path, encoding) : readText(path)]),
  );
  const own = [...texts].some(([file]) => !isLingoFile(file) && !file.includes(":"))
    ? new Set(filesUnder(root))
    : new Set();
  for (const [file, text] of texts) {
    for (const [, path = ""] of isLingoFile(file) ? [] : text.matchAll(/from "(\.[^"]*?)(?:\.ts)?"/g)) {
      const imported = `${posix.join(posix.dirname(file), path)}.ts`;
      if (own.has(imported) && !texts.has(imported)) texts.set(imported, readText(join(root, imported)));
    }
  }
  return Object.fromEntries(texts);
}
