import type { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import type { MemberId } from "../score/cells.ts";
import { CharacterSet, type Decode, type TextFacts } from "./character-set.ts";

export interface Config {
  /** 4, 5, ... 8.5, ... 11.5. */
  version: number;
  characters: CharacterSet;
  /** Bytes to text, for scripts, names and markers. */
  decode: Decode;
  width: number;
  height: number;
  stageColor: { rgb: number } | { index: number };
  tempo: number;
  /** The number of the first member, in a file that has a single cast. */
  firstMember: number;
  palette: MemberId;
}

/** The lowest stored number of each release. */
const releases = [
  [1951, 12],
  [1922, 11.5],
  [1921, 11],
  [1851, 10],
  [1700, 8.5],
  [1410, 8],
  [1224, 7],
  [1218, 6],
  [1201, 5],
  [1115, 4],
] as const;

export function decodeConfig(chunk: Bytes, text: Pick<TextFacts, "fonts" | "fontMap" | "encoding"> = {}): Config {
  const version = releases.find(([lowest]) => chunk.u16(36) >= lowest)?.[1];
  if (version === undefined || version > 11.5) {
    const release = version ? "12 or later" : "3 or earlier";
    throw new ImportError(`is from Director ${release}; versions 4 to 11.5 can be imported`);
  }
  const characters = new CharacterSet({
    ...text,
    isUnicode: version >= 11,
    platform: chunk.u16(56) === 1 ? "mac" : "windows",
  });
  const { width, height } = chunk.bounds(4);
  const isRgb = version >= 7 && chunk.u8(26) !== 0;
  return {
    version,
    characters,
    decode: (bytes) => characters.decode(bytes),
    width,
    height,
    stageColor: isRgb ? { rgb: (chunk.u8(27) << 16) | chunk.u16(18) } : { index: chunk.u8(27) },
    tempo: chunk.u16(54),
    firstMember: chunk.u16(12),
    palette: version < 5 ? paletteId(1, chunk.i16(70)) : paletteId(chunk.i16(76), chunk.i16(78)),
  };
}

/** Headers and bitmaps count built-in palettes down from 0, where the score counts from -1. */
export function paletteId(castLib: number, number: number): MemberId {
  return { castLib, number: number <= 0 ? number - 1 : number };
}
