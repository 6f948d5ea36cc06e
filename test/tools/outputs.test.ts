import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { build } from "../../tools/cli/build.ts";
import { startMovie } from "../../tools/cli/new.ts";
import { port } from "../../tools/cli/port.ts";
import { run } from "../../tools/cli/run.ts";
import { asInputError } from "../../tools/node/build-error.ts";
import { namesInOutput } from "../../tools/node/output.ts";
import { writeFolder } from "../../tools/node/write-folder.ts";
import { directorFile } from "../importer/director-file.ts";
import { scratchFolder } from "../support/files.ts";
import { printed } from "../support/printed.ts";

const disk = { before: undefined };
beforeEach(() => {
  const spies = ["writeFileSync", "renameSync"].map((name) => {
    const real = fs[name];
    return vi.spyOn(fs, name).mockImplementation((...args) => {
      disk.before?.(name, String(args[0]));
      return real(...args);
    });
  });
  syncBuiltinESMExports();
  return () => {
    disk.before = undefined;
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  };
});

/** The disk refuses one call: the one after `allowed` calls of this kind under `folder`. */
function fillDisk(call, folder, allowed = 0) {
  let calls = 0;
  disk.before = (name, path) => {
    if (name === call && path.includes(folder) && calls++ === allowed)
      throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC", errno: -28 });
  };
}

const says = (text) => `on startMovie\n  put "${text}"\nend\n`;
const contentsOf = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true })
      .map((name) => [name, fs.statSync(join(folder, name)).isFile() && fs.readFileSync(join(folder, name), "latin1")]),
  );
const FULL = /out:1:1: This cannot be written: no space left on device\.$/;

describe("on a full disk", () => {
  it.each(Object.entries({ build, port }))(
    "%s leaves no half of a first output, and the last one whole",
    async (_, command) => {
      const [source, home] = [scratchFolder({ "a.ls": says("old") }), scratchFolder()];
      const out = join(home, "sites/out");
      const write = () => printed(() => command(join(source, "a.ls"), { out, force: true }));
      fillDisk("writeFileSync", home, 2);
      await expect(write()).rejects.toThrow(FULL);
      expect(fs.readdirSync(home)).toEqual([]);
      await write();
      const whole = contentsOf(out);
      fs.writeFileSync(join(source, "a.ls"), says("new"));
      fillDisk("writeFileSync", home, 2);
      await expect(write()).rejects.toThrow(FULL);
      expect(contentsOf(out)).toEqual(whole);
    },
  );

  it("new leaves nothing", async () => {
    const home = scratchFolder();
    fillDisk("writeFileSync", home, 5);
    await expect(startMovie(join(home, "out"))).rejects.toThrow(FULL);
    expect(fs.readdirSync(home)).toEqual([]);
  });

  it.each([0, 1, 2, 3])("rename %i failing undoes those before it", (allowed) => {
    const out = join(scratchFolder({ "out/a": "old", "out/mine": "mine", "out/stale": "" }), "out");
    const before = contentsOf(out);
    fillDisk("renameSync", out, allowed);
    const files = new Map(Object.entries({ a: "new", "b/c": "new", mine: "new" }));
    expect(() => writeFolder(files, out, { moves: [["mine"]], stale: ["stale"] })).toThrow(FULL);
    expect(contentsOf(out)).toEqual(before);
  });

  it("run names its trace or its screenshot, not the movie, and keeps the last screenshot", async () => {
    const folder = scratchFolder({ "a.ls": "on exitFrame\n go 1\nend", out: "old" });
    const [movie, out] = [join(folder, "a.ls"), join(folder, "out")];
    fillDisk("writeFileSync", folder);
    await expect(run(movie, { screenshot: out })).rejects.toThrow(FULL);
    expect(fs.readFileSync(out, "utf8")).toBe("old");
    fillDisk("writeFileSync", "");
    await expect(run(movie, { trace: out, ms: 60_000 })).rejects.toThrow(FULL);
  });

  it("temporary files are named as such, with what to do", async () => {
    const folder = scratchFolder({ "a.dir": directorFile() });
    const advice = /^(?!.*exitframe-).*Temporary files cannot be written: no space left on device\. .*TMPDIR/;
    fillDisk("writeFileSync", "exitframe-import");
    await expect(run(join(folder, "a.dir"), {})).rejects.toThrow(advice);
    const ofBundler = new Error("Build failed: Failed to write file: No space left on device (os error 28)");
    expect(asInputError(Object.assign(ofBundler, { errors: [ofBundler] }), "a.dir").message).toMatch(advice);
  });
});

it("a rebuild has a working site at every moment, holds off Ctrl-C, and keeps only its owner's edits of the last", async () => {
  const [source, out] = [scratchFolder({ "a.ls": says("old") }), scratchFolder()];
  await printed(() => build(join(source, "a.ls"), { out }));
  const [script] = fs.readdirSync(join(out, "assets")).filter((name) => name.endsWith(".js"));
  fs.writeFileSync(join(out, "study.html"), `<script src="./assets/${script}">`);
  fs.appendFileSync(join(out, "index.html"), "<p>My own words");
  fs.writeFileSync(join(out, "CNAME"), "mine");
  fs.writeFileSync(join(source, "a.ls"), says("new"));
  const moments = [];
  disk.before = (name) => {
    const assets = fs.readFileSync(join(out, "index.html"), "utf8").match(/assets\/[\w.-]+/g);
    const works = assets.every((asset) => fs.existsSync(join(out, asset)));
    if (name === "renameSync")
      moments.push(works && process.listeners("SIGINT").some(({ name }) => name === "endBySignal"));
  };
  await printed(() => build(join(source, "a.ls"), { out }));
  expect(new Set(moments)).toEqual(new Set([true]));
  expect(fs.readdirSync(out)).toEqual([
    ".exitframe-assets",
    ".replaced",
    "CNAME",
    "assets",
    "icon.png",
    "index.html",
    "licenses.md",
    "preview.png",
  ]);
  expect(fs.existsSync(join(out, "assets", script))).toBe(false);
  expect(fs.readFileSync(join(out, ".replaced/1/index.html"), "utf8")).toContain("My own words");
  await printed(() => build(join(source, "a.ls"), { out }));
  expect(fs.readdirSync(join(out, ".replaced"))).toEqual(["1"]);
});

it("what a killed command left does not make a folder not empty, and a running one's is left alone", () => {
  const running = `.exitframe-partial-${process.pid}-0123456789ab`;
  const out = scratchFolder({
    ".exitframe-probe-aB3xYz/a": "",
    ".exitframe-partial-99999999-0123456789ab/new/a": "",
    [`${running}/a`]: "",
  });
  expect(namesInOutput(out)).toEqual([]);
  expect(fs.readdirSync(out)).toEqual([running]);
});

it("each new movie has an id of its own", async () => {
  const home = scratchFolder();
  const idOf = async (name) => {
    await printed(() => startMovie(join(home, name)));
    return JSON.parse(fs.readFileSync(join(home, name, "movie.json"), "utf8")).id;
  };
  expect(await idOf("a")).not.toBe(await idOf("b"));
});
