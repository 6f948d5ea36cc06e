import { fonts, makeFollowers } from "virtual:exitframe/player-files";
import type { MovieData } from "../../../runtime/movie/data.ts";
import type { Follower } from "../../../runtime/movie/movie.ts";
import { allMembers, type MovieSource } from "../../../runtime/movie/source.ts";
import { standardFontsOf } from "../../../runtime/render/standard-fonts.ts";

const followers = makeFollowers();

/** What a build would have given the movie, beside its own files. */
export function shippedFor(
  first: MovieData,
  others: readonly MovieData[] = [],
): Pick<MovieSource, "fonts" | "followers"> {
  const types = new Set<string>([first, ...others].flatMap(allMembers).map(({ type }) => type));
  return {
    fonts: standardFontsOf(first, (face) => fonts[face] as string),
    followers: Object.entries<Follower>(followers).flatMap(([type, follower]) => (types.has(type) ? [follower] : [])),
  };
}
