import fc from "fast-check";
import { decode } from "fast-png";
import opentype from "opentype.js";
import { describe, expect, test } from "vitest";
import { movieSchema } from "../../runtime/movie/schema.ts";
import { bitmap, directorFile, imported, importFiles, shape, sprite8, u16, zeros } from "./director-file.ts";
import * as samples from "./media-samples.ts";

async function only(member, ...others) {
  const { data, files, notes } = await imported({ members: [member, ...others] });
  return { member: data.cast[0], content: files.get(data.cast[0].file), notes: notes.map(({ message }) => message) };
}

const pixelsOf = (png) => Buffer.from(decode(png).data).toString("hex").match(/.{8}/g);

test("a vector shape keeps its vertices, its line and its gradient", async () => {
  expect((await only(samples.vectorShape)).member).toMatchObject({
    type: "vectorPath",
    closed: true,
    strokeWidth: 2,
    strokeColor: "#ff0000",
    fillMode: "gradient",
    gradientType: "radial",
    fillColor: "#00ff00",
    endColor: "#0000ff",
    fillDirection: 90,
    curves: [[{ at: [-20, -10] }, { at: [20, -10], handle1: [0, 5] }, { at: [0, 10] }]],
  });
});

test("an embedded font becomes OpenType, with its widths and outlines", async () => {
  const { member, content } = await only(samples.font);
  expect(member).toMatchObject({ type: "font", font: "Boxy *", originalFont: "Boxy", fontStyle: ["bold"] });
  const parsed = opentype.parse(new Uint8Array(content).buffer);
  expect([parsed.unitsPerEm, parsed.charToGlyph(" ").advanceWidth]).toEqual([1000, 250]);
  expect(parsed.charToGlyph("A").advanceWidth).toBe(600);
  expect(parsed.charToGlyph("A").getBoundingBox()).toMatchObject({ x1: 100, y1: 0, x2: 500, y2: 700 });
});

test("a cursor finds its pictures by their identities, and says which it has lost", async () => {
  const { member, notes } = await only(samples.cursor, samples.cursorPicture);
  expect(member).toMatchObject({ type: "cursor", frames: ["arrow"], cursorSize: 16, interval: 150, hotSpot: [5, 3] });
  expect(notes).toEqual(["has lost its picture 2"]);
});

test("an animated GIF becomes a column of frames with their delays", async () => {
  const { member, content } = await only(samples.animatedGif);
  expect(member).toMatchObject({ type: "animation", width: 1, height: 1, delays: [50, 100] });
  expect(pixelsOf(content)).toEqual(["ff0000ff", "0000ffff"]);
});

test("a PICT of a bitmap becomes a PNG, and one that draws is refused by name", async () => {
  expect(pixelsOf((await only(samples.pict)).content)).toEqual([...Array(6).fill("00ff00ff"), "ff0000ff", "ff0000ff"]);
  expect((await only(samples.pictOf(...u16(0x31, 0, 0, 1, 8)))).notes[0]).toContain(
    "a PICT with lines, shapes or text",
  );
});

describe("compressed sounds", () => {
  const samplesOf = async (member) => [...new Int16Array((await only(member)).content.slice(44).buffer)];

  // The samples are those that FFmpeg decodes from the same bytes.
  test("IMA, as a Mac and a WAV file keep it", async () => {
    const expected = [4126, 4155, 4121, 4108, 4171, 4234, 4160, 4130];
    expect((await samplesOf(samples.imaSound)).slice(0, 8)).toEqual(expected);
    expect(await samplesOf(samples.imaWav)).toEqual([4096, ...expected]);
  });

  test("MACE, to within the eight bits that it was made for", async () => {
    const expected = [0, -1, -1, 514, 257, -515, -1543, -1, 2313, -2314, -515, 1799];
    const errors = (await samplesOf(samples.maceSound)).map((sample, at) => Math.abs(sample - expected[at]));
    expect(errors.map((error) => error <= 256)).toEqual(expected.map(() => true));
  });

  test("another codec is named", async () => {
    expect((await only(samples.compressedSound("QDM2", zeros(8)))).notes[0]).toContain('compressed as "QDM2"');
  });
});

test("a linked movie comes along with the movie that shows it", async () => {
  const { data } = await importFiles({
    "a.dir": directorFile({ members: [samples.linkedMovie] }),
    "INSET.DXR": directorFile(),
  });
  expect(data.cast).toMatchObject([{ type: "linkedMovie", width: 40, height: 30, loop: false, scriptsEnabled: true }]);
  expect(Object.keys(data.movies)).toEqual(["INSET"]);
});

test("a shape keeps its pattern, and the movie its own tiles", async () => {
  const patterned = (pattern) => ({ ...shape("box"), details: [...u16(1, 0, 0, 8, 16, pattern), 255, 0, 1, 2, 5] });
  const { data, notes } = await imported({
    members: [patterned(57), patterned(58), bitmap("tile", [2, 2], 8, 2, zeros(4))],
    chunks: { VWTL: u16(0, 0, 1, 3, 0, 0, 2, 2) },
  });
  expect(data.cast.map(({ pattern }) => pattern)).toEqual([57, 58, undefined]);
  expect(data.tiles).toEqual([{ pattern: 57, member: "tile", rect: [0, 0, 2, 2] }]);
  expect(notes).toMatchObject([{ message: "is filled with Director's own tile 2, and is drawn solid" }]);
});

test("the palette channel keeps a cycle of colours", async () => {
  const cell = [...u16(-1, -2), 20, 0x80, 10 ^ 128, 19 ^ 128, ...u16(0, 3)];
  const { data } = await imported({ members: [shape("box")], frames: [{ 240: cell, 288: sprite8(1, 0, 0, 0) }] });
  expect(data.paletteChanges).toMatchObject([{ frame: 1, cycle: { colors: [10, 19], rate: 20, times: 3 } }]);
});

test("a bitmap whose pixels are lost keeps its size and its registration point", async () => {
  const { member } = await only(bitmap("bad", [40, 30], 8, 40, [0x81, 0]));
  expect(member).toMatchObject({ type: "placeholder", width: 40, height: 30, regPoint: [2, 1] });
});

const members = Object.entries({ ...samples }).filter(([, sample]) => sample.details);

test.each(members)("random damage to the %s costs no more than that member", async (_, sample) => {
  const hit = fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(0, 127, 128, 255), fc.nat(255)));
  const survives = async (hits) => {
    const member = structuredClone(sample);
    const parts = [member.details, ...Object.values(member.chunks ?? {})].filter((part) => part.length > 0);
    for (const [at, byte] of hits) {
      const part = parts[at % parts.length];
      part[Math.floor(at / parts.length) % part.length] = byte;
    }
    const { files, data } = await imported({ members: [member, shape("box")] });
    expect(movieSchema.safeParse(JSON.parse(files.get("movie.json"))).error).toBeUndefined();
    expect(data.cast[1]).toMatchObject({ type: "shape" });
  };
  await fc.assert(fc.asyncProperty(fc.array(hit, { minLength: 1, maxLength: 5 }), survives), {
    seed: 15,
    numRuns: 60,
    unbiased: true,
  });
});
