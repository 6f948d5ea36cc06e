import { mkdir, mkdtemp, readdir, readFile, rename, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { readContainer } from "./container/node-library.ts";
import { refuseSize } from "./container/survey.ts";
import { startOf } from "./disk-sniff.ts";
import { type Files, type Imported, type ImportOptions, importMovie, type Source } from "./index.ts";
import { importLimits } from "./limits.ts";

export async function importFile(path: string, options?: ImportOptions): Promise<Imported> {
  return importMovie(basename(path), await sourceAround(path), options);
}

async function sourceAround(path: string): Promise<Source> {
  const folder = dirname(path);
  const sizeOf = async (name: string): Promise<number> => (await stat(join(folder, name))).size;
  return {
    names: await listFiles(folder),
    sizeOf,
    readStart: async (name, length) => startOf(join(folder, name), length),
    read: async (name) => {
      refuseSize(await sizeOf(name));
      return readFile(join(folder, name));
    },
    readContainer,
  };
}

/** Nearest first. A symbolic link could lead out of the folder, so only the file that the user named may be one. */
async function listFiles(root: string): Promise<string[]> {
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    if (files.length + folders.length > importLimits.listedNames) break;
    // A subfolder that cannot be read is no reason to refuse the movie.
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(() => []);
    // An earlier import is not part of the movie.
    if (folder && entries.some(({ name }) => name === "movie.json")) continue;
    const goesDeeper = folder.split("/").length <= importLimits.folderDepth;
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (/^(\.|node_modules$)/.test(entry.name)) continue;
      if (entry.isFile()) files.push(folder + entry.name);
      else if (entry.isDirectory() && goesDeeper) folders.push(`${folder}${entry.name}/`);
    }
  }
  return files;
}

/** Writes beside `folder` and then renames, so that it appears whole or not at all. It must be new or empty. */
export async function writeFolder(files: Files, folder: string): Promise<void> {
  const target = resolve(folder);
  await mkdir(dirname(target), { recursive: true });
  const scratch = await mkdtemp(`${target}.partial-`);
  const staged = join(scratch, "movie");
  try {
    for (const parent of new Set([...files.keys()].map(dirname)))
      await mkdir(join(staged, parent), { recursive: true });
    for (const [path, content] of files) await writeFile(join(staged, path), content);
    if (await stat(target).catch(() => undefined)) await rmdir(target);
    await rename(staged, target);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
