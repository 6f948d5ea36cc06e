/** What Buddy API and FileXtra share: the files that a movie can see, which are its own and those that it has written. */
import { running } from "../../player/running.ts";
import { toText, type Value } from "../../values/index.ts";
import { ownFileSize, ownPath } from "../host/own-folder.ts";
import { abandonCopy, isSameFile, readStoredFile, removeFile, storedFilePaths, storeFile } from "./stored-files.ts";

export function fileSize(path: Value): number | undefined {
  return readStoredFile(toText(path))?.length ?? (ownPath(toText(path)) ? ownFileSize(toText(path)) : undefined);
}

/** Says whether there was one. Only a text file can be deleted or copied. */
export function deleteFile(path: Value): boolean {
  const exists = readStoredFile(toText(path)) !== undefined;
  if (exists) removeFile(toText(path));
  return exists;
}

/** False if there is no such file, or no room. */
export function copyFile(from: Value, to: Value): boolean {
  const text = readStoredFile(toText(from));
  if (text === undefined) abandonCopy(toText(from), toText(to));
  return text !== undefined && storeFile(toText(to), text);
}

export function renameFile(from: Value, to: Value): boolean {
  return copyFile(from, to) && (isSameFile(toText(from), toText(to)) || deleteFile(from));
}

/** What is directly in a folder, in order of name. */
export function listFolder(folder: Value): { files: string[]; folders: string[] } {
  const start = (ownPath(`${toText(folder).replace(/(?<=[^:/\\])$/, "/")}_`) ?? "?").slice(0, -1).toLowerCase();
  const { files = [], fileSizes = {} } = running().firstMovie.data;
  const paths = new Map(
    [...storedFilePaths(), ...Object.keys(fileSizes), ...files].map((path) => [path.toLowerCase(), path]),
  );
  const inside = [...paths].filter(([key, path]) => key.startsWith(start) && fileSize(path) !== undefined);
  const steps = inside.map(([, path]) => path.slice(start.length).split("/"));
  const named = (isFolder: boolean): string[] =>
    [...new Set(steps.flatMap(([name = "", next]) => ((next !== undefined) === isFolder ? name : [])))].sort();
  return { files: named(false), folders: named(true) };
}

/** A folder is there once it has a file. */
export function folderExists(folder: Value): boolean {
  const { files, folders } = listFolder(folder);
  return files.length + folders.length > 0 || ownPath(`${toText(folder)}_`) === "_";
}
