import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { besideImport, printBeside } from "../node/beside.ts";
import { besideFolder } from "../node/data-files.ts";
import { isMovieJson, movieFileIn, spelledAsOnDisk } from "../node/find-file.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { packageRoot } from "../node/package-root.ts";
import { withAskedFiles } from "../node/trial.ts";
import { serve } from "../site/serve.ts";
import { gallerySite, movieSite } from "../site/sites.ts";
import { printable } from "./failure.ts";
import { onDisk } from "./link-file.ts";

interface PlayOptions extends OpenOptions {
  readonly port?: number;
  readonly open: boolean;
}

/** A Director file, a lone script and a rule game have no folder of their own to write to. */
function movieFolderAt(movie: string): string | undefined {
  const path = spelledAsOnDisk(movie);
  const folder = isMovieJson(path) ? dirname(path) : path;
  return existsSync(movieFileIn(folder)) ? realpathSync(folder) : undefined;
}

export async function play(given: string | undefined, givenOptions: PlayOptions): Promise<void> {
  const movie = given === undefined ? undefined : await onDisk(given);
  const options = movie === undefined ? givenOptions : await withAskedFiles(movie, givenOptions);
  const editedFolder = movie === undefined ? undefined : movieFolderAt(movie);
  const server = await serve(movie === undefined ? gallerySite : () => movieSite(movie, { ...options, study: true }), {
    ...options,
    open: options.open && process.stdout.isTTY,
    watch: movie ?? join(packageRoot, "movies"),
    editedFolder,
    onFailure: (message) => console.error(printable(message)),
  });
  if (movie !== undefined)
    printBeside({ ...(besideImport(movie) ?? besideFolder(await openMovie(movie, options))), taken: [] });
  // Leaving by `exit` lets the server clear its temporary folder.
  process.once("SIGINT", () => process.exit());
  const editing = editedFolder ? `Edit it at ${server.address}study.html, which saves to its folder.\n` : "";
  console.log(`Playing at ${server.address}\n${editing}Press Ctrl+C to stop.`);
}
