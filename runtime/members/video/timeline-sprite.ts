import { notePoll } from "../../player/running.ts";
import { TICK } from "../../player/scheduler.ts";
import { channelOf, playerOf, SpriteBase } from "../../script/sprite/sprite-base.ts";
import type { Numeric } from "../../values/index.ts";
import { toNumber } from "../../values/index.ts";
import { playbackOf, type VideoPlayback } from "./playback.ts";

/** The terms of a video's timeline, which a placeholder's sprite has too. */
export abstract class VideoSprite extends SpriteBase {
  /**
   * How many ticks into the video it is.
   * @polls
   * @range clock
   */
  get movieTime(): number {
    notePoll();
    return Math.round(playback(this).position / TICK);
  }
  set movieTime(ticks: number) {
    playback(this).position = toNumber(ticks) * TICK;
  }

  /**
   * How many milliseconds into the video it is.
   * @polls
   * @range clock
   */
  get currentTime(): number {
    notePoll();
    return Math.round(playback(this).position);
  }
  set currentTime(milliseconds: number) {
    playback(this).position = toNumber(milliseconds);
  }

  /**
   * 1 plays it, 0 stops it and -1 plays it backwards. It becomes 0 at the end, unless it loops.
   * @polls
   */
  get movieRate(): Numeric {
    notePoll();
    return playback(this).rate;
  }
  set movieRate(rate: Numeric) {
    playback(this).rate = toNumber(rate);
  }

  /**
   * The same as `movieRate`.
   * @polls
   */
  get playRate(): Numeric {
    notePoll();
    return playback(this).rate;
  }
  set playRate(rate: Numeric) {
    playback(this).rate = toNumber(rate);
  }

  /**
   * The tick at which it stops.
   * @range clock
   */
  get stopTime(): number {
    return Math.round(playback(this).end / TICK);
  }
  set stopTime(ticks: number) {
    playback(this).end = Math.max(0, toNumber(ticks) * TICK);
  }

  /**
   * The video's length in ticks.
   * @range clock
   */
  get duration(): number {
    return Math.round((playback(this).data.duration ?? 0) / TICK);
  }
}

export function playback(sprite: SpriteBase): VideoPlayback {
  return playbackOf(channelOf(sprite), playerOf(sprite));
}
