import type { MemberOf } from "../../movie/data.ts";
import { channelOf, playerOf, type SpriteBase } from "../../script/sprite/sprite-base.ts";
import { DEFAULT_FRAME_RATE } from "./terms.ts";

/** How far a Flash movie or a video has played. It never loops, so that a script that waits for its end gets there. */
export class Timeline {
  private from = 0;
  private speed: number;

  constructor(
    private readonly clock: { readonly now: number },
    readonly data: MemberOf<"placeholder">,
    /** In milliseconds, as its position is. */
    public end: number,
    private since: number,
  ) {
    this.speed = data.pausedAtStart ? 0 : 1;
  }

  get position(): number {
    return Math.max(0, Math.min(this.from + (this.clock.now - this.since) * this.speed, this.end));
  }
  set position(milliseconds: number) {
    [this.speed, this.from, this.since] = [this.rate, milliseconds, this.clock.now];
  }

  /** 0 once it has come to the end that it was heading for. */
  get rate(): number {
    return this.position === (this.speed < 0 ? 0 : this.end) ? 0 : this.speed;
  }
  set rate(rate: number) {
    [this.from, this.since, this.speed] = [this.position, this.clock.now, rate];
  }
}

export function timelineOf(sprite: SpriteBase): Timeline {
  const channel = channelOf(sprite);
  const data = channel.member?.data as MemberOf<"placeholder">;
  const { frameCount = 1, frameRate = DEFAULT_FRAME_RATE, duration = (frameCount * 1000) / frameRate } = data;
  channel.kindState ??= new Timeline(playerOf(sprite).scheduler, data, duration, channel.shownAt);
  return channel.kindState as Timeline;
}
