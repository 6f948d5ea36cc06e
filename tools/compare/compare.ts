/** Plays two movies with one input, and finds the first moment at which a player could tell them apart. */

import type { Movie, SourcePlace } from "../../runtime/movie/movie.ts";
import type { Recording } from "../../runtime/player/input/recording.ts";
import { showProgress } from "../node/progress.ts";
import { heedSignals } from "../node/scratch.ts";
import { screenshot, stagePixels } from "../node/screenshot.ts";
import { type Look, lookOf, looks, WatchedRun } from "./watched-run.ts";

/** One movie's side of a difference. */
export interface Side {
  /** What it does or has there, as in `has locH 120`. */
  readonly does: string;
  /** The line of script that did it, if one did. */
  readonly place?: SourcePlace;
  /** The stage at that moment, as a PNG file. */
  readonly picture: Uint8Array;
}

export interface Difference {
  /** In milliseconds. */
  readonly time: number;
  readonly frame: number;
  /** What differs, as in `sprite 4`. */
  readonly subject: string;
  readonly sides: readonly [Side, Side];
}

export interface Comparison {
  readonly difference?: Difference;
  /** How long they were played, in milliseconds. It is less than was asked if both ended. */
  readonly time: number;
  /** The report of the script error at which both stopped, if they did. */
  readonly sharedError?: string;
}

/** Drawing is slow, so the pixels themselves are compared only this often, in milliseconds, and at the end. */
const PICTURE_INTERVAL = 1000;

type Runs = readonly [WatchedRun, WatchedRun];

interface Finding {
  readonly subject: string;
  readonly does: (run: WatchedRun) => string;
  readonly deed?: number;
  readonly sprite?: { readonly number: number; readonly look: Look };
}

function deedDifference([a, b]: Runs): Finding | undefined {
  const longer = a.deeds.length > b.deeds.length ? a.deeds : b.deeds;
  const deed = longer.findIndex((_, index) => a.deeds[index] !== b.deeds[index]);
  if (deed < 0) return undefined;
  const does = ({ deeds, player: { error } }: WatchedRun): string =>
    error && deed === deeds.length - 1 ? `${deeds[deed]}: ${error.message}` : (deeds[deed] ?? "does nothing");
  return { subject: "what the movie does", deed, does };
}

function spriteDifference([a, b]: Runs): Finding | undefined {
  const numbers = new Set([...a.player.displayList(), ...b.player.displayList()].map(({ number }) => number));
  for (const number of [...numbers].sort((first, second) => first - second)) {
    const [ours, theirs] = [a.player.channels.get(number), b.player.channels.get(number)];
    const look = looks.find((each) => lookOf(ours, each) !== lookOf(theirs, each));
    const subject = `sprite ${number}`;
    if (look)
      return {
        subject,
        sprite: { number, look },
        does: ({ player }) => `has ${look} ${lookOf(player.channels.get(number), look)}`,
      };
    if (ours?.member?.textData?.text !== theirs?.member?.textData?.text)
      return {
        subject,
        does: ({ player }) => `shows ${JSON.stringify(player.channels.get(number)?.member?.textData?.text ?? "")}`,
      };
  }
  return undefined;
}

function pictureDifference([a, b]: Runs): Finding | undefined {
  const [ours, theirs] = [stagePixels(a.player), stagePixels(b.player)];
  const subject = "the stage's picture";
  if (ours.width !== theirs.width || ours.height !== theirs.height)
    return { subject, does: (run) => (({ width, height }) => `is ${width} by ${height}`)(run === a ? ours : theirs) };
  const bytesOf = ({ data }: typeof ours): Buffer => Buffer.from(data.buffer, data.byteOffset, data.length);
  if (bytesOf(ours).equals(bytesOf(theirs))) return undefined;
  const pixel = ours.data.findIndex((value, index) => value !== theirs.data[index]) >> 2;
  const colorIn = (run: WatchedRun): string =>
    Buffer.from((run === a ? ours : theirs).data.slice(pixel * 4, pixel * 4 + 3)).toString("hex");
  return { subject, does: (run) => `has #${colorIn(run)} at ${pixel % ours.width}, ${Math.floor(pixel / ours.width)}` };
}

/** A run is the same every time, so the line is found by playing it again, more slowly, with an eye on one thing. */
function placeOf(movie: Movie, recording: Recording, time: number, { deed, sprite }: Finding): SourcePlace | undefined {
  if (deed === undefined && !sprite) return undefined;
  const run = new WatchedRun(movie, recording, deed !== undefined);
  for (let now = 0; now <= time; now++) {
    showProgress("Finding the line", now, time);
    if (sprite) run.follow(sprite.number, sprite.look);
    run.step(Math.min(now, 1));
  }
  return deed === undefined ? run.lastSetter : run.places[deed];
}

/** Compares each sprite's member, place and look, the texts, the sounds, the output and the picture. */
export async function compareRuns(
  movies: readonly [Movie, Movie],
  recording: Recording,
  ms: number,
): Promise<Comparison> {
  const runs: Runs = [new WatchedRun(movies[0], recording), new WatchedRun(movies[1], recording)];
  const [{ player: first }, { player: second }] = runs;
  let [looked, drawn] = [-1, -1];
  for (let time = 0; ; time++) {
    showProgress("Comparing", time, ms);
    if (time % PICTURE_INTERVAL === 0) await heedSignals();
    for (const run of runs) run.step(Math.min(time, 1));
    const isLast = time >= ms || (first.finished && second.finished);
    const revision = first.revision + second.revision;
    const draws = (isLast || time % PICTURE_INTERVAL === 0) && revision !== drawn;
    const found =
      deedDifference(runs) ??
      (revision === looked ? undefined : spriteDifference(runs)) ??
      (draws ? pictureDifference(runs) : undefined);
    [looked, drawn] = [revision, draws ? revision : drawn];
    if (found) {
      const side = (index: 0 | 1): Side => ({
        does: found.does(runs[index]),
        picture: screenshot(runs[index].player),
        place: placeOf(movies[index], recording, time, found),
      });
      return { time, difference: { time, frame: first.frame, subject: found.subject, sides: [side(0), side(1)] } };
    }
    if (isLast) return { time, sharedError: first.error?.report };
  }
}
