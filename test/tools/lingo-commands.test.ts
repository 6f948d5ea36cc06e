import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { describe, expect, it } from "vitest";
import { buildSite } from "../../tools/site/site.ts";
import { movieSite } from "../../tools/site/sites.ts";
import { cli } from "../support/command.ts";
import { scratchFolder } from "../support/files.ts";

const movie = (cast) => ({ format: 1, stage: { width: 10, height: 10 }, cast, score: [] });
const script = (name, file, type = "movieScript") => ({ name, type, file });

describe("run", () => {
  it("plays a lone script, and gives the Lingo stack of an error", () => {
    const folder = scratchFolder({ "a.ls": "on startMovie\r  put 7 / 2.0\r  fail\rend\ron fail\r  put 1 / 0\rend" });
    const { status, stdout, stderr } = cli(["run", "a.ls"], folder);
    expect([status, stdout]).toEqual([1, "-- 3.5000\n"]);
    expect(stderr).toMatch(
      /^a.ls:6:3: Cannot divide by zero\n {2}at fail \(a.ls:6:3\)\n {2}at startMovie \(a.ls:3:3\)/,
    );
  });

  // In Vitest's own process an import is a getter, which swallows the overflow if it is the call that meets it.
  it("ends a recursive do, with its line", () => {
    const { status, stderr } = cli(["run", "a.ls"], scratchFolder({ "a.ls": 'on startMovie\n  do "startMovie"\nend' }));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^a.ls:2:3: .*too deeply/)]);
  });

  it("says that a lone script's statements need a handler", () => {
    const { stdout, stderr } = cli(["run", "a.ls"], scratchFolder({ "a.ls": "-- A sum\nput 1 + 1" }));
    expect([stdout, stderr]).toEqual(["", expect.stringMatching(/^a.ls:2:1: warning: .*"on startMovie"/)]);
  });

  it("names a file that is not UTF-8, and reads it once told its encoding", () => {
    const folder = scratchFolder({ "a.ls": Buffer.from('on startMovie\rput "caf\x8e" & \xc2\r"!"\rend', "latin1") });
    expect(cli(["run", "a.ls"], folder)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^a.ls:2:9: .*--encoding/),
    });
    expect(cli(["run", "a.ls", "--encoding", "macintosh"], folder).stdout).toBe('-- "café!"\n');
  });

  it("lets Lingo and TypeScript call each other and share globals, before and after a port", () => {
    const folder = scratchFolder({
      "m/movie.json": movie([script("Main", "main.ls"), script("Maths", "maths.ts")]),
      "m/main.ls": "global gBase\non startMovie\n  gBase = 2.0\n  put raised(3)\nend\non half n\n  return n / 2\nend",
      "m/maths.ts": `import { callHandler, globals, MovieScript, plus, type Value } from "exitframe";
        const game = globals(() => ({ gBase: undefined as Value }));
        export class Maths extends MovieScript { raised(n: Value): Value { return plus(n, callHandler("half", game.gBase)); } }`,
    });
    expect(cli(["run", "m"], folder).stdout).toBe("-- 4.0000\n");
    expect(cli(["port", "m", "--out", "p"], folder).status).toBe(0);
    expect(cli(["run", "p"], folder).stdout).toBe("-- 4.0000\n");
  });
});

it("check reports every error and each unsupported term, as text and as JSON", () => {
  const folder = scratchFolder({
    "a.ls": "on a\n  put 1 +\n  put (\n  put the scoreSelection\nend",
    "sub/b.LS": "on b\n  aa\nend",
  });
  const text = cli(["check", "."], folder);
  expect(text.status).toBe(1);
  expect(text.stderr.match(/^a.ls:\d+:\d+/gm)).toEqual(["a.ls:2:10", "a.ls:3:8"]);
  expect(text.stdout).toContain('handler "aa" (1 use). Did you mean "a"?');
  expect(JSON.parse(cli(["check", "a.ls", "sub", "--json"], folder).stdout)).toMatchObject({
    scripts: 2,
    errors: [{ file: "a.ls", line: 2 }, { line: 3 }],
    unsupported: [{ term: "the scoreSelection", count: 1, places: [{ file: "a.ls", line: 4, column: 11 }] }],
  });
});

it("port takes loose scripts, and overwrites only when forced, and never its source", () => {
  const folder = scratchFolder({
    "src/1_Main.ls": 'on startMovie\n  put script("Box").new(2).pSize\nend',
    "src/2_Box.ls": "property pSize\non new me, size\n  pSize = size\n  return me\nend",
    "out/notes.txt": "mine",
  });
  expect(cli(["port", "src", "--out", "out"], folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--force"),
  });
  expect(readdirSync(join(folder, "out"))).toEqual(["notes.txt"]);
  expect(cli(["port", "src", "--out", "out", "--force"], folder).status).toBe(0);
  expect(existsSync(join(folder, "out/notes.txt"))).toBe(true);
  expect(cli(["run", "out"], folder).stdout).toBe("-- 2\n");
  expect(cli(["port", "out", "--out", "out", "--force"], folder).stderr).toContain("cannot replace");
});

describe("a built site", () => {
  async function assetsOf(files, options) {
    const [folder, out] = [scratchFolder(files), scratchFolder()];
    await buildSite(await movieSite(folder, {}), out, options);
    const names = readdirSync(join(out, "assets"));
    return (ending) =>
      readFileSync(
        join(
          out,
          "assets",
          names.find((name) => name.endsWith(ending)),
        ),
        "utf8",
      );
  }
  const port = (call) => ({
    "movie.json": movie([script("Main", "main.ts")]),
    "main.ts": `import { ${call}, MovieScript } from "exitframe";\nexport class Main extends MovieScript { startMovie(): void { ${call}("1"); } }`,
  });
  const fromTheParser = "has no closing quote";

  it("holds the compiler only if a port can run text", async () => {
    expect((await assetsOf(port("toText")))(".js").includes(fromTheParser)).toBe(false);
    expect((await assetsOf(port("value")))(".js").includes(fromTheParser)).toBe(true);
    expect((await assetsOf(port("doLingo")))(".js")).toContain(fromTheParser);
  });

  it("maps its code back to the Lingo while it is served", async () => {
    const files = {
      "movie.json": movie([script("Main", "main.ls")]),
      "main.ls": 'on startMovie\n\n  put "marked"\nend',
    };
    const read = await assetsOf(files, { liveScript: "" });
    const lines = read(".js").split("\n");
    const index = lines.findIndex((line) => line.includes("marked"));
    const place = originalPositionFor(new TraceMap(read(".map")), {
      line: index + 1,
      column: lines[index].indexOf("marked"),
    });
    expect(place).toMatchObject({ source: expect.stringMatching(/main\.ls$/), line: 3 });
  });
});
