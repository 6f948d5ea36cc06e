import { TICK } from "../../player/scheduler.ts";
import { SpriteBase } from "../../script/sprite/sprite-base.ts";
import type { Numeric } from "../../values/index.ts";
import { toNumber } from "../../values/index.ts";
import { timelineOf } from "./timeline.ts";

/** The terms of a video's sprite. The video is not drawn or heard. */
export abstract class VideoSprite extends SpriteBase {
  /**
   * How many ticks into the video it is.
   * @polls
   * @range clock
   */
  get movieTime(): number {
    return Math.round(timelineOf(this).position / TICK);
  }
  set movieTime(ticks: number) {
    timelineOf(this).position = toNumber(ticks) * TICK;
  }

  /**
   * How many milliseconds into the video it is.
   * @polls
   * @range clock
   */
  get currentTime(): number {
    return Math.round(timelineOf(this).position);
  }
  set currentTime(milliseconds: number) {
    timelineOf(this).position = toNumber(milliseconds);
  }

  /**
   * 1 plays it, 0 stops it and -1 plays it backwards. It becomes 0 at the end.
   * @polls
   */
  get movieRate(): Numeric {
    return timelineOf(this).rate;
  }
  set movieRate(rate: Numeric) {
    timelineOf(this).rate = toNumber(rate);
  }

  /**
   * The same as `movieRate`.
   * @polls
   */
  get playRate(): Numeric {
    return timelineOf(this).rate;
  }
  set playRate(rate: Numeric) {
    timelineOf(this).rate = toNumber(rate);
  }

  /**
   * The tick at which it stops.
   * @range clock
   */
  get stopTime(): number {
    return Math.round(timelineOf(this).end / TICK);
  }
  set stopTime(ticks: number) {
    timelineOf(this).end = Math.max(0, toNumber(ticks) * TICK);
  }

  /**
   * The video's length in ticks.
   * @range clock
   */
  get duration(): number {
    return Math.round((timelineOf(this).data.duration ?? 0) / TICK);
  }
}
