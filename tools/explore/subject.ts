import type { Movie } from "../../runtime/movie/movie.ts";
import { scriptTexts } from "../lingo/sources.ts";
import { everyMovie } from "../node/every-movie.ts";
import { loadFolder } from "../node/load-movie.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { Lines } from "./lines.ts";
import { namedKeys, typedWords, usesKeys } from "./named-keys.ts";

/** A movie that is loaded for exploring, with what its scripts give away about its input. */
export interface Subject {
  readonly folder: MovieFolder;
  readonly movie: Movie;
  readonly lines: Lines;
  readonly usesKeys: boolean;
  readonly keys: readonly string[];
  readonly words: readonly string[];
}

export async function loadSubject(folder: MovieFolder): Promise<Subject> {
  const lines = new Lines(folder);
  const movie = await loadFolder(folder, lines.counterFor);
  const texts = everyMovie(folder).flatMap((each) => Object.values(scriptTexts(each)));
  return { folder, movie, lines, usesKeys: usesKeys(texts), keys: namedKeys(texts), words: typedWords(texts) };
}
