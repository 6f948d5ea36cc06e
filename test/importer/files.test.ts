import { encode } from "fast-png";
import { describe, expect, test } from "vitest";
import { ImportError } from "../../importer/index.ts";
import { movieSchema } from "../../runtime/movie/schema.ts";
import { toneToWav } from "../../runtime/movie/tone.ts";
import { Random } from "../../runtime/values/index.ts";
import {
  ascii,
  bitmap,
  directorFile,
  field,
  imported,
  importFiles,
  script,
  shape,
  type TestFile,
  u32,
} from "./director-file.ts";
import { everything } from "./samples.ts";

test("Mac, Windows and Shockwave files of one movie give the same folder", async () => {
  const folderOf = async (file: TestFile) => {
    const { files, data } = await imported(file);
    return new Map<string, unknown>([...files, ["movie.json", { ...data, id: undefined, fileSizes: undefined }]]);
  };
  const files = await folderOf(everything);
  expect(files.size).toBe(6);
  for (const variant of [{ platform: "mac" }, { packed: true }, { packed: true, platform: "mac" }]) {
    expect(await folderOf({ ...everything, ...variant })).toEqual(files);
  }
});

describe("files beside the movie", () => {
  test("a linked cast is found in any case, under the extension that publishing gave it", async () => {
    const { data, notes } = await importFiles({
      "game.dcr": directorFile({ links: ["HD:Work:Art.cst", "C:\\lost.cst"] }),
      "ART.CCT": directorFile({ members: [shape("box")], firstMember: 7 }),
    });
    expect(data.castLibs).toMatchObject([{ members: [{ number: 7, name: "box" }] }, { members: [] }]);
    expect(notes).toMatchObject([{ message: expect.stringContaining('"lost.cst", which is not beside the movie') }]);
  });

  test("Director 4's shared cast joins the movie's own", async () => {
    const { data } = await importFiles({
      "A.DIR": directorFile({ version: 4, members: [shape("own")] }),
      "Shared.dxr": directorFile({ version: 4, members: [shape("common")], firstMember: 500 }),
    });
    expect(data.cast).toMatchObject([{ name: "own" }, { name: "common", number: 500 }]);
  });

  test("movies that scripts name come along, and others only on request", async () => {
    const files = {
      "a.dir": directorFile({ members: [script("main", 'go to movie "@:B"')] }),
      "b.DXR": directorFile({ members: [script("main", 'play movie "c.dir"\rgo to movie "a"')] }),
      "c.dir": directorFile(),
      "d.dir": directorFile(),
    };
    expect((await importFiles(files)).data.movies).toEqual({ b: "movies/b", c: "movies/c" });
    expect((await importFiles(files, { allMovies: true })).files.has("movies/d/movie.json")).toBe(true);
  });

  test("the sounds that playFile names become members", async () => {
    const wav = toneToWav({ frequency: 440, ms: 100 });
    const { data } = await importFiles({
      "a.dir": directorFile({ members: [script("main", 'sound playFile 1, the moviePath & "hello"')] }),
      "HELLO.WAV": wav,
      "other.wav": wav,
    });
    expect(data.castLibs).toMatchObject([{ members: [{ name: "HELLO.WAV", file: "linked/HELLO.wav" }] }]);
  });

  test("a linked picture is copied, and a path cannot lead anywhere else", async () => {
    const linked = (linkedFile: string) => ({ ...bitmap("", [1, 1], 8, 2, []), linkedFile });
    const { data, notes } = await importFiles({
      "a.dir": directorFile({ members: [linked("..\\..\\Logo.PNG"), linked("../../secret.png")] }),
      "logo.png": encode({ width: 1, height: 1, data: new Uint8Array(4) }),
    });
    expect(data.cast).toMatchObject([{ file: "linked/logo.png" }, { type: "placeholder" }]);
    expect(notes[0].message).toContain('links to "secret.png"');
  });
});

test("members' names become files that stay in the folder and differ from each other", async () => {
  const names = ["../../up", "/root", "a", "A", "CON", "", "..", "what?#%.", "x".repeat(200)];
  const { data } = await imported({ members: names.map((name) => script(name, "--")) });
  expect(data.cast.map(({ file }) => file.replace("cast/Internal/", ""))).toEqual(
    ["_.._up", "_root", "a", "A 4", "CON_", "script 6", "script 7", "what___", "x".repeat(60)].map(
      (name) => `${name}.ls`,
    ),
  );
});

describe("bad input", () => {
  const whole = directorFile(everything);
  const bomb = directorFile({ packed: true, members: [shape("box")] });

  test.each([
    ["nothing", new Uint8Array(), /is empty/],
    ["a picture", Uint8Array.from(ascii("GIF89a")), /not a Director file/],
    ["an error page", Uint8Array.from(ascii("<!doctype html>")), /web page/],
    ["a projector", Uint8Array.from(ascii("MZ")), /projector/],
    ["half a file", whole.subarray(0, 900), /cut off: it has 900 of its/],
    ["half a Shockwave file", bomb.subarray(0, 100), /cut off/],
    ["Director 3", directorFile({ version: 3 }), /Director 3 or earlier/],
    ["Director 12", directorFile({ version: 12 }), /Director 12 or later/],
    [
      "an index with a wrong count",
      whole.map((byte, at) => (at === Buffer.from(whole).lastIndexOf("*YEK") + 18 ? 127 : byte)),
      /damaged index/,
    ],
    [
      "a damaged length",
      directorFile({ packed: true, claimedSize: 2 ** 27 }),
      /^is damaged: .* a length that it cannot have/,
    ],
    ["a table of a billion chunks", whole.map((byte, at) => (at === 63 ? 64 : byte)), /damaged table of contents/],
  ])("%s is refused with the cause", async (_, bytes, message) => {
    await expect(importFiles({ "a.dir": bytes })).rejects.toThrow(message);
  });

  test.each([
    ["a cut-off picture", bitmap("bad", [4000, 4000], 8, 4000, [0x81, 0]), "cut-off picture"],
    [
      "an MP3 that is not one",
      { type: 6, name: "bad", details: [], chunks: { ediM: ascii("ID3 no") } },
      "damaged sound",
    ],
    ["a huge picture", bitmap("bad", [9000, 9000], 8, 9000, [0]), "the limit is 67108864 pixels"],
    ["text longer than its chunk", { ...field("bad", ""), chunks: { STXT: u32(12, 999, 0) } }, "damaged text"],
  ])("%s costs only that member", async (_, member, message) => {
    const { data, notes } = await imported({ members: [member, shape("box")] });
    expect(data.cast).toMatchObject([{ name: "bad", type: "placeholder" }, { type: "shape" }]);
    expect(notes[0].message).toContain(message);
  });

  test("a record that the container library chokes on costs only that member", async () => {
    const file = Buffer.from(directorFile({ platform: "mac", members: [shape("bad"), shape("box")] }));
    file.writeUInt32BE(0x7fffff, file.indexOf("CASt", file.lastIndexOf("VWCF")) + 12);
    expect((await importFiles({ "a.dir": file })).data.cast).toMatchObject([{ type: "placeholder" }, { name: "box" }]);
  });

  test.each([4, 5, 8])("random damage to a Director %i file gives a valid movie or a message", async (version) => {
    const original = directorFile({ ...everything, version });
    const random = new Random(version);
    let importedCount = 0;
    for (let round = 0; round < 250; round++) {
      const bytes = original.slice();
      for (let hits = random.next(6); hits > 0; hits--) {
        bytes[random.next(bytes.length) - 1] = [0, 255, 127, random.next(256) - 1][random.next(4) - 1];
      }
      const result = await importFiles({ "a.dir": bytes }).catch(
        (error) => void expect(error).toBeInstanceOf(ImportError),
      );
      if (!result) continue;
      expect(movieSchema.safeParse(JSON.parse(result.files.get("movie.json"))).error).toBeUndefined();
      importedCount++;
    }
    expect(importedCount).toBeGreaterThan(100);
  });
});
