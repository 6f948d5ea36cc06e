/** Each ink's name in `movie.json`, and its number in Lingo. */
export const inks = {
  copy: 0,
  transparent: 1,
  reverse: 2,
  ghost: 3,
  notCopy: 4,
  notTransparent: 5,
  notReverse: 6,
  notGhost: 7,
  matte: 8,
  mask: 9,
  blend: 32,
  addPin: 33,
  add: 34,
  subtractPin: 35,
  backgroundTransparent: 36,
  lightest: 37,
  subtract: 38,
  darkest: 39,
  lighten: 40,
  darken: 41,
} as const;

export type InkName = keyof typeof inks;
