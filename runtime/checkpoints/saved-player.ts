/** Saves a player between handlers, and puts it back as it was then. */
import { Answers } from "../members/flash/answers.ts";
import type { Movie } from "../movie/movie.ts";
import { Player } from "../player/player.ts";
import { constant, isConstant } from "../values/private-state.ts";
import { Obstacle, type Save, SavedObjects } from "./saved-objects.ts";
import { holdsTimeline, renewTimelines, type TimelineHolder } from "./timelines.ts";

export interface SavedPlayer {
  readonly objects: Save;
  /** The stage's player and its guests, with whether each had a movie to go on with. */
  readonly players: readonly (readonly [Player, isGoing: boolean])[];
  readonly answers: readonly Answers[];
  readonly timelineHolders: readonly TimelineHolder[];
}

/** A movie, its data and its pictures never change, and are much of what a player refers to. */
function noteConstant(value: unknown): void {
  if (typeof value !== "object" || !value || isConstant(value)) return;
  for (const part of Object.values(constant(value))) noteConstant(part);
}

function withOtherMovies(movie: Movie): Movie[] {
  const movies = new Set([movie]);
  for (const each of movies) for (const other of each.movies?.values() ?? []) movies.add(other);
  return [...movies];
}

/** Why no player of this movie can be saved, if none can. */
export function lastingObstacle(movie: Movie): string | undefined {
  const files = withOtherMovies(movie).flatMap(({ scripts }) => [...scripts.keys()]);
  if (files.every((file) => /\.ls$/i.test(file))) return undefined;
  return "TypeScript scripts can keep values where a checkpoint would miss them";
}

/** Why this player cannot be saved just now, as far as a glance can tell. */
export function passingObstacle(player: Player): string | undefined {
  const { scheduler, playhead, inputQueue, beforeDraw } = player;
  if (scheduler.idle) return undefined;
  if (scheduler.stack.length > 1 || !playhead.wait.isAsleep || inputQueue.pending)
    return "no checkpoint can be made inside a waiting handler, a play or a pause";
  if (![...beforeDraw.values()].every(isConstant)) return "an Xtra has yet to finish its work";
  return player.guests.map(passingObstacle).find(Boolean);
}

export class PlayerSaves {
  readonly #objects = new SavedObjects();

  constructor(private readonly player: Player) {
    for (const movie of withOtherMovies(player.firstMovie)) {
      noteConstant(movie.data);
      for (const part of [movie, ...movie.pictures.values()]) constant(part);
    }
  }

  get bytes(): number {
    return this.#objects.bytes;
  }

  /** Call it before the player starts, or while it has no `passingObstacle`. It may still throw an `Obstacle`. */
  save(): SavedPlayer {
    const players: [Player, boolean][] = [];
    const answers: Answers[] = [];
    const timelineHolders: TimelineHolder[] = [];
    const objects = this.#objects.save(this.player, (target) => {
      if (target instanceof Player) players.push([this.#meet(target), !target.scheduler.idle]);
      else if (target instanceof Answers) answers.push(target);
      else if (holdsTimeline(target)) timelineHolders.push(target);
    });
    return { objects, players, answers, timelineHolders };
  }

  restore({ objects, players, answers, timelineHolders }: SavedPlayer): void {
    const { player } = this;
    const unseenRevision = player.revision + player.playhead.visit + 1;
    this.#objects.restore(objects);
    for (const [each, isGoing] of players) resume(each, isGoing);
    // The inputs that it had looked ahead through may since have been replaced.
    for (const each of answers) each.next = 0;
    renewTimelines(timelineHolders);
    renumber(player, unseenRevision);
  }

  release({ objects }: SavedPlayer): void {
    this.#objects.release(objects);
  }

  #meet(player: Player): Player {
    const obstacle = player !== this.player && passingObstacle(player);
    if (obstacle) throw new Obstacle(obstacle);
    return player;
  }
}

function resume({ scheduler, playhead }: Player, isGoing: boolean): void {
  scheduler.stack.length = 0;
  if (!isGoing) return;
  const work = playhead.playMovie();
  // This only takes it as far as the place where it was asleep.
  if (playhead.wait.isAsleep) work.next();
  scheduler.stack.push(work);
}

/** A stage draws only when the revision is new to it. */
function renumber(player: Player, revision: number): void {
  const { effects } = player;
  const shift = revision - player.revision;
  effects.drawing &&= { ...effects.drawing, revision: effects.drawing.revision + shift };
  effects.paintedAt += shift;
  player.revision = revision;
}
