/** Plays many movies, and gathers what became of them. */
import { existsSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import pLimit from "p-limit";
import { kindOnDisk } from "../../importer/disk-sniff.ts";
import { hasNoTellingName, isMovieFile, stemOf } from "../../importer/file-names.ts";
import { safeName, UniqueNames } from "../../importer/folder.ts";
import { contactSheets, type Tile } from "../explore/contact-sheet.ts";
import { filesUnder } from "../lingo/sources.ts";
import { displayPath, InputError } from "../node/input-error.ts";
import type { OpenOptions } from "../node/open-movie.ts";
import { skia } from "../node/screenshot.ts";
import { type Survey, type SurveyedMovie, tally } from "./finding.ts";
import { visitIsolated } from "./isolated.ts";
import { whereabouts } from "./table.ts";

export interface SurveyOptions extends OpenOptions {
  readonly seed: number;
  readonly ms: number;
  /** Seconds of real time for each movie. */
  readonly timeout: number;
}

/** The files and movie folders that are named, and the Director movies under any other folder. */
export function findMovies(paths: readonly string[]): string[] {
  const found = paths.flatMap((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new InputError(path, "There is no such file or folder.");
    if (!stats.isDirectory() || existsSync(join(path, "movie.json"))) return path;
    const movies = filesUnder(path).filter(
      (file) => isMovieFile(file) || (hasNoTellingName(file) && kindOnDisk(join(path, file)) === "movie"),
    );
    if (movies.length === 0) throw new InputError(path, "This folder has no .dir, .dxr or .dcr files.");
    return movies.map((file) => join(path, file));
  });
  return [...new Set(found.map((path) => resolve(path)))];
}

export async function surveyMovies(
  paths: readonly string[],
  { seed, ms, timeout, encoding, params }: SurveyOptions,
  onDone: (movie: SurveyedMovie) => void,
): Promise<{ survey: Survey; files: Map<string, string | Uint8Array> }> {
  const files = new Map<string, string | Uint8Array>();
  const names = new UniqueNames();
  const surveyOne = async (path: string, name: string): Promise<SurveyedMovie> => {
    const { finding, input, picture } = await visitIsolated({ path, seed, ms, encoding, params }, timeout);
    const keep = (file: string, content?: string | Uint8Array): string | undefined =>
      content && files.set(file, content) && file;
    const movie = {
      file: displayPath(path),
      ...finding,
      input: keep(`${name}.txt`, input),
      screenshot: keep(`${name}.png`, picture),
    };
    onDone(movie);
    return movie;
  };
  const named = paths.map((path, index) => [path, names.take(safeName(basename(path)) || "movie", index + 1)] as const);
  const surveyed = await pLimit(availableParallelism()).map(named, ([path, name]) => surveyOne(path, name));
  const movies = surveyed.map((movie) => ({ ...movie, openedBy: openerOf(movie, surveyed)?.file }));
  const sheets = contactSheets(
    await Promise.all(movies.map((movie) => tileOf(movie, files.get(movie.screenshot ?? "")))),
  );
  const survey = {
    seed,
    ms,
    movies,
    causes: tally(movies, ({ verdict, cause }) => (verdict === "stands still" ? [STILL] : cause ? [cause] : [])),
    lacks: tally(movies, ({ lacks }) => lacks),
    contactSheets: [...sheets.keys()],
  };
  return { survey, files: new Map([...files, ...sheets]) };
}

const COLORS = { plays: "#6fd08c", "stands still": "#ffc857", stops: "#ff8080" };

async function tileOf(movie: SurveyedMovie, picture?: string | Uint8Array): Promise<Tile> {
  const folder = dirname(movie.file).split(/[\\/]/).slice(-2).join("/");
  return {
    picture: picture === undefined ? undefined : await skia().loadImage(picture),
    title: basename(movie.file),
    aside: movie.openedBy ? `from ${basename(movie.openedBy)}` : folder === "." ? undefined : folder,
    caption: `${movie.verdict} ${whereabouts(movie)}`,
    color: COLORS[movie.verdict],
  };
}

const STILL = "It stands still, with no error.";

/** Of two movies that open each other, either could be the first. */
function openerOf(movie: SurveyedMovie, all: readonly SurveyedMovie[]): SurveyedMovie | undefined {
  const opens = (from: SurveyedMovie, to: SurveyedMovie): boolean =>
    dirname(from.file) === dirname(to.file) &&
    from.opens.some((name) => name.toLowerCase() === stemOf(to.file).toLowerCase());
  return all.find((other) => opens(other, movie) && !opens(movie, other));
}
