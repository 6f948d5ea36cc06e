import type { BuiltInPalette } from "../../runtime/movie/built-in-palettes.ts";
import type { MemberData } from "../../runtime/movie/data.ts";
import { systemPalette } from "../../runtime/values/index.ts";
import { type Bytes, hex } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import type { MemberContext } from "./context.ts";
import { tablesOf16, tablesOf256 } from "./palette-tables.ts";

export function builtInPalette(name: BuiltInPalette, depth: number): readonly number[] {
  if (depth <= 2 || name === "grayscale") return grays(2 ** depth);
  if (depth === 8) return name === "systemMac" ? systemPalette : unpack(tablesOf256[name]);
  return unpack(tablesOf16[name === "web216" || name === "systemWinDir4" ? "systemWin" : name]);
}

/** A palette member's colours, filled up to 256 with black. */
export function decodeColorTable(table: Bytes | undefined): number[] {
  if (!table) throw new ImportError("has no colours");
  return Array.from({ length: 256 }, (_, index) => (index * 6 + 6 <= table.length ? table.color(index * 6) : 0));
}

export function decodePalette({ chunk }: MemberContext): MemberData {
  return { type: "palette", colors: colorList(decodeColorTable(chunk("CLUT", "palette"))) };
}

export function colorList(colors: readonly number[]): string {
  return colors.map(hex).join(" ");
}

function grays(count: number): number[] {
  return Array.from({ length: count }, (_, index) => Math.round(255 - (index * 255) / (count - 1)) * 0x010101);
}

function unpack(table: string): number[] {
  const bytes = atob(table);
  const colors: number[] = [];
  for (let at = 0; at < bytes.length; at += 3)
    colors.push((bytes.charCodeAt(at) << 16) | (bytes.charCodeAt(at + 1) << 8) | bytes.charCodeAt(at + 2));
  return colors;
}
