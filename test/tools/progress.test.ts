import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { port } from "../../tools/cli/port.ts";
import { run } from "../../tools/cli/run.ts";
import { compareMovies } from "../../tools/compare/compare-movies.ts";
import { portMovie } from "../../tools/lingo/port-movie.ts";
import { importDirectorFile } from "../../tools/node/director-file.ts";
import { withProgress } from "../../tools/node/progress.ts";
import { directorFile, shape } from "../importer/director-file.ts";
import { scratchFolder } from "../support/files.ts";
import { printed } from "../support/printed.ts";

/** What is written to the terminal during some work, if the clock moves this far each time that it is read. */
async function shown(work, { isTTY = true, ms = 1000 } = {}) {
  let [text, now] = ["", 0];
  const write = (part) => (text += part);
  const spies = [
    vi.spyOn(Date, "now").mockImplementation(() => (now += ms)),
    vi.spyOn(console, "log").mockImplementation((line) => write(`${line}\n`)),
  ];
  await withProgress(work, { isTTY, columns: 80, write }).finally(() => spies.map((spy) => spy.mockRestore()));
  return text;
}

const loose = () => scratchFolder({ "a.ls": "on one\nput 1\nend", "b.ls": "on two\none\nend" });
const movie = () =>
  scratchFolder({
    "movie.json": {
      format: 1,
      stage: { width: 40, height: 40 },
      tempo: 1,
      cast: [{ type: "behavior", file: "a.ls" }],
      score: [{ channel: 0, frames: [1, 1], behaviors: [1] }],
    },
    "a.ls": "on exitFrame me\nput 7\ngo the frame\nend",
  });

describe("on a terminal, a long command names each of its steps", () => {
  it.each([
    ["port", () => portMovie(loose()), /Reading scripts.*Resolving names.*Working out types.*Writing TypeScript/s],
    [
      "port --explore",
      () => printed(() => port(movie(), { explore: true, proofMs: 1000, out: join(scratchFolder(), "port") })),
      /Exploring.*Learning types.*Writing TypeScript.*Comparing/s,
    ],
    ["compare", () => compareMovies(movie(), movie(), { explore: true, ms: 1000 }), /Exploring.*Comparing/s],
    ["run --ms", () => run(movie(), { ms: 900 }), /Playing/],
    ["run --frames", () => run(movie(), { frames: 2 }), /Playing/],
    [
      "import",
      () => importDirectorFile(join(scratchFolder({ "a.dir": directorFile({ members: [shape("box")] }) }), "a.dir")),
      /Importing members/,
    ],
  ])("%s", async (_title, work, steps) => expect(await shown(work)).toMatch(steps));
});

it("the bar is wiped before a line that a movie prints, and comes back after it", async () => {
  const text = await shown(() => run(movie(), { ms: 1900 }));
  const [before, after] = text.split("\x1b[2K-- 7\n");
  expect([before, after]).toEqual([expect.stringContaining("Playing"), expect.stringContaining("Playing")]);
});

it("a short command shows nothing, and nor does one whose output is piped", async () => {
  const work = () => portMovie(loose());
  expect([await shown(work, { ms: 0 }), await shown(work, { isTTY: false })]).toEqual(["", ""]);
});
