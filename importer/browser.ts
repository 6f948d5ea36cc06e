/** Imports from files that a page has in hand. */
import { nameKey } from "../runtime/movie/source.ts";
import { refuseSize } from "./container/chunk-map.ts";
import { hasNoTellingName, isDirectorFile, isMovieFile, lastStep, stemOf } from "./file-names.ts";
import { ImportError, type Imported, type ImportOptions, importMovie, type Source } from "./index.ts";
import { importLimits } from "./limits.ts";
import { embeddedMovies } from "./page-params.ts";
import { unpackProjector } from "./projector.ts";
import { kindOf } from "./recognise.ts";
import { dataFork } from "./signatures.ts";
import { around } from "./source.ts";

/** What authors called the movie to begin with, most telling first. */
const STARTING_NAMES = [/load|^(start|launch|stub|autorun|index|setup)/, /start|intro|splash|title/, /main|menu|home/];

/** `files` are by their paths. */
export function sourceOf(files: ReadonlyMap<string, Blob>): Source {
  const fileAt = (path: string): Blob => files.get(path) as Blob;
  return {
    names: [...files.keys()],
    sizeOf: async (path) => fileAt(path).size,
    read: async (path) => {
      refuseSize(fileAt(path).size);
      return new Uint8Array(await fileAt(path).arrayBuffer());
    },
    readStart: async (path, length) => new Uint8Array(await fileAt(path).slice(0, length).arrayBuffer()),
  };
}

/** The other files in its folder are what lies beside it. */
export async function importFrom(source: Source, path: string, options?: ImportOptions): Promise<Imported> {
  try {
    return await importMovie(lastStep(path), around(source, path), options);
  } catch (error) {
    throw error instanceof ImportError ? new ImportError(`${lastStep(path)} ${error.message}.`) : error;
  }
}

async function isProjector(source: Source, name: string): Promise<boolean> {
  if ((await kindOf(source, name)) !== "program") return false;
  const unpack = async (): Promise<boolean> => unpackProjector(dataFork(await source.read(name))).length > 0;
  return unpack().catch(() => false);
}

/**
 * The files that a game could start with, the likeliest first: a projector, a movie that a page embeds, and then by
 * their folders and names. Failing those, whatever there is, so that importing it says what is wrong.
 */
export async function possibleStarts(source: Source): Promise<string[]> {
  const depth = (path: string): number => path.split("/").length;
  const names = source.names.toSorted((a, b) => depth(a) - depth(b));
  const projectors: string[] = [];
  const movies = names.filter((name) => isMovieFile(name) && !/^shared( cast)?$/i.test(stemOf(name)));
  for (const name of names
    .filter((each) => /\.exe$/i.test(each) || hasNoTellingName(each))
    .slice(0, importLimits.looseFiles)) {
    if (await isProjector(source, name)) projectors.push(name);
    else if ((await kindOf(source, name)) === "movie") movies.push(name);
  }
  const [first] = movies;
  const embedded = first === undefined ? undefined : await embeddedMovies(around(source, first));
  const rank = (path: string): number => {
    const stem = nameKey(stemOf(path));
    const hint = STARTING_NAMES.findIndex((pattern) => pattern.test(stem));
    return embedded?.has(stem) ? 0 : depth(path) * 10 + (hint < 0 ? STARTING_NAMES.length : hint);
  };
  const starts = [...projectors, ...movies.sort((a, b) => rank(a) - rank(b))];
  return starts.length > 0 ? starts : [names.find(isDirectorFile) ?? names[0] ?? ""];
}
