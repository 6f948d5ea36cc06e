import type { Bytes } from "../bytes.ts";

/** The names of the fonts that a cast's fields refer to by number, undecoded. */
export function decodeFontMap(map: Bytes): Map<number, Uint8Array> {
  const names = map.slice(8 + map.u32(0));
  const fonts = new Map<number, Uint8Array>();
  for (let index = 0; index < map.u32(16); index++) {
    const entry = map.slice(36 + index * 8, 8);
    const at = entry.u32(0);
    fonts.set(entry.u16(6), names.slice(at + 4, names.u32(at)).data);
  }
  return fonts;
}
