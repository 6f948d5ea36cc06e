/**
 * The kinds that most movies lack, under their types in movie.json. A build imports those that its movie's casts
 * have, and all of them if a script can make members. Some replace a plainer kind of the same type.
 */

export { animation } from "./animation/kind.ts";
export { translucentBitmap as bitmap } from "./bitmap/translucent.ts";
export { cursor } from "./cursor/kind.ts";
export { filmLoop } from "./film-loop/kind.ts";
export { flash } from "./flash/kind.ts";
export { font } from "./font/kind.ts";
export { linkedMovie } from "./linked-movie/kind.ts";
export { timedPlaceholder as placeholder } from "./placeholder/timed.ts";
export { shape } from "./shape/patterned.ts";
export { swa } from "./swa/kind.ts";
export { text } from "./text/rich.ts";
export { drawnTransition as transition } from "./transition/drawn.ts";
export { vectorPath } from "./vector-path/kind.ts";
export { video } from "./video/kind.ts";
