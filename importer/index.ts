/** Director files in, a movie folder out. Nothing here needs Node, so the gallery runs it too. */
import type { MovieData } from "../runtime/movie/data.ts";
import { stemOf } from "./file-names.ts";
import { type Files, Folder, reportFile } from "./folder.ts";
import type { ConvertedVideo, ImportOptions, Job, Note } from "./job.ts";
import { MovieImport } from "./movie-import.ts";
import { importOtherMovies } from "./other-movies.ts";
import { embeddedMovies } from "./page-params.ts";
import { mergeParams } from "./params.ts";
import { recognise } from "./recognise.ts";
import type { Source } from "./source.ts";

export { isDirectorFile } from "./file-names.ts";
export { ImportError } from "./import-error.ts";
export type { ConvertedVideo, Files, ImportOptions, Note, Source };

export interface Imported {
  /** The movie folder, by path. */
  files: Files;
  data: MovieData;
  notes: Note[];
}

/** Imports a movie, a cast or a projector, with its casts and the movies that it names. Faults are ImportErrors. */
export async function importMovie(file: string, beside: Source, options: ImportOptions = {}): Promise<Imported> {
  const { name, source } = await recognise(beside, file);
  const embedded = await embeddedMovies(source);
  const ownParams = embedded.get(stemOf(name).toLowerCase());
  const sizes = new Map<string, number>();
  const read = async (path: string): Promise<Uint8Array> => {
    const content = await source.read(path);
    sizes.set(path, content.length);
    return content;
  };
  const params = mergeParams(ownParams, options.params);
  const job: Job = { ...options, params, source: { ...source, read }, folder: new Folder(), notes: [] };
  const { folder, notes } = job;
  const main = new MovieImport(job, name, "");
  const data = await main.decode();
  // Some games start with a projector that shows nothing, and only runs the real one.
  const programs = data.score.length === 0 ? main.mentions.programs : [];
  const launched = source.names.find((each) => each !== file && programs.includes(each.normalize().toLowerCase()));
  if (launched)
    return importMovie(launched, { ...beside, names: beside.names.filter((each) => each !== file) }, options);
  for (const program of programs)
    notes.push({ file, message: `only starts "${program}", which is not beside it; bring the game's whole folder` });
  const movies = await importOtherMovies(job, name, main.mentions);
  // An archive's page often skips the loader, and embeds the movie that the loader opens.
  const pageParams = ownParams ?? movies.map(([stem]) => embedded.get(stem.toLowerCase())).find(Boolean);
  data.params = mergeParams(pageParams, options.params);
  data.fileSizes = Object.fromEntries(sizes);
  if (folder.dataFiles.size > 0) data.files = [...folder.dataFiles];
  if (movies.length > 0) data.movies = Object.fromEntries(movies);
  main.files.writeMovie(data);
  if (notes.length > 0) folder.files.set(reportFile, `${notes.map(describeNote).join("\n")}\n`);
  return { files: folder.files, data, notes };
}

export function describeNote({ file, member, message }: Note): string {
  // Names come from the file, and must not drive a terminal.
  return `${file}: ${member ? `${member} ` : ""}${message}`.replace(/\p{Cc}/gu, " ");
}
