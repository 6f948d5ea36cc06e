/** Answers to the lesson's exercises: the script, the text to replace, and what replaces it. */
export const solutions = {
  speedUp: ["play", "+ 500", "+ max(120, 550 - 50 * gPattern.count)"],
  neverTwice: [
    "play",
    "add gPattern, random(3)",
    "pick = random(3)\nrepeat while pick = getLast(gPattern)\npick = random(3)\nend repeat\nadd gPattern, pick",
  ],
  secondChance: [
    "repeat",
    /pNextToClick = 1([\s\S]*)if light <> gPattern\[pNextToClick\] then/,
    `global gForgiven
  if gPattern.count = 1 then gForgiven = FALSE
  pNextToClick = 1$1global gForgiven
  if light <> gPattern[pNextToClick] and not gForgiven then
    gForgiven = TRUE
  else if light <> gPattern[pNextToClick] then`,
  ],
};
