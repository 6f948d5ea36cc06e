import { Player } from "exitframe";
import { loadMovie } from "exitframe/node";
import { expect, it } from "vitest";
import { readMovieFolder } from "../../tools/node/movie-folder.ts";
import { typeCheck } from "../../tools/project/type-check.ts";
import { scratchFolder } from "../support/files.ts";

const movie = (ending, more = {}) => ({
  format: 1,
  stage: { width: 60, height: 20 },
  cast: [
    { name: "box", type: "shape", width: 5, height: 5 },
    { name: "Tug", type: "behavior", file: `tug.${ending}` },
    { name: "Barge", type: "behavior", file: `barge.${ending}` },
  ],
  score: [
    {
      channel: 1,
      frames: [1, 1],
      member: "box",
      behaviors: [{ script: "Tug", parameters: { pKnots: 2, pGone: 1 } }, "Barge"],
    },
  ],
  ...more,
});

it("check finds the strings and parameters that a rename left behind, and the names that nothing has", async () => {
  const folder = scratchFolder({
    "original/movie.json": movie("ls"),
    "original/tug.ls": "property pKnots\non tow me\nend\non hoot me\nend",
    "original/barge.ls": "on tow me\nend",
    "movie.json": movie("ts", { directorVersion: 5 }),
    "tug.ts": `import { Behavior, getAt, sendAllSprites, sendSprite, symbol } from "exitframe";
export class Tug extends Behavior {
  speed = 0;
  pull(): void {
    sendSprite(1, symbol("tow"));
    sendAllSprites("hoot");
    sendAllSprites("hoott");
    getAt(this, symbol("pKnots"));
  }
  hoot(): void {}
}`,
    "barge.ts":
      'import { Behavior } from "exitframe";\nexport class Barge extends Behavior {\n  tow(): void {}\n  beginSprite(): void {}\n}',
  });
  const { errors, missing } = await typeCheck(await readMovieFolder(folder));
  expect(
    errors.map(({ file, line, message }) => [
      file.slice(folder.length + 1),
      file.endsWith(".ts") && line,
      message.split(" in ")[0],
    ]),
  ).toEqual([
    ["tug.ts", 5, '"tow" is a handler of "Tug"'],
    ["tug.ts", 8, '"pKnots" is a property of "Tug"'],
    ["movie.json", false, '"pKnots" is a property of "Tug"'],
  ]);
  expect(missing.map(({ kind, name, nearest }) => [kind, name, nearest])).toEqual([
    ["handler", "hoott", "hoot"],
    ["parameter", "pGone", undefined],
    ["event", "beginSprite", undefined],
  ]);
});

it("in a Director 5 movie, only a behavior that asks for the events of its sprite gets them", async () => {
  const script = (name, head) => `import { Behavior, put } from "exitframe";
export class ${name} extends Behavior {
  ${head}
  pKnots = 0;
  pGone = 0;
  beginSprite(): void { put("${name} begins"); }
  exitFrame(): void { put("${name} exits"); }
}`;
  const folder = scratchFolder({
    "movie.json": movie("ts", { directorVersion: 5 }),
    "tug.ts": script("Tug", "static hasSpriteEvents = true;"),
    "barge.ts": script("Barge", ""),
  });
  const lines = [];
  new Player(await loadMovie(folder), { onPut: (line) => lines.push(line) }).advance(100);
  expect(lines).toEqual(['-- "Tug begins"', '-- "Tug exits"']);
});
