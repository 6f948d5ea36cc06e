import { realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { whySourceDiffers } from "../../compiler/source-check.ts";
import { importFile } from "../../importer/disk.ts";
import { ImportError, type Imported, type ImportOptions } from "../../importer/index.ts";
import { convertVideo } from "./ffmpeg.ts";
import { INSTALL_FLASH_PLAYER, ruffleFolder } from "./flash-player.ts";
import { InputError, noteOrigin } from "./input-error.ts";
import { writeFolder } from "./output.ts";
import { showProgress, withProgress } from "./progress.ts";
import { noteInput } from "./read-file.ts";
import { makeScratch } from "./scratch.ts";

/** Imports a file, with its progress on the terminal. */
export async function importDirectorFile(path: string, options: ImportOptions = {}): Promise<Imported> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(path, stats ? "This is not a file." : "There is no such file.");
  const progress = (_file: string, done: number, total: number): void => showProgress("Importing members", done, total);
  const flashWarning = ruffleFolder() ? undefined : `keeps time, but is not shown. ${INSTALL_FLASH_PLAYER}`;
  try {
    const settings = { progress, distrust: whySourceDiffers, convertVideo, flashWarning, ...options };
    return await withProgress(() => importFile(path, settings, noteInput));
  } catch (error) {
    throw error instanceof ImportError ? new InputError(path, `This file ${error.message}.`) : error;
  }
}

const folders = new Map<string, Promise<string>>();
let scratch: string | undefined;

/** A temporary movie folder for a Director file. It is made again only if the file changes. */
export function importedFolder(
  path: string,
  options: Pick<ImportOptions, "encoding" | "params"> = {},
): Promise<string> {
  const { encoding, params } = options;
  const key = JSON.stringify([resolve(path), statSync(path).mtimeMs, encoding, params]);
  const folder = folders.get(key) ?? importAside(path, folders.size, { encoding, params });
  folders.set(key, folder);
  return folder;
}

async function importAside(path: string, number: number, options: ImportOptions): Promise<string> {
  const { files } = await importDirectorFile(path, options);
  // A survey gives each of its processes a folder that it can clear away after them.
  scratch ??= makeScratch("import", process.env.EXITFRAME_SCRATCH);
  const folder = join(scratch, String(number), basename(path));
  writeFolder(files, folder);
  noteOrigin(realpathSync(folder), path);
  return folder;
}
