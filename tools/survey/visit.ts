/** Plays one movie of a survey. */

import { writeFileSync } from "node:fs";
import { allMembers } from "../../runtime/movie/source.ts";
import { formatRecording } from "../../runtime/player/input/recording.ts";
import { Player } from "../../runtime/player/player.ts";
import { ScriptError } from "../../runtime/player/scripts/script-error.ts";
import { scriptTexts } from "../lingo/sources.ts";
import { checkMovie } from "../node/check-movie.ts";
import { everyMovie } from "../node/every-movie.ts";
import { loadFolder } from "../node/load-movie.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { screenshot } from "../node/screenshot.ts";
import { Activity } from "./activity.ts";
import { Explorer } from "./explorer.ts";
import { causeOf, type Finding } from "./finding.ts";
import { namedKeys } from "./named-keys.ts";

export interface Visit extends OpenOptions {
  readonly path: string;
  readonly seed: number;
  readonly ms: number;
  /** The time of day at which to stop playing and report, as `Date.now` gives it. */
  readonly deadline: number;
  /** Where to write its input and its stage. */
  readonly inputFile: string;
  readonly screenshotFile: string;
}

export async function visit(job: Visit): Promise<Finding> {
  const { seed, ms, params } = job;
  const folder = await openMovie(job.path, job);
  const folders = everyMovie(folder);
  const terms = checkMovie(folder).flatMap(({ unsupported }) => unsupported.map(({ term }) => term));
  const warnings: string[] = [];
  const player = new Player(await loadFolder(folder), { seed, params, onWarning: (text) => warnings.push(text) });
  const keys = namedKeys(folders.flatMap((each) => Object.values(scriptTexts(each))));
  const explorer = new Explorer(player, { seed, keys });
  const activity = new Activity(player);
  try {
    while (!player.finished && explorer.time < ms && Date.now() < job.deadline) {
      explorer.step(ms);
      activity.look(explorer.time);
    }
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
  }
  const heading = `-- Replay with: exitframe run MOVIE --input FILE --ms ${explorer.time}\n`;
  writeFileSync(job.inputFile, heading + formatRecording(player.recording));
  writeFileSync(job.screenshotFile, screenshot(player));
  return {
    ...verdictOf(player, activity, explorer.time, terms),
    movie: player.movie === player.firstMovie ? undefined : player.movie.data.movieName,
    frame: player.frame,
    marker: player.marker,
    framesSeen: activity.frames.size,
    lacks: [...new Set([...folders.flatMap(missingParts), ...terms])],
    warnings,
    opens: Object.keys(folder.data.movies ?? {}),
  };
}

function verdictOf(
  player: Player,
  activity: Activity,
  ms: number,
  terms: readonly string[],
): Pick<Finding, "verdict" | "ms" | "place" | "why" | "cause"> {
  const { error } = player;
  if (error) {
    const [at] = error.places;
    const place = at && `${at.file}:${at.line}:${at.column}`;
    return { verdict: "stops", ms: player.time, place, why: error.message, cause: causeOf(error.message, terms) };
  }
  if (player.finished) return { verdict: "plays", ms: player.time, why: "It came to its end." };
  const since = activity.stillSince(ms);
  return since === undefined ? { verdict: "plays", ms } : { verdict: "stands still", ms: since };
}

function missingParts({ data }: MovieFolder): string[] {
  const kinds = allMembers(data).flatMap((member) => (member.type === "placeholder" ? `#${member.original}` : []));
  const casts = (data.castLibs ?? []).flatMap(({ fileName, members = [] }) =>
    fileName && members.length === 0 && !data.castFiles?.[fileName] ? `cast ${fileName}` : [],
  );
  return [...casts, ...kinds.sort()];
}
