/** Every kind of member, under its type in movie.json. */
export { animation } from "./animation/kind.ts";
export { bitmap } from "./bitmap/kind.ts";
export { cursor } from "./cursor/kind.ts";
export { filmLoop } from "./film-loop/kind.ts";
export { flash } from "./flash/kind.ts";
export { font } from "./font/kind.ts";
export { linkedMovie } from "./linked-movie/kind.ts";
export { palette } from "./palette/kind.ts";
export { placeholder } from "./placeholder/kind.ts";
export { behavior, movieScript, parentScript } from "./script/kind.ts";
export { shape } from "./shape/kind.ts";
export { sound } from "./sound/kind.ts";
export { swa } from "./swa/kind.ts";
export { button, field, text } from "./text/kind.ts";
export { transition } from "./transition/kind.ts";
export { vectorPath } from "./vector-path/kind.ts";
export { vectorShape } from "./vector-shape/kind.ts";
export { video } from "./video/kind.ts";
