import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { isDirectorFile } from "../import/file-names.ts";
import { InputError } from "./input-error.ts";
import { type MovieFolder, readMovieFolder } from "./movie-folder.ts";

export interface OpenOptions {
  /** Of Lingo text. By default, UTF-8. */
  readonly encoding?: string;
}

/** Opens whatever a command takes as MOVIE. */
export async function openMovie(path: string, _options: OpenOptions = {}): Promise<MovieFolder> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(path, "There is no such file or folder.");
  if (stats.isDirectory()) return readMovieFolder(path);
  if (basename(path) === "movie.json") return readMovieFolder(dirname(path));
  if (isDirectorFile(path)) return readMovieFolder(await (await import("./director-file.ts")).importedFolder(path));
  throw new InputError(path, "This is not a movie.");
}
