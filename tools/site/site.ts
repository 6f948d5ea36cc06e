import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Alias, build, type Plugin } from "vite";
import { asInputError } from "../node/build-error.ts";
import type { OpenOptions } from "../node/open-movie.ts";
import { packageRoot } from "../node/package-root.ts";
import { exitframe } from "../vite/plugin.ts";

export interface Page {
  readonly file: string;
  readonly title: string;
  /** The page's module, from the package's root. */
  readonly entry: string;
}

export interface SiteMovie {
  readonly name: string;
  readonly path: string;
  readonly title: string;
  readonly description?: string;
}

/** Pages, and the movies that they find in "virtual:exitframe/site". */
export interface Site {
  readonly pages: readonly Page[];
  readonly movies: readonly SiteMovie[];
}

export interface BuildOptions extends OpenOptions {
  /** For `play`: not minified, with source maps, and with this script in every page. */
  readonly liveScript?: string;
}

const SITE_MODULE = "virtual:exitframe/site";
const ICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'><rect width='16' height='16' rx='4' fill='%23181b26'/><path d='M4 4l5 4-5 4zM10 4h2v8h-2z' fill='%23ffc857'/></svg>`;

/** Writes a static site that works from any sub-path. `play` serves the same thing, so what you play is what you ship. */
export async function buildSite(site: Site, outDir: string, options: BuildOptions = {}): Promise<void> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "exitframe-pages-")));
  const live = options.liveScript !== undefined;
  try {
    for (const page of site.pages) writeFileSync(join(root, page.file), html(page, options.liveScript));
    await build({
      root,
      base: "./",
      configFile: false,
      envDir: false,
      publicDir: false,
      logLevel: "silent",
      resolve: { alias: sourceAliases() },
      oxc: { jsx: { runtime: "automatic", importSource: "preact", development: false } },
      plugins: [exitframe(options), siteModule(site)],
      build: {
        outDir,
        emptyOutDir: false,
        target: "es2023",
        minify: !live,
        sourcemap: live,
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        reportCompressedSize: false,
        license: !live && { fileName: "licenses.md" },
        rolldownOptions: {
          input: site.pages.map(({ file }) => join(root, file)),
          output: { codeSplitting: site.pages.length > 1 },
        },
      },
    });
  } catch (error) {
    throw asInputError(error, site.movies[0]?.path ?? packageRoot);
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** Pages and movies all get the package's source, so that there is one runtime, wherever the movie is. */
export function sourceAliases(): Alias[] {
  const { paths } = JSON.parse(readFileSync(join(packageRoot, "tsconfig.json"), "utf8")).compilerOptions;
  return Object.entries<[string]>(paths).map(([name, [file]]) => ({
    find: new RegExp(`^${name}$`),
    replacement: join(packageRoot, file),
  }));
}

function siteModule({ pages, movies }: Site): Plugin {
  const addresses = movies.map(({ path }) => JSON.stringify(`${path}?movie`));
  // In one file, a dynamic import would wrap every module in a function, and keep code that is never used.
  const inOneFile = pages.length === 1;
  const isStudied = pages.some(({ file }) => file === "study.html");
  const entries = movies.map(({ path, ...about }, index) => {
    const movie = inOneFile ? `movie${index}` : `(await import(${addresses[index]})).default`;
    const texts = isStudied
      ? `, loadTexts: async () => (await import(${JSON.stringify(`${path}?texts`)})).default`
      : "";
    return `{ ...${JSON.stringify(about)}, load: async () => ${movie}${texts} }`;
  });
  const code = [
    ...(inOneFile ? addresses.map((address, index) => `import movie${index} from ${address};`) : []),
    `export const movies = [${entries}];`,
    `export const pages = ${JSON.stringify(pages.map(({ file }) => file))};`,
  ].join("\n");
  return {
    name: "exitframe:site",
    resolveId: (id) => (id === SITE_MODULE ? `\0${id}` : undefined),
    load: (id) => (id === `\0${SITE_MODULE}` ? code : undefined),
  };
}

function html({ title, entry }: Page, liveScript?: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title.replace(/[&<>%]/g, (character) => `&#${character.charCodeAt(0)};`)}</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
<script type="module">import ${JSON.stringify(join(packageRoot, entry))};</script>
${liveScript ? `<script>${liveScript}</script>\n` : ""}</head>
<body></body>
</html>
`;
}
