import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Alias } from "vite";
import { packageRoot } from "../node/package-root.ts";

/** Pages and movies all get the package's source, so that there is one runtime, wherever the movie is. */
export function sourceAliases(): Alias[] {
  const { paths } = JSON.parse(readFileSync(join(packageRoot, "tsconfig.json"), "utf8")).compilerOptions;
  return Object.entries<[string]>(paths).map(([name, [file]]) => ({
    find: new RegExp(`^${name}$`),
    replacement: join(packageRoot, file),
  }));
}
