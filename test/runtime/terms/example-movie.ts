/** Plays the Lingo examples in this folder. Each says what it prints in `-- expect:` comments. */
import { readdirSync, readFileSync } from "node:fs";
import { Player, parseRecording } from "exitframe";
import { painter } from "../../../runtime/render/renderer.ts";
import { nodePlatform } from "../../../tools/node/screenshot.ts";
import { lingoMovie } from "../../support/lingo.ts";
import { picture } from "../../support/stage-set.ts";

export function examplesIn(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".ls"));
  return names.map((name) => ({ name, text: readFileSync(new URL(name, folder), "utf8") }));
}

export const commented = (text, word) =>
  [...text.matchAll(new RegExp(`-- ${word}: (.*)`, "g"))].map(([, rest]) => rest);

const members = [
  { name: "dot", type: "bitmap", file: "dot.png" },
  { name: "story", type: "text", text: "one two\rthree", width: 100, font: "Courier", fontSize: 10 },
  { name: "tune", type: "sound", file: "tune.wav", duration: 1000, cuePoints: [{ name: "half", time: 500 }] },
  { name: "blip", type: "sound", file: "blip.wav", duration: 200 },
  { name: "check", type: "button", buttonType: "checkBox", text: "Tick" },
  { name: "wipe", type: "transition", transitionType: 1, duration: 250, chunkSize: 4 },
  { name: "reds", type: "palette", colors: "#ffffff #ff0000 #800000" },
  {
    name: "film",
    type: "placeholder",
    original: "flash",
    width: 10,
    height: 10,
    frameCount: 4,
    frameRate: 10,
    labels: { end: 4 },
  },
  { name: "clip", type: "placeholder", original: "quickTimeMedia", width: 10, height: 10, duration: 500 },
  {
    name: "blob",
    type: "vectorPath",
    closed: true,
    strokeWidth: 0,
    curves: [[{ at: [0, 0] }, { at: [10, 0] }, { at: [0, 20] }]],
  },
  { name: "wand", type: "cursor", frames: ["dot"] },
  { name: "radio", type: "swa", url: "music/theme.swa" },
  { name: "blink", type: "animation", file: "dot.png", width: 4, height: 1, delays: [100, 100, 100] },
  {
    name: "Face *",
    type: "font",
    originalFont: "Face",
    metrics: { family: "x", ascent: 1, descent: 0, widths: { a: 2, b: 1 } },
  },
  { name: "inner", type: "linkedMovie", fileName: "Other.dir", width: 50, height: 50 },
  { name: "old dot", type: "bitmap", file: "dot.png", depth: 8, palette: "reds" },
];

/**
 * The movie of `lingoMovie`, with more members, a second library, some files and another movie. A comment may give an `-- input:`
 * line, fields for movie.json after `-- movie:`, and how many `-- ms:` to play.
 */
export function playExample(text, way, change = (movie) => movie) {
  const data = Object.assign({ title: "Example" }, ...commented(text, "movie").map((json) => JSON.parse(json)));
  const movie = lingoMovie(text, way, data);
  movie.data.cast.push(...members);
  movie.data.castLibs = [{ name: "Spare", members: [] }];
  movie.data.linkedFiles = {
    "music/theme.swa": { type: "sound", file: "theme.mp3", duration: 400, cuePoints: [{ name: "chorus", time: 150 }] },
  };
  movie.data.castFiles = { "french.cst": [{ name: "greeting", type: "field", text: "Bonjour" }] };
  const other = lingoMovie("on twice n\nreturn n * 2\nend", way, {
    title: "Other",
    frames: 3,
    stage: { width: 40, height: 20 },
  });
  const lines = [];
  const player = new Player(
    change({
      ...movie,
      movies: new Map([["Other", other]]),
      pictures: new Map([["dot.png", picture("....", ".r#.", "....")]]),
      readFile: (path) => (path.toLowerCase() === "data/words.txt" ? "alpha beta\rgamma" : undefined),
      paint: painter(nodePlatform),
    }),
    {
      ...parseRecording(commented(text, "input").join("\n")),
      onPut: (line) => lines.push(line.slice(3).replaceAll("\r", "\\r")),
      onWarning: (warning) => lines.push(`warning: ${warning}`),
    },
  );
  player.advance(Number(commented(text, "ms")[0] ?? 0));
  return lines;
}
