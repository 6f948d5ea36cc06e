import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "vite";
import { asInputError } from "../node/build-error.ts";
import { ruffleFolder } from "../node/flash-player.ts";
import { FONTS_FOLDER } from "../node/fonts.ts";
import { InputError } from "../node/input-error.ts";
import type { OpenOptions } from "../node/open-movie.ts";
import { packageRoot } from "../node/package-root.ts";
import { showProgress } from "../node/progress.ts";
import { makeScratch, removeScratch } from "../node/scratch.ts";
import { isAwkward } from "../vite/awkward-paths.ts";
import { exitframe } from "../vite/plugin.ts";
import { buildEmbeds, type EmbedName } from "./embeds.ts";
import { PREBUILT_PAGES, SOURCE_PREFIX } from "./page-entries.ts";
import { siteModule } from "./site-plugin.ts";
import { sourceAliases } from "./source-aliases.ts";
import { LOCATOR, sourceNamer, writeLocator } from "./source-maps.ts";

export interface Page {
  readonly file: string;
  readonly title: string;
  /** The page's module, from the package's root. */
  readonly entry: string;
  /** Built in one file by itself, so that it is the same whatever other pages the site has. */
  readonly isAlone?: boolean;
  /** The address of each link in its corner, by the link's text. */
  readonly links?: Readonly<Record<string, string>>;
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
  /** Scripts that its pages offer for download. */
  readonly embeds?: readonly EmbedName[];
}

export interface BuildOptions extends OpenOptions {
  /** For `play`: writes source maps, and puts this script in every page. */
  readonly liveScript?: string;
  readonly sourcemap?: boolean;
}

const ICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'><rect width='16' height='16' rx='4' fill='%23181b26'/><path d='M4 4l5 4-5 4zM10 4h2v8h-2z' fill='%23ffc857'/></svg>`;

export const LICENSES = "licenses.md";
export const JSX = { runtime: "automatic", importSource: "preact", development: false } as const;

/** Writes a static site that works from any sub-path. `play` serves the same thing, so what you play is what you ship. */
export async function buildSite(site: Site, outDir: string, options: BuildOptions = {}): Promise<void> {
  if (isAwkward(packageRoot)) {
    const advice = "Rename that folder, or use a copy of exitframe that is installed elsewhere.";
    throw new InputError(packageRoot, `exitframe cannot build pages from a path that has # or ? in it. ${advice}`);
  }
  const shared = site.pages.filter(({ isAlone }) => !isAlone);
  const alone = site.pages.filter(({ isAlone }) => isAlone).map((page) => [page]);
  const licenses: string[] = [];
  for (const pages of [...alone, shared].filter(({ length }) => length > 0)) {
    showProgress("Bundling");
    await bundle({ ...site, pages }, outDir, options);
    licenses.push(readFileSync(join(outDir, LICENSES), "utf8"));
  }
  await buildEmbeds(outDir, site.embeds ?? []);
  if (hasMaps(options)) await writeLocator(outDir);
  // The bundler cannot see the libraries that are inside a prebuilt page.
  if (shared.some(({ entry }) => entry.startsWith(PREBUILT_PAGES)))
    licenses.push(readFileSync(join(packageRoot, PREBUILT_PAGES, LICENSES), "utf8"));
  if (readdirSync(outDir, { recursive: true }).some((file) => String(file).endsWith(".woff2")))
    licenses.push(`## Fonts\n\n${readFileSync(join(FONTS_FOLDER, "LICENSE.txt"), "utf8")}`);
  const ruffle = ruffleFolder();
  if (ruffle && readdirSync(join(outDir, "assets")).some((file) => file.startsWith("core.ruffle")))
    licenses.push(`## Ruffle\n\n${readFileSync(join(ruffle, "LICENSE_MIT"), "utf8")}`);
  const sections = licenses.flatMap((text) => text.split(/^(?=## )/m).map((section) => section.trim()));
  writeFileSync(join(outDir, LICENSES), `${[...new Set(sections)].join("\n\n")}\n`);
}

function hasMaps({ sourcemap, liveScript }: BuildOptions): boolean {
  return sourcemap === true || liveScript !== undefined;
}

async function bundle(site: Site, outDir: string, options: BuildOptions): Promise<void> {
  const root = makeScratch("pages");
  const inOneFile = site.pages.every(({ isAlone }) => isAlone);
  const roots = site.movies.map(({ path }) =>
    statSync(path, { throwIfNoEntry: false })?.isFile() ? dirname(path) : path,
  );
  try {
    for (const page of site.pages) writeFileSync(join(root, page.file), html(page, options));
    await build({
      root,
      base: "./",
      configFile: false,
      envDir: false,
      publicDir: false,
      logLevel: "silent",
      resolve: { alias: [...sourceAliases(), { find: SOURCE_PREFIX.slice(0, -1), replacement: packageRoot }] },
      oxc: { jsx: JSX },
      plugins: [exitframe(options), siteModule(site, inOneFile, options)],
      build: {
        outDir,
        emptyOutDir: false,
        target: "es2023",
        sourcemap: options.sourcemap || (hasMaps(options) && "hidden"),
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        reportCompressedSize: false,
        license: { fileName: LICENSES },
        rolldownOptions: {
          input: site.pages.map(({ file }) => join(root, file)),
          // Left as they were written, and not turned into `var`, declarations compress better.
          output: { codeSplitting: !inOneFile, topLevelVar: false, sourcemapPathTransform: sourceNamer(roots) },
        },
      },
    });
  } catch (error) {
    throw asInputError(error, site.movies[0]?.path ?? packageRoot);
  } finally {
    removeScratch(root);
  }
}

function html({ title, entry, links = {} }: Page, options: BuildOptions): string {
  const { liveScript } = options;
  const nav = Object.entries(links).map(([text, address]) => `<a href="${address}">${text}</a>`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title.replace(/[&<>%]/g, (character) => `&#${character.charCodeAt(0)};`)}</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
<script type="module">import ${JSON.stringify(join(packageRoot, entry))};</script>
${hasMaps(options) ? `<script src="./${LOCATOR}" defer vite-ignore></script>\n` : ""}${liveScript ? `<script>${liveScript}</script>\n` : ""}</head>
<body>${nav.length > 0 ? `<nav>${nav.join("")}</nav>` : ""}</body>
</html>
`;
}
