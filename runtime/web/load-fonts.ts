import { type MovieSource, ownFontsOf } from "../movie/source.ts";

const PATIENCE_MS = 8000;

/** By address. Movies in one page share their fonts, so that each is fetched once. */
const faces = new Map<string, FontFace>();

/** Waits for the fonts that the cast uses. Any other is fetched if a script comes to ask for it. */
export async function loadFonts({ data, media, fonts = [] }: MovieSource): Promise<void> {
  const own = ownFontsOf(data).flatMap(({ file, family }) =>
    media[file] ? { family, address: media[file], bold: false, italic: false, isUsed: true } : [],
  );
  const loading = [...own, ...fonts].map(({ family, address, bold, italic, isUsed }) => {
    const face =
      faces.get(address) ??
      new FontFace(family, `url(${JSON.stringify(address)})`, {
        weight: bold ? "bold" : "normal",
        style: italic ? "italic" : "normal",
      });
    faces.set(address, face);
    document.fonts.add(face);
    return isUsed && face.load().catch(() => faces.delete(address));
  });
  // One of the machine's own fonts stands in for any that fails, or until it comes.
  await Promise.race([Promise.all(loading), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
