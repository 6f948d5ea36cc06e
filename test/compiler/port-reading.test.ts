import { portScripts } from "exitframe/compiler";
import { expect, it } from "vitest";
import { printed, sourcesOf, typeErrorsIn } from "../support/lingo.ts";

const imported = { directorVersion: 8 };

const cases = [
  {
    about: "a variable that holds one sort of value and later another is two variables",
    lingo: `on startMovie
  temp = "crate"
  put temp
  temp = [#weight: 7]
  if random(1) = 1 then temp = [#weight: 9]
  put temp.weight / 2
  n = 1
  put n
  n = 2
  repeat with turn = 1 to 2
    put n
    n = 0.5
  end repeat
end`,
    reads: ['const temp = "crate";', "quotient(temp2.weight, 2)"],
    prints: ['"crate"', "4", "1", "2", "0.5000"],
  },
  {
    about: "a loop that only picks each item of a list goes through the items, unless a turn may change the list",
    lingo: `on startMovie
  prices = [4, 6]
  repeat with i = 1 to prices.count
    put prices[i] / 2
  end repeat
  repeat with i = 1 to count(prices)
    if prices[i] = 4 then prices.add(8)
    put prices[i]
  end repeat
end`,
    reads: ["for (const price of prices) {", "for (let i = 1; i <= prices.count; i++) {"],
    prints: ["2", "3", "4", "6", "8"],
  },
  {
    about: "a sprite's behaviors are reached as members of their classes",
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
    reads: [
      "ask<Ball | Noisy>(sprite(1)).bounce(3);",
      "props<Ball>(sprite(2)).pSpeed",
      "bounce(force: number): void {",
    ],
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
    about: "a point or a rect that is sure to be there has methods for Lingo's operators",
    lingo: `global gNone
on startMovie
  spot = point(7, 2.5)
  put spot / 2 - point(1, 1) * 3
  put rect(1, 2, 3, 4) * 2.0
  put spot = point(7.0, 2.5)
  if 0 then gNone = spot
  put gNone + spot
end`,
    reads: ["spot.dividedBy(2).minus(point(1, 1).times(3))", "spot.equals(point(", "plus(game.gNone, spot)"],
    prints: ["point(0, -1.7500)", "rect(2.0000, 4.0000, 6.0000, 8.0000)", "1", "point(7, 2.5000)"],
  },
  {
    about: "a list whose items keep their places is a tuple, and one whose items may move is not",
    lingo: `on startMovie
  prize = [5, "gold"]
  prize[1] = prize[1] / 2
  put prize[1] & prize[2]
  moved = [5, "gold"]
  moved.addAt(1, 0.5)
  put moved[1] / 2
end`,
    reads: [
      "interface Prize extends Tuple<[number, string]>",
      "quotient(prize.getAt(1), 2)",
      "divide(moved.getAt(1), 2)",
    ],
    prints: ['"2gold"', "0.2500"],
  },
  {
    about: "arithmetic on a list of integers gives another",
    lingo: `on startMovie
  step = [3, 5] * 3
  put step[2] / 2
end`,
    reads: ["quotient(step.getAt(2), 2)"],
    prints: ["7"],
  },
  {
    about: "a handler that only works something out may be skipped by `and`, and one with an effect may not",
    lingo: `global gCalls
on startMovie
  gCalls = 0
  if gCalls and isSmall(1) then put "never"
  if gCalls and isCounted(1) then put "never"
  put gCalls
end
on isSmall n
  return n < 5
end
on isCounted n
  tally
  return isSmall(n)
end
on tally
  gCalls = gCalls + 1
end`,
    reads: ["game.gCalls && Main.isSmall(1)", "both("],
    prints: ["1"],
  },
  {
    about: "a record's fields follow its keys as they move, and a key that lists have as a method is a field too",
    lingo: `on startMovie
  repeat with way = 1 to 5
    crate = [#weight: 7, #keys: 2, #count: 9]
    crate.addProp(#label, 1)
    case way of
      1: crate.deleteAt(1)
      2: crate.sort()
      3: crate.deleteOne(7)
      4: crate.deleteAll()
    end case
    crate.keys = crate.keys + 1
    put [crate.keys, crate[#count], count(crate)]
  end repeat
end`,
    reads: ["crate.keys$", "crate.count$"],
    prints: ["[3, 9, 3]", "[3, 9, 4]", "[3, 9, 3]", "[1, <Void>, 1]", "[3, 9, 4]"],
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
  {
    about: "variables that are shown to `value` keep their types, also those that a later line of a loop sets",
    lingo: `on startMovie
  width = 6
  sizes = [1]
  repeat with turn = 1 to 2
    put value("[width * turn, depth]")
    depth = turn + 0.5
  end repeat
  put value("sizes.add(#big)")
  put sizes[2]
  put width / 4
  put "width + 1".value
end`,
    reads: ["quotient(width, 4)", 'value("width + 1", {'],
    prints: ["[6, <Void>]", "[12, 1.5000]", "<Void>", "#big", "1", "7"],
  },
  {
    about: "a global that is only counted with reads as 0, while Lingo that asks by name still finds VOID",
    lingo: `global gScore
on startMovie
  put gScore + 1
  gScore = 5
  put gScore + 1
  clearGlobals
  put gScore + 1
  put value("voidP(gS" & "core)")
end`,
    reads: ["gScore: voidAs(0)", "put(game.gScore + 1);"],
    prints: ["1", "6", "1", "1"],
  },
  {
    about: "a global that `value` can name keeps its type, though what is in it may change",
    lingo: `global gLives, gRows
on startMovie
  gLives = 7
  gRows = [7]
  put value("gLives")
  put value("gRows.setAt(1, 7.0)")
  put [gLives / 2, gRows[1] / 2]
end`,
    reads: ["quotient(game.gLives, 2)", "divide(game.gRows.getAt(1), 2)"],
    prints: ["7", "<Void>", "[3, 3.5000]"],
  },
  {
    about: "`do` of a variable can set only the globals that its own strings name",
    lingo: `global gLives, gSpeed1
on startMovie
  gLives = 7
  gSpeed1 = 7
  put "gLives"
  run
  put [gLives / 2, gSpeed1 / 2]
end
on run
  repeat with n = 1 to 1
    name = "gSpeed" & n
    order = name && "= 7.0"
  end repeat
  do order
end`,
    reads: ["quotient(game.gLives, 2)", "divide(game.gSpeed1, 2)"],
    prints: ['"gLives"', "[3, 3.5000]"],
  },
  {
    about: "`do` of a text that may come from anywhere can set any global",
    lingo: `global gLives
on startMovie
  gLives = 7
  run(numToChar(103) & "Lives = 7.0")
  put gLives / 2
end
on run start
  order = ""
  order = order & start
  do order
end`,
    reads: ["divide(game.gLives, 2)"],
    prints: ["3.5000"],
  },
  {
    about: "an author's tool that nothing calls costs no types, whatever text it runs",
    lingo: `global gLives
on startMovie
  gLives = 7
  put gLives / 2
end
on writeScripts text
  member(1).scriptText = text
  helpWith(text)
end
on helpWith text
  do text
end`,
    reads: ["quotient(game.gLives, 2)"],
    prints: ["3"],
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

it("a command that the score gives a behavior can set the globals that it names, and no others", () => {
  const text = `property pCommand
global gLives, gSpeed
on beginSprite me
  gLives = 7
  gSpeed = 7
  do me.pCommand
  put [gLives / 2, gSpeed / 2]
end`;
  const { files } = portScripts([{ file: "button.ls", text, parameters: [{ pCommand: "gSpeed = 7.0" }] }]);
  expect(files[0].text).toContain("quotient(game.gLives, 2), divide(game.gSpeed, 2)");
});
