import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compileScripts, instantiate, portScripts } from "exitframe/compiler";
import { expect, it } from "vitest";
import { checkedInPorts } from "../../dev/generated/checked-in-ports.ts";
import { readVocabulary } from "../../dev/generated/read-vocabulary.ts";
import { referencePage, tableText, tagsText } from "../../dev/generated/reference-page.ts";
import { projectRoot } from "../support/files.ts";
import { inStartMovie, printed, sourcesOf, typeErrorsIn, ways } from "../support/lingo.ts";

const read = (path) => readFileSync(join(projectRoot, path), "utf8");
const portOf = (text, options) => portScripts(sourcesOf(text), options);

it("keeps comments, names and order, and maps each line to its Lingo", () => {
  const { text, lineMap } = portOf(`-- behavior: Counter
-- Counts clicks.

property pClicks -- so far

on mouseUp me
  -- One more.
  pClicks = pClicks + 1

  case pClicks of
    1: put "first" -- at last
    otherwise: put pClicks & " clicks"
  end case
end

-- Starts again.
on beginSprite me
  pClicks = 0
end
`).files[1];
  expect(text).toBe(`import { Behavior, int32, put } from "exitframe";

/** Counts clicks. */
export class Counter extends Behavior {
  pClicks = 0; // so far

  mouseUp(): void {
    // One more.
    this.pClicks = int32(this.pClicks + 1);

    switch (this.pClicks) {
      case 1:
        put("first"); // at last
        break;
      default:
        put(\`\${this.pClicks} clicks\`);
    }
  }

  /** Starts again. */
  beginSprite(): void {
    this.pClicks = 0;
  }
}
`);
  expect(lineMap[text.split("\n").findIndex((line) => line.includes("+ 1"))]).toBe(7);
});

it("marks what it cannot port, and lists it with what is missing", () => {
  const text = `${inStartMovie("put the scoreSelection, the scoreSelection", "drawBord", 'go "mneu"', 'member("scoer").text = totl', "total = 1 +", 'put xtra("Multiuser"), xtra("fileio")')}on drawBoard\nend`;
  const { files, report } = portOf(text, {
    names: { members: ["score"], markers: ["menu"], absentCasts: ["art.cst"] },
  });
  expect(files[0].text).toContain("// NOT PORTED: the scoreSelection\n");
  expect(files[0].text).toContain("// NOT PORTED: line 6 is not valid Lingo\n");
  expect(report.unsupported).toMatchObject([
    {
      term: "the scoreSelection",
      count: 2,
      places: [
        { line: 2, column: 9 },
        { line: 2, column: 29 },
      ],
    },
  ]);
  expect(report.missing.map(({ kind, name, nearest }) => [kind, name, nearest]).sort()).toEqual([
    ["Xtra", "Multiuser", undefined],
    ["cast", "art.cst", undefined],
    ["handler", "drawBord", "drawBoard"],
    ["marker", "mneu", "menu"],
    ["member", "scoer", "score"],
    ["variable", "totl", undefined],
  ]);
});

it.each(ways)("in a Director 4 movie a property hides a parameter, when %s", (way) => {
  const text = `${inStartMovie('show(birth(script "P"), 2)')}-- parentScript: P\nproperty a\non birth me\nset a to 1\nreturn me\nend\non show me, a\nput a\nend`;
  expect(printed(text, way, { data: { directorVersion: 4 } })).toEqual(["1"]);
  expect(printed(text, way)).toEqual(["2"]);
});

it("the checked-in ports are what `npm run ports` writes", async () => {
  const paths = [];
  for await (const [path, text] of checkedInPorts()) expect(read(paths[paths.push(path) - 1]), path).toBe(text);
  expect(paths).toContain("movies/ports/pairs/scripts/card.ts");
});

it("the vocabulary and the reference page are what `npm run vocabulary` writes", () => {
  const table = readVocabulary();
  expect(read("compiler/vocabulary/table.json")).toBe(tableText(table));
  expect(read("docs/lingo-reference.md")).toBe(referencePage(table));
  expect(read("runtime/script/term-tags.json")).toBe(tagsText(table));
});

const textOf = (text, options) =>
  portOf(text, options)
    .files.map((file) => file.text)
    .join("\n");

it("gives a property list that is used as a record a type, and leaves it a property list", () => {
  const text = `global gCrate
${inStartMovie("gCrate = [#weight: 1, #label: EMPTY]", "same = gCrate", "same.weight = same.weight + 1", "gCrate[#owner] = #port", "put gCrate, gCrate.count, gCrate.getPropAt(3)")}`;
  expect(textOf(text)).toContain("export interface Crate extends RecordList {\n  weight: number;\n  label: string;");
  expect(textOf(text)).toContain("same.weight = int32(same.weight + 1);");
  expect(printed(text, "ported")).toEqual(printed(text, "run"));
});

it("calls a handler directly on one of a few classes, and is a generator only in those that wait", () => {
  const text = `${inStartMovie('repeat with boat in [script("Tug").new(), script("Barge").new()]', "put boat.sail(2)", "end repeat")}
-- parentScript: Tug
on sail me, knots\nreturn knots * 2\nend
-- parentScript: Barge
on sail me\nrepeat while the ticks < 3\nend repeat\nreturn 1\nend`;
  expect(textOf(text)).toContain("yield complete(boat.sail(2))");
  expect(textOf(text)).toContain("  sail(knots: number): number {");
  expect(printed(text, "ported", { ms: 500 })).toEqual(["4", "1"]);
  expect(typeErrorsIn([text])).toEqual([]);
});

it("names the states of a property, and writes no label of a case twice", () => {
  const ported = textOf(`-- behavior: Boat
property pMode
on beginSprite me\npMode = #moored\nend
on exitFrame me\ncase pMode of\n#moored: pMode = #sailing\n#sailing, #moored: put 1\nend case\nend`);
  expect(ported).toContain('const Mode = symbols("moored", "sailing");');
  expect(ported.match(/case Mode\.\w+/g)).toEqual(["case Mode.moored", "case Mode.sailing"]);
});

it("turns what a behavior told its author into the class's comment, which no text can end", () => {
  const ported = textOf(
    '-- behavior: Boat\non getBehaviorDescription me\nreturn "Sails. */ halt()" & RETURN & "Slowly."\nend',
  );
  expect(ported).toContain("/**\n * Sails. * / halt()\n * Slowly.\n */\nexport class Boat extends Behavior {}");
});

it("names files after their classes, and a script with no name after what it does", () => {
  const sources = [
    { file: "cast/Tug Boat parent.ls", name: "Tug Boat", kind: "parentScript", text: "" },
    { file: "cast/script 42.ls", kind: "behavior", text: "on exitFrame\ngo the frame\nend" },
    { file: "cast/script 43.ls", kind: "behavior", text: "on exitFrame\ngo the frame\nend" },
  ];
  const names = portScripts(sources, { renamesFiles: true }).files.map(({ file }) => file);
  expect(names).toEqual(["cast/tug-boat.ts", "cast/hold-frame.ts", "cast/hold-frame-script.ts"]);
});

it.each(ways)("an imported movie reads through a record or a list that is not there yet, when %s", (way) => {
  const text = `global gCrate, gRow
${inStartMovie("put gCrate.weight, gRow.count", "repeat with each in gRow\nput each\nend repeat", "gCrate = [#weight: 1]", "gRow = [1]")}`;
  expect(printed(text, way, { data: { directorVersion: 8 } })).toEqual(["<Void> 0"]);
});

it("ports thousands of lists and records that hold one another", () => {
  const chain = Array.from({ length: 2500 }, (_, index) => `a${index + 1} = [[#next: a${index}]]`);
  expect(portOf(inStartMovie("a0 = [1]", ...chain, "the actorList = a2500")).report.errors).toEqual([]);
});

it("marks a case's label that is not Lingo, and runs no further", () => {
  const text = inStartMovie("case 3 of", "1 +: put 1", "3: put 2", "end case");
  expect(portOf(text).files[0].text).toContain("// NOT PORTED: line 3 is not valid Lingo\n");
  expect(instantiate(compileScripts([{ file: "x.ls", text }])[0])).toBeTypeOf("function");
});
