import type { Player } from "../player.ts";
import type { Work } from "../scheduler.ts";

/** A pixel of the stage, or a pixel that lands on a sprite. Sprite 0 is anywhere that no sprite takes the click. */
export type Place = { readonly x: number; readonly y: number } | { readonly sprite: number };

export type PointerAction = "click" | "down" | "up" | "move" | "rightclick" | "rightdown" | "rightup";

/** The answer to a network request. `status` is 0, or one of Director's error numbers. */
export interface Response {
  readonly kind: "response";
  readonly id: number;
  readonly status: number;
  readonly text: string;
}

/** What a sprite's Flash movie told Lingo: the answer to the question of this number, or else a getURL's address. */
export interface FlashInput {
  readonly kind: "flash";
  readonly sprite: number;
  readonly answer?: number;
  readonly text: string;
}

/** Everything that reaches a player from outside. Its seed, its preferences and these decide a run. */
export type Input =
  /** `pointer` tells the fingers of a multi-touch apart. */
  | ({ readonly kind: PointerAction; readonly pointer?: number } & Place)
  /** The press was taken away, as when a touch turns into a scroll, or the pointer left the stage. */
  | { readonly kind: "cancel"; readonly pointer?: number }
  /** A character, or a name such as "space", "return" or "left". */
  | { readonly kind: "key" | "keydown" | "keyup"; readonly key: string }
  /** The host changed a value that `externalParamValue` reads, or another copy of the movie changed a preference. */
  | { readonly kind: "param" | "pref"; readonly name: string; readonly value: string }
  /** The host had no room, at this one of the movie's attempts to save. They count from 1. */
  | { readonly kind: "unsaved"; readonly attempt: number }
  | Response
  | FlashInput
  /** Lingo from the Message window. */
  | { readonly kind: "command"; readonly text: string };

export type TimedInput = Input & { readonly t: number };

/** A recording that a host keeps and plays in itself, as the study page does. */
export interface Tape {
  readonly inputs: readonly TimedInput[];
  /** Whether some of its inputs are still to be played. */
  hasFuture(): boolean;
  /** Adds an input that the player has taken already. */
  add(input: TimedInput): void;
}

/** Events beyond this many, made while a handler blocks, are dropped, as an operating system would drop them. */
const LONGEST_QUEUE = 64;

/** The mouse and the keys change state at once, so a waiting handler sees them; their events wait for the frame. */
export class InputQueue {
  /** Counts clicks and key presses as they are delivered, for a tempo that waits for one. */
  presses = 0;
  private readonly queue: Work[] = [];

  constructor(private readonly player: Player) {}

  get pending(): boolean {
    return this.queue.length > 0;
  }

  enqueue(event: Work): void {
    if (this.queue.push(event) > LONGEST_QUEUE) this.queue.shift();
  }

  *deliver(): Work {
    for (let event = this.queue.shift(); event && this.player.playhead.playing; event = this.queue.shift())
      yield* event;
  }

  flush(): void {
    this.queue.length = 0;
  }

  notePress(): void {
    this.presses++;
    this.player.timeouts.idleSince = this.player.scheduler.now;
  }
}
