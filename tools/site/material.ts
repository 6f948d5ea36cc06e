import type { Material } from "../../pages/study/material.ts";
import { scriptTexts } from "../lingo/sources.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { readLesson } from "./read-lesson.ts";

/** What the study page shows of a movie folder. Throws an `InputError` for a fault in its lesson. */
export function materialOf(folder: MovieFolder): Material {
  const texts = scriptTexts(folder);
  const movies = [...(folder.movies ?? [])].map(([name, other]) => [name, materialOf(other)]);
  return { texts, movies: Object.fromEntries(movies), lesson: readLesson(folder, texts) };
}
