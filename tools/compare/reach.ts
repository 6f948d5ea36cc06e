/** How much of a movie a comparison has covered. */
import type { Recording } from "../../runtime/player/input/recording.ts";
import { reachOf, type Share, shareInWords } from "../explore/index.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { readRecording } from "../node/recording-file.ts";

/** Recordings that run less than this share of a movie have not got past its title. */
const LEAST_SHARE = 0.1;

export interface Coverage {
  /** Whether they get far enough to say anything of the movie. */
  readonly getsGoing: boolean;
  readonly report: string;
}

export function getsGoing({ run, lines }: Share): boolean {
  return run >= lines * LEAST_SHARE;
}

/** The share of a movie's Lingo that some input files run between them. */
export async function coverageOf(movie: string, inputs: readonly string[], options?: OpenOptions): Promise<Coverage> {
  const recordings: Recording[] = inputs.length > 0 ? inputs.map(readRecording) : [{ inputs: [] }];
  const reach = await reachOf(await openMovie(movie, options), recordings);
  const advice = "That never gets the movie going, so it proves next to nothing. Add a recording that plays it.";
  const report = `The recordings run ${shareInWords(reach)} of Lingo.${getsGoing(reach) ? "" : ` ${advice}`}`;
  return { getsGoing: getsGoing(reach), report };
}
