import { mkdir, mkdtemp, readdir, readFile, rename, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { readContainer } from "./container/node-library.ts";
import { refuseSize } from "./container/survey.ts";
import { type Files, type Imported, type ImportOptions, importMovie, type Source } from "./index.ts";

export async function importFile(path: string, options?: ImportOptions): Promise<Imported> {
  return importMovie(basename(path), await sourceAround(path), options);
}

async function sourceAround(path: string): Promise<Source> {
  const folder = dirname(path);
  // A symbolic link could lead out of the folder, so only the file that the user named may be one.
  const entries = await readdir(folder, { withFileTypes: true });
  return {
    names: entries.filter((entry) => entry.isFile()).map(({ name }) => name),
    read: async (name) => {
      refuseSize((await stat(join(folder, name))).size);
      return readFile(join(folder, name));
    },
    readContainer,
  };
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
