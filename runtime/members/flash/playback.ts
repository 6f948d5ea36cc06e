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
  /** Runs the frames that are due at the rate so far, and counts time from now. */
  retime(): void;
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

/** Frames a second. A rate of 0 would have no frame length. */
const STANDSTILL = 1e-6;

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

  /** In milliseconds. It stays as it is until `retime`, so that the timeline's position keeps its meaning. */
  frameLength = this.wantedFrameLength;

  get settings(): MemberOf<"flash"> {
    return { ...(this.member.data as MemberOf<"flash">), ...this.own };
  }

  /** A movie of one frame has nowhere to go, and so is never playing. */
  override get end(): number {
    const { frameCount = 1 } = this.data;
    return frameCount === 1 ? 0 : frameCount * this.frameLength;
  }

  /** One with ActionScript may stop itself unseen, and a script that waits for its end must get there. */
  override get loops(): boolean {
    const { loop = false, hasActions = true } = this.settings;
    return loop && !hasActions && this.end > 0;
  }

  private get wantedFrameLength(): number {
    const { playbackMode = "normal", frameRate: normal, fixedRate: fixed } = this.settings;
    const rates = { normal, fixed, lockStep: this.player.playhead.tempo.rate };
    return 1000 / Math.max(rates[playbackMode] ?? DEFAULT_FRAME_RATE, STANDSTILL);
  }

  /** Goes on from the same frame, at the rate that its settings now give. */
  retime(): void {
    if (this.wantedFrameLength === this.frameLength) return;
    const { frame, rate } = this;
    this.engine?.retime();
    [this.frameLength, this.wasMoved] = [this.wantedFrameLength, true];
    this.place(frame, rate !== 0);
  }

  /** By the timeline alone. The small addition keeps the start of a frame from rounding down. */
  get frame(): number {
    return Math.min(Math.floor(this.position / this.frameLength + 1e-6) + 1, this.data.frameCount ?? 1);
  }

  /** Brings the timeline in line with what the Flash movie's own scripts have done. */
  follow(sprite: number): this {
    // In lock step, the tempo may have changed.
    this.retime();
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
