/** The kinds of member that every player has, under their types in movie.json. */
export { bitmap } from "./bitmap/kind.ts";
export { palette } from "./palette/kind.ts";
export { behavior, movieScript, parentScript } from "./script/kind.ts";
export { shape } from "./shape/kind.ts";
export { sound } from "./sound/kind.ts";
export { button, field, field as text } from "./text/kind.ts";
export { transition } from "./transition/kind.ts";
export { vectorShape } from "./vector-shape/kind.ts";
