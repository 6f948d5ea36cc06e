import "../members/index.ts";

/** Puts a movie in a page. */
export type { MovieSource } from "../movie/source.ts";
export { flashFollower } from "./flash/follower.ts";
export { loadMovie, movieFrom } from "./load-movie.ts";
export { Pack } from "./packs/pack.ts";
export { PackedFiles } from "./packs/packed-files.ts";
export { type MountOptions, mount, type Stage } from "./stage.ts";
export { videoFollower } from "./video/follower.ts";
