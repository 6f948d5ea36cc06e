import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Alias } from "vite";
import { packageRoot } from "../node/package-root.ts";

/** Without its plug-in for 3D sound. */
const HOWLER_CORE = createRequire(import.meta.url).resolve("howler/src/howler.core.js");

/** Pages and movies all get the package's source, so that there is one runtime, wherever the movie is. */
export function sourceAliases(): Alias[] {
  const { paths } = JSON.parse(readFileSync(join(packageRoot, "tsconfig.json"), "utf8")).compilerOptions;
  const own = Object.entries<[string]>(paths).map(([name, [file]]) => ({
    find: new RegExp(`^${name}$`),
    replacement: join(packageRoot, file),
  }));
  return [...own, { find: /^howler$/, replacement: HOWLER_CORE }];
}
