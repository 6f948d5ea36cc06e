import { notePoll } from "../../player/running.ts";
import { channelOf, SpriteBase } from "../../script/sprite/sprite-base.ts";
import { toInteger, toText } from "../../values/index.ts";
import { DEFAULT_FRAME_RATE } from "../placeholder/terms.ts";
import { type Timed, timelineOf } from "../placeholder/timeline.ts";

/** The terms of a Flash movie's timeline, which a placeholder's sprite has too. */
export abstract class FlashSprite extends SpriteBase {
  /**
   * The frame of the Flash movie that it has come to.
   * @polls
   */
  get frame(): number {
    notePoll();
    const { position, data } = timelineOf(this);
    // The small addition keeps the start of a frame from rounding down.
    return Math.min(Math.floor(position / frameLength(data) + 1e-6) + 1, data.frameCount ?? 1);
  }
  set frame(frame: number) {
    const timeline = timelineOf(this);
    timeline.position = (toInteger(frame) - 1) * frameLength(timeline.data);
  }

  /**
   * Whether it is playing.
   * @polls
   */
  get playing(): boolean {
    notePoll();
    return timelineOf(this).rate !== 0;
  }

  /** Plays it: from where it is, or from the start if it has ended. */
  play(): void {
    const timeline = timelineOf(this);
    if (timeline.position === timeline.end) timeline.position = 0;
    timeline.rate = 1;
  }

  /** Stops it where it is. */
  stop(): void {
    timelineOf(this).rate = 0;
  }

  /** The same as `stop`. */
  hold(): void {
    timelineOf(this).rate = 0;
  }

  /** Goes to its first frame. */
  rewind(): void {
    timelineOf(this).position = 0;
  }

  /** Plays it from a frame or a label. */
  goToFrame(target: number | string): void {
    const timeline = timelineOf(this);
    const frame = typeof target === "string" ? frameLabelled(this, target) : toInteger(target);
    if (frame > 0) timeline.position = (frame - 1) * frameLength(timeline.data);
    timeline.rate = 1;
  }

  /** The frame that has a label, or 0. */
  findLabel(label: string): number {
    return frameLabelled(this, toText(label));
  }

  /** The label of a frame, or "". */
  getFrameLabel(frame: number): string {
    return labelsOf(this).find(([, at]) => at === toInteger(frame))?.[0] ?? "";
  }
}

function frameLength({ frameRate = DEFAULT_FRAME_RATE }: Timed): number {
  return 1000 / frameRate;
}

function labelsOf(sprite: SpriteBase): [label: string, frame: number][] {
  return Object.entries((channelOf(sprite).member?.data as Timed | undefined)?.labels ?? {});
}

function frameLabelled(sprite: SpriteBase, wanted: string): number {
  return labelsOf(sprite).find(([label]) => label.toLowerCase() === wanted.toLowerCase())?.[1] ?? 0;
}
