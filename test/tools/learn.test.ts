import { join } from "node:path";
import { Player } from "exitframe";
import { loadMovie } from "exitframe/node";
import { expect, it } from "vitest";
import { portMovie } from "../../tools/lingo/port-movie.ts";
import { scratchFolder } from "../support/files.ts";

const data = {
  format: 1,
  stage: { width: 10, height: 10 },
  cast: [{ name: "Main", type: "movieScript", file: "main.ls" }],
  score: [],
};

async function ported(text, seen, { parent, onlyData } = {}) {
  const cast = [...data.cast, ...(parent ? [{ name: "Crane", type: "parentScript", file: "crane.ls" }] : [])];
  const folder = scratchFolder({
    "m/movie.json": { ...data, cast, directorVersion: 8 },
    "m/main.ls": text,
    "m/crane.ls": parent ?? "",
    "seen.txt": `param crate "${seen}"`,
  });
  const { files, assumed, openings } = await portMovie(
    join(folder, "m"),
    seen ? { learn: [join(folder, "seen.txt")] } : { onlyData },
  );
  const movie = await loadMovie(scratchFolder(Object.fromEntries(files)));
  const printedFor = (crate) => {
    const lines = [];
    new Player(movie, { params: { crate }, onPut: (line) => lines.push(line.slice(3)) }).advance(0);
    return lines;
  };
  return { text: files.get("main.ts"), files, assumed, openings, printedFor };
}

const halving = `on startMovie
  weight = value(externalParamValue("crate"))
  put half(weight)
end
on half n
  return n / 2
end`;

it("with no recording, a port assumes nothing, and says where text could reach anything", async () => {
  const { text, assumed, openings, printedFor } = await ported(halving);
  expect(text).toContain("return divide(n, 2);");
  expect([assumed, openings]).toMatchObject([0, [{ line: 2, column: 12, what: "expression" }]]);
  expect(["9", "9.0", "half(5.0)", "[8]"].flatMap(printedFor)).toEqual(["4", "4.5000", "1.2500", "[4]"]);
});

it("a port uses what a recording shows, and stops with the line and the remedy where that does not hold", async () => {
  const { text, assumed, openings, printedFor } = await ported(halving, "7");
  expect(text).toContain('const weight = expected<number>(dataIn(externalParamValue("crate")), "integer");');
  expect(text).toContain("static half(n: number): number {");
  expect([assumed, openings, printedFor("9"), printedFor("TRUE")]).toEqual([2, [], ["4"], ["0"]]);
  const reportFor = (crate) => {
    try {
      return printedFor(crate);
    } catch (error) {
      return error.report;
    }
  };
  expect(reportFor("9.0")).toMatch(
    /main\.ts:5:\d+: The port assumes that this value is integer, but it is 9\.0000\. Allow/,
  );
  expect(reportFor("half(4)")).toMatch(/main\.ts:5:\d+: The port assumes that this text is only data, .* Write value/);
});

it("a line that never ran is assumed to be like no other", async () => {
  const { text, printedFor } = await ported(
    `on startMovie
  crate = value(externalParamValue("crate"))
  if crate[1] then
    weight = crate[2]
    put weight / 2
  end if
end`,
    "[0, 7]",
  );
  expect(text).toContain("divide(weight, 2)");
  expect(printedFor("[1, 9.0]")).toEqual(["4.5000"]);
});

it("a handler that may be called from anywhere checks the types that were seen in its parameters", async () => {
  const { text, printedFor } = await ported(
    `on startMovie
  sendAllSprites(value("#halve"), value(externalParamValue("crate")))
end
on halve n
  put n / 2
end`,
    "7",
  );
  expect(text).toContain('const n = expected<number>(nGiven, "integer");');
  expect(printedFor("9")).toEqual(["4"]);
  expect(() => printedFor("9.0")).toThrow("The port assumes that this value is integer, but it is 9.0000");
});

it("an object that came through unknown data has its class again once it is checked", async () => {
  const { text, printedFor } = await ported(
    `on startMovie
  all = value(externalParamValue("crate"))
  all.add(script("Crane").new())
  crane = all[1]
  crane.show()
end`,
    "[]",
    { parent: 'on show me\n  put "up"\nend' },
  );
  expect(text).toContain("crane.show();");
  expect(printedFor("[]")).toEqual(['"up"']);
  expect(() => printedFor("[3]")).toThrow("The port assumes that this value is script Crane, but it is 3");
});

it("an owner says that a text is only data with a comment on its line, or for the whole movie", async () => {
  const lingo = (comment) =>
    `on startMovie\n  put value(externalParamValue("crate")) ${comment}\n  put half(4)\nend\non half n\n  return n / 2\nend`;
  for (const port of [await ported(lingo("-- only data")), await ported(lingo(""), undefined, { onlyData: true })]) {
    expect(port.text).toContain("static half(n: number): number {");
    expect(port.printedFor("[1, 2.5]")).toEqual(["[1, 2.5000]", "2"]);
    expect(() => port.printedFor("half(5.0)")).toThrow("The port assumes that this text is only data");
  }
});
