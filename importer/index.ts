/** Director files in, a movie folder out. Nothing here needs Node, so the gallery runs it too. */
import type { MovieData } from "../runtime/movie/data.ts";
import { movieExtensions, stemOf } from "./file-names.ts";
import { type Files, Folder, safeName, UniqueNames } from "./folder.ts";
import { ImportError } from "./import-error.ts";
import { importLimits } from "./limits.ts";
import { type Job, MovieImport, type Note } from "./movie-import.ts";
import { findBeside, type Source } from "./source.ts";

export { isDirectorFile } from "./file-names.ts";
export { ImportError } from "./import-error.ts";
export type { Source } from "./source.ts";
export type { Files, Note };

export interface Imported {
  /** The movie folder, by path. */
  files: Files;
  data: MovieData;
  notes: Note[];
}

export interface ImportOptions {
  progress?: Job["progress"];
  /** Takes every movie beside it, for a movie that computes the names of those it goes to. */
  allMovies?: boolean;
}

/** Imports the file `name` of `source`, with its casts and the movies that it names. Faults are ImportErrors. */
export async function importMovie(name: string, source: Source, options: ImportOptions = {}): Promise<Imported> {
  const job: Job = { source, folder: new Folder(), notes: [], progress: options.progress ?? (() => {}) };
  const main = new MovieImport(job, name, "");
  const data = await main.decode();
  const movies = await importOtherMovies(job, name, main.texts, options.allMovies ?? false);
  if (movies.length) data.movies = Object.fromEntries(movies);
  main.write(data);
  if (job.notes.length) job.folder.files.set("import-report.txt", `${job.notes.map(describeNote).join("\n")}\n`);
  return { files: job.folder.files, data, notes: job.notes };
}

export function describeNote({ file, member, message }: Note): string {
  // Names come from the file, and must not drive a terminal.
  return `${file}: ${member ? `${member} ` : ""}${message}`.replace(/\p{Cc}/gu, " ");
}

async function importOtherMovies(job: Job, first: string, texts: string[], all: boolean): Promise<[string, string][]> {
  const waiting = new Map(job.source.names.filter(isMovie).map((name) => [stemOf(name).toLowerCase(), stemOf(name)]));
  waiting.delete(stemOf(first).toLowerCase());
  if (all) waiting.delete("shared");
  const folders = new UniqueNames();
  const imported: [string, string][] = [];
  const queue = all ? [...waiting.keys()].sort() : namesIn(texts);
  for (const key of queue) {
    const stem = waiting.get(key);
    const name = stem && findBeside(job.source, `${stem}.dir`, movieExtensions);
    if (!stem || !name) continue;
    waiting.delete(key);
    if (imported.length === importLimits.otherMovies) {
      throw new ImportError(`opens more than ${importLimits.otherMovies} other movies`);
    }
    const folder = folders.take(`movies/${safeName(stem) || "movie"}`, imported.length + 1);
    const movie = new MovieImport(job, name, `${folder}/`);
    try {
      movie.write(await movie.decode());
      imported.push([stem, folder]);
      for (const named of namesIn(movie.texts)) queue.push(named);
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      job.notes.push({ file: name, message: `${error.message}; ${first} cannot go to it` });
    }
  }
  return imported;
}

function isMovie(name: string): boolean {
  return movieExtensions.includes(name.slice(-4).toLowerCase());
}

/** Whatever could be a movie's name: each string in a script, and each line of a field. */
function namesIn(texts: string[]): string[] {
  const pieces = texts.flatMap((text) => text.split(/["\r\n]/));
  return [...new Set(pieces.map((piece) => stemOf(piece.trim()).toLowerCase()))];
}
