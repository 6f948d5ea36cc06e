/** Telling a Director file on disk from any other, without loading the importer. */
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { isDirectorFile } from "./file-names.ts";
import { kindOfFile, TELLING_BYTES } from "./signatures.ts";

/** By its extension, or else by its contents. */
export function isDirectorPath(path: string): boolean {
  return isDirectorFile(path) || kindOnDisk(path) !== undefined;
}

export function kindOnDisk(path: string): ReturnType<typeof kindOfFile> {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? kindOfFile(startOf(path, TELLING_BYTES)) : undefined;
}

export function startOf(path: string, length: number): Uint8Array {
  const [file, start] = [openSync(path, "r"), new Uint8Array(length)];
  try {
    return start.subarray(0, readSync(file, start));
  } finally {
    closeSync(file);
  }
}
