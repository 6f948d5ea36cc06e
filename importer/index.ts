/** Director files in, a movie folder out. Nothing here needs Node, so the gallery runs it too. */
import type { MovieData } from "../runtime/movie/data.ts";
import { nameKey } from "../runtime/movie/source.ts";
import { Choice, matchesPattern } from "./choice.ts";
import { stemOf } from "./file-names.ts";
import { type Files, Folder, reportFile } from "./folder.ts";
import { ImportError } from "./import-error.ts";
import { type ConvertedVideo, describeNote, type ImportOptions, type Job, type Note } from "./job.ts";
import { importLimits } from "./limits.ts";
import type { Mentions } from "./mentions.ts";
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
  /** With `defersPictures`, the bitmaps that `files` lacks. */
  pictures: Folder["pictures"];
  data: MovieData;
  notes: Note[];
  /** The files beside the movie that came with it, by their paths from its folder. */
  taken: string[];
  /** The others, and those of them whose names its scripts may put together. */
  left: string[];
  mayWant: string[];
  /** Whether playing it could show that it needs more. */
  isWorthTrying: boolean;
}

/** Imports a movie, a cast or a projector, with its casts and the movies that it names. Faults are ImportErrors. */
export async function importMovie(file: string, beside: Source, options: ImportOptions = {}): Promise<Imported> {
  const { name, source } = await recognise(beside, file);
  const unmatched = options.include?.find((pattern) => !beside.names.some((path) => matchesPattern(pattern, path)));
  if (unmatched !== undefined) throw new ImportError(`has no "${unmatched}" beside it to include`);
  const embedded = await embeddedMovies(source);
  const ownPage = embedded.get(nameKey(stemOf(name)));
  const sizes = new Map<string, number>();
  const read = async (path: string): Promise<Uint8Array> => {
    const content = await source.read(path);
    sizes.set(path, content.length);
    return content;
  };
  const params = mergeParams(ownPage?.params, options.params);
  const choice = new Choice(options);
  const job: Job = {
    ...options,
    params,
    source: { ...source, read },
    home: "",
    choice,
    folder: new Folder(),
    notes: [],
  };
  const { folder, notes } = job;
  const main = new MovieImport(job, name, "");
  const decoded = await main.decode();
  // Some games start with a projector that shows nothing, and only runs the real one.
  const programs = decoded.score.length === 0 ? main.mentions.programs : [];
  const launched = source.names.find((each) => each !== file && programs.includes(each.normalize().toLowerCase()));
  if (launched)
    return importMovie(launched, { ...beside, names: beside.names.filter((each) => each !== file) }, options);
  for (const program of programs)
    notes.push({ file, message: `only starts "${program}", which is not beside it; bring the game's whole folder` });
  const movies = await importOtherMovies(job, name, main.mentions);
  notes.push(...whyUnlisted(beside, main.mentions, notes).map((message) => ({ file, message })));
  // Publishers used one loader for many games, so a movie that saves nothing is known by the one that does, too.
  const saver = main.mentions.saves ? undefined : movies.find((movie) => movie.saver)?.saver;
  const { format, ...rest } = decoded;
  const data: MovieData = { format, id: saver ? `${main.fingerprint}-${saver}` : main.fingerprint, ...rest };
  // An archive's page often skips the loader, and embeds the movie that the loader opens.
  const page = ownPage ?? movies.map((movie) => embedded.get(nameKey(movie.name))).find(Boolean);
  data.params = mergeParams(page?.params, options.params);
  data.fileSizes = Object.fromEntries(sizes);
  if (folder.dataFiles.size > 0) data.files = [...folder.dataFiles];
  if (movies.length > 0) data.movies = Object.fromEntries(movies.map((movie) => [movie.name, movie.folder]));
  main.files.writeMovie(data);
  if (notes.length > 0) folder.files.set(reportFile, `${notes.map(describeNote).join("\n")}\n`);
  // A Mac's Director file is read under its name with an extension.
  const used = new Set(
    [...sizes.keys()].flatMap((path) =>
      !beside.names.includes(path) ? [path.slice(0, -4), `${path}.bin`, `${path.slice(0, -4)}.bin`] : path,
    ),
  );
  const others = beside.names.filter((path) => path !== file && !folder.leftOut.has(path)).sort();
  const left = others.filter((path) => !used.has(path));
  return {
    files: folder.files,
    pictures: folder.pictures,
    data,
    notes,
    taken: [...others.filter((path) => used.has(path)), ...(page ? [`${page.file} (only its parameters)`] : [])],
    left,
    mayWant: left.filter((path) => choice.guessed.has(path)),
    isWorthTrying: left.some((path) => choice.possible.has(path)),
  };
}

/** A file that seems to be missing may only be out of the search's reach. */
function whyUnlisted({ unlisted }: Source, mentions: Mentions, notes: readonly Note[]): string[] {
  const isMissed = (link: string): boolean =>
    mentions.named([link]).length > 0 ||
    notes.some(({ message }) => nameKey(message).includes(`"${nameKey(stemOf(link))}`));
  const links = (unlisted?.links ?? []).filter(isMissed);
  const tooMany = `is among more than ${importLimits.listedNames} files, so some subfolders were not searched; give it a folder of its own`;
  return [
    ...links.map((link) => `may need "${link}", which is a symbolic link and is not followed; put a copy in its place`),
    ...(unlisted?.isCutShort ? [tooMany] : []),
  ];
}
