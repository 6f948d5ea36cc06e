import { isMovieFile, lastStep, movieExtensions, stemOf } from "./file-names.ts";
import { safeName, UniqueNames } from "./folder.ts";
import { ImportError } from "./import-error.ts";
import type { Job } from "./job.ts";
import { importLimits } from "./limits.ts";
import type { Mentions } from "./mentions.ts";
import { MovieImport } from "./movie-import.ts";
import { around } from "./source.ts";

export interface OtherMovie {
  readonly name: string;
  readonly folder: string;
  /** Of its Director file, if its scripts save anything. */
  readonly saver: string | undefined;
}

/** Imports the movies that `first` could open, and those that they could. */
export async function importOtherMovies(job: Job, first: string, mentions: Mentions): Promise<OtherMovie[]> {
  const waiting = candidates(job.source.names);
  waiting.delete(stemOf(first).toLowerCase());
  const queue: string[] = [];
  const enqueue = (isWanted: (path: string, stem: string) => boolean): void => {
    for (const [stem, path] of waiting) if (isWanted(path, stem) && waiting.delete(stem)) queue.push(path);
  };
  enqueue((path) => mentions.couldOpen(path));
  enqueue((path, stem) => job.choice.isWanted(path) || (!!job.allMovies && !path.includes("/") && stem !== "shared"));

  const folders = new UniqueNames();
  const imported: OtherMovie[] = [];
  for (const path of queue) {
    if (imported.length === importLimits.otherMovies) {
      throw new ImportError(`opens more than ${importLimits.otherMovies} other movies`);
    }
    const folder = folders.take(`movies/${safeName(stemOf(path)) || "movie"}`, imported.length + 1);
    const home = path.slice(0, path.lastIndexOf("/") + 1);
    const movie = new MovieImport({ ...job, home, source: around(job.source, path) }, lastStep(path), `${folder}/`);
    try {
      movie.files.writeMovie(await movie.decode());
      imported.push({ name: stemOf(path), folder, saver: movie.mentions.saves ? movie.fingerprint : undefined });
      for (const other of job.source.names.filter((each) => isNamesake(each, path) && mentions.couldOpen(each)))
        job.notes.push({
          file: other,
          message: `is left out, since it has the name of ${path}; ${first} goes to that one`,
        });
      enqueue((other) => movie.mentions.couldOpen(other.startsWith(home) ? other.slice(home.length) : other));
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      job.folder.leftOut.add(path);
      job.notes.push({ file: path, message: `${error.message}; ${first} cannot go to it` });
    }
  }
  return imported;
}

/** In one folder, a .dir and a .dcr of one name are the same movie. */
function isNamesake(a: string, b: string): boolean {
  const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
  return isMovieFile(a) && stemOf(a).toLowerCase() === stemOf(b).toLowerCase() && folderOf(a) !== folderOf(b);
}

/** One file for each name: the nearest, and of those the one that is most likely to have its source text. */
function candidates(names: readonly string[]): Map<string, string> {
  const rank = (path: string): number =>
    path.split("/").length * 10 + movieExtensions.indexOf(path.slice(-4).toLowerCase());
  const found = new Map<string, string>();
  for (const path of names.filter(isMovieFile).sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1))) {
    if (!found.has(stemOf(path).toLowerCase())) found.set(stemOf(path).toLowerCase(), path);
  }
  return found;
}
