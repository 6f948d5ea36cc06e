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

/** A file of a dropped folder has its path from where it was dropped. */
export type ChosenFile = File & { readonly path?: string };

/** Imports the movie among some files that a visitor chose. The others are what lies beside it. */
export async function importChosen(files: readonly ChosenFile[], options?: ImportOptions): Promise<Imported> {
  const pathOf = (file: ChosenFile): string =>
    (file.path || file.webkitRelativePath || file.name).replace(/^\.?\//, "");
  const byPath = new Map(files.map((file) => [pathOf(file), file]));
  const sizeOf = async (path: string): Promise<number> => (byPath.get(path) as File).size;
  const everything: Source = {
    names: [...byPath.keys()],
    sizeOf,
    read: async (path) => {
      refuseSize(await sizeOf(path));
      return new Uint8Array(await (byPath.get(path) as File).arrayBuffer());
    },
    readStart: async (path, length) => new Uint8Array(await (byPath.get(path) as File).slice(0, length).arrayBuffer()),
  };
  const path = await mainFile(everything);
  try {
    return await importMovie(lastStep(path), around(everything, path), options);
  } catch (error) {
    throw error instanceof ImportError ? new ImportError(`${lastStep(path)} ${error.message}.`) : error;
  }
}

async function isProjector(source: Source, name: string): Promise<boolean> {
  if ((await kindOf(source, name)) !== "program") return false;
  const unpack = async (): Promise<boolean> => unpackProjector(dataFork(await source.read(name))).length > 0;
  return unpack().catch(() => false);
}

/** A projector, the movie that a page embeds, or the first, other than Director 4's shared cast. Failing that, whatever there is. */
async function mainFile(source: Source): Promise<string> {
  const names = source.names.toSorted((a, b) => a.split("/").length - b.split("/").length);
  const movies = names.filter(isMovieFile);
  for (const name of names
    .filter((each) => /\.exe$/i.test(each) || hasNoTellingName(each))
    .slice(0, importLimits.looseFiles)) {
    if (await isProjector(source, name)) return name;
    if ((await kindOf(source, name)) === "movie") movies.push(name);
  }
  const first = movies.find((name) => !/^shared( cast)?$/i.test(stemOf(name)));
  if (first === undefined) return names.find(isDirectorFile) ?? names[0] ?? "";
  const embedded = await embeddedMovies(around(source, first));
  return movies.find((name) => embedded.has(nameKey(stemOf(name)))) ?? first;
}
