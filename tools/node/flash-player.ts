/** Ruffle, which is an optional dependency. */
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export const INSTALL_FLASH_PLAYER =
  "Flash members need a Flash player to be shown: npm install @ruffle-rs/ruffle@0.6.0";

/** Nothing if this version of it is not installed. */
export function ruffleFolder(): string | undefined {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve("@ruffle-rs/ruffle/package.json"));
    return existsSync(join(folder, CODE)) ? folder : undefined;
  } catch {
    return undefined;
  }
}

/** Ruffle has a second build, for browsers without WebAssembly's SIMD. Those are too old for exitframe itself. */
const SCRIPTS = ["core.ruffle.c80159b526e567babaf5.js", "ruffle.js"];
const CODE = "826bb0938097485a2c9d.wasm";

/** The paths of the files that a page needs. */
export function ruffleFiles(): { scripts: string[]; code: string } | undefined {
  const folder = ruffleFolder();
  return folder ? { scripts: SCRIPTS.map((name) => join(folder, name)), code: join(folder, CODE) } : undefined;
}
