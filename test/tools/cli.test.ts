import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cli } from "../support/command.ts";
import { projectRoot, scratchFolder, TSX } from "../support/files.ts";

const movieWith = (script) =>
  scratchFolder({
    "movie.json": {
      format: 1,
      stage: { width: 30, height: 20 },
      cast: [{ name: "Main", type: "movieScript", file: "main.ts" }],
      score: [],
    },
    "main.ts": `import { go, MovieScript, put, the, wait } from "exitframe";\nexport class Main extends MovieScript {\n  ${script}\n}\n`,
  });

describe("exitframe run", () => {
  it("prints what put prints, for as many frames as it is asked", () => {
    const folder = movieWith('enterFrame(): void { put("at", the.milliseconds); }\nexitFrame(): void { go(1); }');
    expect(cli(["run", ".", "--frames", "2"], folder)).toEqual({
      status: 0,
      stdout: '-- "at" 0\n-- "at" 33\n',
      stderr: "",
    });
  });

  it("plays an input file, and writes a trace and a screenshot", () => {
    const folder = scratchFolder({ "input.txt": "100 click sprite 5\n2500 click sprite 2\n" });
    cli(
      [
        "run",
        join(projectRoot, "movies/simon"),
        "--seed",
        "5",
        "--input",
        "input.txt",
        "--trace",
        "out/trace",
        "--screenshot",
        "out/end.png",
      ],
      folder,
    );
    const trace = readFileSync(join(folder, "out/trace"), "utf8").trim().split("\n").map(JSON.parse);
    expect(trace).toContainEqual({ t: 100, frame: 2, kind: "frame", marker: "play" });
    expect(trace).toContainEqual({ t: 2500, frame: 3, kind: "text", member: "score", text: "Score: 0" });
    expect(readFileSync(join(folder, "out/end.png")).readUInt32BE(16)).toBe(500);
  });

  it.each([
    ["a script error", 'startMovie(): void { go("nowhere"); }', /^main\.ts:3:\d+: There is no marker named "nowhere"/],
    ["a syntax error", "startMovie( {", /^main\.ts:\d+:\d+: \w/],
    [
      "a wait that nothing ends",
      "*startMovie() { while (!the.mouseDown) yield wait(); }",
      /waiting for something that never comes/,
    ],
  ])("places %s, with status 1 and no stack trace", (_title, script, message) => {
    const { status, stderr } = cli(["run", "."], movieWith(script));
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/node_modules|runtime\//);
  });
});

it("exits with 2 for a wrong call, and 0 for help", () => {
  expect([["rnu"], ["run", "x", "--frames", "few"], ["build", "--help"]].map((args) => cli(args).status)).toEqual([
    2, 2, 0,
  ]);
});

it("never writes over a user's files", () => {
  const folder = scratchFolder({ "mine/index.html": "mine" });
  expect(cli(["new", "mine"], folder).stderr).toMatch(/not empty/);
  const build = (out) => cli(["build", join(projectRoot, "tools/starter"), "--out", out], folder).status;
  expect([build("mine"), readFileSync(join(folder, "mine/index.html"), "utf8")]).toEqual([1, "mine"]);
  build("site");
  writeFileSync(join(folder, "site/assets/mine.txt"), "mine");
  expect([build("site"), existsSync(join(folder, "site/assets/mine.txt"))]).toEqual([0, true]);
});

it("runs from the source too, as `npm start` does", () => {
  const script = join(scratchFolder({ "a.ls": "on startMovie\nput 1 + 1\nend" }), "a.ls");
  const args = [...TSX, "tools/cli/main.ts", "run", script];
  expect(execFileSync(process.execPath, args, { cwd: projectRoot, encoding: "utf8" })).toBe("-- 2\n");
});
