/** The saved moments of one run: when the next is due, which to go back to, and which to let go. */

import { Obstacle } from "../../../runtime/checkpoints/saved-objects.ts";
import {
  lastingObstacle,
  PlayerSaves,
  passingObstacle,
  type SavedPlayer,
} from "../../../runtime/checkpoints/saved-player.ts";
import type { Run, RunState } from "./run.ts";

export const checkpointLimits = { count: 48, bytes: 128_000_000 } as const;

/** Between checkpoints as the movie plays. A large movie takes longer to save, so its gap grows with its records. */
const [PLAYING_GAP_MS, RECORDS_PER_MS] = [2000, 10];
/** A replay makes them ever closer together as it nears its end, so that the steps that follow are short. */
const [WIDEST_GAP_MS, NEAR_ENOUGH_MS] = [30_000, 250];
/** No round number, so that it does not keep step with a tempo. */
const RETRY_MS = 47;

export interface Checkpoint<Notes> {
  readonly run: RunState;
  readonly player: SavedPlayer;
  /** What the page had noted of the run by then. */
  readonly notes: Notes;
}

type Test<Notes> = (checkpoint: Checkpoint<Notes>) => boolean;

export class Checkpoints<Notes> {
  /** Why the last one that was due could not be made. It completes "because". */
  obstacle: string | undefined;
  /** In order of time. The first is from before the movie started, and is always kept. */
  #all: Checkpoint<Notes>[] = [];
  readonly #saves: PlayerSaves;
  #retryAt = 0;
  #playingGap = PLAYING_GAP_MS;

  /** The run must not have started. */
  constructor(
    private readonly run: Run,
    notes: Notes,
  ) {
    this.#saves = new PlayerSaves(run.player);
    this.obstacle = lastingObstacle(run.player.firstMovie) ?? this.#add(notes);
  }

  get count(): number {
    return this.#all.length;
  }

  /** An estimate. */
  get bytes(): number {
    return this.#saves.bytes;
  }

  /** The latest that passes a test, or else the first. A movie that cannot be saved has none. */
  latest(test: Test<Notes>): Checkpoint<Notes> | undefined {
    return this.#all.findLast(test) ?? this.#all[0];
  }

  restore(checkpoint: Checkpoint<Notes>): void {
    this.#saves.restore(checkpoint.player);
    this.run.restore(checkpoint.run);
    this.#retryAt = 0;
  }

  /** Lets go of those that a change to the recording has made untrue. */
  forget(isUntrue: Test<Notes>): void {
    for (const checkpoint of this.#all.slice(1).filter(isUntrue)) this.#drop(checkpoint);
  }

  /** When to call `keep` next: on the way to `goal`, or in play. Only those that are `useful` make a new one needless. */
  dueAt(goal: number | undefined, useful: Test<Notes>): number {
    if (this.#all.length === 0 || !this.run.isFaithful) return Infinity;
    const after = (clock: number): number => {
      if (goal === undefined) return clock + this.#playingGap;
      const left = goal - clock;
      return left > NEAR_ENOUGH_MS ? clock + Math.min(WIDEST_GAP_MS, Math.floor((left * 3) / 4)) : Infinity;
    };
    const soonest = Math.max(this.run.clock + 1, this.#retryAt);
    let due = after(0);
    for (const each of this.#all) {
      if (each.run.clock <= Math.max(due, soonest) && useful(each)) due = after(each.run.clock);
    }
    due = Math.max(due, soonest);
    return due < (goal ?? Infinity) ? due : Infinity;
  }

  /** Makes one now, if nothing stands in the way. Those far from `focus` give way to it. */
  keep(focus: number, notes: () => Notes): void {
    const { run } = this;
    const passing = passingObstacle(run.player);
    this.obstacle = passing ?? this.#add(notes());
    // An obstacle that took a search to find is not looked for again so soon.
    this.#retryAt = !this.obstacle ? 0 : run.clock + (passing ? RETRY_MS : this.#playingGap);
    while (this.count > checkpointLimits.count || (this.bytes > checkpointLimits.bytes && this.count > 2)) {
      this.#drop(this.#leastMissed(focus));
    }
  }

  /** Says what stood in the way, if anything did. */
  #add(notes: Notes): string | undefined {
    try {
      const added = { run: this.run.save(), player: this.#saves.save(), notes };
      this.#all.splice(this.#all.findLastIndex((each) => each.run.clock <= added.run.clock) + 1, 0, added);
      this.#playingGap = Math.max(PLAYING_GAP_MS, Math.floor(added.player.objects.length / RECORDS_PER_MS));
      return undefined;
    } catch (error) {
      if (error instanceof Obstacle) return error.message;
      throw error;
    }
  }

  /** The one that leaves the smallest gap for its distance from the focus, so that gaps grow with that distance. */
  #leastMissed(focus: number): Checkpoint<Notes> {
    const all = this.#all;
    const costs = all.map(({ run: { clock } }, index) => {
      const [before, after] = [all[index - 1]?.run.clock, all[index + 1]?.run.clock ?? clock];
      if (before === undefined || clock === this.run.clock) return Infinity;
      return (after - before) / (Math.abs(clock - focus) + NEAR_ENOUGH_MS);
    });
    return all[costs.lastIndexOf(Math.min(...costs))] as Checkpoint<Notes>;
  }

  #drop(checkpoint: Checkpoint<Notes>): void {
    this.#all = this.#all.filter((each) => each !== checkpoint);
    this.#saves.release(checkpoint.player);
  }
}
