import type { Bytes } from "../bytes.ts";
import type { Config } from "../container/config.ts";

/** The names of the fonts that a cast's fields refer to by number. */
export function decodeFontMap(map: Bytes, { decode }: Config): Map<number, string> {
  const names = map.slice(8 + map.u32(0));
  const fonts = new Map<number, string>();
  for (let index = 0; index < map.u32(16); index++) {
    const entry = map.slice(36 + index * 8, 8);
    const at = entry.u32(0);
    fonts.set(entry.u16(6), decode(names.slice(at + 4, names.u32(at)).data));
  }
  return fonts;
}
