import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findGame } from "../../dev/games/game.ts";
import { replay } from "../../dev/games/replay.ts";
import { parseRecording } from "../../runtime/player/input/recording.ts";
import { directorFile, script } from "../importer/director-file.ts";
import { buttonMovie, scoring, stay } from "../support/button-movie.ts";
import { cli } from "../support/command.ts";
import { scratchFolder } from "../support/files.ts";

const SLOW = 120_000;
const director = (source: string) => directorFile({ members: [script("main", source.replaceAll("\n", "\r"))] });

describe("exitframe survey", () => {
  it("tells movies that play from those that stand still or stop, and a stop can be replayed", {
    timeout: SLOW,
  }, () => {
    const folder = scratchFolder({
      ...buttonMovie(scoring, "plays"),
      ...buttonMovie("explode()", "stops"),
      "old/load.dcr": director(`${stay}on never\n  go to movie "main"\nend`),
      "old/main.dcr": director("on startMovie\n  explode()\nend"),
      "old/quits.dcr": director("on startMovie\n  quit\nend"),
      "old/torn.dcr": "<html>",
      ...buttonMovie(`${scoring}\nif the frame = 2 then\n${"put 1\n".repeat(5)}end if`, "menu"),
    });
    const { status, stdout } = cli(
      ["survey", "plays", "stops", "old", "menu", "--ms", "60000", "--out", "out", "--json"],
      folder,
    );
    const { movies, causes } = JSON.parse(stdout);
    expect(status).toBe(0);
    expect(movies).toMatchObject([
      { verdict: "plays", reach: { run: 2, lines: 2 } },
      { verdict: "stops", place: "stops/button.ls:2:3" },
      { verdict: "stands still" },
      { verdict: "stops", openedBy: "old/load.dcr" },
      { verdict: "stops", why: "It quits at once." },
      { verdict: "stops", why: expect.stringContaining("web page") },
      { verdict: "stands still", reach: { run: 3, lines: 8 } },
    ]);
    expect(causes[0].movies).toEqual(["stops", "old/main.dcr"]);
    expect(existsSync(join(folder, "out/contact-sheet.png"))).toBe(true);
    expect(cli(["run", "stops", "--input", `out/${movies[1].input}`], folder).stderr).toContain("stops/button.ls:2:3");
  });

  it("gives up on a movie that takes too long", { timeout: SLOW }, () => {
    const folder = scratchFolder({
      "movie.json": {
        format: 1,
        stage: { width: 9, height: 9 },
        cast: [{ type: "movieScript", file: "a.ts" }],
        score: [],
      },
      "a.ts": "for (;;);",
    });
    const { stdout } = cli(["survey", ".", "--timeout", "2", "--out", "out"], folder);
    expect(stdout).toMatch(/stops .* before it starts\n +It did not finish in 2 seconds/);
  });

  it("leaves a folder of other things alone", () => {
    const folder = scratchFolder({ "a.dcr": director(stay), "out/notes.txt": "mine" });
    expect(cli(["survey", "a.dcr", "--out", "out"], folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("not empty"),
    });
  });
});

describe("a script error in exitframe run", () => {
  const files = {
    ...buttonMovie('put "before"\n  explode()'),
    "input.txt": "100 click sprite 1\n200 click sprite 1\n",
  };

  it("still leaves the trace and the screenshot", () => {
    const folder = scratchFolder(files);
    expect(cli(["run", "game", "--input", "input.txt", "--trace", "t", "--screenshot", "s.png"], folder).status).toBe(
      1,
    );
    expect([readFileSync(join(folder, "t"), "utf8").includes("mouseUp"), existsSync(join(folder, "s.png"))]).toEqual([
      true,
      true,
    ]);
  });

  it("is printed once with --keep-going, and the movie plays on", () => {
    const { status, stdout, stderr } = cli(
      ["run", "game", "--input", "input.txt", "--keep-going"],
      scratchFolder(files),
    );
    expect([status, stdout.match(/before/g).length, stderr.match(/^game\/button.ls:3:3: /gm).length]).toEqual([
      0, 2, 1,
    ]);
  });
});

it("--param and --encoding reach a Director file, and its port keeps them", { timeout: SLOW }, () => {
  const folder = scratchFolder({
    "a.dcr": director('on startMovie\n  put externalParamValue("sw1") & "\xc4\xe0"\nend'),
  });
  const flags = ["--param", "sw1=a=b", "--encoding", "windows-1251"];
  expect(cli(["run", "a.dcr", ...flags], folder).stdout).toBe('-- "a=bДа"\n');
  cli(["port", "a.dcr", "--out", "port", ...flags], folder);
  expect(JSON.parse(readFileSync(join(folder, "port/movie.json"), "utf8")).params).toEqual({ sw1: "a=b" });
});

describe("the replay of a real game", () => {
  const game = {
    name: "game",
    ms: 500,
    markers: ["play"],
    movies: [],
    checks: [],
    recording: parseRecording("100 click sprite 1"),
  };
  const faultOf = (changes: object, onClick = scoring) =>
    replay({ ...game, ...changes }, join(scratchFolder(buttonMovie(onClick)), "game"), { ported: true });

  it("passes when it and its port reach what is expected", async () => {
    expect(
      await faultOf({ checks: [{ member: "score", matches: "^1$" }, { lingo: "the frame = 1" }] }),
    ).toBeUndefined();
  });

  it("says what it fell short of", async () => {
    expect(await faultOf({ markers: ["Win"] })).toContain('never came to the marker "Win"');
    expect(await faultOf({ checks: [{ lingo: "the frame = 2" }] })).toBe("the frame = 2 is not true");
    expect(await faultOf({}, "explode()")).toContain("button.ls:2:3");
  });

  it.each(["name", "owner/name", "owner+name", "some/where"])("is found in a checkout at %s", (checkout) => {
    const folder = scratchFolder({ [`${checkout}/games/a.dcr`]: "" });
    expect(findGame(folder, { repository: "owner/name", file: "games/a.dcr" })).toBe(
      join(folder, checkout, "games/a.dcr"),
    );
  });
});
