import "../members/index.ts";

/** Puts a movie in a page. */
export type { MovieSource } from "../movie/source.ts";
export { loadMovie } from "./load-movie.ts";
export { type MountOptions, mount, type Stage } from "./stage.ts";
