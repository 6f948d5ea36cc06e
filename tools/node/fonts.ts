/** The fonts that stand in for Arial, Times and Courier, so that text looks the same on any machine. */
import { join } from "node:path";
import type { MovieData } from "../../runtime/movie/data.ts";
import { allMembers, type StandardFont } from "../../runtime/movie/source.ts";
import { type FontFamily, familyOf } from "../../runtime/player/text/font-metrics.ts";
import { DEFAULT_FONT } from "../../runtime/player/text/styles.ts";
import { standardFace } from "../../runtime/render/surface.ts";
import { packageRoot } from "./package-root.ts";

export const FONTS_FOLDER = join(packageRoot, "runtime/fonts");

/** The four faces of a family, each with the path of its file. */
export function facesOf(family: FontFamily): Omit<StandardFont, "isUsed">[] {
  return [false, true].flatMap((bold) =>
    [false, true].map((italic) => {
      const face = standardFace(family, bold, italic);
      return { family: face, bold, italic, address: join(FONTS_FOLDER, `${face}.woff2`) };
    }),
  );
}

/** Every face of each family that a movie's texts name. */
export function standardFontsOf(data: MovieData): StandardFont[] {
  const styles = allMembers(data).flatMap((member) =>
    member.type === "field" || member.type === "text" || member.type === "button"
      ? [member, ...(member.runs ?? []).map((run) => ({ ...member, ...run }))]
      : [],
  );
  const families = new Set(styles.map(({ font = DEFAULT_FONT }) => familyOf(font)));
  return [...families].flatMap((family) =>
    facesOf(family).map((face) => ({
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
