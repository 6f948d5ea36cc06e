import { checkScripts, type Report } from "../../compiler/report.ts";
import { located } from "../lingo/print-report.ts";
import { lingoOf } from "../lingo/sources.ts";
import { everyMovie } from "./every-movie.ts";
import type { MovieFolder } from "./movie-folder.ts";
import { showProgress } from "./progress.ts";

/** The compiler's report on a movie's Lingo, and on that of each movie that it can go to. */
export function checkMovie(folder: MovieFolder): Report[] {
  return everyMovie(folder).map((movie) => {
    const { sources, options } = lingoOf(movie);
    return located(
      checkScripts(sources, { ...options, onProgress: showProgress }),
      (file) => movie.scripts.get(file) ?? file,
    );
  });
}
