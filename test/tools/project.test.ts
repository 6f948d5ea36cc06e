import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { compareMovies } from "../../tools/compare/compare-movies.ts";
import { readMovieFolder } from "../../tools/node/movie-folder.ts";
import { splitMovies } from "../../tools/node/movie-parts.ts";
import { acceptMovie } from "../../tools/project/baseline.ts";
import { dependencyOnExitframe } from "../../tools/project/dependency.ts";
import { cli } from "../support/command.ts";
import { scratchFolder } from "../support/files.ts";

const data = {
  format: 1,
  stage: { width: 60, height: 20 },
  tempo: 10,
  loop: true,
  cast: [
    { name: "box", type: "shape", width: 5, height: 5 },
    { name: "Tug Boat", type: "behavior", file: "Tug Boat.ls" },
  ],
  score: [{ channel: 1, frames: [1, 1], member: "box", loc: [0, 0], behaviors: ["Tug Boat"] }],
};
const sailing = (extra) =>
  `on exitFrame me\n  sprite(1).locH = the ticks / 6\n  if the ticks > 20 then\n    ${extra}\n  end if\nend`;

describe("compare", () => {
  const verdictOn = (ours, theirs) => {
    const folder = scratchFolder({
      "a/movie.json": data,
      "a/Tug Boat.ls": sailing(ours),
      "b/movie.json": data,
      "b/Tug Boat.ls": sailing(theirs),
    });
    return compareMovies(join(folder, "a"), join(folder, "b"), { ms: 1000, out: join(folder, "out") });
  };

  it("finds two movies alike that differ only in how they are written", async () => {
    expect(await verdictOn("put 1 + 1", "put 2")).toEqual({
      isAlike: true,
      report: expect.stringMatching(/^They behave alike for 1000 ms\.\nThat ran 100% of 3 lines of Lingo/),
      reach: { run: 3, lines: 3 },
    });
  });

  it("does not call two movies alike that both stop as they start", async () => {
    const script = `on beginSprite me\n  put 1 / 0\nend\n${sailing("put 1")}`;
    const folder = scratchFolder({ "movie.json": data, "Tug Boat.ls": script });
    expect(await compareMovies(folder, folder)).toMatchObject({
      isAlike: false,
      report: expect.stringContaining("never gets going"),
    });
  });

  it.each([
    ["sprite(1).locV = 1", /sprite 1 differs.*has locV 0.*has locV 1/s],
    ["sprite(1).blend = 50", /has blend 100.*has blend 50/s],
    ["put 1", /does nothing.*puts "-- 1"|does nothing.*puts "1"/s],
    ["put 1 / 0", /stops at a script error: Cannot divide by zero/],
  ])("names the moment, the line and both pictures of %s", async (change, expected) => {
    const { isAlike, report } = await verdictOn("nothing", change);
    expect(isAlike).toBe(false);
    expect(report).toMatch(/^.*b\/Tug Boat.ls:4:\d+: At 400 ms, in frame 1/);
    expect(report).toMatch(expected);
    expect([...report.matchAll(/picture: (.*)/g)].map(([, path]) => existsSync(path))).toEqual([true, true]);
  });

  it("sees a change that shows only in the picture", async () => {
    expect((await verdictOn("nothing", "the stageColor = 35")).report).toContain("the stage's picture differs");
  });
});

it("a port is a project whose types are checked, and whose copy is renewed only when asked", async () => {
  const folder = scratchFolder({ "m/movie.json": data, "m/Tug Boat.ls": sailing("sprite(1).locV = 1") });
  const port = join(folder, "p");
  const edit = (from, to) =>
    writeFileSync(join(port, "tug-boat.ts"), readFileSync(join(port, "tug-boat.ts"), "utf8").replace(from, to));
  expect(cli(["port", "m", "--out", "p", "--proof-ms", "3000"], folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("It plays as its original does with 1 recording, which runs 100% of 3 lines."),
  });
  for (const file of [
    "package.json",
    "tsconfig.json",
    ".gitignore",
    "README.md",
    "test/replay.test.js",
    "test/scripts.test.js",
    "recordings/explored-1.txt",
    "original/Tug Boat.ls",
  ])
    expect(existsSync(join(port, file)), file).toBe(true);
  const isAlike = async (copy) =>
    (await compareMovies(join(port, copy), port, { ms: 600, out: join(folder, "out") })).isAlike;
  expect(await isAlike("original")).toBe(true);
  edit("locV = 1", "locV = 2");
  expect(await isAlike("original")).toBe(false);
  await acceptMovie(await readMovieFolder(port));
  expect(await isAlike("accepted")).toBe(true);
  expect(existsSync(join(port, "accepted/original"))).toBe(false);
  edit("locV = 2", "locW = 2");
  expect(cli(["check", "p"], folder)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Checked 1 script: 1 error"),
    stderr: expect.stringMatching(/^p\/tug-boat.ts:\d+:\d+: Property 'locW'/),
  });
});

it("accept leaves alone a folder that it did not make", async () => {
  const folder = scratchFolder({ "movie.json": data, "Tug Boat.ls": "", "accepted/mine.txt": "mine" });
  await expect(acceptMovie(await readMovieFolder(folder))).rejects.toThrow("left alone");
});

it("a project depends on exitframe as it was installed", () => {
  const installed = (given) => {
    const folder = scratchFolder({ "package.json": { dependencies: { exitframe: given } }, "e.tgz": "" });
    return [dependencyOnExitframe(join(folder, "node_modules/exitframe")), folder];
  };
  expect(installed("github:someone/exitframe")[0]).toBe("github:someone/exitframe");
  const [tarball, folder] = installed("file:e.tgz");
  expect(tarball).toBe(`file:${folder}/e.tgz`);
  expect(dependencyOnExitframe("/somewhere/checkout")).toBe("file:/somewhere/checkout");
});

it("a long movie.json is split by cast library, loads the same, and blames the part that has a fault", async () => {
  const boxes = Array.from({ length: 100 }, (_, index) => ({
    name: `box ${index}`,
    type: "shape",
    width: 5,
    height: 5,
  }));
  const whole = { ...data, cast: boxes, castLibs: [{ name: "../Dock Side", members: boxes }], score: [] };
  const files = new Map([["movie.json", JSON.stringify(whole, undefined, 2)]]);
  splitMovies(files);
  expect([...files.keys()]).toEqual(["movie.json", "cast/internal-members.json", "cast/dock-side-members.json"]);
  const folder = scratchFolder(Object.fromEntries(files));
  expect((await readMovieFolder(folder)).data).toEqual(whole);
  writeFileSync(join(folder, "cast/dock-side-members.json"), '[\n{ "type": "shape", "width": "wide", "height": 1 }]');
  await expect(readMovieFolder(folder)).rejects.toThrow(/dock-side-members.json:2:\d+: \[0\].width/);
});
