import type { Movie } from "../../movie/movie.ts";
import { nameKey } from "../../movie/source.ts";
import { CastMember } from "../../player/member/cast.ts";
import type { Player } from "../../player/player.ts";
import { running } from "../../player/running.ts";

export function moviePath(): string {
  return running().options.moviePath ?? "/";
}

/** A path from the movie's folder, with slashes. There is none for an address or a path that leads elsewhere. */
export function ownPath(address: string): string | undefined {
  const base = moviePath();
  const rest = address.toLowerCase().startsWith(base.toLowerCase()) ? address.slice(base.length) : address;
  const steps = rest.replace(/^@[:/\\]/, "").split(/[:/\\]/);
  // An empty step comes from "http://", "C:\", a leading slash or the Mac's "::".
  return steps.some((step) => step === "" || step === "..")
    ? undefined
    : steps.filter((step) => step !== ".").join("/");
}

/** Nothing if the address is not in the movie's folder, and no `text` if it is but the file is not. */
export function ownFile(address: string): { text: string | undefined } | undefined {
  const path = ownPath(address);
  return path === undefined ? undefined : { text: running().firstMovie.readFile?.(path) };
}

/** An address's steps in lower case. Publishing changes the extension of a movie or a cast, but not the links to it. */
function stepsOf(address: string): string[] {
  return nameKey(address)
    .replace(/\?.*/s, "")
    .replaceAll("%20", " ")
    .replace(/\.(dxr|dcr)$/, ".dir")
    .replace(/\.(cxt|cct)$/, ".cst")
    .split(/[:/\\]/);
}

/**
 * The entry, among those of the movie's own files, that an address names. Old movies name their files by where they
 * once were, so it is the one whose path shares the most steps with the address's end.
 */
export function findOwn<T>(
  files: Readonly<Record<string, T>> = {},
  address: string,
  player = running(),
): T | undefined {
  player.options.onFileSought?.(address);
  const wanted = stepsOf(address).reverse();
  let best: T | undefined;
  let bestShare = 0;
  for (const [path, file] of Object.entries(files)) {
    const steps = stepsOf(path).reverse();
    const differing = steps.findIndex((step, index) => step !== wanted[index]);
    const share = differing < 0 ? steps.length + 0.5 : differing;
    if (share > bestShare) [best, bestShare] = [file, share];
  }
  return best;
}

/** One of the movie's sound files, as a member that is in no cast. */
export function linkedSound(player: Player, address: string, name = address): CastMember | undefined {
  const { movie, cast } = player;
  const linked = findOwn(movie.data.linkedFiles, address, player);
  return linked?.type === "sound" ? new CastMember(cast.library(1), 0, { ...linked, name }) : undefined;
}

/** The size of a Director file, a picture or a sound that came with the movie. There is none for any other address. */
export function ownFileSize(address: string): number | undefined {
  const { firstMovie, movie } = running();
  const { movieName, fileSizes } = firstMovie.data;
  const { castLibs = [], castFiles = {}, linkedFiles = {} } = movie.data;
  // A folder that was written without sizes still has these files.
  const unsized = [
    movieName,
    ...[...(firstMovie.movies?.keys() ?? [])].map((name) => `${name}.dir`),
    ...castLibs.map(({ name, fileName = `${name}.cst` }) => fileName),
    ...Object.keys({ ...castFiles, ...linkedFiles }),
  ].flatMap((path) => (path ? [[path, 1]] : []));
  return findOwn(fileSizes, address) ?? findOwn<number>(Object.fromEntries(unsized), address);
}

export function movieStem(address: string): string {
  return address.replace(/\?.*/s, "").replace(/^.*[:/\\]|\.(dir|dxr|dcr)$/gi, "");
}

export function ownMovies(): [stem: string, movie: Movie][] {
  const { firstMovie } = running();
  const { movieName, title = "" } = firstMovie.data;
  return [[movieName ?? title, firstMovie] as const, ...(firstMovie.movies ?? [])].map(([name, movie]) => [
    movieStem(name),
    movie,
  ]);
}

/** A movie of this folder, by its file's name. A path before it, and the extension, do not matter. */
export function ownMovie(address: string): Movie | undefined {
  running().options.onFileSought?.(address, true);
  return ownMovies().find(([stem]) => nameKey(stem) === nameKey(movieStem(address)))?.[1];
}
