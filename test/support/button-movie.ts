export const stay = "on exitFrame\n  go the frame\nend\n";

/** A movie with a tiny button in a corner, and a score. */
export const buttonMovie = (onClick: string, folder = "game") => ({
  [`${folder}/movie.json`]: {
    format: 1,
    stage: { width: 600, height: 400 },
    markers: { Play: 1 },
    cast: [
      { name: "main", type: "movieScript", file: "main.ls" },
      { name: "button", type: "shape", width: 4, height: 4, script: "button.ls" },
      { name: "score", type: "field", text: "0", width: 50 },
    ],
    score: [
      { channel: 1, frames: [1, 1], member: "button", loc: [590, 390] },
      { channel: 2, frames: [1, 1], member: "score" },
    ],
  },
  [`${folder}/main.ls`]: stay,
  [`${folder}/button.ls`]: `on mouseUp\n  ${onClick}\nend\n`,
});
export const scoring = 'put integer(field "score") + 1 into field "score"';
