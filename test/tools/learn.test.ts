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

async function ported(text, seen) {
  const folder = scratchFolder({ "m/movie.json": data, "m/main.ls": text, "seen.txt": `param crate "${seen}"` });
  const { files } = await portMovie(join(folder, "m"), seen ? { learn: [join(folder, "seen.txt")] } : {});
  const movie = await loadMovie(scratchFolder(Object.fromEntries(files)));
  const printedFor = (crate) => {
    const lines = [];
    new Player(movie, { params: { crate }, onPut: (line) => lines.push(line.slice(3)) }).advance(0);
    return lines;
  };
  return { text: files.get("main.ts"), printedFor };
}

it("with no recording, a port takes what is used as a record for one, and assumes nothing of its fields", async () => {
  const { text, printedFor } = await ported(lingo);
  expect(text).toContain("game.gCrate.weight = divide(game.gCrate.weight, 2);");
  expect(printedFor("[#weight: 9]")).toEqual(["4"]);
  expect(printedFor("[#weight: 9.0]")).toEqual(["4.5000"]);
  expect(() => printedFor("[9]")).toThrow("The port assumes that this value is 0 | propList | void, but it is [9]");
});

it("a port checks each item that it takes for a record as it goes through a list", async () => {
  const { printedFor } = await ported(`on startMovie
  repeat with crate in value(externalParamValue("crate"))
    put crate.weight
  end repeat
end`);
  expect(printedFor("[[#weight: 9]]")).toEqual(["9"]);
  expect(() => printedFor("[7]")).toThrow("The port assumes that this value is 0 | propList | void, but it is 7");
});

it("with no recording, a port assumes nothing of a value whose type a script tests", async () => {
  const { text, printedFor } = await ported(`on startMovie
  crate = value(externalParamValue("crate"))
  if listP(crate) then put crate.weight
  else put crate
end`);
  expect(text).not.toContain("expected");
  expect(printedFor("5")).toEqual(["5"]);
});

it("a port uses the types of items that a recording shows, and checks each however it came and is read", async () => {
  const { text, printedFor } = await ported(
    `global gRows
on startMovie
  given = value(externalParamValue("crate"))
  gRows = given[1]
  if given.count > 2 then setAt(given[1][1], 1, given[3])
  case given[2] of
    1: put gRows[1][1] / 2
    2: repeat with each in gRows[1]
      put each / 2
    end repeat
    3: put gRows.duplicate()[1].getLast() / 2
  end case
end`,
    "[[[7]], 1]",
  );
  expect(text).toContain("put(Math.trunc(game.gRows.getAt(1).getAt(1) / 2));");
  for (const way of [1, 2, 3]) {
    expect(printedFor(`[[[9]], ${way}]`)).toEqual(["4"]);
    for (const crate of [`[[[9.0]], ${way}]`, `[[[9]], ${way}, 9.0]`])
      expect(() => printedFor(crate)).toThrow(
        "The port assumes that an item of this list is integer, but it is 9.0000",
      );
  }
});

it("a handler that may be called from anywhere checks the types that were seen in its parameters", async () => {
  const { text, printedFor } = await ported(
    `on startMovie
  sendAllSprites(value("#halve"), value(externalParamValue("crate")))
end
on halve n
  put n / 2 + n
end`,
    "7",
  );
  expect(text).toContain("put(int32(Math.trunc(n / 2) + n));");
  expect(printedFor("9")).toEqual(["13"]);
  expect(() => printedFor("9.0")).toThrow("The port assumes that this value is integer, but it is 9.0000");
});
