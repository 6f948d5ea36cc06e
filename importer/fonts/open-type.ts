/** Writing a font as OpenType, and reading back what text is laid out from. */
import { Font, Glyph, Path, parse } from "opentype.js/dist/opentype.mjs";
import type { FontMetrics } from "../../runtime/members/font/schema.ts";
import { ImportError } from "../import-error.ts";
import type { PfrFont } from "./pfr.ts";
import type { Step } from "./pfr-outline.ts";

/** OpenType stamps each file with a time, and an import must give the same bytes every time. */
const MADE_AT = Date.UTC(2000, 0, 1) / 1000;
const FARTHEST = 32_000;

/** `characterOf` gives the Unicode for one of the font's own codes. */
export function openTypeFile(font: PfrFont, name: string, characterOf: (code: number) => number): Uint8Array {
  const { unitsPerEm, top, bottom } = font;
  const byUnicode = new Map(font.characters.map((character) => [characterOf(character.code), character]));
  const glyphs = [...byUnicode]
    .filter(([unicode]) => unicode >= 32 && unicode < 0xfffd)
    .map(([unicode, { width, steps }]) => {
      const glyphName = `uni${unicode.toString(16).toUpperCase().padStart(4, "0")}`;
      return new Glyph({
        name: glyphName,
        unicode,
        advanceWidth: Math.max(0, Math.min(width, FARTHEST)),
        path: pathOf(steps),
      });
    });
  if (glyphs.length === 0) throw new ImportError("is a font with no characters");
  const missing = new Glyph({ name: ".notdef", advanceWidth: unitsPerEm >> 1, path: new Path() });
  const made = new Font({
    familyName:
      name
        .replace(/[^\w -]/g, "")
        .trim()
        .slice(0, 50) || "Embedded",
    styleName: "Regular",
    unitsPerEm,
    ascender: Math.max(1, top),
    descender: Math.min(-1, bottom),
    createdTimestamp: MADE_AT,
    glyphs: [missing, ...glyphs],
  });
  return withoutTime(new Uint8Array(made.toArrayBuffer()));
}

function pathOf(steps: readonly Step[]): Path {
  const path = new Path();
  for (const { kind, places } of steps) {
    const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = places
      .flat()
      .map((at) => Math.max(-FARTHEST, Math.min(at, FARTHEST)));
    if (kind === "move") path.moveTo(a, b);
    else if (kind === "line") path.lineTo(a, b);
    else path.curveTo(a, b, c, d, e, f);
  }
  return path;
}

/** The library also stamps the time of writing. The sums that cover that stamp are made again. */
function withoutTime(file: Uint8Array): Uint8Array {
  const view = new DataView(file.buffer);
  const sum = (start: number, length: number): number => {
    let total = 0;
    for (let at = 0; at < length; at++) total = (total + ((file[start + at] as number) << (24 - 8 * (at % 4)))) >>> 0;
    return total;
  };
  let entry = 12;
  while (new TextDecoder().decode(file.subarray(entry, entry + 4)) !== "head") entry += 16;
  const head = view.getUint32(entry + 8);
  file.copyWithin(head + 28, head + 20, head + 28);
  view.setUint32(head + 8, 0);
  view.setUint32(entry + 4, sum(head, view.getUint32(entry + 12)));
  view.setUint32(head + 8, (0xb1b0afba - sum(0, file.length)) >>> 0);
  return file;
}

/** Of an OpenType, TrueType or WOFF file. There are none if it is damaged. */
export function metricsOf(file: Uint8Array): FontMetrics | undefined {
  try {
    const font = parse(new Uint8Array(file).buffer);
    const { unitsPerEm, ascender, descender } = font;
    const mapped = Object.entries<number>(font.tables.cmap?.glyphIndexMap).filter(([code]) => Number(code) <= 0xffff);
    const widthOf = (glyph: number): number =>
      Number(((font.glyphs.get(glyph).advanceWidth ?? 0) / unitsPerEm).toFixed(4));
    return {
      family: `exitframe-${file.reduce((hash, byte) => Math.imul(hash ^ byte, 16_777_619) >>> 0, 2_166_136_261)}`,
      ascent: ascender / unitsPerEm,
      descent: -descender / unitsPerEm,
      widths: Object.fromEntries(mapped.map(([code, glyph]) => [String.fromCharCode(Number(code)), widthOf(glyph)])),
    };
  } catch {
    return undefined;
  }
}
