/** Where the standard fonts are. */
import { join } from "node:path";
import { FAMILIES, facesOf } from "../../runtime/render/standard-fonts.ts";
import { packageRoot } from "./package-root.ts";

export const FONTS_FOLDER = join(packageRoot, "runtime/fonts");

export function fontFile(face: string): string {
  return join(FONTS_FOLDER, `${face}.woff2`);
}

export const STANDARD_FONTS = FAMILIES.flatMap((family) => facesOf(family, fontFile));
