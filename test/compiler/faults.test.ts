import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseRecording } from "exitframe";
import { describe, expect, it } from "vitest";
import { lacksShared, sharedRoot } from "../support/files.ts";
import { printed, ways } from "../support/lingo.ts";

const paths = ["lingo/faults.json", "lingo/open-faults.json"];
const isAbsent = paths.some(lacksShared);
const faults = isAbsent ? [] : paths.flatMap((path) => JSON.parse(readFileSync(join(sharedRoot, path), "utf8")));

/** As `exitframe run` plays a `.ls` file: a movie script on an empty score. */
const main = { name: "main", type: "movieScript", file: "main.ls" };

describe.skipIf(isAbsent).each(ways)("the outside cases of real games' faults, when %s", (way) => {
  it.each(faults)("$name", ({ lingo, expect: lines, ms = 1000, input = "", movie = {} }) => {
    const data = { score: [], tempo: 30, ...movie, cast: [main, ...(movie.cast ?? [])] };
    expect(printed(lingo, way, { ms, data, inputs: parseRecording(input).inputs })).toEqual(lines);
  });
});
