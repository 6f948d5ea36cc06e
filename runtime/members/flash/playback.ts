/**
 * A Flash sprite, as the player knows it. The Flash player itself runs only in a page, so whatever Lingo learns from
 * it is recorded, and a run without it takes its answers from the recording, or else from the plain timeline.
 */

import type { MemberOf } from "../../movie/data.ts";
import type { Player } from "../../player/player.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { allocate, OBJECT_BYTES } from "../../values/index.ts";
import { DEFAULT_FRAME_RATE } from "../placeholder/terms.ts";
import { Timeline, timelineIn } from "../placeholder/timeline.ts";
import { Answers } from "./answers.ts";

export type FlashValue = string | number | boolean | undefined;

/** A Flash player that is running one sprite's movie. A value is given as its type, a colon and its text. */
export interface FlashEngine {
  /** Such as "12 playing" or "3 stopped". */
  progress(): string;
  /** Goes to a frame, if one is given, and then plays or stops. */
  move(frame: number | undefined, plays: boolean): void;
  get(path: string): string;
  set(path: string, value: FlashValue): void;
  call(object: string, method: string, args: readonly FlashValue[]): string;
  callFrame(frame: string): void;
  /** What is at a place in the sprite's box, each way from 0 to 1, as `hitTest` names it. */
  hit(across: number, down: number): string;
}

export const NO_VALUE = "undefined:";

export class FlashPlayback extends Timeline {
  /** A page sets this once its Flash player is ready. */
  engine: FlashEngine | undefined;
  /** What a Flash player that starts late must catch up with. */
  wasMoved = false;
  readonly variables = new Map<string, FlashValue>();
  /** The latest answer to each question, which is the guess at the next. */
  private readonly known = new Map<string, string>();

  /** What a script has set for this sprite alone. */
  readonly own: Partial<MemberOf<"flash">> = {};

  get settings(): MemberOf<"flash"> {
    return { ...(this.member.data as MemberOf<"flash">), ...this.own };
  }

  /** A movie of one frame has nowhere to go, and so is never playing. */
  override get end(): number {
    return this.data.frameCount === 1 ? 0 : super.end;
  }

  get frameLength(): number {
    return 1000 / (this.data.frameRate ?? DEFAULT_FRAME_RATE);
  }

  /** By the timeline alone. The small addition keeps the start of a frame from rounding down. */
  get frame(): number {
    return Math.min(Math.floor(this.position / this.frameLength + 1e-6) + 1, this.data.frameCount ?? 1);
  }

  /** Brings the timeline in line with what the Flash movie's own scripts have done. */
  follow(sprite: number): this {
    const guess = `${this.frame} ${this.rate ? "playing" : "stopped"}`;
    const answer = this.player.part(Answers).ask(sprite, guess, this.engine?.progress());
    if (answer !== guess) this.place(Number.parseInt(answer, 10) || 1, answer.endsWith("playing"));
    return this;
  }

  move(frame: number | undefined, plays: boolean): void {
    this.wasMoved = true;
    this.place(frame, plays);
    this.engine?.move(frame, plays);
  }

  ask(sprite: number, question: string, firstGuess: string, live: (engine: FlashEngine) => string): string {
    const guess = this.known.get(question) ?? firstGuess;
    const answer = this.player.part(Answers).ask(sprite, guess, this.engine && live(this.engine));
    this.known.set(question, answer);
    return answer;
  }

  set(path: string, value: FlashValue): void {
    allocate(OBJECT_BYTES + 2 * `${path}${value}`.length);
    this.variables.set(path, value);
    this.known.set(path, `${typeof value}:${value ?? ""}`);
    this.engine?.set(path, value);
  }

  private place(frame: number | undefined, plays: boolean): void {
    if (frame !== undefined) this.position = (frame - 1) * this.frameLength;
    this.rate = plays ? 1 : 0;
  }
}

export function playbackOf(channel: Channel, player: Player): FlashPlayback {
  return timelineIn(channel, player, FlashPlayback);
}
