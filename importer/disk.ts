import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { refuseSize } from "./container/chunk-map.ts";
import { startOf } from "./disk-sniff.ts";
import { type Imported, type ImportOptions, importMovie, type Source } from "./index.ts";
import { importLimits } from "./limits.ts";

/** `onRead` is told the path of each file that the import reads. */
export async function importFile(
  path: string,
  options?: ImportOptions,
  onRead?: (file: string) => void,
): Promise<Imported> {
  return importMovie(basename(path), await sourceAround(path, onRead), options);
}

async function sourceAround(path: string, onRead?: (file: string) => void): Promise<Source> {
  const folder = dirname(path);
  const sizeOf = async (name: string): Promise<number> => (await stat(join(folder, name))).size;
  return {
    ...(await listFiles(folder)),
    sizeOf,
    readStart: async (name, length) => startOf(join(folder, name), length),
    read: async (name) => {
      refuseSize(await sizeOf(name));
      onRead?.(join(folder, name));
      return readFile(join(folder, name));
    },
  };
}

/** Nearest first. A symbolic link could lead out of the folder, so only the file that the user named may be one. */
async function listFiles(root: string): Promise<Pick<Source, "names" | "unlisted">> {
  const files: string[] = [];
  const links: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    if (files.length + folders.length > importLimits.listedNames)
      return { names: files, unlisted: { links, isCutShort: true } };
    // A subfolder that cannot be read is no reason to refuse the movie.
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(() => []);
    // An earlier import is not part of the movie.
    if (folder && entries.some(({ name }) => name === "movie.json")) continue;
    const goesDeeper = folder.split("/").length <= importLimits.folderDepth;
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (/^(\.|node_modules$)/.test(entry.name)) continue;
      if (entry.isFile()) files.push(folder + entry.name);
      else if (entry.isSymbolicLink()) links.push(folder + entry.name);
      else if (entry.isDirectory() && goesDeeper) folders.push(`${folder}${entry.name}/`);
    }
  }
  return { names: files, unlisted: { links, isCutShort: false } };
}
