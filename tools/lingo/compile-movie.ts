import { type CompiledScript, compileScripts } from "../../compiler/compile.ts";
import { displayPath } from "../node/input-error.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { showProgress } from "../node/progress.ts";
import { syntaxErrors } from "./print-report.ts";
import { lingoOf } from "./sources.ts";

export interface CompiledFile {
  /** As movie.json names it. */
  readonly file: string;
  readonly path: string;
  readonly text: string;
  readonly compiled: CompiledScript;
}

/** Its message is every error of a movie's Lingo, each with its place. */
export class SyntaxErrors extends Error {}

/** In Node, errors give a file's path. A site names files as the movie does, and so tells nothing of where it was built. */
export function compileMovie(folder: MovieFolder, host: "node" | "site", countsLines = false): CompiledFile[] {
  const { sources, options } = lingoOf(folder);
  const pathOf = (file: string): string => folder.scripts.get(file) as string;
  const named = sources.map((source) =>
    host === "node" ? { ...source, file: displayPath(pathOf(source.file)) } : source,
  );
  const compiled = compileScripts(named, {
    ...options,
    asModule: host === "site",
    countsLines,
    notesTypes: folder.notesTypes,
    onProgress: showProgress,
  });
  const files = sources.map(({ file, text }, index) => ({
    file,
    text,
    path: pathOf(file),
    compiled: compiled[index] as CompiledScript,
  }));
  // Director saves a movie whose scripts do not compile, and plays it until one is needed.
  const failures = folder.data.directorVersion === undefined ? files.flatMap(errorsOf) : [];
  if (failures.length > 0) throw new SyntaxErrors(failures.join("\n"));
  return files;
}

function errorsOf({ compiled, path, text }: CompiledFile): string[] {
  return syntaxErrors(
    compiled.errors.map((error) => ({ ...error, file: path })),
    () => text,
  );
}
