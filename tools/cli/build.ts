import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { maySave } from "../../importer/mentions.ts";
import { scriptTexts } from "../lingo/sources.ts";
import { besideImport, printBeside } from "../node/beside.ts";
import { besideFolder } from "../node/data-files.ts";
import { everyMovie } from "../node/every-movie.ts";
import { movieFileIn } from "../node/find-file.ts";
import { displayPath, InputError } from "../node/input-error.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { prepareFile } from "../node/output.ts";
import { packageRoot } from "../node/package-root.ts";
import { withAskedFiles } from "../node/trial.ts";
import { writeOutput } from "../node/write-folder.ts";
import { offline, RETIRED_WORKER, WORKER } from "../site/offline.ts";
import { PUBLIC } from "../site/own-page.ts";
import { buildSite } from "../site/site.ts";
import { movieSite } from "../site/sites.ts";
import { builtFiles, earlierFiles, refuseOccupied, writeSite } from "../site/write-site.ts";
import { isZippedSite, whyItchRefuses, zipOf } from "../site/zip.ts";
import { onDisk } from "./link-file.ts";

/** Of the player's bar, in pixels. */
const BAR_HEIGHT = 44;

interface BuildOptions extends OpenOptions {
  readonly out: string;
  readonly force?: boolean;
  readonly study?: boolean;
  readonly sourcemap?: boolean;
  readonly offline?: boolean;
  readonly zip?: boolean;
}

export async function build(given: string, givenOptions: BuildOptions): Promise<void> {
  const { out, force } = givenOptions;
  const isZipAlone = givenOptions.zip === true && /\.zip$/i.test(out);
  const zip = isZipAlone ? out : givenOptions.zip ? `${resolve(out)}.zip` : undefined;
  if (!isZipAlone) refuseOccupied(out, force);
  if (zip) prepareFile(zip);
  if (zip && !force && existsSync(zip) && !isZippedSite(zip))
    throw new InputError(zip, "This file is not an earlier build. Move it away, or add --force.");
  const movie = await onDisk(given);
  const options = await withAskedFiles(movie, givenOptions);
  const site = await movieSite(movie, options);
  const folder = await openMovie(movie, options);
  const ownPublic = join(folder.root, PUBLIC, sep);
  if (join(resolve(out), sep).startsWith(ownPublic) || resolve(out) === site.pages[0]?.own?.root)
    throw new InputError(out, "A site cannot be written over the page that it is made from. Choose another folder.");
  const pages = site.pages.map(({ file }) => file);
  const built = await builtFiles((aside) => buildSite(site, aside, options));
  const files = options.offline ? await offline(built, pages, folder.data) : built;
  const wasOffline = !isZipAlone && earlierFiles(out).includes(WORKER);
  if (wasOffline && !files.has(WORKER)) files.set(WORKER, RETIRED_WORKER);
  if (!isZipAlone) writeSite(files, out);
  if (zip) writeOutput(zip, zipOf(files));

  const beside = besideImport(movie) ?? besideFolder(folder);
  printBeside({ ...beside, taken: [...beside.taken, ...(site.pages[0]?.own?.taken ?? [])] });
  if (savesByAddress(folder))
    console.log(
      `Its saves will go by the site's address. So that they follow it to another, add "id": "${randomUUID()}" to movie.json.`,
    );
  const server = options.offline ? "any web server that has HTTPS" : "any web server";
  if (!isZipAlone) console.log(`Wrote ${displayPath(out)}. Put it on ${server}.`);
  const refusal = zip && whyItchRefuses(files);
  if (refusal) console.error(`${displayPath(zip)}: warning: ${refusal}.`);
  const { width, height } = folder.data.stage;
  if (zip)
    console.log(
      `Wrote ${displayPath(zip)}. On itch.io, upload it as an HTML game of ${width} by ${height + BAR_HEIGHT} pixels.`,
    );
}

function savesByAddress(folder: MovieFolder): boolean {
  const isOwn = existsSync(movieFileIn(folder.root)) && !folder.root.startsWith(join(packageRoot, "movies"));
  const texts = (): string[] => everyMovie(folder).flatMap((movie) => Object.values(scriptTexts(movie)));
  return folder.data.id === undefined && isOwn && texts().some(maySave);
}
