import type { Movie } from "../../runtime/movie/movie.ts";
import type { Recording } from "../../runtime/player/input/recording.ts";
import { Player } from "../../runtime/player/player.ts";
import { ScriptError } from "../../runtime/player/scripts/script-error.ts";
import { scriptTexts } from "../lingo/sources.ts";
import { everyMovie } from "../node/every-movie.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { explore } from "../survey/explorer.ts";
import { namedKeys } from "../survey/named-keys.ts";

/** The input that a curious stranger would give a movie. It ends where the movie stops at an error. */
export function exploredRecording(folder: MovieFolder, movie: Movie, start: Recording, ms: number): Recording {
  const player = new Player(movie, start);
  const texts = everyMovie(folder).flatMap((each) => Object.values(scriptTexts(each)));
  try {
    explore(player, ms, { seed: start.seed, keys: namedKeys(texts) });
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
  }
  return player.recording;
}
