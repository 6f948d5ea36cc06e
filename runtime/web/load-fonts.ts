import { allMembers, type MovieSource } from "../movie/source.ts";

/** Waits for the fonts that the cast uses. Any other is fetched if a script comes to ask for it. */
export async function loadFonts({ data, media, fonts = [] }: MovieSource): Promise<void> {
  const own = allMembers(data).flatMap((member) =>
    member.type === "font" && member.metrics && member.file
      ? { family: member.metrics.family, address: media[member.file], bold: false, italic: false, isUsed: true }
      : [],
  );
  const loading = [...own, ...fonts].map(({ family, address, bold, italic, isUsed }) => {
    const face = new FontFace(family, `url(${JSON.stringify(address)})`, {
      weight: bold ? "bold" : "normal",
      style: italic ? "italic" : "normal",
    });
    document.fonts.add(face);
    return isUsed && face.load();
  });
  // One of the machine's own fonts stands in for any that fails.
  await Promise.allSettled(loading);
}
