import { join } from "node:path";
import { besideImport, printBeside } from "../node/beside.ts";
import { besideFolder } from "../node/data-files.ts";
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

export async function play(given: string | undefined, givenOptions: PlayOptions): Promise<void> {
  const movie = given === undefined ? undefined : await onDisk(given);
  const options = movie === undefined ? givenOptions : await withAskedFiles(movie, givenOptions);
  const server = await serve(movie === undefined ? gallerySite : () => movieSite(movie, { ...options, study: true }), {
    ...options,
    open: options.open && process.stdout.isTTY,
    watch: movie ?? join(packageRoot, "movies"),
    onFailure: (message) => console.error(printable(message)),
  });
  if (movie !== undefined)
    printBeside({ ...(besideImport(movie) ?? besideFolder(await openMovie(movie, options))), taken: [] });
  // Leaving by `exit` lets the server clear its temporary folder.
  process.once("SIGINT", () => process.exit());
  console.log(`Playing at ${server.address}\nPress Ctrl+C to stop.`);
}
