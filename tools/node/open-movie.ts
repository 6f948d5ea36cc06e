import { realpathSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { isDirectorPath } from "../../importer/disk-sniff.ts";
import { mergeParams } from "../../importer/params.ts";
import { isLingoFile } from "../lingo/sources.ts";
import { withIncluded } from "./data-files.ts";
import { isMovieJson, spelledAsOnDisk } from "./find-file.ts";
import { InputError, isImported } from "./input-error.ts";
import type { MovieFolder } from "./movie-folder.ts";

export interface OpenOptions {
  /** Of Lingo text, by default UTF-8, or of a Director file's text, by default what the file says. */
  readonly encoding?: string;
  /** For `externalParamValue`. They overrule the movie's own. */
  readonly params?: Readonly<Record<string, string>>;
  /** More files to take from beside it: paths from its folder, subfolders, or patterns with `*`. */
  readonly include?: readonly string[];
  /** @internal For only playing it: a Director file's bitmaps get no files, and each is decoded when it is needed. */
  readonly defersPictures?: boolean;
}

/** A published rule game is given by its link. Nothing is fetched: the game is in the link itself. */
export function isAddress(path: string): boolean {
  return /^https?:\/\//i.test(path);
}

/** Opens whatever a command takes as MOVIE. */
export async function openMovie(path: string, options: OpenOptions = {}): Promise<MovieFolder> {
  const opened = await openAsItIs(path, options);
  const folder = options.include && !isImported(opened.root) ? withIncluded(opened, options.include) : opened;
  if (!options.params) return folder;
  return { ...folder, data: { ...folder.data, params: mergeParams(folder.data.params, options.params) } };
}

/** An import writes UTF-8, whatever its Director file was in. */
export function encodingOf(path: string, { encoding }: OpenOptions): string | undefined {
  return isImported(path) ? undefined : encoding;
}

async function openAsItIs(given: string, options: OpenOptions): Promise<MovieFolder> {
  const encoding = encodingOf(given, options);
  if (isAddress(given)) return (await import("./rule-game.ts")).ruleGameMovie(given);
  const path = spelledAsOnDisk(given);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(path, "There is no such file or folder.");
  if (!stats.isDirectory() && isLingoFile(path)) return loneScript(realpathSync(path), encoding);
  const { readMovieFolder } = await import("./movie-folder.ts");
  if (stats.isDirectory()) return readMovieFolder(path, encoding);
  if (isMovieJson(path)) return readMovieFolder(dirname(path), encoding);
  if (isDirectorPath(path)) {
    const { folder, pictures } = await (await import("./director-file.ts")).importedFolder(given, options);
    return readMovieFolder(folder, undefined, pictures);
  }
  return (await import("./rule-game.ts")).ruleGameMovie(path);
}

/** A movie script on an empty score of one frame. */
function loneScript(path: string, encoding?: string): MovieFolder {
  const file = basename(path);
  const cast = [{ type: "movieScript" as const, name: file.replace(/\.ls$/i, ""), file }];
  const data = { format: 1 as const, stage: { width: 640, height: 480 }, cast, score: [] };
  return { root: dirname(path), data, media: new Map(), scripts: new Map([[file, path]]), encoding };
}
