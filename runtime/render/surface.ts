import type { Theme } from "../movie/data.ts";
import type { SpriteColor } from "../player/sprite/channel.ts";
import type { FontFamily } from "../player/text/font-metrics.ts";
import { currentPalette } from "../values/index.ts";

/** These ship with exitframe, and have the widths of Arial, Times and Courier. */
const STANDARD_FONTS: Record<FontFamily, string> = { sans: "arimo", serif: "tinos", mono: "cousine" };

/** For the characters that those lack, and for a page that does not carry them. */
const MACHINE_FONTS: Record<FontFamily, string> = {
  sans: 'Arial, "Liberation Sans", Helvetica, sans-serif',
  serif: '"Times New Roman", "Liberation Serif", Times, serif',
  mono: '"Courier New", "Liberation Mono", Courier, monospace',
};

/** Its file is named so too. Each face is a family of its own, since Node's canvas cannot choose among a family's. */
export function standardFace(family: FontFamily, bold: boolean, italic: boolean): string {
  return `${STANDARD_FONTS[family]}-${bold ? "bold" : "regular"}${italic ? "-italic" : ""}`;
}

/** `own` is the family of one of the movie's fonts. */
export function cssFont(family: FontFamily, size: number, bold = false, italic = false, own?: string): string {
  const families = `${own ? `${own}, ` : ""}${standardFace(family, bold, italic)}, ${MACHINE_FONTS[family]}`;
  return `${italic ? "italic " : ""}${bold ? "bold " : ""}${size}px ${families}`;
}

/** As 0xrrggbb. */
export function packedColor(color: SpriteColor): number {
  return typeof color === "string" ? Number.parseInt(color.slice(1), 16) : (currentPalette()[color] ?? 0);
}

export function cssColor(color: SpriteColor): string {
  return `#${packedColor(color).toString(16).padStart(6, "0")}`;
}

/** The value itself or, for "$name", that token of the theme. */
export function themed(value: string, theme: Theme): string {
  if (!value.startsWith("$")) return value;
  const name = value.slice(1);
  if (!Object.hasOwn(theme, name)) throw new Error(`The movie's theme has no token "${name}".`);
  return String(theme[name]);
}
