import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { lacksShared, sharedRoot } from "../support/files.ts";
import { inStartMovie, printed, typeErrorsIn, ways } from "../support/lingo.ts";

const folder = new URL("language/", import.meta.url);
const programs = readdirSync(folder).map((name) => ({ name, text: readFileSync(new URL(name, folder), "utf8") }));

describe.each(ways)("when %s", (way) => {
  it.each(programs)("$name prints what its comments expect", ({ text }) => {
    const expected = [...text.matchAll(/-- expect: (.*)/g)].map(([, line]) => line);
    expect(expected).not.toEqual([]);
    expect(printed(text, way).map((line) => line.replaceAll("\r", "\\r"))).toEqual(expected);
  });
});

it("ports every one of those programs to strict TypeScript", () => {
  expect(typeErrorsIn(programs.map(({ text }) => text))).toEqual([]);
});

describe.skipIf(lacksShared("lingo/cases.json"))("the outside language cases", () => {
  it.each(ways)("all print what Director does when %s", (way) => {
    const cases = JSON.parse(readFileSync(join(sharedRoot, "lingo/cases.json"), "utf8"));
    const results = cases.map(({ run = [], put }) => [put, ...printed(inStartMovie(...run, `put ${put}`), way)]);
    expect(results).toEqual(cases.map(({ put, prints }) => [put, prints]));
  });
});
