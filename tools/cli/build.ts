import { createHash, randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { maySave } from "../../importer/mentions.ts";
import { scriptTexts } from "../lingo/sources.ts";
import { besideImport, printBeside } from "../node/beside.ts";
import { besideFolder } from "../node/data-files.ts";
import { everyMovie } from "../node/every-movie.ts";
import { movieFileIn } from "../node/find-file.ts";
import { displayPath, InputError } from "../node/input-error.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { folderForCopies, namesInOutput, refuseInputs } from "../node/output.ts";
import { packageRoot } from "../node/package-root.ts";
import { withProgress } from "../node/progress.ts";
import { makeScratch, removeScratch } from "../node/scratch.ts";
import { withAskedFiles } from "../node/trial.ts";
import { writeFolder } from "../node/write-folder.ts";
import { buildSite } from "../site/site.ts";
import { movieSite, STUDY_PAGE } from "../site/sites.ts";
import { LOCATOR } from "../site/source-maps.ts";
import { onDisk } from "./link-file.ts";

interface BuildOptions extends OpenOptions {
  readonly out: string;
  readonly force?: boolean;
  readonly study?: boolean;
  readonly sourcemap?: boolean;
}

/**
 * Marks a folder as a build. It lists the assets, so that the next build removes those and nothing else, and then has a
 * checksum of each page.
 */
const MANIFEST = ".exitframe-assets";
const CHECKSUM = "sha256:";

export async function build(given: string, givenOptions: BuildOptions): Promise<void> {
  const { out } = givenOptions;
  if (namesInOutput(out).length > 0 && !givenOptions.force && !existsSync(join(out, MANIFEST))) {
    throw new InputError(out, "This folder is not empty, and is not an earlier build. Choose another, or add --force.");
  }
  const movie = await onDisk(given);
  const options = await withAskedFiles(movie, givenOptions);
  const files = await siteFiles(movie, options);
  const stale = earlierFiles(out).filter((path) => !files.has(path));
  refuseInputs([...stale, ...files.keys()].map((path) => join(out, path)));
  const edited = editedPages(out, [...stale, ...files.keys()]);
  const copies = folderForCopies(out);
  for (const page of edited) files.set(join(copies, page), readFileSync(join(out, page)));
  writeFolder(files, out, { stale });
  for (const page of edited)
    console.log(`${page} was not as a build left it. Your copy is ${displayPath(join(out, copies, page))}.`);
  const folder = await openMovie(movie, options);
  printBeside(besideImport(movie) ?? besideFolder(folder));
  if (savesByAddress(folder))
    console.log(
      `Its saves will go by the site's address. So that they follow it to another, add "id": "${randomUUID()}" to movie.json.`,
    );
  console.log(`Wrote ${displayPath(out)}. Put it on any web server.`);
}

function savesByAddress(folder: MovieFolder): boolean {
  const isOwn = existsSync(movieFileIn(folder.root)) && !folder.root.startsWith(join(packageRoot, "movies"));
  const texts = (): string[] => everyMovie(folder).flatMap((movie) => Object.values(scriptTexts(movie)));
  return folder.data.id === undefined && isOwn && texts().some(maySave);
}

/** The pages come last. An asset's name changes with its content, so until then the earlier site is as it was. */
async function siteFiles(movie: string, options: BuildOptions): Promise<Map<string, Uint8Array | string>> {
  const site = await movieSite(movie, options);
  const aside = makeScratch("build");
  try {
    await withProgress(() => buildSite(site, aside, options));
    const paths = readdirSync(aside, { recursive: true, encoding: "utf8" })
      .filter((path) => statSync(join(aside, path)).isFile())
      .sort((a, b) => Number(isPage(a)) - Number(isPage(b)));
    const pages = paths.filter(isPage).map((page) => checksumOf(aside, page));
    return new Map<string, Uint8Array | string>([
      [MANIFEST, [...readdirSync(join(aside, "assets")), ...pages].join("\n")],
      ...paths.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(aside, path))] as const),
    ]);
  } finally {
    removeScratch(aside);
  }
}

/** What the last build wrote, and the next may not. */
function earlierFiles(out: string): string[] {
  const textOf = (name: string): string => (existsSync(join(out, name)) ? readFileSync(join(out, name), "utf8") : "");
  const assets = textOf(MANIFEST)
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith(CHECKSUM))
    .map((name) => `assets/${basename(name)}`);
  if (textOf("index.html").includes(LOCATOR)) assets.push(LOCATOR);
  const study = textOf(STUDY_PAGE.file);
  return assets.some((asset) => study.includes(asset)) ? [STUDY_PAGE.file, ...assets] : assets;
}

function isPage(path: string): boolean {
  return path.endsWith(".html");
}

function checksumOf(folder: string, page: string): string {
  return (
    CHECKSUM +
    createHash("sha256")
      .update(readFileSync(join(folder, page)))
      .digest("hex")
  );
}

/** Version 0.1.0 wrote no checksums, so its pages are taken to be as it left them. */
function editedPages(out: string, replaced: readonly string[]): string[] {
  const manifest = existsSync(join(out, MANIFEST)) ? readFileSync(join(out, MANIFEST), "utf8") : CHECKSUM;
  const isThere = (page: string): boolean => statSync(join(out, page), { throwIfNoEntry: false })?.isFile() === true;
  const pages = manifest.includes(CHECKSUM) ? replaced.filter((path) => isPage(path) && isThere(path)) : [];
  return pages.filter((page) => !manifest.includes(checksumOf(out, page)));
}
