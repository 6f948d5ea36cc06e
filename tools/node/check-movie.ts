import { checkScripts, type Report } from "../../compiler/report.ts";
import type { ProgressListener } from "../../compiler/resolve/program.ts";
import { located } from "../lingo/print-report.ts";
import { lingoOf } from "../lingo/sources.ts";
import type { MovieFolder } from "./movie-folder.ts";

/** The compiler's report on a movie's Lingo, and on that of each movie that it can go to. */
export function checkMovie(folder: MovieFolder, onProgress?: ProgressListener): Report[] {
  const { sources, options } = lingoOf(folder);
  const own = located(checkScripts(sources, { ...options, onProgress }), (file) => folder.scripts.get(file) ?? file);
  return [own, ...[...(folder.movies?.values() ?? [])].flatMap((other) => checkMovie(other, onProgress))];
}
