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

async function ported(text, seen, parent) {
  const cast = [...data.cast, ...(parent ? [{ name: "Crane", type: "parentScript", file: "crane.ls" }] : [])];
  const folder = scratchFolder({
    "m/movie.json": { ...data, cast, directorVersion: 8 },
    "m/main.ls": text,
    "m/crane.ls": parent ?? "",
    "seen.txt": `param crate "${seen}"`,
  });
  const { files } = await portMovie(join(folder, "m"), seen ? { learn: [join(folder, "seen.txt")] } : {});
  const movie = await loadMovie(scratchFolder(Object.fromEntries(files)));
  const printedFor = (crate) => {
    const lines = [];
    new Player(movie, { params: { crate }, onPut: (line) => lines.push(line.slice(3)) }).advance(0);
    return lines;
  };
  return { text: files.get("main.ts"), files, printedFor };
}

it("with no recording, a port takes what is used as a record for one, and assumes nothing of its fields", async () => {
  const { text, printedFor } = await ported(lingo);
  expect(text).toContain("game.gCrate.weight = divide(game.gCrate?.weight, 2);");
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

it("a global that text may set has the type that was seen in it, and is checked as it is read", async () => {
  const { text, printedFor } = await ported(
    `global gWeight
on startMovie
  do "gWeight = " & externalParamValue("crate")
  put gWeight / 2
end`,
    "7",
  );
  expect(text).toContain("put(Math.trunc(game.gWeight / 2));");
  expect(printedFor("9")).toEqual(["4"]);
  expect(printedFor("VOID")).toEqual(["0"]);
  expect(() => printedFor("9.0")).toThrow('The port assumes that "gWeight" is integer, but it is 9.0000');
});

it("a property that is set by name has the types that were put in it, read or not, and is checked as it is set", async () => {
  const { files, printedFor } = await ported(
    `on startMovie
  crane = script("Crane").new()
  loads = externalParamValue("crate")
  crane[symbol("pLoad")] = value(loads)[1]
  crane[symbol("pLoad")] = value(loads)[2]
  crane.show()
end`,
    "[#none, 7]",
    "property pLoad\non show me\n  put pLoad\nend",
  );
  expect(files.get("crane.ts")).toContain("pLoad: number | LingoSymbol | undefined;");
  expect(printedFor("[#none, 9]")).toEqual(["9"]);
  expect(() => printedFor("[9.5, 9]")).toThrow(
    'The port assumes that "pLoad" is integer | symbol | void, but it is 9.5000',
  );
});

const counting = `global gRows
on startMovie
  if externalParamValue("crate") = "full" then gRows = [1, 2]
  put gRows.count
end`;

it("an object that was always there in play is used plainly, and the port stops where it is not", async () => {
  const { text, printedFor } = await ported(counting, "full");
  expect(text).toContain("put(game.gRows.count);");
  expect(printedFor("full")).toEqual(["2"]);
  expect(() => printedFor("empty")).toThrow(/undefined.*count/);
});

it("an object that was used in play while it was VOID keeps Director's leniency", async () => {
  const { printedFor } = await ported(counting, "empty");
  expect([printedFor("full"), printedFor("empty")]).toEqual([["2"], ["0"]]);
});

it("a point whose coordinates were integers is used as one, and checked once for several statements", async () => {
  const { text, printedFor } = await ported(
    `on startMovie
  repeat with each in value(externalParamValue("crate"))
    if ilk(each) = #point then
      put each.locH / 2
      put each.locV / 2
    end if
  end repeat
end`,
    "[1, #none, point(7, 3)]",
  );
  expect(text.match(/expected<Point>/g)).toHaveLength(1);
  expect(text).toMatch(/Math\.trunc\(\w+\.locH \/ 2\)/);
  expect(printedFor("[point(9, 5)]")).toEqual(["4", "2"]);
  expect(() => printedFor("[point(9.0, 5)]")).toThrow("is integer point | void, but it is point(9.0000, 5)");
});

it("a list added to a point gives a point, and a port stops at one that is too short to", async () => {
  const { text, printedFor } = await ported(
    `on startMovie
  step = value(externalParamValue("crate"))
  put point(1, 1) + step
end`,
    "[2, 3]",
  );
  expect(text).toContain("put(point(1, 1).plus(step));");
  expect(printedFor("[4, 5]")).toEqual(["point(5, 6)"]);
  expect(() => printedFor("[4]")).toThrow("there is no item 2 in a list of 1");
});

it("what a copy of a list was seen to hold counts for the list too", async () => {
  const { printedFor } = await ported(
    `on startMovie
  gates = value(externalParamValue("crate"))
  times = gates.duplicate()
  times[1] = gates[1].left * value("2")
  put times[1]
end`,
    "[rect(3, 0, 5, 5)]",
  );
  expect(printedFor("[rect(3, 0, 5, 5)]")).toEqual(["6"]);
});
