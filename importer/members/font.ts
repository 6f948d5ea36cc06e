import type { MemberData } from "../../runtime/movie/data.ts";
import type { Bytes } from "../bytes.ts";
import { openTypeFile } from "../fonts/open-type.ts";
import { decodePfr } from "../fonts/pfr.ts";
import type { MemberContext } from "./context.ts";
import { fontStyle } from "./text-styles.ts";

/** The settings are a style, and the names that the font has in the movie and had on its author's machine. */
export function decodeFont({ chunk, config, save }: MemberContext, settings: Bytes): MemberData {
  const names = settings.slice(16).data;
  const [font = "", originalFont] = config.characters.forText(names)(names).split("\0");
  const style = settings.u32(8);
  const embedded = chunk("XMED", "font");
  // A member that was made and never given a font is empty.
  if (!embedded?.length) return { type: "font", font };
  const pfr = decodePfr(embedded);
  const isUnicode = pfr.characters.some(({ code }) => code > 255);
  const characterOf = (code: number): number => (isUnicode ? code : config.decode(Uint8Array.of(code)).charCodeAt(0));
  return {
    type: "font",
    font,
    originalFont,
    fontStyle: style & 3 ? fontStyle(style & 1, style & 2, 0) : undefined,
    file: save("otf", openTypeFile(pfr, originalFont ?? font, characterOf)),
  };
}
