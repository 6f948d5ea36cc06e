/** The source maps of a site, and the script that reads them when a movie stops. */
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { rolldown } from "rolldown";
import { packageRoot } from "../node/package-root.ts";
import { pathOfId } from "../vite/awkward-paths.ts";

export const LOCATOR = "locate-errors.js";

function within(folder: string, path: string): string | undefined {
  const inside = relative(folder, path);
  return inside.startsWith("..") || isAbsolute(inside) ? undefined : inside.replaceAll(sep, "/");
}

/** A map names each file from its movie's folder or its package, and so tells nothing of where it was built. */
export function sourceNamer(movieRoots: readonly string[]): (source: string, map: string) => string {
  return (source, map) => {
    const path = pathOfId(resolve(dirname(map), source));
    const ofPackage = path.replaceAll(sep, "/").match(/.*\/node_modules\/(.*)/)?.[1];
    const ofMovie = movieRoots.map((root) => within(root, path)).find((each) => each !== undefined);
    if (ofMovie && !ofMovie.startsWith("node_modules/")) return `movie/${ofMovie}`;
    const own = within(packageRoot, path);
    return own && !own.startsWith("node_modules/")
      ? `exitframe/${own}`
      : (ofPackage ?? `movie/${path.split(sep).at(-1)}`);
  };
}

export async function writeLocator(outDir: string): Promise<void> {
  const build = await rolldown({
    input: join(packageRoot, "tools/site/locate-errors.ts"),
    logLevel: "silent",
    tsconfig: false,
  });
  try {
    await build.write({ file: join(outDir, LOCATOR), format: "iife", minify: true });
  } finally {
    await build.close();
  }
}
