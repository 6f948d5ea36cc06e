/** Finding a file by a name that was typed on another system than the one that saved it. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { nameKey } from "../../runtime/movie/source.ts";

/** Ours may be in any case, as Windows and old discs leave them. */
const OWN_NAME = /^(movie|cast)\.json$/i;

/** A Mac stores an accent apart from its letter, and a keyboard types them as one. A missing path is given back. */
export function spelledAsOnDisk(path: string): string {
  if (existsSync(path) || dirname(path) === path) return path;
  const [parent, name] = [spelledAsOnDisk(dirname(path)), basename(path)];
  const key = OWN_NAME.test(name) ? nameKey : (text: string): string => text.normalize("NFC");
  const isFolder = existsSync(parent) && statSync(parent).isDirectory();
  return join(parent, (isFolder && readdirSync(parent).find((each) => key(each) === key(name))) || name);
}

export function movieFileIn(folder: string): string {
  return spelledAsOnDisk(join(folder, "movie.json"));
}

export function isMovieJson(path: string): boolean {
  return basename(path).toLowerCase() === "movie.json";
}

/** For a copy of a file: ours are written in lower case. */
export function withOwnName(path: string): string {
  return path.replace(/[^/]+$/, (name) => (OWN_NAME.test(name) ? name.toLowerCase() : name));
}

/** What `--include` names, from the movie's folder. A shell completes paths from the working folder, so those do too. */
export function includedPaths(include: readonly string[] = [], folder: string): string[] {
  return include.map((given) => {
    const inside = relative(folder, given);
    const isFromHere = isAbsolute(given) || !existsSync(join(folder, given.replace(/\*.*/s, "")));
    return isFromHere && inside.split(sep)[0] !== ".." ? inside : given;
  });
}
