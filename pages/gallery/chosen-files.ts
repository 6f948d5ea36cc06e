/** The files that a visitor dropped or chose, out of any folders and zips that they are in. */
import { isDirectorFile } from "../../importer/file-names.ts";

/** A file of a dropped folder has its path from where it was dropped. */
export type ChosenFile = File & { readonly path?: string };

/** Hidden files, and what a Mac adds beside each file in a zip. */
const CLUTTER = /(^|\/)(\.[^/]|__MACOSX\/)|\/$/;

/** Call it in the drop's own handler: a browser forgets the items once that has returned. */
export async function filesOfDrop({ items }: DataTransfer): Promise<ChosenFile[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<ChosenFile[]> {
  if (CLUTTER.test(entry.fullPath)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    return [Object.assign(file, { path: entry.fullPath })];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((done, fail) => reader.readEntries(done, fail));
  const files: ChosenFile[][] = [];
  // It gives a hundred at a time.
  for (let batch = await next(); batch.length > 0; batch = await next())
    files.push(...(await Promise.all(batch.map(filesUnder))));
  // The first movie is the one that opens, and a folder's own order is arbitrary.
  return files.flat().sort((a, b) => a.name.localeCompare(b.name));
}

export async function unzipped(files: readonly ChosenFile[]): Promise<ChosenFile[]> {
  // Beside a movie, a zip is most often a copy of it.
  if (files.some(({ name }) => isDirectorFile(name))) return [...files];
  const filesIn = async (zip: File): Promise<ChosenFile[]> =>
    (await import("./zip-file.ts")).filesInZip(zip, (path) => !CLUTTER.test(path));
  return (await Promise.all(files.map((file) => (/\.zip$/i.test(file.name) ? filesIn(file) : file)))).flat();
}
