import { DirectorFile } from "projectorrays/embedded";
import { refuseSize } from "./container/survey.ts";
import { isDirectorFile, isMovieFile, lastStep, stemOf } from "./file-names.ts";
import { ImportError, type Imported, type ImportOptions, importMovie, type Source } from "./index.ts";
import { embeddedMovies } from "./page-params.ts";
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
    readContainer: (data) => DirectorFile.read(data),
  };
  const path = await mainFile(everything);
  try {
    return await importMovie(lastStep(path), around(everything, path), options);
  } catch (error) {
    throw error instanceof ImportError ? new ImportError(`${lastStep(path)} ${error.message}.`) : error;
  }
}

/** The movie that a page embeds, or the first, other than Director 4's shared cast. Failing that, whatever there is. */
async function mainFile(source: Source): Promise<string> {
  const names = source.names.toSorted((a, b) => a.split("/").length - b.split("/").length);
  const movies = names.filter((name) => isMovieFile(name) && stemOf(name).toLowerCase() !== "shared");
  const [first] = movies;
  if (first === undefined) return names.find(isDirectorFile) ?? names[0] ?? "";
  const embedded = await embeddedMovies(around(source, first));
  return movies.find((name) => embedded.has(stemOf(name).toLowerCase())) ?? first;
}
