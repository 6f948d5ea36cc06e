import {
  ascii,
  bitmap,
  field,
  score,
  script,
  shape,
  sprite8,
  type TestFile,
  type TestMember,
  u16,
  u32,
  zeros,
} from "./director-file.ts";

export const macSound: TestMember = {
  type: 6,
  name: "beep",
  flags: 0x10,
  details: [],
  chunks: {
    "snd ": [
      ...u16(2, 0, 1, 0x8051, 0),
      ...u32(14, 0, 1),
      ...u16(2000, 0),
      ...zeros(8),
      0xff,
      60,
      ...u32(2),
      ...zeros(22),
      ...u16(16),
      ...zeros(14),
      ...u16(0x1234, 0xfffe),
    ],
  },
};

export const shockwaveSound: TestMember = {
  type: 6,
  name: "tune",
  details: [],
  chunks: {
    ediM: [...u32(40, 3, 16000, 24000, 1600, 8000, -1, -1, 0), ...ascii("MACR"), ...u32(0), 0xff, 0xf3, 0x38, 0xc4],
  },
};

function paigeSection(key: number, count: number, values: (number | string)[]) {
  const digits = (value: number, width = 0) => value.toString(16).toUpperCase().padStart(width, "0");
  const body = values.map((value) =>
    typeof value === "string" ? `\0${digits(value.length)},${value}` : `\x02${digits(value)}`,
  );
  const text = `${body.join("")}\x03`;
  return ascii(digits(key, 4) + digits(text.length, 8) + digits(count, 8) + text);
}

const sparse = (length: number, values: Record<number, number>) => Object.assign(zeros(length), values);

export const styledText: TestMember = {
  type: 15,
  name: "title",
  details: [...u32(4), ...ascii("text"), ...u32(76, ...sparse(19, { 9: 40, 10: 120 }))],
  chunks: {
    XMED: [
      ...paigeSection(0, 0, sparse(44, { 2: 1, 30: 0xee00 })),
      ...paigeSection(2, 0, ["Big\rlink"]),
      ...paigeSection(4, 3, [0, 1, 4, 0, 10, 0]),
      ...paigeSection(5, 3, [0, 0, 4, 1, 10, 0]),
      ...paigeSection(6, 2, [
        0,
        ...sparse(77, { 18: 12 << 16 }),
        ...sparse(77, { 0: 1, 9: 0xff00, 18: 24 << 16, 39: 1 }),
      ]),
      ...paigeSection(7, 2, [...sparse(58, { 0: 1, 29: 1 }), ...sparse(54, { 0: 2, 8: 30 })]),
      ...paigeSection(8, 2, ["\x05Arial", "", 1, "\x05Times", "", 1]),
      ...paigeSection(0x128, 1, [4, 8, ...zeros(9), "there"]),
    ],
  },
};

export const filmLoop: TestMember = {
  type: 2,
  name: "spin",
  details: [...u16(100, 200, 120, 240), ...u32(32), 0, 0],
  chunks: { SCVW: score(8, [{ 288: sprite8(1, 0, 205, 110) }, {}]) },
};

/** One member of each kind, and a score that uses them. */
export const everything: TestFile = {
  members: [
    shape("box"),
    bitmap("dots", [3, 2], 8, 4, [0xfd, 5, 0xfd, 35]),
    bitmap("true", [1, 1], 32, 4, [3, 9, 1, 2, 3], 0, 0x10),
    field("label", "Hello"),
    script("mover", "property speed\r", 1),
    macSound,
    shockwaveSound,
    styledText,
    filmLoop,
    { type: 4, name: "colors", details: [], chunks: { CLUT: u16(0xffff, 0, 0) } },
    { type: 14, name: "wipe", details: [0, 4, 1, 1, ...u16(500)] },
  ],
  frames: [
    { 288: sprite8(1, 1, 5, 6), 336: sprite8(2, 0, 9, 9), 96: u16(1, 11) },
    { 302: u16(7), 192: u16(1, 6) },
  ],
  scoreEntries: [zeros(44), [...u16(1, 5), ...u32(4)], [], ascii("[#speed: 3]\0")],
  markers: [["Start", 1]],
};
