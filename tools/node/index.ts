/** Loads, plays and photographs a movie without a browser. */
export { type CompareOptions, compareMovies, type Verdict } from "../compare/compare-movies.ts";
export { InputError } from "./input-error.ts";
export { loadMovie } from "./load-movie.ts";
export { screenshot, stagePixels } from "./screenshot.ts";
