import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { build, normalizePath, type Plugin } from "vite";
import { packageRoot } from "../../tools/node/package-root.ts";
import { PAGE_SOURCES, SOURCE_PREFIX } from "../../tools/site/page-entries.ts";
import { JSX, LICENSES } from "../../tools/site/site.ts";

/** Leaves out what a site's build finds in the installed package: its source, its style sheets and its dependencies. */
function leaveInstalled(): Plugin {
  const { dependencies } = JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8"));
  const installed = ["exitframe", "virtual:exitframe", ...Object.keys(dependencies)];
  const fromRoot = (path: string): string => normalizePath(relative(packageRoot, path));
  return {
    name: "exitframe:leave-installed",
    enforce: "pre",
    resolveId(id, importer) {
      if (!importer || !fromRoot(importer).startsWith("pages/")) return undefined;
      if (installed.some((name) => id === name || id.startsWith(`${name}/`))) return { id, external: true };
      if (!id.startsWith(".") || id.includes("?")) return undefined;
      const path = fromRoot(resolve(dirname(importer), id));
      const isPageCode = path.startsWith("pages/") && !path.endsWith(".css");
      return isPageCode ? undefined : { id: SOURCE_PREFIX + path, external: true };
    },
  };
}

/** Bundles each page with the libraries that only pages use. */
export async function buildPages(outDir: string): Promise<void> {
  await build({
    root: packageRoot,
    configFile: false,
    publicDir: false,
    logLevel: "error",
    oxc: { jsx: JSX },
    plugins: [leaveInstalled()],
    build: {
      outDir,
      // The command imports a little of the pages' code, which is there already.
      emptyOutDir: false,
      target: "es2023",
      license: { fileName: LICENSES },
      lib: { entry: PAGE_SOURCES, formats: ["es"] },
      rolldownOptions: { output: { minify: true } },
    },
  });
}
