import { DirectorFile } from "projectorrays/embedded";
import { refuseSize } from "./container/survey.ts";
import { isDirectorFile, movieExtensions, stemOf } from "./file-names.ts";
import { ImportError, type Imported, type ImportOptions, importMovie } from "./index.ts";

/** Imports the movie among some files that a visitor chose. The others are what lies beside it. */
export async function importChosen(files: readonly File[], options?: ImportOptions): Promise<Imported> {
  const byName = new Map(files.map((file) => [file.name, file]));
  const name = mainFile([...byName.keys()]);
  const read = async (wanted: string): Promise<Uint8Array> => {
    const file = byName.get(wanted) as File;
    refuseSize(file.size);
    return new Uint8Array(await file.arrayBuffer());
  };
  try {
    return await importMovie(
      name,
      { names: [...byName.keys()], read, readContainer: (data) => DirectorFile.read(data) },
      options,
    );
  } catch (error) {
    throw error instanceof ImportError ? new ImportError(`${name} ${error.message}.`) : error;
  }
}

/** The first movie, other than Director 4's shared cast. Failing that, a cast, or whatever there is. */
function mainFile(names: string[]): string {
  const isMovie = (name: string): boolean =>
    movieExtensions.includes(name.slice(-4).toLowerCase()) && stemOf(name).toLowerCase() !== "shared";
  return names.find(isMovie) ?? names.find(isDirectorFile) ?? names[0] ?? "";
}
