/** Explores one movie of a survey, and gives it a verdict. */

import { LOST_CODE } from "../../importer/bytecode/decompile.ts";
import { allMembers } from "../../runtime/movie/source.ts";
import { formatRecording } from "../../runtime/player/input/recording.ts";
import { canvasOf } from "../explore/contact-sheet.ts";
import { type Exploration, explore } from "../explore/index.ts";
import { endOf } from "../explore/report.ts";
import { plural } from "../lingo/print-report.ts";
import { scriptTexts } from "../lingo/sources.ts";
import { checkMovie } from "../node/check-movie.ts";
import { everyMovie } from "../node/every-movie.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { causeOf, type Finding, type Visited } from "./finding.ts";

export interface Visit extends OpenOptions {
  readonly path: string;
  readonly seed: number;
  readonly ms: number;
  /** The time of day at which to stop playing and report, as `Date.now` gives it. */
  readonly deadline: number;
}

/** A movie that is over by then, whatever is done, has quit at once. */
const AT_ONCE_MS = 3000;
/** One that has run less than this share of its lines, when exploring finds no more, has not got past its menu. */
const LEAST_SHARE = 0.5;

export async function visit(job: Visit): Promise<Visited> {
  const { seed, ms, params } = job;
  const folder = await openMovie(job.path, job);
  const folders = everyMovie(folder);
  const terms = checkMovie(folder).flatMap(({ unsupported }) => unsupported.map(({ term }) => term));
  const seconds = Math.max(1, (job.deadline - Date.now()) / 1000);
  const exploration = await explore(folder, { movieMs: ms, seconds, seed, params, takesPictures: true });
  const { errors, recordings, screens, reach, warnings, framesSeen } = exploration;
  const recording = errors[0]?.recording ?? recordings[0] ?? { seed, params, inputs: [] };
  const screen = screens.toSorted((a, b) => endOf(b.recording) - endOf(a.recording))[0];
  const [movie] = screen?.scene.split("\t") ?? [];
  const finding: Finding = {
    ...verdictOf(exploration, folders, terms),
    movie: movie === exploration.gaps[0]?.movie ? undefined : movie,
    frame: screen?.frame,
    marker: screen?.marker,
    framesSeen,
    reach: { lines: reach.lines, run: reach.run, uncallable: reach.uncallable },
    lacks: [...new Set([...folders.flatMap(missingParts), ...terms])],
    warnings: warnings.map(({ message }) => message),
    opens: Object.keys(folder.data.movies ?? {}),
  };
  return {
    finding,
    input: formatRecording(recording),
    picture: screen && canvasOf(screen.picture).toBuffer("image/png"),
  };
}

function verdictOf(
  { errors: [error], reach, longestMs, playedMs, lastFindMs, isLively }: Exploration,
  folders: readonly MovieFolder[],
  terms: readonly string[],
): Pick<Finding, "verdict" | "ms" | "place" | "why" | "cause"> {
  const stops = (why: string, ms = longestMs, place?: string): ReturnType<typeof verdictOf> => ({
    verdict: "stops",
    ms,
    place,
    why,
    cause: causeOf(why, terms),
  });
  const lost = folders
    .flatMap((folder) => Object.values(scriptTexts(folder)))
    .filter((text) => text.includes(LOST_CODE)).length;
  if (lost > 0) return stops(`${plural(lost, "script")} of it could not be decompiled.`, 0);
  if (error) return stops(error.message, endOf(error.recording), error.place);
  if (longestMs < AT_ONCE_MS && !isLively && playedMs > longestMs) return stops("It quits at once.");
  const isExhausted = lastFindMs < playedMs / 3;
  const isStuck = isExhausted && (!isLively || reach.run < reach.lines * LEAST_SHARE);
  return { verdict: isStuck ? "stands still" : "plays", ms: longestMs };
}

function missingParts({ data }: MovieFolder): string[] {
  const kinds = allMembers(data).flatMap((member) => (member.type === "placeholder" ? `#${member.original}` : []));
  const casts = (data.castLibs ?? []).flatMap(({ fileName, members = [] }) =>
    fileName && members.length === 0 && !data.castFiles?.[fileName] ? `cast ${fileName}` : [],
  );
  return [...casts, ...kinds.sort()];
}
