import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { lacksShared, sharedRoot } from "../support/files.ts";
import { printed, ways } from "../support/lingo.ts";

const path = "lingo/faults.json";
const isAbsent = lacksShared(path);
const faults = isAbsent ? [] : JSON.parse(readFileSync(join(sharedRoot, path), "utf8"));

/** As `exitframe run` plays a `.ls` file: a movie script on an empty score. */
const data = { cast: [{ name: "main", type: "movieScript", file: "main.ls" }], score: [] };

describe.skipIf(isAbsent).each(ways)("the outside cases of real games' faults, when %s", (way) => {
  it.each(faults.map(({ name, lingo, expect }) => [name, lingo, expect]))("%s", (_, lingo, lines) => {
    expect(printed(lingo, way, { ms: 1000, data })).toEqual(lines);
  });
});
