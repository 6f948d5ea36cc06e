import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { createCanvas } from "@napi-rs/canvas";
import { loadMovie } from "exitframe/node";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { build } from "../../tools/cli/build.ts";
import { port } from "../../tools/cli/port.ts";
import { rules } from "../../tools/cli/rules.ts";
import { run } from "../../tools/cli/run.ts";
import { openMovie } from "../../tools/node/open-movie.ts";
import { namesInOutput } from "../../tools/node/output.ts";
import { writeFolder } from "../../tools/node/write-folder.ts";
import { watchSaves } from "../../tools/site/watch-saves.ts";
import { directorFile, script } from "../importer/director-file.ts";
import { commandFile } from "../support/command.ts";
import { projectRoot, scratchFolder, userEnvironment } from "../support/files.ts";
import { printed } from "../support/printed.ts";

const movie = (cast, more = {}) => ({ format: 1, stage: { width: 10, height: 10 }, cast, score: [], ...more });
const main = { type: "movieScript", file: "main.ls" };
const says = (text) => `on startMovie\n  put "${text}"\nend\n`;

describe("text, as people save it", () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const savings = {
    "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
    "with CR": (text) => text.replaceAll("\n", "\r"),
    "with a BOM": (text) => `\ufeff${text}`,
    "with tabs and blank lines": (text) => `\n${text.replace(/\n$/, "\t\n\n\n").replace(/^ {2}(?=["a-z]{3})/gm, "\t")}`,
    "with no last line end": (text) => text.trimEnd(),
    "in UTF-16": utf16,
    "in big-endian UTF-16": (text) => utf16(text).swap16(),
  };
  const clean = {
    "movie.json": `${JSON.stringify(movie([main, { type: "movieScript", file: "more.ts" }]), null, 2)}\n`,
    "main.ls":
      'on startMovie\n  getNetText("words.txt")\nend\non exitFrame\n  go 1\nend\non keyDown\n  put "€" && the key && word 1 of netTextResult(1)\nend\n',
    "more.ts":
      'import { MovieScript, put } from "exitframe";\nexport class More extends MovieScript {\n  stopMovie(): void { put("é"); }\n}\n',
    "words.txt": "“déjà” vu\n",
    "input.txt": "seed 2\n100 key a  -- a comment\n",
  };

  it.each(Object.entries(savings))("a movie and its input saved %s play as the clean ones do", async (_, save) => {
    const folder = scratchFolder(Object.fromEntries(Object.entries(clean).map(([name, text]) => [name, save(text)])));
    expect(await printed(() => run(folder, { input: join(folder, "input.txt") }))).toBe('-- "€ a “déjà”"\n-- "é"');
  });

  it.each(Object.entries(savings))("a rule game saved %s steps as the clean one does", async (_, save) => {
    const games = join(projectRoot, "movies/rule-games/games");
    const text = readFileSync(join(games, readdirSync(games)[0]), "utf8");
    const steps = '[\n  { "pad": ">", "roll": 0.5 }\n]\n';
    const folder = scratchFolder({ clean: text, saved: save(text), steps, savedSteps: save(steps) });
    const step = (game, file) => printed(() => rules(join(folder, game), { steps: join(folder, file) }));
    expect(await step("saved", "savedSteps")).toBe(await step("clean", "steps"));
  });

  const windows = (text) => Buffer.from(text, "latin1");
  const legacy = () =>
    scratchFolder({
      "movie.json": movie([main]),
      "main.ls": windows(
        'on startMovie\n getNetText("a.txt")\nend\non exitFrame\n go 1\nend\non stopMovie\n put "\x93\x80\x94" & netTextResult(1)\nend',
      ),
      "a.txt": windows("\x96\xe9"),
    });

  it("Windows-1252 keeps its quotes, dashes and euro, in scripts and data, and in their port", async () => {
    const [folder, out] = [legacy(), join(scratchFolder(), "port")];
    const encoding = "windows-1252";
    expect(await printed(() => run(folder, { encoding, ms: 200 }))).toBe('-- "“€”–é"');
    await printed(() => port(folder, { out, encoding }));
    for (const copy of [out, join(out, "original")])
      expect(await printed(() => run(copy, { ms: 200 }))).toBe('-- "“€”–é"');
  });

  it("text that is not in the encoding is refused, with what to do", async () => {
    await expect(loadMovie(legacy())).rejects.toThrow(/main\.ls:8:7: This file is not UTF-8 text. Name its encoding/);
    const bare = scratchFolder({ "a.ls": Buffer.from(says("a"), "utf16le") });
    await expect(loadMovie(join(bare, "a.ls"))).rejects.toThrow(/UTF-16 with no byte order mark/);
  });
});

/** A whole PNG of one bit to the pixel, which is small however large its picture. */
function png(side) {
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([bigEndian(side), bigEndian(side), Buffer.from([1, 0, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.alloc((Math.ceil(side / 8) + 1) * side))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

function bigEndian(number) {
  return Buffer.from(number.toString(16).padStart(8, "0"), "hex");
}

/** A tenth of a second of silence at 8000 Hz. */
const aiff = Buffer.concat([
  Buffer.from("FORM"),
  bigEndian(846),
  Buffer.from("AIFFCOMM"),
  bigEndian(18),
  Buffer.from("0001" + "00000320" + "0008" + "400bfa00000000000000", "hex"),
  Buffer.from("SSND"),
  bigEndian(808),
  Buffer.alloc(808),
]);

describe("pictures and sounds", () => {
  const open = (type, content, more) =>
    openMovie(scratchFolder({ "movie.json": movie([{ type, file: "x", ...more }]), x: content }));
  const canvas = createCanvas(40, 40);
  const flipped = png(64).map((byte, at) => (at === 45 ? ~byte : byte));

  it.each([
    [
      "a TIFF",
      Buffer.from("49492a0008000000020000010300010000000100000001010300010000000100000000000000", "hex"),
      /is a TIFF file/,
    ],
    ["an SVG", '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>', /is a SVG file/],
    ["a cut-off PNG", png(64).subarray(0, 50), /is cut off/],
    ["a cut-off JPEG", canvas.toBuffer("image/jpeg").subarray(0, -9), /is cut off/],
    ["a cut-off WebP", canvas.toBuffer("image/webp").subarray(0, -9), /is cut off/],
    ["a PNG with a changed byte", flipped, /is damaged/],
  ])("%s is refused as the movie is opened", async (_, content, message) => {
    await expect(open("bitmap", content)).rejects.toThrow(message);
  });

  it("a sound is checked even when its length is given", async () => {
    await expect(open("sound", "not a sound at all", { duration: 5 })).rejects.toThrow(/This sound is damaged/);
    expect((await open("sound", aiff)).data.cast[0].duration).toBe(100);
  });

  it("members that name one picture share it, and too many pictures are refused before any is decoded", async () => {
    const names = ["a", "b", "c", "d", "e"];
    const large = png(8192);
    const opening = (fileOf) =>
      openMovie(
        scratchFolder({
          "movie.json": movie(names.map((name) => ({ type: "bitmap", file: fileOf(name) }))),
          ...Object.fromEntries(names.map((name) => [name, large])),
        }),
      );
    expect((await opening(() => "a")).media.size).toBe(1);
    await expect(opening((name) => name)).rejects.toThrow(/cast\[4\]\.file: With this one, .* over 1024 MB/);
  });

  it("a movie with # and ? in its names runs and builds, with its AIFF as a WAV", async () => {
    const cast = [
      { type: "movieScript", file: "why?.ls" },
      { type: "movieScript", file: "no #2.ts" },
      { type: "bitmap", file: "hit #1.png" },
      { type: "sound", file: "50%.aif" },
    ];
    const folder = scratchFolder({
      "C# games/movie.json": movie(cast),
      "C# games/why?.ls": says("from Lingo"),
      "C# games/no #2.ts": `import { MovieScript, put } from "exitframe"; import { word } from "./word";
        export class Two extends MovieScript { stopMovie(): void { put(word); } }`,
      "C# games/word.ts": 'export const word: string = "from TypeScript";',
      "C# games/hit #1.png": png(4),
      "C# games/50%.aif": aiff,
    });
    const [game, out] = [join(folder, "C# games"), join(folder, "site #1")];
    expect(await printed(() => run(game, {}))).toBe('-- "from Lingo"\n-- "from TypeScript"');
    await printed(() => build(game, { out }));
    const asset = (ending) =>
      readFileSync(
        join(
          out,
          "assets",
          readdirSync(join(out, "assets")).find((name) => name.endsWith(ending)),
        ),
      );
    expect(String(asset(".js"))).toMatch(/from Lingo.*from TypeScript/s);
    expect(asset(".png")).toEqual(png(4));
    expect(asset(".wav").toString("latin1", 8, 12)).toBe("WAVE");
  });
});

it("a field that may take several forms says what is wrong with the one that was meant", async () => {
  const opening = (more) => openMovie(scratchFolder({ "movie.json": movie([], more) }));
  await expect(opening({ castLibs: [{ name: "a", link: "../outside" }] })).rejects.toThrow(
    /castLibs\[0\]\.link: a path must stay inside/,
  );
  await expect(opening({ score: [{ channel: 1, frames: [1, 1], member: true }] })).rejects.toThrow(
    /member: expected string or number or array/,
  );
});

describe("nothing is lost", () => {
  it("no output replaces an input, under any of its names", async () => {
    const files = { "g.ls": says("words.txt"), "r.txt": "100 key a\n", "words.txt": "words" };
    const folder = scratchFolder(files);
    const at = (name) => join(folder, name);
    symlinkSync(at("g.ls"), at("soft"));
    linkSync(at("r.txt"), at("hard"));
    for (const name of [...Object.keys(files), "soft", "hard"]) {
      for (const flag of ["screenshot", "trace"]) {
        await expect(run(at("g.ls"), { input: at("r.txt"), [flag]: at(name) })).rejects.toThrow(/is an input/);
      }
    }
    await expect(run(at("g.ls"), { trace: at("both"), screenshot: at("both") })).rejects.toThrow(/cannot be one file/);
    for (const [name, text] of Object.entries(files)) expect(readFileSync(at(name), "utf8")).toBe(text);
  });

  it("an output that cannot be written is refused before the movie plays", async () => {
    const folder = scratchFolder({ "g.ls": says("a") });
    const script = join(folder, "g.ls");
    symlinkSync(join(folder, "nowhere"), join(folder, "broken"));
    const output = await printed(async () => {
      await expect(run(script, { screenshot: join(script, "a.png") })).rejects.toThrow(
        /a\.png:1:1: This cannot be written: not a directory/,
      );
      await expect(run(script, { screenshot: folder })).rejects.toThrow(/This is a folder/);
    });
    expect(output).toBe("");
    expect(() => namesInOutput(join(script, "out"))).toThrow(/g\.ls:1:1: This is not a folder/);
    expect(() => namesInOutput(join(folder, "broken"))).toThrow(/a link to something that is not there/);
  });

  it("an empty folder, or a link to one, is filled and not replaced", () => {
    const folder = scratchFolder();
    const [real, link] = [join(folder, "real"), join(folder, "link")];
    mkdirSync(real);
    symlinkSync(real, link);
    const { ino } = statSync(real);
    writeFolder(new Map([["cast/a.ls", "a"]]), link);
    expect([statSync(real).ino, lstatSync(link).isSymbolicLink()]).toEqual([ino, true]);
    expect(readdirSync(real, { recursive: true })).toEqual(["cast", "cast/a.ls"]);
  });

  it("port --force names the files that were edited, and keeps them", async () => {
    const folder = scratchFolder({ "in/a.ls": says("a"), "in/b.ls": "on b\nend" });
    const [source, out] = [join(folder, "in"), join(folder, "out")];
    await printed(() => port(source, { out }));
    writeFileSync(join(out, "a.ts"), "// my work");
    writeFileSync(join(source, "b.ls"), "on changed\nend");
    const report = await printed(() => port(source, { out, force: true }));
    expect(report).toMatch(/Your copies are in .*\.replaced.1:\n {2}a\.ts\n[^ ]/);
    expect(readFileSync(join(out, ".replaced/1/a.ts"), "utf8")).toBe("// my work");
    expect(readFileSync(join(out, "b.ts"), "utf8")).toContain("changed");
    await printed(() => port(source, { out, force: true }));
    expect(existsSync(join(out, ".replaced/2"))).toBe(false);
  });

  it("Ctrl-C stops a busy command, and leaves nothing in the temporary folder", async () => {
    const looping = 'on startMovie\rput "started"\rend\ron exitFrame\rgo 1\rend';
    const folder = scratchFolder({ "a.dir": directorFile({ members: [script("main", looping)] }) });
    const temporary = scratchFolder();
    const env = { ...userEnvironment, TMPDIR: temporary };
    const child = spawn(process.execPath, [commandFile, "run", "a.dir", "--ms", "9999999999"], {
      cwd: folder,
      env,
    });
    const ours = () => readdirSync(temporary).filter((name) => name.startsWith("exitframe"));
    await once(child.stdout, "data");
    expect(ours()).toHaveLength(1);
    child.kill("SIGINT");
    expect(await once(child, "close")).toEqual([null, "SIGINT"]);
    expect(ours()).toEqual([]);
  });
});

it.each(["", "scripts/a.ls"])("each save by rename is noticed when /%s is played", async (played) => {
  const folder = scratchFolder({ "scripts/a.ls": "0" });
  const [script, draft] = [join(folder, "scripts/a.ls"), join(folder, "scripts/.draft")];
  let seen;
  const watcher = await watchSaves(
    join(folder, played),
    () => {
      seen = readFileSync(script, "utf8");
    },
    expect.unreachable,
  );
  onTestFinished(() => watcher.close());
  for (const text of ["1", "22", "333"]) {
    writeFileSync(draft, text);
    renameSync(draft, script);
    await vi.waitUntil(() => seen === text, { timeout: 20_000, interval: 100 });
  }
});
