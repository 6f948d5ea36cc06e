/** Ruffle, which is an optional dependency. */
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export const INSTALL_FLASH_PLAYER =
  "Flash members need a Flash player to be shown: npm install @ruffle-rs/ruffle@0.6.0";

/** Nothing if it is not installed. */
export function ruffleFolder(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve("@ruffle-rs/ruffle/package.json"));
  } catch {
    return undefined;
  }
}

/** The path of each file that a page needs, by its name. */
export function ruffleFiles(): [name: string, path: string][] {
  const folder = ruffleFolder();
  const names = folder ? readdirSync(folder).filter((name) => /\.(js|wasm)$/.test(name)) : [];
  return names.map((name) => [name, join(folder as string, name)]);
}
