import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadMovie } from "exitframe/node";
import { describe, expect, it } from "vitest";
import { judgeInkMovie, judgeUnitMovie } from "../../dev/conformance/verdicts.ts";
import { writeFolder } from "../../tools/node/write-folder.ts";
import { cli } from "../support/command.ts";
import { lacksShared, scratchFolder, sharedRoot } from "../support/files.ts";
import { directorFile, script } from "./director-file.ts";
import { everything } from "./samples.ts";

it("import writes a folder that loads, and will not write over one", async () => {
  const folder = scratchFolder({ "Game.DCR": directorFile({ ...everything, packed: true }) });
  expect(cli(["import", "Game.DCR", "--out", "game"], folder)).toMatchObject({ status: 0, stdout: /2 bitmap/ });
  expect((await loadMovie(join(folder, "game"))).pictures.size).toBe(2);
  expect(cli(["import", "Game.DCR", "--out", "game"], folder)).toMatchObject({ status: 1, stderr: /not empty/ });
});

it("a failed import names the cause, and leaves nothing behind", () => {
  const folder = scratchFolder({ "cut.dir": directorFile(everything).subarray(0, 500) });
  const { status, stderr } = cli(["import", "cut.dir", "--out", "game"], folder);
  expect([status, readdirSync(folder)]).toEqual([1, ["cut.dir"]]);
  expect(stderr).toMatch(/^cut.dir:1:1: This file is cut off/);
});

it("a folder that cannot be written whole is not written at all", () => {
  const folder = scratchFolder();
  expect(() =>
    writeFolder(
      new Map([
        ["a", "1"],
        ["a/b", "2"],
      ]),
      join(folder, "game"),
    ),
  ).toThrow(/game:1:1: This cannot be written/);
  expect(readdirSync(folder)).toEqual([]);
});

it("run and port take a Director file, with the movie that it goes to and the text that it reads", () => {
  const first = 'on startMovie\rgetNetText("Words.txt")\rgo to movie "next"\rend';
  const second = "on exitFrame\rput netTextResult(1)\rend";
  const folder = scratchFolder({
    "first.dir": directorFile({ members: [script("main", first)] }),
    "NEXT.DXR": directorFile({ members: [script("main", second)] }),
    "words.txt": Uint8Array.of(0x63, 0x61, 0x66, 0xe9),
  });
  expect(cli(["run", "first.dir"], folder).stdout).toBe('-- "café"\n');
  expect(cli(["port", "first.dir", "--out", "port"], folder).status).toBe(0);
  expect(readFileSync(join(folder, "port/movies/NEXT/cast/Internal/main.ts"), "utf8")).toContain("netTextResult(1)");
  expect(cli(["run", "port"], folder).stdout).toBe('-- "café"\n');
});

describe.skipIf(lacksShared("director/test-movies"))("movies made in Director", () => {
  const inFolder = (folder, pattern) => {
    const path = join(sharedRoot, "director/test-movies", folder);
    const names = existsSync(path) ? readdirSync(path).filter((name) => pattern.test(name)) : [];
    return names.map((name) => [name, join(path, name)]);
  };

  it.each(inFolder("unit", /^T_.*DIR$/))("%s passes its own assertions", async (_, file) => {
    expect(await judgeUnitMovie(file)).toEqual({});
  });

  it.each(inFolder("inks", /^INK.*DIR$/))("%s matches Director's screenshot", async (_, file) => {
    expect((await judgeInkMovie(file)).failure).toBeUndefined();
  });

  it.each(inFolder("members", /dir$/))("%s imports with no damaged member", async (_, file) => {
    const { data } = await loadMovie(file);
    expect(data.cast.filter(({ type, original }) => type === "placeholder" && original !== "ole")).toEqual([]);
    expect(data.score).not.toEqual([]);
  });
});
