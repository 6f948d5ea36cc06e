import { realpathSync, statSync } from "node:fs";
import { dirname, relative } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { isMovieJson, spelledAsOnDisk } from "../node/find-file.ts";

/** Calls `onSave` when a lone file, or any file of a movie's folder, is written, replaced, added or removed. */
export async function watchSaves(
  movie: string,
  onSave: (file: string) => void,
  onFailure: (message: string) => void,
): Promise<FSWatcher> {
  const path = realpathSync(spelledAsOnDisk(movie));
  const isFile = statSync(path).isFile();
  const isLone = isFile && !isMovieJson(path);
  // A lone file is watched through its folder, so that it can be removed and come back.
  const folder = isFile ? dirname(path) : path;
  const ignored = (file: string): boolean =>
    isLone ? file !== folder && file !== path : /(^|[/\\])(\.|node_modules)/.test(relative(folder, file));
  const watcher = watch(folder, { ignored, ignoreInitial: true, followSymlinks: false, ignorePermissionErrors: true });
  for (const event of ["add", "change", "unlink"] as const) watcher.on(event, (file) => onSave(file));
  watcher.on("error", (error) => onFailure(`Saves may go unnoticed: ${(error as Error).message}`));
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
  return watcher;
}
