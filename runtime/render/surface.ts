import type { Theme } from "../movie/data.ts";
import type { SpriteColor } from "../player/sprite/channel.ts";
import type { FontFamily } from "../player/text/font-metrics.ts";
import { currentPalette } from "../values/index.ts";

const FONT_STACKS: Record<FontFamily, string> = {
  sans: 'Arial, "Liberation Sans", Helvetica, sans-serif',
  serif: '"Times New Roman", "Liberation Serif", Times, serif',
  mono: '"Courier New", "Liberation Mono", Courier, monospace',
};

export function cssFont(family: FontFamily, size: number, bold = false, italic = false): string {
  return `${italic ? "italic " : ""}${bold ? "bold " : ""}${size}px ${FONT_STACKS[family]}`;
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
