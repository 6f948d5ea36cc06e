/** The fonts that stand in for Arial, Times and Courier, so that text looks the same on any machine. */
import type { MovieData } from "../movie/data.ts";
import { allMembers, type StandardFont } from "../movie/source.ts";
import { type FontFamily, familyOf } from "../player/text/font-metrics.ts";
import { DEFAULT_FONT } from "../player/text/styles.ts";
import { standardFace } from "./surface.ts";

export const FAMILIES: readonly FontFamily[] = ["sans", "serif", "mono"];

/** Gives the path or the address of a face's file. */
type Locate = (face: string) => string;

export function facesOf(family: FontFamily, locate: Locate): Omit<StandardFont, "isUsed">[] {
  return [false, true].flatMap((bold) =>
    [false, true].map((italic) => {
      const face = standardFace(family, bold, italic);
      return { family: face, bold, italic, address: locate(face) };
    }),
  );
}

/** Every face of each family that a movie's texts name. */
export function standardFontsOf(data: MovieData, locate: Locate): StandardFont[] {
  const styles = allMembers(data).flatMap((member) =>
    member.type === "field" || member.type === "text" || member.type === "button"
      ? [member, ...(member.runs ?? []).map((run) => ({ ...member, ...run }))]
      : [],
  );
  const families = new Set(styles.map(({ font = DEFAULT_FONT }) => familyOf(font)));
  return [...families].flatMap((family) =>
    facesOf(family, locate).map((face) => ({
      ...face,
      isUsed: styles.some(
        ({ font = DEFAULT_FONT, fontStyle = [] }) =>
          familyOf(font) === family &&
          fontStyle.includes("bold") === face.bold &&
          fontStyle.includes("italic") === face.italic,
      ),
    })),
  );
}
