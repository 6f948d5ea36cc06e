import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { testedKeys } from "../../pages/player/tested-keys.ts";
import { keyNamed, keyNames } from "../../runtime/player/input/keys.ts";
import { noSuchName } from "../../runtime/player/not-found.ts";
import { printable } from "../cli/failure.ts";
import { scriptTexts } from "../lingo/sources.ts";
import { warnOfLosses } from "../node/beside.ts";
import { missingDataFiles } from "../node/data-files.ts";
import { everyMovie } from "../node/every-movie.ts";
import { movieFileIn } from "../node/find-file.ts";
import { displayPath, InputError } from "../node/input-error.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { packageRoot } from "../node/package-root.ts";
import { mediaWarnings } from "../node/timed-media.ts";
import { ownPageOf, PAGE } from "./own-page.ts";
import { pageEntry } from "./page-entries.ts";
import type { Page, Site, SiteMovie } from "./site.ts";

export const STUDY_PAGE: Page = { file: "study.html", title: "Study", entry: pageEntry("study") };

/** One movie on a page of its own. */
export async function movieSite(path: string, options: OpenOptions & { readonly study?: boolean }): Promise<Site> {
  const folder = await openMovie(resolve(path), options);
  const movie = describe(resolve(path), folder);
  const own = await ownPageOf(folder, movie.title);
  const page = { file: PAGE, title: movie.title, entry: pageEntry("movie"), isAlone: true, own };
  const pages = options.study ? [{ ...page, links: { Study: STUDY_PAGE.file } }, STUDY_PAGE] : [page];
  return { pages, movies: [movie] };
}

/** Every folder of the package's `movies` that has a `movie.json`, with the rule-game movie once for each of its games. */
export async function gallerySite(): Promise<Site> {
  const folder = join(packageRoot, "movies");
  const paths = readdirSync(folder)
    .map((name) => join(folder, name))
    .filter((path) => readdirSync(path).includes("movie.json"))
    .flatMap((path) => (basename(path) === "rule-games" ? ruleGamesIn(join(path, "games")) : path));
  return {
    pages: [
      { file: "index.html", title: "exitframe", entry: pageEntry("gallery") },
      { file: "handheld.html", title: "Handheld Simon", entry: pageEntry("handheld") },
      { file: "rules.html", title: "Rule games", entry: pageEntry("rules") },
      { file: "tutorial.html", title: "Write a rule game", entry: pageEntry("tutorial") },
      { file: "play.html", title: "exitframe", entry: pageEntry("play") },
      STUDY_PAGE,
    ],
    movies: await Promise.all(paths.map(async (path) => describe(path, await openMovie(path)))),
    opensFiles: true,
    embeds: ["handheld-simon-element"],
  };
}

function ruleGamesIn(folder: string): string[] {
  return readdirSync(folder).map((name) => join(folder, name));
}

function describe(path: string, folder: MovieFolder): SiteMovie {
  warnOfLosses(path);
  const missing = missingDataFiles(folder).map(
    (file) => `movie.json lists "${file}" under files, but it is not in the folder.`,
  );
  for (const warning of [...mediaWarnings(folder), ...missing])
    console.error(printable(`${displayPath(path)}: warning: ${warning}`));
  const { title = basename(path), description, pad } = folder.data;
  const unknown = pad?.find((key) => !keyNamed(key));
  if (unknown) throw new InputError(movieFileIn(folder.root), `In "pad": ${noSuchName("key", unknown, keyNames())}`);
  const keys = pad ?? testedKeys(everyMovie(folder).flatMap((movie) => Object.values(scriptTexts(movie))));
  return { name: basename(path), path, title, description, keys };
}
