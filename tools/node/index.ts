/** Loads, plays and photographs a movie without a browser. */
export { type CompareOptions, compareMovies, type Verdict } from "../compare/compare-movies.ts";
export { type Coverage, coverageOf } from "../compare/reach.ts";
export { InputError } from "./input-error.ts";
export { importScriptsWith, loadMovie } from "./load-movie.ts";
export { screenshot, stagePixels } from "./screenshot.ts";
