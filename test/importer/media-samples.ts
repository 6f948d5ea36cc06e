/** Members of the kinds that need a decoder of their own, written byte by byte. */
import { ascii, bitmap, type TestMember, u16, u32, zeros } from "./director-file.ts";

const u24 = (value: number) => u32(value).slice(1);
const f32 = (value: number) => [...new Uint8Array(Float32Array.of(value).buffer)].reverse();

/** Bytes that are zero but for those given by their offset. */
export function laidOut(length: number, parts: Record<number, number[]>) {
  const bytes = zeros(length);
  for (const [at, part] of Object.entries(parts)) bytes.splice(Number(at), part.length, ...part);
  return bytes;
}

const xtra = (kind: string, settings: number[], chunks = {}): TestMember => ({
  type: 15,
  name: kind,
  details: [...u32(kind.length), ...ascii(kind), ...u32(settings.length), ...settings],
  chunks,
});

const spelt = (symbol: string) => [...u32(2, symbol.length), ...ascii(symbol)];
const firstSymbol = u32(2, 0x80000000);
const point = (h: number, v: number) => u32(8, v, h);

export const vectorShape = xtra("vectorShape", [
  ...laidOut(228, {
    16: u32(1, 0, 0, 0, 0, 22, 42),
    128: [...u32(1), ...f32(2), ...u32(2, 1), ...f32(100), ...f32(90), ...u32(0, 0, 1)],
    164: u32(0, 255, 0, 0, 0, 0, 255, 0, 0, 255, 255, 255, 0, 0, 0, 255),
  }),
  ...u32(7, 3),
  ...[...u32(10, 1), ...spelt("vertex"), ...point(-20, -10)],
  ...[...u32(10, 2), ...firstSymbol, ...point(20, -10), ...spelt("handle1"), ...point(0, 5)],
  ...[...u32(10, 1), ...firstSymbol, ...point(0, 10)],
]);

/** With no grid: a move to (100, 0), then 400 across, 700 up and 400 back. The last half byte is the hints'. */
const boxGlyph = [0, ...Buffer.from("2643190".concat("42bc", "3e70", "0"), "hex")];
const physicalFont = [
  ...u16(0, 1000, 1000, 0, -200, 600, 800),
  4,
  ...zeros(3 + 1 + 6),
  ...u16(2),
  ...[0x0d, 32, ...u16(250), 0],
  ...[0x0d, 32, ...u16(600), boxGlyph.length],
];
const pfr = [
  ...laidOut(40, {
    0: ascii("PFR1"),
    24: [...u24(physicalFont.length), ...u24(40)],
    32: [...u24(boxGlyph.length), ...u24(40 + physicalFont.length)],
  }),
  ...physicalFont,
  ...boxGlyph,
];
export const font = xtra("font", [...u32(0, 0, 1, 0), ...ascii("Boxy *\0Boxy\0")], { XMED: pfr });

export const cursorPicture: TestMember = { ...bitmap("arrow", [1, 1], 8, 2, [0, 0]), identity: u32(1, 2, 3, 4) };
export const cursor = xtra("cursor", [
  ...laidOut(40, { 16: u32(16, 150, 1, 3, 5, 2) }),
  ...u32(1, 2, 3, 4, 9, 9, 9, 9),
]);

const gifFrame = (hundredths: number, packed: number) => [
  ...[0x21, 0xf9, 4, 0, hundredths, 0, 0, 0],
  ...[0x2c, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, packed, 1, 0],
];
/** One pixel: red for 50 ms, and then blue with no delay. */
const gif = [...ascii("GIF89a"), 1, 0, 1, 0, 0x80, 0, 0, 255, 0, 0, 0, 0, 255];
export const animatedGif = xtra("animGif", zeros(8), {
  XMED: [...zeros(12), ...gif, ...gifFrame(5, 0x44), ...gifFrame(0, 0x4c), 0x3b],
});

export const pictOf = (...opcodes: number[]): TestMember => ({
  type: 5,
  name: "picture",
  details: [],
  chunks: { PICT: [...u16(0, 0, 0, 1, 8, 0x11, 0x2ff, 0xc00), ...zeros(24), ...opcodes, ...u16(0xff)] },
});

/** A packed row of eight pixels from a table of two colours: six greens and two reds. */
export const pict = pictOf(
  ...u16(0x98, 0x8008, 0, 0, 1, 8),
  ...laidOut(36, { 18: u16(8, 1) }),
  ...u16(0, 0, 0, 1, 0, 0, 0xffff, 0, 1, 0xffff, 0, 0),
  ...u16(0, 0, 1, 8, 0, 0, 1, 8, 0),
  ...[5, 251, 0, 1, 1, 1],
);

export const compressedSound = (codec: string, packets: number[]): TestMember => ({
  type: 6,
  name: codec,
  details: [],
  chunks: {
    "snd ": [
      ...u16(2, 0, 1, 0x8051, 0, 0, 14),
      ...laidOut(64, { 4: u32(1), 8: u16(22050), 20: [0xfe], 40: ascii(codec), 56: u16(-1) }),
      ...packets,
    ],
  },
});
export const imaSound = compressedSound("ima4", [0x10, 0x08, ...zeros(16).flatMap(() => [0x37, 0x9c])]);
export const maceSound = compressedSound("MAC3", [0x12, 0x9b, 0x6d, 0x24]);

const u32le = (...values: number[]) => values.flatMap((value) => u32(value).reverse());
export const imaWav: TestMember = {
  type: 6,
  name: "adpcm",
  details: [],
  chunks: {
    ediM: [
      ...[...ascii("RIFF"), ...u32le(44), ...ascii("WAVEfmt "), ...u32le(16, 0x10011, 8000, 4000, 0x40008)],
      ...[...ascii("data"), ...u32le(8), 0x00, 0x10, 8, 0, 0x37, 0x9c, 0x37, 0x9c],
    ],
  },
};

export const linkedMovie: TestMember = {
  type: 9,
  name: "inset",
  linkedFile: "HD:Work:Inset.dir",
  details: [...u16(0, 0, 30, 40), ...u32(0x30), 0, 0],
};
