/** Plays a movie to see what types its values have. */

import type { SeenTypes as Seen } from "../../compiler/resolve/program.ts";
import { mergeParams } from "../../importer/params.ts";
import { SeenTypes } from "../../runtime/lingo/seen-types.ts";
import type { Recording } from "../../runtime/player/input/recording.ts";
import { Player } from "../../runtime/player/player.ts";
import { loadFolder } from "../node/load-movie.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { playFor } from "../node/play-for.ts";
import { showProgress } from "../node/progress.ts";

/** What the last input began may take a while to end. */
const AFTER_INPUT_MS = 30_000;

function notingTypes(folder: MovieFolder): MovieFolder {
  const movies = new Map([...(folder.movies ?? [])].map(([name, other]) => [name, notingTypes(other)]));
  return { ...folder, movies, notesTypes: true };
}

export async function learnTypes(
  folder: MovieFolder,
  recordings: readonly Recording[],
  params?: Recording["params"],
): Promise<Seen> {
  const movie = await loadFolder(notingTypes(folder));
  const seen = new Map<string, Set<string>>();
  for (const [index, recording] of recordings.entries()) {
    // What comes after an error is evidence too.
    const player = new Player(movie, {
      ...recording,
      params: mergeParams(recording.params, params),
      record: false,
      onScriptError: () => {},
    });
    const ms = (recording.inputs.at(-1)?.t ?? 0) + AFTER_INPUT_MS;
    await playFor(player, ms, (played) => showProgress("Learning types", index + played / ms, recordings.length));
    for (const [site, words] of player.part(SeenTypes).bySite)
      seen.set(site, new Set([...(seen.get(site) ?? []), ...words]));
  }
  return new Map([...seen].map(([site, words]) => [site, [...words].sort()]));
}
