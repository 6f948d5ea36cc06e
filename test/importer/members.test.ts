import { convertIndexedToRgb, decode } from "fast-png";
import { encode as encodeJpeg } from "jpeg-js";
import { describe, expect, test } from "vitest";
import { ascii, bitmap, field, imported, script, shape, type TestMember, u16, u32, zeros } from "./director-file.ts";
import { filmLoop, macSound, shockwaveSound, styledText } from "./samples.ts";

async function only(member: TestMember, others: TestMember[] = [], file = {}) {
  const { data, files, notes } = await imported({ members: [member, ...others], ...file });
  return { member: data.cast[0], content: files.get(data.cast[0].file), notes };
}

async function pixels(member: TestMember, others: TestMember[] = []) {
  const png = decode((await only(member, others)).content);
  const samples = png.palette ? convertIndexedToRgb(png) : png.data;
  return Buffer.from(samples)
    .toString("hex")
    .match(new RegExp(`.{${(samples.length / png.width / png.height) * 2}}`, "g"));
}

describe("bitmaps", () => {
  test("one bit to a pixel, in rows padded past an odd width", async () => {
    expect(await pixels(bitmap("b", [3, 2], 1, 2, [0xa0, 0, 0x40, 0]))).toEqual(
      "000000 ffffff 000000 ffffff 000000 ffffff".split(" "),
    );
  });

  test("two bits are four greys", async () => {
    expect(await pixels(bitmap("b", [4, 1], 2, 2, [0b00011011, 0]))).toEqual(["ffffff", "aaaaaa", "555555", "000000"]);
  });

  test("four bits take their colours from a palette member", async () => {
    const palette = { type: 4, details: [], chunks: { CLUT: u16(0x1100, 0x2200, 0x3300, 0xaa00, 0xbb00, 0xcc00) } };
    expect(await pixels(bitmap("b", [3, 1], 4, 2, [0x10, 0x10], 2), [palette])).toEqual(["aabbcc", "112233", "aabbcc"]);
  });

  test.each([
    ["the Mac's", 0, "ffffcc"],
    ["Windows'", -101, "00ffff"],
    ["the grey", -2, "fefefe"],
  ])("eight bits use %s built-in palette", async (_, id, color) => {
    expect(await pixels(bitmap("b", [3, 1], 8, 4, [0xfd, 1], id))).toEqual([color, color, color]);
  });

  test("published rich text is a picture of its letters, in runs and changes of colour", async () => {
    const details = [...u16(0, 0, 2, 3), ...Array(17).fill(0), 0x11, 0x22, 0x33, 0, 0, 0, 0, 0, 0];
    const rows = [15, 2, 0x1f, 0xaa, 0xbb, 0xcc, 5, 0, 0];
    const richText = { type: 12, details, chunks: { RTE2: [...u16(3, 2, 4), ...rows] } };
    expect(await pixels(richText)).toEqual(["112233ff", "112233ff", "aabbcc55", "aabbcc00", "aabbcc00", "aabbcc00"]);
  });

  test("sixteen bits are split into planes when packed, and not otherwise", async () => {
    const colors = ["ff0000", "0000ff"];
    expect(await pixels(bitmap("b", [2, 1], 16, 4, [3, 0x7c, 0, 0, 0x1f]))).toEqual(colors);
    expect(await pixels(bitmap("b", [2, 1], 16, 4, [0x7c, 0, 0, 0x1f]))).toEqual(colors);
  });

  test("thirty-two bits keep their alpha only where the member uses it", async () => {
    const planes = [7, 0x80, 0, 1, 4, 2, 5, 3, 6];
    expect(await pixels(bitmap("b", [2, 1], 32, 8, planes, 0, 0x10))).toEqual(["01020380", "04050600"]);
    expect(await pixels(bitmap("b", [2, 1], 32, 8, planes))).toEqual(["010203", "040506"]);
  });

  test("a Shockwave JPEG is joined with its alpha channel", async () => {
    const ediM = encodeJpeg({ width: 1, height: 1, data: Buffer.from([0, 0, 0, 255]) }).data;
    const member = { ...bitmap("b", [1, 1], 32, 4, [], 0, 0x10), chunks: { ediM, ALFA: [0x40, 0] } };
    expect(await pixels(member)).toEqual(["00000040"]);
  });

  test("the registration point counts from the picture's own corner", async () => {
    expect((await only(bitmap("b", [2, 1], 8, 2, [0, 0]))).member.regPoint).toEqual([2, 1]);
  });
});

describe("sounds", () => {
  test("a Mac sound resource becomes a WAV with the low byte first", async () => {
    const { member, content } = await only(macSound);
    const wav = Buffer.from(content);
    expect(member).toMatchObject({ file: "cast/Internal/beep.wav", duration: 1, loop: undefined });
    expect([wav.toString("latin1", 8, 16), wav.readUInt32LE(24), wav.readUInt16LE(34)]).toEqual(["WAVEfmt ", 2000, 16]);
    expect([wav.readInt16LE(44), wav.readInt16LE(46)]).toEqual([0x1234, -2]);
  });

  test("a Director 6 sound has a header, samples and cue points", async () => {
    const sndH = [...zeros(44), ...u32(8000), ...zeros(20), ...u32(8, 1, 2)];
    const cupt = [...u32(1, 250), 2, ...ascii("Go"), ...zeros(29)];
    const { member } = await only({ type: 6, details: [], chunks: { sndH, sndS: zeros(160), cupt } });
    expect(member).toMatchObject({ duration: 10, loop: true, cuePoints: [{ name: "Go", time: 250 }] });
  });

  test("Shockwave audio becomes the MP3 inside it", async () => {
    const { member, content } = await only(shockwaveSound);
    expect(member).toMatchObject({ file: "cast/Internal/tune.mp3", duration: 500, leadIn: 100 });
    expect([...content]).toEqual([0xff, 0xf3, 0x38, 0xc4]);
  });
});

describe("text", () => {
  test.each([
    ["mac", 8, "\xd2caf\x8e\xd3"],
    ["win", 8, "\x93caf\xe9\x94"],
    ["win", 11, "\xe2\x80\x9ccaf\xc3\xa9\xe2\x80\x9d"],
  ])("a %s file of Director %i is read in its own character set", async (platform, version, bytes) => {
    expect((await only(field("f", bytes), [], { platform, version })).member.text).toBe("“café”");
  });

  test("a field keeps its box and its runs of style, counted in characters", async () => {
    const runs = [
      [0, 12, 0],
      [2, 18, 3],
    ];
    expect((await only(field("f", "\xc3\xa9tage", runs), [], { version: 11 })).member).toMatchObject({
      ...{ fontSize: 12, color: "#ff0000", alignment: "center", editable: true },
      ...{ width: 100, height: 30, boxType: "fixed", border: 1, margin: 2 },
      runs: [{ start: 1, fontSize: 18, fontStyle: ["bold", "italic"] }],
    });
  });

  test.each([16, 528])("a fixed field has its box's height, though its text was saved %i high", async (height) => {
    expect((await only(field("f", "Help", undefined, height))).member).toMatchObject({ boxType: "fixed", height: 30 });
  });

  test("a text member keeps its styles, paragraphs and links", async () => {
    expect((await only(styledText)).member).toMatchObject({
      ...{ type: "text", text: "Big\rlink", width: 120, wordWrap: false, backgroundColor: "#ee0000" },
      ...{ font: "Times", fontSize: 24, fontStyle: ["bold"], color: "#ff0000", alignment: "center" },
      runs: [{ start: 4, font: "Arial", fontSize: 12, fontStyle: [] }],
      paragraphs: [{ start: 4, alignment: "right", lineHeight: 30 }],
      hyperlinks: [{ start: 4, end: 8, data: "there" }],
    });
  });
});

test("a film loop's sprites are placed from its own corner", async () => {
  const { data } = await imported({ members: [shape("box"), filmLoop] });
  expect(data.cast[0]).toMatchObject({ shapeType: "rect", width: 16, height: 8, filled: true, lineSize: 1 });
  expect(data.cast[1]).toMatchObject({ width: 40, height: 20, loop: false });
  expect(data.cast[1].score).toMatchObject([{ channel: 1, frames: [1, 2], member: "box", loc: [5, 10] }]);
});

test("a member that cannot play keeps its number, and is reported", async () => {
  const { data, files } = await imported({
    members: [undefined, { type: 10, name: "film", details: [] }, shape("box")],
  });
  expect(data.cast).toMatchObject([{ number: 2, type: "placeholder", original: "digitalVideo" }, { name: "box" }]);
  expect(files.get("import-report.txt")).toContain('member 2 "film" of cast "Internal" is of type #digitalVideo');
});

describe("scripts", () => {
  test("source text is kept, comments and all", async () => {
    const { member, content } = await only(script("main", "-- mine\ron startMovie\rend", 7));
    expect([member.type, content]).toEqual(["parentScript", "-- mine\non startMovie\nend\n"]);
  });
});
