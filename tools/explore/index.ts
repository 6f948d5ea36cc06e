/** Explores a movie as a coverage-guided fuzzer does, and says how much of it that reached. */
import type { Recording } from "../../runtime/player/input/recording.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { showProgress } from "../node/progress.ts";
import { coveringMoments } from "./cover.ts";
import { Crew, keepSearching } from "./crew.ts";
import { gapsOf, type MovieGaps } from "./gaps.ts";
import type { Reach } from "./lines.ts";
import { type Fault, gesturesOf, type Moment, recordingOf, type Start } from "./moment.ts";
import type { Screen } from "./screens.ts";
import { AFTER_INPUT_MS, Search } from "./search.ts";
import { shorten } from "./shorten.ts";
import { partsOfSight } from "./sights.ts";
import { loadSubject } from "./subject.ts";
import { Traveller } from "./traveller.ts";

export { type Reach, type Share, shareInWords } from "./lines.ts";
export { AFTER_INPUT_MS };

export interface ExploreOptions {
  /** It ends after this much real time, or this much of the movie's own, over all the ways that it plays. */
  readonly seconds?: number;
  readonly movieMs?: number;
  /** With one, which is the default, and no `seconds`, the same options always give the same result. */
  readonly processes?: number;
  /** Decides the input and `random`. By default, 1. */
  readonly seed?: number;
  readonly params?: Recording["params"];
  /** Recordings to go on from, beside the movie's start. */
  readonly from?: readonly Recording[];
  readonly takesPictures?: boolean;
}

/** Something that went wrong, with an input that shows it. */
export type Shown<T> = T & { readonly recording: Recording };

export interface Exploration {
  /** None stops at an error. Each is played up to its last input. The one that runs the most comes first. */
  readonly recordings: readonly Recording[];
  /** What those recordings run between them. */
  readonly reach: Reach;
  /** Each error that stops the movie, the soonest first. */
  readonly errors: readonly Shown<Fault>[];
  /** With the errors that the movie's `alertHook` took. */
  readonly warnings: readonly Shown<Fault & { readonly isError: boolean }>[];
  readonly gaps: readonly MovieGaps[];
  readonly screens: readonly Shown<Screen>[];
  /** The movie's own time that was played in all, and by when the last new line, frame or member had been found. */
  readonly playedMs: number;
  readonly lastFindMs: number;
  /** Whether anything changed after the first moments: by input, or as time passed. */
  readonly isLively: boolean;
  /** The longest that the movie went on, on any one way. */
  readonly longestMs: number;
  readonly framesSeen: number;
}

/** If there are errors, this share of the time goes to shortening their inputs. */
const SHORTENING_SHARE = 0.1;
const OPENING_MS = 3000;

export async function explore(folder: MovieFolder, options: ExploreOptions): Promise<Exploration> {
  const {
    seconds = Number.POSITIVE_INFINITY,
    movieMs = Number.POSITIVE_INFINITY,
    seed = 1,
    params,
    from = [],
  } = options;
  const given: Recording[] = [{ seed, params, inputs: [] }, ...from];
  const starts = given.map(({ inputs: _inputs, ...start }): Start => start);
  const search = new Search(await loadSubject(folder), {
    number: 0,
    seed,
    starts,
    takesPictures: options.takesPictures ?? false,
  });
  const { archive, traveller, subject } = search;
  const began = performance.now();
  const progress = (): number => Math.max((performance.now() - began) / 1000 / seconds, traveller.played / movieMs);
  search.isLate = () => progress() >= 1 - (archive.faults.size > 0 ? SHORTENING_SHARE : 0);

  const crew = new Crew(search, (options.processes ?? 1) - 1);
  const afterStep = (): void => {
    crew.flush();
    showProgress(
      `Exploring: ${archive.linesRun} lines have run, ${archive.faults.size} errors`,
      Math.min(1, progress()),
    );
  };
  try {
    for (const [start, recording] of given.entries()) search.follow(start, recording);
    afterStep();
    await keepSearching(search, afterStep);
  } finally {
    crew.dismiss();
  }

  const playedMs = traveller.played;
  const recordingTo = (moment: Moment): Recording =>
    recordingOf(starts[moment.start] as Start, archive.gesturesTo(moment));
  const moments = [...archive.moments.values()];
  const faults = [...archive.faults.values()].sort((a, b) => a.clock - b.clock);
  const errors = faults.map((moment, index) => {
    showProgress("Shortening the inputs of errors", index, faults.length);
    const [start, fault, until] = [
      starts[moment.start] as Start,
      moment.fault as Fault,
      progress() + SHORTENING_SHARE / faults.length,
    ];
    const gestures = shorten(traveller, start, archive.gesturesTo(moment), fault, () => progress() >= until);
    return { ...fault, recording: recordingOf(start, gestures) };
  });
  return {
    recordings: coveringMoments(archive).map(recordingTo),
    reach: subject.lines.reach((slot) => archive.levels[slot] !== 0),
    errors,
    warnings: [...archive.sights].flatMap(([sight, moment]) => {
      const said = moment.warnings?.get(sight);
      return said ? { ...said, isError: partsOfSight(sight)[0] === "error", recording: recordingTo(moment) } : [];
    }),
    gaps: gapsOf(search),
    screens: search.screens.all.map((screen) => ({
      ...screen,
      recording: recordingTo(archive.moments.get(screen.moment) as Moment),
    })),
    playedMs,
    lastFindMs: search.lastFindMs,
    isLively:
      [...search.trials.values()].flat().some(({ effect }) => effect === "change") ||
      moments.some(
        ({ clock, finds }) => clock > OPENING_MS && finds.lines.length + finds.sights.length + finds.states.length > 0,
      ),
    longestMs: traveller.longestMs,
    framesSeen: [...archive.sights.keys()].filter((sight) => partsOfSight(sight)[0] === "frame").length,
  };
}

/** What some recordings run between them, each up to a second past its last input or to its first error. */
export async function reachOf(
  folder: MovieFolder,
  recordings: readonly Recording[],
  msAfter = AFTER_INPUT_MS,
): Promise<Reach> {
  const subject = await loadSubject(folder);
  const [traveller, { runs }] = [new Traveller(subject), subject.lines];
  const hasRun = new Set<number>();
  for (const recording of recordings) {
    const { inputs: _inputs, ...start } = recording;
    traveller.begin(start);
    for (const gesture of gesturesOf(recording, msAfter)) traveller.play(gesture);
    for (const [slot, count] of runs.entries()) if (count > 0) hasRun.add(slot);
  }
  return subject.lines.reach((slot) => hasRun.has(slot));
}
