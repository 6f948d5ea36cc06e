/** Finds the files whose names a movie puts together, by playing it for a while with made-up input. */
import { castExtensions, isCastFile, isDirectorFile, movieExtensions } from "../../importer/file-names.ts";
import type { Imported } from "../../importer/index.ts";
import { linkedType } from "../../importer/linked-types.ts";
import { findBeside } from "../../importer/source.ts";
import type { Movie } from "../../runtime/movie/movie.ts";
import { nameKey } from "../../runtime/movie/source.ts";
import { Player } from "../../runtime/player/player.ts";
import { ScriptError } from "../../runtime/player/scripts/script-error.ts";
import { wander } from "../explore/wander.ts";
import { SyntaxErrors } from "../lingo/compile-movie.ts";
import { isLingoFile } from "../lingo/sources.ts";
import { besideFolder } from "./data-files.ts";
import { everyMovie } from "./every-movie.ts";
import { InputError, isImported } from "./input-error.ts";
import { loadFolder } from "./load-movie.ts";
import type { MovieFolder } from "./movie-folder.ts";
import { type OpenOptions, openMovie } from "./open-movie.ts";

/** On the movie's own clock, with a fixed seed, so that the same files always give the same import. */
const TRIAL_MS = 20_000;
const SOUND_EXTENSIONS = [".wav", ".aif", ".aiff", ".mp3", ".swa"];

/** Plays it, and gives each address that it sought. A movie that cannot be loaded is for the command to report. */
async function tryOut(folder: MovieFolder, reading: (movie: Movie) => Movie["readFile"]): Promise<Set<string>> {
  const addresses = new Set<string>();
  try {
    const movie = await loadFolder(folder);
    const onFileSought = (address: string): unknown => addresses.add(address);
    wander(new Player({ ...movie, readFile: reading(movie) }, { onScriptError() {}, onFileSought }), TRIAL_MS);
  } catch (error) {
    if (![ScriptError, SyntaxErrors, InputError].some((kind) => error instanceof kind)) throw error;
  }
  return addresses;
}

/** For a movie folder: the same options, including the text files that it asks for. Only Lingo is safe to play unasked. */
export async function withAskedFiles<T extends OpenOptions>(path: string, options: T): Promise<T> {
  const folder = await openMovie(path, options);
  const scripts = everyMovie(folder).flatMap((movie) => [...movie.scripts.keys()]);
  if (isImported(folder.root) || !scripts.every((file) => isLingoFile(file) || file.startsWith("exitframe:")))
    return options;
  const left = new Map(besideFolder(folder).mayWant.map((file) => [nameKey(file), file]));
  if (left.size === 0) return options;
  const asked = new Set<string>();
  await tryOut(folder, (movie) => (file) => {
    if (left.has(nameKey(file))) asked.add(left.get(nameKey(file)) as string);
    return movie.readFile?.(file);
  });
  return asked.size > 0 ? { ...options, include: [...(options.include ?? []), ...asked] } : options;
}

/** `folder` holds the import. `readText` reads one of the files that it left, so that the movie can go on to the next. */
export async function filesAskedFor(
  folder: MovieFolder,
  { left }: Imported,
  readText: (path: string) => string | undefined,
): Promise<string[]> {
  const media = left.filter(linkedType);
  const texts = new Map(
    left.flatMap((path) => (linkedType(path) || isDirectorFile(path) ? [] : [[nameKey(path), path]])),
  );
  const asked = new Set<string>();
  const addresses = await tryOut(folder, (movie) => (path) => {
    const file = texts.get(nameKey(path));
    if (file) asked.add(file);
    return file ? readText(file) : movie.readFile?.(path);
  });
  const names = left.filter(isDirectorFile);
  for (const address of addresses) {
    const path = address.replace(/[?#].*/s, "").replaceAll("%20", " ");
    const file =
      findBeside({ names: media }, path, SOUND_EXTENSIONS) ??
      findBeside({ names }, path, isCastFile(path) ? castExtensions : movieExtensions);
    if (file) asked.add(file);
  }
  return [...asked];
}
