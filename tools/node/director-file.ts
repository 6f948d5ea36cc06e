import { createHash } from "node:crypto";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { whySourceDiffers } from "../../compiler/source-check.ts";
import { importFile } from "../../importer/disk.ts";
import { type ConvertedVideo, ImportError, type Imported, type ImportOptions } from "../../importer/index.ts";
import { importLimits } from "../../importer/limits.ts";
import { storedPixels } from "../../importer/members/stored-picture.ts";
import { decoderOf, textOfFile } from "../../importer/text.ts";
import { lazyRaster } from "../../runtime/members/bitmap/png.ts";
import { noteImport } from "./beside.ts";
import { convertVideo } from "./ffmpeg.ts";
import { includedPaths, spelledAsOnDisk } from "./find-file.ts";
import { INSTALL_FLASH_PLAYER, ruffleFolder } from "./flash-player.ts";
import { InputError, noteOrigin } from "./input-error.ts";
import { type HeldPictures, readMovieFolder } from "./movie-folder.ts";
import { showProgress, withProgress } from "./progress.ts";
import { noteInput } from "./read-file.ts";
import { makeScratch, removeScratch } from "./scratch.ts";
import { writeFolder } from "./write-folder.ts";

/** A picture or a movie that it asked for may lead it to ask for more. */
const MOST_TRIALS = 3;

/** Imports a file, with its progress on the terminal. */
export async function importDirectorFile(given: string, options: ImportOptions = {}): Promise<Imported> {
  const path = spelledAsOnDisk(given);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(path, stats ? "This is not a file." : "There is no such file.");
  const progress = (_file: string, done: number, total: number): void => showProgress("Importing members", done, total);
  const flashWarning = ruffleFolder() ? undefined : `keeps time, but is not shown. ${INSTALL_FLASH_PLAYER}`;
  try {
    const include = includedPaths(options.include, dirname(path));
    const settings = {
      progress,
      distrust: whySourceDiffers,
      convertVideo: convertingOnce(),
      flashWarning,
      ...options,
      include,
    };
    const imported = await withProgress(() => importAsPlayed(path, settings));
    noteImport(given, imported);
    return imported;
  } catch (error) {
    throw error instanceof ImportError ? new InputError(path, `This file ${error.message}.`) : error;
  }
}

async function importAsPlayed(path: string, options: ImportOptions): Promise<Imported> {
  const asked: string[] = [];
  for (let trials = 0; ; trials++) {
    const imported = await importFile(path, { ...options, asked }, noteInput);
    const found = imported.isWorthTrying && trials < MOST_TRIALS ? await tryOut(path, imported) : [];
    if (found.every((file) => asked.includes(file))) return imported;
    asked.push(...found);
  }
}

async function tryOut(path: string, imported: Imported): Promise<string[]> {
  const readText = (name: string): string | undefined => {
    const file = join(dirname(path), name);
    if (statSync(file).size > importLimits.textSize) return undefined;
    const content = readFileSync(file);
    return textOfFile(content) ?? decoderOf("windows-1252")(content);
  };
  const folder = makeScratch("trial", process.env.EXITFRAME_SCRATCH);
  try {
    const { pictures } = writeImport(imported, folder, path);
    const movie = await readMovieFolder(folder, undefined, pictures);
    return await (await import("./trial.ts")).filesAskedFor(movie, imported, readText);
  } finally {
    removeScratch(folder);
  }
}

/** A video takes long to convert, and a file may be imported more than once. */
function convertingOnce(): typeof convertVideo {
  const videos = new Map<string, Promise<ConvertedVideo>>();
  return (content) => {
    const key = createHash("sha256").update(content).digest("hex");
    const video = videos.get(key) ?? convertVideo(content);
    videos.set(key, video);
    return video;
  };
}

interface ImportedFolder {
  readonly folder: string;
  /** Those that it has no files for. */
  readonly pictures: HeldPictures;
}

const folders = new Map<string, Promise<ImportedFolder>>();
let scratch: string | undefined;

/** A temporary movie folder for a Director file. It is made again only if the file changes. */
export function importedFolder(
  path: string,
  options: Pick<ImportOptions, "encoding" | "params" | "include" | "defersPictures"> = {},
): Promise<ImportedFolder> {
  const { encoding, params, include, defersPictures } = options;
  const settings = { encoding, params, include, defersPictures };
  const key = JSON.stringify([resolve(path), statSync(spelledAsOnDisk(path)).mtimeMs, settings]);
  const folder = folders.get(key) ?? importAside(path, folders.size, settings);
  folders.set(key, folder);
  return folder;
}

async function importAside(path: string, number: number, options: ImportOptions): Promise<ImportedFolder> {
  const imported = await importDirectorFile(path, options);
  // A survey gives each of its processes a folder that it can clear away after them.
  scratch ??= makeScratch("import", process.env.EXITFRAME_SCRATCH);
  const folder = join(scratch, String(number), basename(path));
  return writeImport(imported, folder, path);
}

function writeImport({ files, pictures }: Imported, folder: string, origin: string): ImportedFolder {
  writeFolder(files, folder);
  const root = realpathSync(folder);
  noteOrigin(root, origin);
  const held = [...pictures].map(([file, stored]) => {
    const raster = lazyRaster(file, stored.width, stored.height, () => storedPixels(stored));
    return [join(root, file), raster] as const;
  });
  return { folder, pictures: new Map(held) };
}
