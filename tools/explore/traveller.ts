/** Takes a player to any moment: back to a checkpoint, and on from there by replaying. */
import { Obstacle } from "../../runtime/checkpoints/saved-objects.ts";
import {
  lastingObstacle,
  PlayerSaves,
  passingObstacle,
  type SavedPlayer,
} from "../../runtime/checkpoints/saved-player.ts";
import { Player } from "../../runtime/player/player.ts";
import { ScriptError } from "../../runtime/player/scripts/script-error.ts";
import { placeText } from "../node/running-line.ts";
import { type Fault, type Gesture, type Moment, perform, type Start } from "./moment.ts";
import { Sights } from "./sights.ts";
import type { Subject } from "./subject.ts";

const MOST_BYTES = 500_000_000;
/** A long replay leaves a checkpoint behind it this often. */
const CHECKPOINT_GAP_MS = 15_000;

interface Checkpoint {
  readonly saves: PlayerSaves;
  readonly player: Player;
  readonly saved: SavedPlayer;
  readonly runs: Uint32Array;
}

export class Traveller {
  player!: Player;
  /** What stopped the player. */
  fault: Fault | undefined;
  /** Milliseconds of the movie that have been played in all. */
  played = 0;
  /** The furthest that any player's clock has come. */
  longestMs = 0;
  readonly sights = new Sights();
  /** By moment, the one that was used longest ago first. */
  readonly #checkpoints = new Map<string, Checkpoint>();
  readonly #allSaves = new Set<PlayerSaves>();
  #saves: PlayerSaves | undefined;

  constructor(private readonly subject: Subject) {}

  get isOver(): boolean {
    return this.player.finished;
  }

  /** A new player, before its movie has begun. */
  begin(start: Start): void {
    const { movie, lines } = this.subject;
    lines.runs.fill(0);
    this.fault = undefined;
    this.player = this.sights.player = new Player(movie, { ...start, ...this.sights.options, record: false });
    const canBeSaved = !lastingObstacle(movie);
    this.#saves = canBeSaved ? new PlayerSaves(this.player) : undefined;
    // TypeScript's lines are not counted, so its handlers stand for them.
    if (!canBeSaved) this.player.observe(() => {});
  }

  /** `path` leads from a start to the moment. It gives up, and says so, once `isLate`. */
  goTo(path: readonly Moment[], start: Start, isLate: () => boolean): boolean {
    const from = path.findLastIndex(({ id }) => this.#checkpoints.has(id));
    if (from < 0) this.begin(start);
    else this.#restore(path[from] as Moment);
    let savedAt = path[from]?.clock ?? Number.NEGATIVE_INFINITY;
    for (const moment of path.slice(from + 1)) {
      for (const gesture of moment.gestures) {
        if (isLate()) return false;
        this.play(gesture);
      }
      const isDue = moment === path.at(-1) || moment.clock - savedAt >= CHECKPOINT_GAP_MS;
      if (isDue && this.keep(moment)) savedAt = moment.clock;
    }
    this.sights.take();
    return true;
  }

  play(gesture: Gesture): void {
    const { player } = this;
    if (this.isOver) return;
    this.played += gesture.ms;
    try {
      perform(player, gesture);
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      const [at] = error.places;
      this.fault = { place: at && placeText(at), message: error.message };
    }
    this.longestMs = Math.max(this.longestMs, player.time);
  }

  /** Makes a checkpoint of the player, which is at this moment. There can be none inside a waiting handler. */
  keep({ id, clock }: Moment): boolean {
    const [saves, { player }] = [this.#saves, this];
    if (!saves || (clock > 0 && passingObstacle(player))) return false;
    try {
      this.#checkpoints.set(id, { saves, player, saved: saves.save(), runs: this.subject.lines.runs.slice() });
    } catch (error) {
      if (error instanceof Obstacle) return false;
      throw error;
    }
    this.#allSaves.add(saves);
    for (const [oldest, checkpoint] of this.#checkpoints) {
      if (this.#bytes <= MOST_BYTES || oldest === id) break;
      this.#checkpoints.delete(oldest);
      checkpoint.saves.release(checkpoint.saved);
      if (checkpoint.saves.bytes === 0) this.#allSaves.delete(checkpoint.saves);
    }
    return true;
  }

  get #bytes(): number {
    const counts = this.#checkpoints.size * this.subject.lines.runs.byteLength;
    return [...this.#allSaves].reduce((sum, { bytes }) => sum + bytes, counts);
  }

  #restore({ id }: Moment): void {
    const checkpoint = this.#checkpoints.get(id) as Checkpoint;
    this.#checkpoints.delete(id);
    this.#checkpoints.set(id, checkpoint);
    checkpoint.saves.restore(checkpoint.saved);
    this.subject.lines.runs.set(checkpoint.runs);
    this.player = this.sights.player = checkpoint.player;
    [this.#saves, this.fault] = [checkpoint.saves, undefined];
  }
}
