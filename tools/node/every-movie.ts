import type { MovieFolder } from "./movie-folder.ts";

/** A movie, and then all that it can go to, however deeply their folders are nested. */
export function everyMovie(folder: MovieFolder): MovieFolder[] {
  return [folder, ...[...(folder.movies?.values() ?? [])].flatMap(everyMovie)];
}
