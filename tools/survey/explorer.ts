/** Plays a movie as a curious stranger would. The same seed gives the same input. */

import { CLICK_HANDLERS } from "../../runtime/player/input/mouse.ts";
import type { Recording } from "../../runtime/player/input/recording.ts";
import type { Player } from "../../runtime/player/player.ts";
import type { Channel } from "../../runtime/player/sprite/channel.ts";
import { boundsOf } from "../../runtime/player/sprite/geometry.ts";
import { Random } from "../../runtime/values/index.ts";
import { showProgress } from "../node/progress.ts";

export interface ExploreOptions {
  /** Decides the input. The player's own seed decides `random`. By default, 1. */
  readonly seed?: number;
  /** Keys to try besides the arrows, space and return. `namedKeys` finds them in scripts. */
  readonly keys?: readonly string[];
}

interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Target extends Spot {
  readonly id: string;
  readonly isEditable: boolean;
  readonly isMoveable: boolean;
}

const USUAL_KEYS = ["left", "right", "up", "down", "space", "left", "right", "space", "return"];
const WORDS = ["ann", "bob", "7", "42", "hello"];
/** Buttons that end a game are tried only after the others have been tried this often. */
const LEAVING = /quit|exit|close|pause|submit|more.?games|logo/i;
const LEAVING_PENALTY = 3;
const AIM_TRIES = 12;

/** Gives a player input until its clock reaches `ms` or it finishes. Throws as `advance` does. */
export function explore(player: Player, ms: number, options?: ExploreOptions): Recording {
  const explorer = new Explorer(player, options);
  while (!player.finished && explorer.time < ms) {
    showProgress("Exploring", explorer.time, ms);
    explorer.step(ms);
  }
  return player.recording;
}

export class Explorer {
  /** Milliseconds played. */
  time = 0;
  readonly #random: Random;
  readonly #keys: readonly string[];
  readonly #tries = new Map<string, number>();
  #end = 0;

  constructor(
    private readonly player: Player,
    { seed = 1, keys = [] }: ExploreOptions = {},
  ) {
    this.#random = new Random(seed);
    this.#keys = keys;
  }

  /** Makes one gesture, of a second or so, and stops short at `end`. */
  step(end: number): void {
    this.#end = end;
    this.#wait(100, 500);
    if (this.time >= end || this.player.finished) return;
    const target = this.#leastTried();
    const isNew = target !== undefined && !this.#tries.has(target.id);
    const roll = this.#random.next(100);
    if (target && roll <= (isNew ? 75 : 30)) this.#use(target);
    else if (roll > 90) this.#drag(this.#anywhere());
    else if (roll > 85) this.player.input({ kind: "move", ...this.#anywhere() });
    else if (roll % 3 === 0) this.#click(this.#anywhere());
    else this.#holdKey();
  }

  #use(target: Target): void {
    const { id, x, y } = target;
    const tries = this.#tries.get(id) ?? 0;
    this.#tries.set(id, tries + 1);
    if (target.isMoveable || (tries > 0 && this.#random.next(4) === 1)) this.#drag({ x, y });
    else this.#click({ x, y });
    if (!target.isEditable) return;
    for (const key of [...this.#pick(WORDS), "return"]) {
      this.#wait(40, 90);
      this.player.input({ kind: "key", key });
    }
  }

  /** Hovers first and holds for a few frames, since many buttons look for the mouse only once a frame. */
  #click(spot: Spot): void {
    this.#press(spot);
    this.player.input({ kind: "up", ...spot });
  }

  #press(spot: Spot): void {
    this.player.input({ kind: "move", ...spot });
    this.#wait(100, 200);
    this.player.input({ kind: "down", ...spot });
    this.#wait(80, 160);
  }

  #drag(from: Spot): void {
    const to = this.#anywhere();
    this.#press(from);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      const along = (start: number, stop: number): number => Math.round(start + (stop - start) * share);
      this.player.input({ kind: "move", x: along(from.x, to.x), y: along(from.y, to.y) });
      this.#wait(40, 100);
    }
    this.player.input({ kind: "up", ...to });
  }

  #holdKey(): void {
    const key = this.#pick(this.#keys.length > 0 && this.#random.next(2) === 1 ? this.#keys : USUAL_KEYS);
    this.player.input({ kind: "keydown", key });
    this.#wait(80, 900);
    this.player.input({ kind: "keyup", key });
  }

  #leastTried(): Target | undefined {
    const targets = this.player.displayList().flatMap((sprite) => this.#targetOn(sprite) ?? []);
    const cost = ({ id }: Target): number => (this.#tries.get(id) ?? 0) + (LEAVING.test(id) ? LEAVING_PENALTY : 0);
    const least = Math.min(...targets.map(cost));
    return targets.length > 0 ? this.#pick(targets.filter((target) => cost(target) === least)) : undefined;
  }

  /** A pixel of the stage where a click would reach the sprite, if it wants clicks. */
  #targetOn(sprite: Channel): Target | undefined {
    const { mouse, keyboard, movie } = this.player;
    const isEditable = keyboard.canEdit(sprite);
    if (!isEditable && !mouse.answers(sprite, [...CLICK_HANDLERS, "mouseenter", "mousewithin"])) return undefined;
    const { width, height } = movie.data.stage;
    const bounds = boundsOf(sprite);
    const [left, top] = [Math.max(0, bounds[0]), Math.max(0, bounds[1])];
    const [right, bottom] = [Math.min(width, bounds[2]) - 1, Math.min(height, bounds[3]) - 1];
    const id = `${movie.data.movieName} ${sprite.number} ${sprite.member?.title}`;
    for (let tries = 0; tries < AIM_TRIES && left <= right && top <= bottom; tries++) {
      const [x, y] = [this.#between(left, right), this.#between(top, bottom)];
      if (mouse.activeSpriteAt(x, y) === sprite) return { id, x, y, isEditable, isMoveable: sprite.moveable };
    }
    return undefined;
  }

  #anywhere(): Spot {
    const { width, height } = this.player.movie.data.stage;
    return { x: this.#between(0, width - 1), y: this.#between(0, height - 1) };
  }

  #wait(least: number, most: number): void {
    const ms = Math.min(this.#between(least, most), this.#end - this.time);
    this.time += ms;
    this.player.advance(ms);
  }

  #between(least: number, most: number): number {
    return Math.round(least) + this.#random.next(Math.round(most - least) + 1) - 1;
  }

  #pick<T>(choices: readonly T[]): T {
    return choices[this.#random.next(choices.length) - 1] as T;
  }
}
