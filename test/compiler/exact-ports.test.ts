import { PropList } from "exitframe";
import { portScripts } from "exitframe/compiler";
import { expect, it } from "vitest";
import { inStartMovie, printed, sourcesOf, typeErrorsIn } from "../support/lingo.ts";

const imported = { directorVersion: 8 };
const half = "on half n\nreturn n / 2\nend\n";
const crate =
  "-- parentScript: Crate\nproperty pLoad\non new me\npLoad = 4\nreturn me\nend\non half me\nreturn pLoad / 2\nend";

const cases = [
  {
    about: "a property that is set by a computed name, or by its position, on an object of unknown type",
    lingo: `${inStartMovie('all = value("[]")', 'all.add(script("Crate").new())', 'all[1][symbol("p" & numToChar(76) & "oad")] = 5.0', "put all[1].half()", "all[1][1] = 3.0", "put all[1].half()")}${crate}`,
    prints: ["2.5000", "1.5000"],
  },
  {
    about: "a message whose name is a key, a text or worked out",
    lingo: `${inStartMovie("put half(4)", "put sendSprite(1, [#half: 0].getPropAt(1), 5.0)", 'put sendAllSprites(symbol(numToChar(104) & "alf"), [3])')}${half}`,
    prints: ["2", "2.5000", "[1]"],
  },
  {
    about: "a timeout's handler",
    lingo: `${inStartMovie("tick(4)", 'timeout("t").new(10, #tick, 5.0)')}on tick n\nput n / 2\nif floatP(n) then timeout("t").forget()\nend`,
    prints: ["2", "2.5000"],
  },
  {
    about: "globals that are read through `the globals`, in the order in which they were set",
    lingo: `global gA, gB, gC\n${inStartMovie("gB = 3.0", "gA = gC + 1", "put the globals")}`,
    prints: ["[#gB: 3.0000, #gA: 1]"],
  },
  {
    about: "a global and a property that are read before they are set",
    lingo: `global gName\non prepareMovie\nsendSprite 1, #greet\nend\non greet\nput gName = EMPTY\nend\n${inStartMovie('gName = "Bo"', 'script("Hero").new()')}on show who\nput who.pLives\nend\n-- parentScript: Hero\nproperty pLives\non new me\nshow(me)\npLives = 3\nreturn me\nend`,
    prints: ["0", "<Void>"],
  },
  {
    about: "a counter, a coordinate and a random number that grow large",
    lingo: inStartMovie(
      "n = 0",
      "repeat while n < 20000000\nn = n + 1000\nend repeat",
      "put n * 120",
      "sprite(1).locH = 100000",
      "put sprite(1).locH * sprite(1).locH",
      "put integerP(random(0) * 1000)",
    ),
    prints: ["-1894967296", "1410065408", "1"],
  },
  {
    about: "an integer's 0, which has no sign",
    lingo: inStartMovie("n = 0", "put 1.0 / (n * -2), 1.0 / -n, 1.0 / ((n - 1) / 2), 1.0 / ((n - 2) mod 2)"),
    prints: ["INF INF INF INF"],
  },
  {
    about: "text from a field that calls a handler, and that sets a global",
    lingo: `global gN\n${inStartMovie("gN = 1", "put half(4)", 'put value(line 1 of field "level")', 'do line 2 of field "level"', "put gN / 2")}${half}`,
    prints: ["2", "2.5000", "0.2500"],
  },
  {
    about: "a global whose name is put together",
    lingo: `global gSpeed1, gMode\n${inStartMovie("gSpeed1 = 3.0", "gMode = 1", 'put value("gSpeed" & 1) / 2', "saved = [#gMode: 1.5]", 'do "set" && saved.getPropAt(1) && "=" && saved[1]', "put gMode / 2")}`,
    prints: ["1.5000", "0.7500"],
  },
  {
    about: "a value that a branch which never runs would use as a record",
    lingo: inStartMovie('data = value("42")', "if FALSE then put data.weight", "put data"),
    prints: ["42"],
  },
  {
    about: "a sprite, a point and a record that are not there yet",
    lingo: `global gHeld, gSpot, gRow\n${inStartMovie("put gHeld.locH, gHeld.rotation, gSpot.locV, gRow.length, gSpot + 2")}on mouseDown\ngHeld = sprite(1)\ngSpot = point(1, 2)\ngRow = [#length: 5]\nend`,
    prints: ["<Void> <Void> <Void> 0 2"],
  },
  {
    about: "a handler that fails inside `value`, on VOID or on 0",
    lingo: `global gCrate\n${inStartMovie('put value("weigh()")', "gCrate = 0", 'put value("peek()")')}on weigh\nreturn gCrate.half()\nend\non peek\nreturn [gCrate.pLoad]\nend\non mouseDown\ngCrate = script("Crate").new()\nend\n${crate}`,
    prints: ["<Void>", "<Void>"],
  },
  {
    about: "an object's handler in a movie script, when it is called with no object",
    lingo: `global gNone\n${inStartMovie('unit = script("Unit").new(3)', "put unit.report()", "put gNone.report()", "put report(7)")}on mouseDown\ngNone = script("Unit").new(1)\nend\n-- movieScript: Unit\nproperty pSize\non new me, size\npSize = size\nreturn me\nend\non report me\nreturn [pSize, me.sortOf()]\nend\non sortOf me\nreturn ilk(me)\nend`,
    prints: ["[3, #instance]", "[<Void>, #void]", "[<Void>, #integer]"],
    reads: ["class Unit extends MovieParentScript", "constructor(size: number)", "new Unit(3)", "this.sortOf()"],
  },
  {
    about: "a script that is used both as itself and to make objects from",
    lingo: `${inStartMovie('put script("Crate").pLoad, rawNew(script("Crate")).pLoad', 'kind = script("Crate")', "put kind.new().pLoad")}${crate}`,
    prints: ["<Void> <Void>", "4"],
    reads: ["if (isRaw(this)) return;"],
  },
  {
    about: "an ancestor that never changes",
    lingo: `${inStartMovie('guard = script("Guard").new(2)', "put guard.walk(), guard.pPlace", 'put script("Actor").new(1).walk()')}-- parentScript: Actor\nproperty pPlace\non new me, place\npPlace = place\nreturn me\nend\non walk me\npPlace = pPlace + me.pace()\nreturn pPlace\nend\non pace me\nreturn 1\nend\n-- parentScript: Guard\nproperty ancestor\non new me, n\nancestor = script("Actor").new(n * 10)\nreturn me\nend\non pace me\nreturn ancestor.pace() + callAncestor(#pace, me) + 1\nend`,
    prints: ["23 23", "2"],
    reads: ["class Guard extends Actor", "super(n * 10);", "this.pace()", "super.pace() + super.pace()"],
  },
  {
    about: "an ancestor that a script can tell from its descendant",
    lingo: `${inStartMovie('guard = script("Guard").new()', "put guard.half(), guard.count, guard[1].pLoad")}${crate}\n-- parentScript: Guard\nproperty ancestor\non new me\nancestor = script("Crate").new()\nreturn me\nend`,
    prints: ["2 1 4"],
    reads: ["class Guard extends ParentScript"],
  },
  {
    about: "a record whose keys are taken out, put back and sorted",
    lingo: inStartMovie(
      "a = [#z: 1, #y: 2, #x: 3]",
      "b = a.duplicate()",
      "a.deleteProp(#z)",
      "a[#z] = 4",
      "b.sort()",
      "put a.z, a.y, b.z, b.x, a.duplicate().z",
    ),
    prints: ["4 2 1 3 4"],
  },
  {
    about: "a symbol that a text spells in another way",
    lingo: inStartMovie('put value("[#READY]")', "put #Ready"),
    prints: ["[#Ready]", "#Ready"],
  },
];

it.each(cases)("a port is exact with $about", ({ lingo, prints, reads = [] }) => {
  for (const way of ["run", "ported"]) expect(printed(lingo, way, { ms: 50, data: imported }), way).toEqual(prints);
  const { files, assumed } = portScripts(sourcesOf(lingo), imported);
  for (const code of reads) expect(files.map(({ text }) => text).join("\n")).toContain(code);
  expect(assumed).toBe(0);
});

it("all of these are strict TypeScript", () => {
  expect(
    typeErrorsIn(
      cases.map(({ lingo }) => lingo),
      imported,
    ),
  ).toEqual([]);
});

it("a property list gains no member by name, since a published port may have a field that is called so", () => {
  const names = new Set();
  for (let each = new PropList(); each !== Object.prototype; each = Object.getPrototypeOf(each))
    for (const name of Object.getOwnPropertyNames(each)) names.add(name);
  expect([...names].sort().join(" ")).toBe(
    "addProp constructor count deleteAll deleteAt deleteOne deleteProp duplicate entries findPos findPosNear getAt getLast getOne getPos getProp getPropAt getaProp isNewTo keys partNames parts setAt setProp setaProp sharesKeys sort toString values weighedIn",
  );
});
