import type { Recording } from "../../runtime/player/input/recording.ts";
import { explore } from "../explore/index.ts";
import type { MovieFolder } from "../node/movie-folder.ts";

/** The one way of playing, out of `ms` of exploring, that runs the most. */
export async function exploredRecording(
  folder: MovieFolder,
  { seed, params }: Recording,
  ms: number,
): Promise<Recording> {
  const { recordings, errors } = await explore(folder, { movieMs: ms, seed, params });
  return recordings[0] ?? errors[0]?.recording ?? { seed, params, inputs: [] };
}
