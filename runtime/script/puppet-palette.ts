import { running } from "../player/running.ts";
import { toText, type Value } from "../values/index.ts";
import { Member } from "./member/member.ts";

/** Sets the palette at once, for colour numbers and for 8-bit bitmaps in the score's palette. 0 gives it back. */
export function puppetPalette(which: Member | string | number, ..._fade: Value[]): void {
  const player = running();
  const { palettes, movie } = player;
  const builtIn = ["systemMac", ...Object.keys(movie.data.palettes ?? {})].find(
    (name) => name.toLowerCase() === toText(which).toLowerCase(),
  );
  palettes.puppet =
    builtIn ?? (which === 0 || (which as Value) === false ? undefined : Member.slotOf(player, which).fullNumber);
  palettes.follow();
}
