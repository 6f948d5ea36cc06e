/** How the player is given a movie. */
import { loadMovie, type MountOptions, type MovieSource, type Stage } from "exitframe/web";
import type { MovieData } from "../../runtime/movie/data.ts";
import type { Movie } from "../../runtime/movie/movie.ts";
import type { Raster } from "../../runtime/movie/raster.ts";
import type { Wait } from "./cover.ts";

/** What an opener can tell the player while it works. */
export interface Screen {
  /** The player has been given another movie, or has left the page. */
  readonly signal: AbortSignal;
  /** Shows the loading screen, or with nothing, takes it away. */
  wait(wait: Wait | undefined): void;
  /** Says why the movie cannot go on, and offers `retry`. */
  fail(error: unknown, retry: () => void): void;
  size(stage: MovieData["stage"]): void;
  still(picture: Raster): void;
}

export interface Opened {
  readonly movie: Movie;
  /** Those that its scripts test for. */
  readonly keys: readonly string[];
  /** The names of the parameters that its scripts ask for. */
  readonly asksFor?: readonly string[];
  readonly options?: MountOptions;
  onMount?(stage: Stage): void;
}

export type Opener = (screen: Screen) => Promise<Opened>;

/** Director's Loop Playback was on by default, and is not in the file. */
export function looping(movie: Movie): Movie {
  const { directorVersion, loop = directorVersion !== undefined } = movie.data;
  return { ...movie, data: { ...movie.data, loop } };
}

/** Opens a movie that was built into the site. Its first frame is shown as soon as that frame's pictures are there. */
export async function openBuilt(source: MovieSource, screen: Screen): Promise<Movie> {
  const { packed, followers = [], data } = source;
  screen.size(data.stage);
  screen.wait({ parts: [...(packed?.packs ?? []), ...followers.flatMap(({ engine }) => engine?.download ?? [])] });
  const first = await packed?.firstFrame(source);
  if (first) screen.still(first);
  return looping(await loadMovie(source));
}
