import type { Movie } from "../movie/movie.ts";
import { notFound } from "../player/not-found.ts";
import type { Destination } from "../player/playhead.ts";
import { running } from "../player/running.ts";
import { TICK } from "../player/scheduler.ts";
import { LEAVE_HANDLER, NEXT_TICK } from "../player/scripts/messages.ts";
import {
  LingoObject,
  LingoSymbol,
  spend,
  toInteger,
  toNumber,
  toText,
  unexpected,
  type Value,
} from "../values/index.ts";
import { movieStem, ownMovie, ownMovies } from "./host/own-folder.ts";
import { termOf } from "./term-tables.ts";

const RELATIVE_MARKERS = new Map([
  ["previous", -1],
  ["loop", 0],
  ["next", 1],
]);

function frameOf(target: Value): number {
  const { score, frame } = running();
  const offset = target instanceof LingoSymbol ? RELATIVE_MARKERS.get(target.key) : undefined;
  if (offset !== undefined) return score.relativeMarker(frame, offset);
  return score.resolve(destinationOf(target));
}

function movieNamed(path: Value): Movie {
  const found = ownMovie(toText(path));
  if (found) return found;
  throw notFound(
    "movie",
    movieStem(toText(path)),
    ownMovies().map(([name]) => name),
  );
}

function destinationOf(target: Value): Destination {
  return typeof target === "string" || target instanceof LingoSymbol ? toText(target) : toInteger(target);
}

/** Whether the target is a marker that is not there, which is an error in all but an imported movie. */
function shrugsAtAbsent(target: Value): boolean {
  const player = running();
  const isMarker = typeof target === "string" || (target instanceof LingoSymbol && !RELATIVE_MARKERS.has(target.key));
  if (!isMarker || player.score.findMarker(toText(target))) return false;
  player.tolerate(player.score.noSuchMarker(toText(target)));
  return true;
}

/**
 * Sends the playhead to a frame or a marker, of this movie or another. That frame is entered first, and then the
 * handler goes on. In an imported movie, a marker that is not there leaves the playhead where it is.
 * @sends
 * @names marker 0
 */
export function go(target: number | string | LingoSymbol, movie?: string): void {
  if (movie === undefined && shrugsAtAbsent(target)) return;
  const { scheduler, playhead } = running();
  scheduler.start(
    movie === undefined ? playhead.go(frameOf(target)) : playhead.goToMovie(movieNamed(movie), destinationOf(target)),
  );
}

/**
 * Goes to the next marker.
 * @sends
 */
export function goNext(): void {
  go(marker(1));
}

/**
 * Goes to the marker before the one that the playhead is under.
 * @sends
 */
export function goPrevious(): void {
  go(marker(-1));
}

/**
 * Goes back to the marker that the playhead is under.
 * @sends
 */
export function goLoop(): void {
  go(marker(0));
}

/**
 * Plays from a frame or a marker, of this movie or another, until `playDone`, and then comes back. Given a member,
 * a sprite or a sound channel, it plays that.
 * @waits
 * @names marker 0
 */
export function play(target: number | string | LingoObject, movie?: string): void {
  if (target instanceof LingoObject) {
    steer(target, "play");
    return;
  }
  if (movie === undefined && shrugsAtAbsent(target)) return;
  const { scheduler, playhead } = running();
  scheduler.start(
    movie === undefined ? playhead.play(frameOf(target)) : playhead.play(destinationOf(target), movieNamed(movie)),
  );
}

/** Leaves the handler, and goes back to where the last `play` came from. */
export function playDone(): void {
  const { playhead } = running();
  playhead.playDone();
  if (playhead.returning) throw LEAVE_HANDLER;
}

/** Holds the playhead in its frame until `continue` or `go`. The mouse, the keys and idle are still handled. Given a member, a sprite or a sound channel, it pauses that. */
export function pause(target?: LingoObject): void {
  if (target instanceof LingoObject) steer(target, "pause");
  else running().playhead.tempo.heldUntil = Number.POSITIVE_INFINITY;
}

function steer(target: LingoObject, command: "play" | "pause"): void {
  const method = termOf(target, command)?.value;
  if (!method) throw unexpected(`something that can ${command}`, target);
  method.call(target);
}

/**
 * Ends a `pause`.
 * @term continue
 */
export function resume(): void {
  running().playhead.tempo.resume();
}

/** Holds the playhead in its frame for a number of ticks. The handler goes on at once, and clicks and keys wait. */
export function delay(ticks: number): void {
  const { playhead, scheduler } = running();
  playhead.tempo.heldUntil = Math.max(playhead.tempo.heldUntil, scheduler.now + toNumber(ticks) * TICK);
}

/**
 * The frame of a marker: by name, or counted from the one that the playhead is under.
 * @pure
 * @names marker 0
 */
export function marker(which: number | string): number {
  const { score, frame } = running();
  return typeof which === "string" ? label(which) : score.relativeMarker(frame, toInteger(which));
}

/**
 * The frame of the marker with this name, or 0.
 * @pure
 * @names marker 0
 */
export function label(name: string): number {
  return running().score.findMarker(toText(name))?.frame ?? 0;
}

/** Sets the frame rate, until the tempo channel next does. */
export function puppetTempo(rate: number): void {
  running().playhead.tempo.puppet(toInteger(rate));
}

/**
 * Sends stepFrame and prepareFrame. In a loop, yield it: a tick goes by, and the stage is seen.
 * @waits
 */
export function updateStage(): unknown {
  const { scheduler, playhead } = running();
  spend(500);
  scheduler.drawnAt = scheduler.now;
  scheduler.start(playhead.updateStage());
  return NEXT_TICK;
}

/**
 * @notLingo Holds the movie while the clock, the mouse and the keys move on: `yield wait(500)`. By default, for a tick.
 * Without `yield`, the hold comes when the handler returns.
 */
export function wait(milliseconds = TICK): void {
  const { scheduler } = running();
  scheduler.start(scheduler.sleep(toNumber(milliseconds)));
}

/** @notLingo Ends a turn of a loop whose calls may draw: `yield waitIfDrawn()`. If one did, a tick goes by, and the stage is seen. */
export function waitIfDrawn(): void {
  const { now, drawnAt } = running().scheduler;
  if (drawnAt === now) wait();
}

/** @notLingo Ends a turn of a loop that may watch the clock or the user: `yield waitIfPolled()`. If it did, or drew, a tick goes by. */
export function waitIfPolled(): void {
  const { now, drawnAt, polledAt } = running().scheduler;
  if (polledAt === now || drawnAt === now) wait();
}

/** Sets `the timer` to 0. */
export function startTimer(): void {
  const player = running();
  player.timerStart = player.scheduler.now;
}

/** Stops the movie. */
export function halt(): never {
  throw running().playhead.halt();
}

/** Stops the movie, as `halt` does: a page has nothing to quit. */
export function quit(): never {
  halt();
}
