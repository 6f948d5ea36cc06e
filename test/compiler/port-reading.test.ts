import { portScripts } from "exitframe/compiler";
import { expect, it } from "vitest";
import { printed, sourcesOf, typeErrorsIn } from "../support/lingo.ts";

const imported = { directorVersion: 8 };

const cases = [
  {
    about: "a sprite's behaviors are reached through one interface",
    lingo: `on exitFrame
  sprite(1).pSpeed = sprite(1).pSpeed + 2
  sprite(1).bounce(3)
  put sprite(1).pSpeed
  put sprite(2).pSpeed
end
-- behavior: Ball
property pSpeed
on beginSprite me
  pSpeed = 5
end
on bounce me, force
  pSpeed = pSpeed * force
end
-- behavior: Noisy
on bounce me
  put "boing"
end`,
    reads: ["behaviorsOf(1).bounce(3);", "bounce(force: number): Value;", "pSpeed: number | undefined;"],
    prints: ['"boing"', "21", "<Void>"],
  },
  {
    about: "an object is tested by its truth, unless TypeScript would then take it to be missing",
    lingo: `global gRow
on startMovie
  gRow = 0
  if gRow = 0 then put "none"
  if gRow <> 0 then exit
  fill
  put gRow[1]
end
on fill
  gRow = [4]
  if gRow <> 0 then put "some"
end`,
    reads: ["if (game.gRow) {", "toBoolean(game.gRow)"],
    prints: ['"none"', '"some"', "4"],
  },
  {
    about: "a list that is written beside a point is one, and a shorter list gives a list",
    lingo: `on startMovie
  put (point(1, 2) + [3, 4]).locV
  short = [3]
  put (point(1, 2) + short)[1]
  put point(1, 2) + short
end`,
    reads: ["point(1, 2).plus(point(3, 4)).locV", "plus(point(1, 2), short).getAt(1)"],
    prints: ["6", "4", "[4]"],
  },
  {
    about: "a number is bare where no script could tell an integer from a float",
    lingo: `global gX, gHalved, gBig
on startMovie
  gX = 0
  gHalved = 3
  gBig = 2147483647
  repeat with turn = 1 to 2
    sprite(1).loc = point(gX * 2, 0)
    put sprite(1).locH
    put gHalved / 2
    put gBig + 1 > 0
    gX = gX + 1.5
    gHalved = 3.0
    gBig = 2147483647.0
  end repeat
end`,
    reads: ["game.gX += 1.5;", "point(game.gX * 2, 0)", "divide(game.gHalved, 2)", "plus(game.gBig, 1)"],
    prints: ["0", "1", "0", "3", "1.5000", "1"],
  },
];

it.each(cases)("$about", ({ lingo, reads, prints }) => {
  const { files } = portScripts(sourcesOf(lingo), imported);
  for (const code of reads) expect(files.map(({ text }) => text).join("\n")).toContain(code);
  for (const way of ["run", "ported"])
    expect(printed(lingo, way, { ms: 150, data: imported }).slice(0, prints.length)).toEqual(prints);
});

it("all of these are strict TypeScript", () => {
  expect(
    typeErrorsIn(
      cases.map(({ lingo }) => lingo),
      imported,
    ),
  ).toEqual([]);
});
