import { join } from "node:path";
import { Player } from "exitframe";
import { loadMovie } from "exitframe/node";
import { expect, it } from "vitest";
import { portMovie } from "../../tools/lingo/port-movie.ts";
import { scratchFolder } from "../support/files.ts";

const lingo = `global gCrate
on startMovie
  gCrate = value(externalParamValue("crate"))
  gCrate.weight = gCrate.weight / 2
  put gCrate.weight
end`;

const data = {
  format: 1,
  stage: { width: 10, height: 10 },
  cast: [{ name: "Main", type: "movieScript", file: "main.ls" }],
  score: [],
};

it("a port uses the types that a recording shows, and stops plainly at a value that is of another", async () => {
  const folder = scratchFolder({ "m/movie.json": data, "m/main.ls": lingo, "seen.txt": 'param crate "[#weight: 7]"' });
  const { files, assumed } = await portMovie(join(folder, "m"), { learn: [join(folder, "seen.txt")] });
  expect(files.get("main.ts")).toContain("game.gCrate.weight = Math.trunc((game.gCrate.weight ?? 0) / 2);");
  expect(assumed).toBe(2);
  const movie = await loadMovie(scratchFolder(Object.fromEntries(files)));
  const printedFor = (crate) => {
    const lines = [];
    new Player(movie, { params: { crate }, onPut: (line) => lines.push(line) }).advance(0);
    return lines;
  };
  expect(printedFor("[#weight: 9]")).toEqual(["-- 4"]);
  expect(() => printedFor("[#weight: 9.0]")).toThrow(
    'The port assumes that the field "weight" is integer | void, but it is 9.0000',
  );
  expect(() => printedFor("[9]")).toThrow("The port assumes that this value is propList | void, but it is [9]");
});

it("with no recording, a port assumes nothing of data that is parsed from text", async () => {
  const { files, assumed } = await portMovie(scratchFolder({ "movie.json": data, "main.ls": lingo }));
  expect(files.get("main.ts")).toContain('divide(getProperty(game.gCrate, "weight"), 2)');
  expect(assumed).toBe(0);
});
