import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build, type InlineConfig, mergeConfig, type Plugin } from "vite";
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
import { escaped, inserted, type OwnPage, PUBLIC } from "./own-page.ts";
import { PREBUILT_PAGES, pageEntry, SOURCE_PREFIX } from "./page-entries.ts";
import { playerFiles } from "./player-files.ts";
import { siteModule } from "./site-plugin.ts";
import { sourceAliases } from "./source-aliases.ts";
import { LOCATOR, sourceNamer, writeLocator } from "./source-maps.ts";
import { START_GUARD } from "./start-guard.ts";

export interface Page {
  readonly file: string;
  readonly title: string;
  /** The page's module, from the package's root. */
  readonly entry: string;
  /** Built in one file by itself, so that it is the same whatever other pages the site has. */
  readonly isAlone?: boolean;
  /** Without it, the page is empty until its module fills it. */
  readonly own?: OwnPage;
  /** The address of each link in its player's bar, by the link's text. */
  readonly links?: Readonly<Record<string, string>>;
}

export interface SiteMovie {
  readonly name: string;
  readonly path: string;
  readonly title: string;
  readonly description?: string;
  readonly keys?: readonly string[];
}

/** Pages, and the movies that they find in "virtual:exitframe/site". */
export interface Site {
  readonly pages: readonly Page[];
  readonly movies: readonly SiteMovie[];
  /** Scripts that its pages offer for download. */
  readonly embeds?: readonly EmbedName[];
  /** Whether its pages play Director files that were not built into it. */
  readonly opensFiles?: boolean;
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
  for (const { own } of site.pages) if (own) writePublic(own, outDir, site);
  await buildEmbeds(outDir, site.embeds ?? []);
  if (hasMaps(options)) await writeLocator(outDir);
  writeLicenses(outDir, licenses, shared.length > 0);
}

/** `found` are the bundler's lists. It cannot see the libraries that are inside a prebuilt page, or a worker. */
export function writeLicenses(outDir: string, found: readonly string[], hasPages: boolean): void {
  const licenses = [...found];
  if (hasPages && pageEntry("study").startsWith(PREBUILT_PAGES))
    licenses.push(readFileSync(join(packageRoot, PREBUILT_PAGES, LICENSES), "utf8"));
  if (readdirSync(outDir, { recursive: true }).some((file) => String(file).endsWith(".woff2")))
    licenses.push(`## Fonts\n\n${readFileSync(join(FONTS_FOLDER, "LICENSE.txt"), "utf8")}`);
  const ruffle = ruffleFolder();
  if (ruffle && readdirSync(join(outDir, "assets")).some((file) => file.startsWith("core.ruffle")))
    licenses.push(`## Ruffle\n\n${readFileSync(join(ruffle, "LICENSE_MIT"), "utf8")}`);
  const sections = licenses.flatMap((text) => text.split(/^(?=## )/m).map((section) => section.trim()));
  writeFileSync(join(outDir, LICENSES), `${[...new Set(sections)].join("\n\n")}\n`);
}

function writePublic({ root = "", files }: OwnPage, outDir: string, { pages }: Site): void {
  for (const [path, content] of files) {
    if ([LICENSES, ...pages.map(({ file }) => file)].includes(path.toLowerCase()))
      throw new InputError(join(root, PUBLIC, path), "A build writes a file of this name. Rename this one.");
    mkdirSync(dirname(join(outDir, path)), { recursive: true });
    writeFileSync(join(outDir, path), content);
  }
}

function hasMaps({ sourcemap, liveScript }: BuildOptions): boolean {
  return sourcemap === true || liveScript !== undefined;
}

export function bundlerSettings({ opensFiles = false }: Site, outDir: string, options: BuildOptions): InlineConfig {
  return {
    base: "./",
    configFile: false,
    envDir: false,
    publicDir: false,
    css: { postcss: {} },
    logLevel: "silent",
    resolve: { alias: [...sourceAliases(), { find: SOURCE_PREFIX.slice(0, -1), replacement: packageRoot }] },
    oxc: { jsx: JSX },
    plugins: [exitframe(options), playerFiles(opensFiles)],
    build: {
      outDir,
      emptyOutDir: false,
      copyPublicDir: false,
      target: "es2023",
      sourcemap: options.sourcemap || (hasMaps(options) && "hidden"),
      assetsInlineLimit: 0,
      // Preloading needs a document, which a worker lacks.
      modulePreload: {
        polyfill: false,
        resolveDependencies: (_, files, { hostType }) => (opensFiles && hostType === "js" ? [] : files),
      },
      reportCompressedSize: false,
      license: { fileName: LICENSES },
      // Left as they were written, and not turned into `var`, declarations compress better.
      rolldownOptions: { output: { topLevelVar: false } },
    },
  };
}

async function bundle(site: Site, outDir: string, options: BuildOptions): Promise<void> {
  const scratch = makeScratch("pages");
  // An owner's page is bundled where it is, with the style sheets, scripts and pictures that it names.
  const ownRoot = site.pages[0]?.own?.root;
  const root = ownRoot === undefined || isAwkward(ownRoot) ? scratch : ownRoot;
  const inOneFile = site.pages.every(({ isAlone }) => isAlone);
  const roots = site.movies.map(({ path }) =>
    statSync(path, { throwIfNoEntry: false })?.isFile() ? dirname(path) : path,
  );
  try {
    for (const page of site.pages) writeFileSync(join(scratch, page.file), "");
    const input = site.pages.map(({ file }) => join(root, file));
    await build(
      mergeConfig(bundlerSettings(site, outDir, options), {
        root,
        publicDir: ownRoot ? join(ownRoot, PUBLIC) : false,
        plugins: [pagesPlugin(site, options), siteModule(site, inOneFile, options)],
        build: {
          rolldownOptions: { input, output: { codeSplitting: !inOneFile, sourcemapPathTransform: sourceNamer(roots) } },
        },
      }),
    );
  } catch (error) {
    throw asInputError(error, site.movies[0]?.path ?? packageRoot);
  } finally {
    removeScratch(scratch);
  }
}

function pagesPlugin({ pages }: Site, options: BuildOptions): Plugin {
  const handler = (_text: string, { filename }: { filename: string }): string =>
    html(pages.find(({ file }) => file === basename(filename)) as Page, options);
  return { name: "exitframe:pages", transformIndexHtml: { order: "pre", handler } };
}

function html({ title, entry, own, links = {} }: Page, options: BuildOptions): string {
  const { liveScript } = options;
  const empty = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
</head>
<body></body>
</html>
`;
  const head = [
    `<script type="module">import ${JSON.stringify(join(packageRoot, entry))};</script>`,
    ...(hasMaps(options) ? [`<script src="./${LOCATOR}" defer vite-ignore></script>`] : []),
    ...(liveScript === undefined ? [] : ['<meta name="exitframe-owner">', `<script>${liveScript}</script>`]),
  ];
  const foot = [
    ...Object.entries(links).map(([text, address]) => `<a slot="links" href="${address}">${text}</a>`),
    "<noscript>This page needs JavaScript.</noscript>",
    `<script>${START_GUARD}</script>`,
  ];
  return inserted(own?.html ?? empty, { head: head.join("\n"), foot: foot.join("\n") });
}
