/** Loads, plays and photographs a movie without a browser. */
export { InputError } from "./input-error.ts";
export { loadMovie } from "./load-movie.ts";
export { screenshot, stagePixels } from "./screenshot.ts";
