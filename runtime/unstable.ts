/** What a build's generated code imports. Any release may change it, so no program should. */
import "./members/index.ts";

export * as compiled from "./lingo/compiled.ts";
export { flashFollower } from "./web/flash/follower.ts";
export { movieFrom } from "./web/load-movie.ts";
export { Pack } from "./web/packs/pack.ts";
export { PackedFiles } from "./web/packs/packed-files.ts";
export { videoFollower } from "./web/video/follower.ts";
