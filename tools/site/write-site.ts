/** Puts a built site in its folder, in place of an earlier one, and leaves alone whatever else is there. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { displayPath, InputError } from "../node/input-error.ts";
import { folderForCopies, namesInOutput, refuseInputs } from "../node/output.ts";
import { withProgress } from "../node/progress.ts";
import { makeScratch, removeScratch } from "../node/scratch.ts";
import { writeFolder } from "../node/write-folder.ts";
import { STUDY_PAGE } from "./sites.ts";
import { LOCATOR } from "./source-maps.ts";

export type SiteFiles = Map<string, Uint8Array | string>;

/**
 * Marks a folder as a build. It lists what was written, so that the next build removes that and nothing else: the name
 * of each asset, then the path of each other file after a slash, then a checksum of each page.
 */
const MANIFEST = ".exitframe-assets";
const CHECKSUM = "sha256:";
const ASSET = /^assets\/([^/]+)$/;

export function refuseOccupied(out: string, force = false): void {
  if (namesInOutput(out).length > 0 && !force && !existsSync(join(out, MANIFEST)))
    throw new InputError(out, "This folder is not empty, and is not an earlier build. Choose another, or add --force.");
}

/** What `build` writes into a folder of its own. */
export async function builtFiles(build: (folder: string) => Promise<void>): Promise<SiteFiles> {
  const aside = makeScratch("build");
  try {
    await withProgress(() => build(aside));
    const paths = readdirSync(aside, { recursive: true, encoding: "utf8" }).sort();
    const files = paths.filter((path) => statSync(join(aside, path)).isFile());
    return new Map(files.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(aside, path))]));
  } finally {
    removeScratch(aside);
  }
}

/** The assets come first. Their names change with their contents, so until then the earlier site is as it was. */
export function writeSite(site: SiteFiles, out: string): void {
  const order = (path: string): number => (ASSET.test(path) ? 0 : isPage(path) ? 2 : 1);
  const entries = [...site].sort(([a], [b]) => order(a) - order(b));
  const manifest = [
    ...entries.map(([path]) => ASSET.exec(path)?.[1] ?? `/${path}`),
    ...entries.filter(([path]) => isPage(path)).map(([, content]) => checksumOf(content)),
  ];
  const files: SiteFiles = new Map([[MANIFEST, manifest.join("\n")], ...entries]);
  const stale = earlierFiles(out).filter((path) => !files.has(path));
  refuseInputs([...stale, ...files.keys()].map((path) => join(out, path)));
  const edited = editedPages(out, [...stale, ...files.keys()]);
  const copies = folderForCopies(out);
  for (const page of edited) files.set(join(copies, page), readFileSync(join(out, page)));
  writeFolder(files, out, { stale });
  for (const page of edited)
    console.log(`${page} was not as a build left it. Your copy is ${displayPath(join(out, copies, page))}.`);
}

/** What the last build wrote, and the next may not. */
export function earlierFiles(out: string): string[] {
  const textOf = (name: string): string => (existsSync(join(out, name)) ? readFileSync(join(out, name), "utf8") : "");
  const paths = textOf(MANIFEST)
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith(CHECKSUM) && !line.split(/[/\\]/).includes(".."))
    .map((line) => (line.startsWith("/") ? line.slice(1) : `assets/${basename(line)}`));
  // Version 0.1.0 listed only the assets.
  if (textOf("index.html").includes(LOCATOR)) paths.push(LOCATOR);
  const study = textOf(STUDY_PAGE.file);
  if (paths.some((path) => ASSET.test(path) && study.includes(path))) paths.push(STUDY_PAGE.file);
  return [...new Set(paths)];
}

function isPage(path: string): boolean {
  return path.endsWith(".html");
}

function checksumOf(content: Uint8Array | string): string {
  return CHECKSUM + createHash("sha256").update(content).digest("hex");
}

/** Version 0.1.0 wrote no checksums, so its pages are taken to be as it left them. */
function editedPages(out: string, replaced: readonly string[]): string[] {
  const manifest = existsSync(join(out, MANIFEST)) ? readFileSync(join(out, MANIFEST), "utf8") : CHECKSUM;
  const isThere = (page: string): boolean => statSync(join(out, page), { throwIfNoEntry: false })?.isFile() === true;
  const pages = manifest.includes(CHECKSUM) ? replaced.filter((path) => isPage(path) && isThere(path)) : [];
  return pages.filter((page) => !manifest.includes(checksumOf(readFileSync(join(out, page)))));
}
