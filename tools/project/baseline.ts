/** A copy of a movie inside its project, for the replay test to compare it with. */

import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { BASELINE_MARK, filesUnder, isLingoFile, readLingo } from "../lingo/sources.ts";
import { copyOfFile } from "../node/data-files.ts";
import { everyMovie } from "../node/every-movie.ts";
import { isMovieJson, withOwnName } from "../node/find-file.ts";
import { InputError } from "../node/input-error.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { readText } from "../node/read-file.ts";
import { writeFolder } from "../node/write-folder.ts";

export const baselineMark: [string, string] = [
  BASELINE_MARK,
  "This folder is a copy of a movie, for the replay test.\n",
];

const projectOwn =
  /^(package(-lock)?\.json|tsconfig\.json|README\.md|index\.html|public\/.*|movie\.schema\.json|vitest\.config\.js|test\/(.*\.test\.[jt]s|setup\.js)|recordings\/.*)$/;

/** The files of a movie, without those of its project. */
export function baselineOf(folder: MovieFolder): Map<string, string | Uint8Array> {
  const { root } = folder;
  const paths = everyMovie(folder).flatMap(({ media, scripts }) => [...media.values(), ...scripts.values()]);
  const named = paths.flatMap((path) => (path.startsWith(root + sep) ? relative(root, path).replaceAll(sep, "/") : []));
  const files = new Set([
    ...filesUnder(root).filter((file) => !projectOwn.test(file)),
    ...named,
    ...(folder.data.files ?? []).filter((file) => existsSync(join(root, file))),
  ]);
  // The copy's Lingo is UTF-8, so that it plays with no option.
  const read = (file: string): string | Uint8Array => {
    const path = join(root, file);
    if (isMovieJson(file)) return readText(path);
    return folder.encoding && named.includes(file) && isLingoFile(file)
      ? readLingo(path, folder.encoding)
      : copyOfFile(folder, file);
  };
  return new Map<string, string | Uint8Array>([
    ...[...files].map((file): [string, string | Uint8Array] => [withOwnName(file), read(file)]),
    baselineMark,
  ]);
}

/** Makes the movie as it is now the one that its test expects. Returns the copy's folder. */
export async function acceptMovie(folder: MovieFolder): Promise<string> {
  const accepted = join(folder.root, "accepted");
  if (existsSync(accepted) && !existsSync(join(accepted, BASELINE_MARK)))
    throw new InputError(accepted, "This is not a copy that exitframe made, so it is left alone. Move it away first.");
  const files = new Map([...baselineOf(folder)].map(([file, content]) => [`accepted/${file}`, content]));
  writeFolder(files, folder.root, { moves: existsSync(accepted) ? [["accepted"]] : [] });
  return accepted;
}
