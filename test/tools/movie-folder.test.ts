import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { member, Player } from "exitframe";
import { loadMovie } from "exitframe/node";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../support/files.ts";

const base = { format: 1, stage: { width: 10, height: 10 }, cast: [{ name: "note", type: "field" }], score: [] };
const span = { channel: 1, frames: [1, 2], member: "note" };
const load = (json, files) => loadMovie(scratchFolder({ "movie.json": json, ...files }));

describe("a faulty movie.json is refused at its field", () => {
  it.each([
    [{ stage: { width: "wide", height: 10 } }, /movie\.json:4:14: stage\.width: .*expected number/],
    [{ stage: { width: 10 } }, /stage\.height: This field is missing/],
    [{ cast: [{ type: "Shape" }] }, /cast\[0\]\.type: There is no such type\. Did you mean "shape"\?/],
    [{ cast: [{ name: "a" }] }, /cast\[0\]\.type: This field is missing\. It must be one of bitmap, sound/],
    [{ format: 2 }, /format: this version of exitframe reads format 1/],
    [
      { score: [{ ...span, behaviours: [] }] },
      /score\[0\]\.behaviours: There is no such field\. Did you mean "behaviors"\?/,
    ],
    [{ score: [{ ...span, member: "noet" }] }, /score\[0\]\.member: .*"noet"\. Did you mean "note"\?/],
    [{ score: [{ ...span, behaviors: ["note"] }] }, /score\[0\]\.behaviors\[0\]: Member "note" is not a script/],
    [{ score: [{ ...span, channel: 1001 }] }, /score\[0\]\.channel: .*1000/],
    [{ score: [span, { ...span, frames: [2, 3] }] }, /score\[1\]\.frames: Channel 1 already has a span in frame 2/],
    [{ score: [{ ...span, keyFrames: [{ frame: 9 }] }] }, /keyFrames\[0\]\.frame: This is outside its span/],
    [{ cast: [{ type: "field" }, { type: "field", number: 1 }] }, /cast\[1\]: There is already a member 1/],
    [
      { cast: [{ type: "bitmap", file: "Art.png" }] },
      /cast\[0\]\.file: There is no "Art\.png"\. Did you mean "art\.png"\?/,
    ],
    [{ cast: [{ type: "bitmap", file: "../art.png" }] }, /cast\[0\]\.file: a path must stay inside/],
    [{ cast: [{ type: "bitmap", file: "art.png" }] }, /art\.png:1:1: This picture is damaged, or is not PNG/],
    [{ castLibs: [{ name: "x", link: "exitframe:simone" }] }, /castLibs\[0\]\.link: .*Did you mean "simon"/],
  ])("%j", async (changes, message) => {
    await expect(load({ ...base, ...changes }, { "art.png": "not a picture" })).rejects.toThrow(message);
  });

  it.each([
    ['{\n  "format": 1\n  "stage": {}\n}', /movie\.json:3:3: This is not valid JSON: comma expected/],
    ["", /movie\.json:1:1: This is not valid JSON/],
    ["[".repeat(100_000), /nested too deeply/],
    [Buffer.from([0x7b, 0xff, 0x7d]), /not UTF-8/],
  ])("as text (%#)", async (text, message) => {
    await expect(load(text)).rejects.toThrow(message);
  });

  it("when a file is a link out of the folder", async () => {
    const folder = scratchFolder({
      "secret.png": "",
      "movie/movie.json": { ...base, cast: [{ type: "bitmap", file: "art.png" }] },
    });
    symlinkSync(join(folder, "secret.png"), join(folder, "movie/art.png"));
    await expect(loadMovie(join(folder, "movie"))).rejects.toThrow(/leads outside its folder/);
  });

  it("when a picture would be too large to decode", async () => {
    const png = Buffer.from("89504e470d0a1a0a0000000d49484452000186a0000186a00806000000", "hex");
    await expect(load({ ...base, cast: [{ type: "bitmap", file: "a.png" }] }, { "a.png": png })).rejects.toThrow(
      /at most 32767 pixels/,
    );
  });
});

it("reads a movie.json with a BOM, CRLF, comments and a trailing comma", async () => {
  const typed = `\ufeff// mine\r\n${JSON.stringify(base, null, "\t").replace(/\n}$/, ",\n}").replaceAll("\n", "\r\n")}`;
  expect((await load(typed)).data).toEqual((await load(base)).data);
});

it("links a cast library from a folder, and measures its sounds", async () => {
  const movie = await load(
    { ...base, castLibs: [{ name: "Noises", link: "noises" }] },
    {
      "noises/cast.json": { format: 1, members: [{ name: "buzz", type: "sound", file: "buzz.wav" }] },
      "noises/buzz.wav": readFileSync("cast/simon/miss-sound.wav"),
    },
  );
  expect(new Player(movie).run(() => member("buzz", "Noises").duration)).toBe(750);
});
