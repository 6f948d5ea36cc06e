import { readFileSync } from "node:fs";
import { join } from "node:path";
import { portScripts } from "exitframe/compiler";
import { expect, it } from "vitest";
import { checkedInPorts } from "../../dev/generated/checked-in-ports.ts";
import { readVocabulary } from "../../dev/generated/read-vocabulary.ts";
import { referencePage, tableText, tagsText } from "../../dev/generated/reference-page.ts";
import { projectRoot } from "../support/files.ts";
import { inStartMovie, printed, sourcesOf, ways } from "../support/lingo.ts";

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
  expect(text).toBe(`import { Behavior, put } from "exitframe";

/** Counts clicks. */
export class Counter extends Behavior {
  pClicks = 0; // so far

  mouseUp(): void {
    // One more.
    this.pClicks += 1;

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
  expect(lineMap[text.split("\n").findIndex((line) => line.includes("+= 1"))]).toBe(7);
});

it("marks what it cannot port, and lists it with what is missing", () => {
  const text = `${inStartMovie("put the serialNumber, the serialNumber", "drawBord", 'go "mneu"', 'member("scoer").text = totl', "total = 1 +")}on drawBoard\nend`;
  const { files, report } = portOf(text, { names: { members: ["score"], markers: ["menu"] } });
  expect(files[0].text).toContain("// NOT PORTED: the serialNumber\n");
  expect(files[0].text).toContain("// NOT PORTED: line 6 is not valid Lingo\n");
  expect(report.unsupported).toMatchObject([
    {
      term: "the serialNumber",
      count: 2,
      places: [
        { line: 2, column: 9 },
        { line: 2, column: 27 },
      ],
    },
  ]);
  expect(report.missing.map(({ kind, name, nearest }) => [kind, name, nearest]).sort()).toEqual([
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
  expect(read("runtime/lingo/term-tags.json")).toBe(tagsText(table));
});
