import type { MemberOf } from "../../movie/data.ts";
import type { CastMember } from "../../player/member/cast.ts";
import type { Player } from "../../player/player.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { channelOf, playerOf, type SpriteBase } from "../../script/sprite/sprite-base.ts";
import { HOST_FIELDS } from "../../values/index.ts";
import { DEFAULT_FRAME_RATE } from "./terms.ts";

/** What a placeholder has in common with the Flash movie or the video that it stands for. */
export type Timed = Omit<MemberOf<"placeholder">, "type" | "original"> & { readonly type: string };

/** How far a sprite's Flash movie or video has played, in milliseconds of its own. */
export class Timeline {
  start = 0;
  /** What a page shows for it. Nothing in Node. */
  picture: CanvasImageSource | undefined;
  /** Whether a page is showing it, or is about to. Nothing until a page has seen it. */
  isFollowed: boolean | undefined;
  private from = 0;
  private speed: number;
  private stop: number | undefined;

  constructor(
    protected readonly player: Player,
    readonly member: CastMember,
    private since: number,
  ) {
    this.speed = this.data.pausedAtStart ? 0 : 1;
  }

  get [HOST_FIELDS](): string[] {
    return ["picture", "isFollowed", "engine"];
  }

  get data(): Timed {
    return this.member.data as Timed;
  }

  get end(): number {
    const { frameCount = 1, frameRate = DEFAULT_FRAME_RATE, duration = (frameCount * 1000) / frameRate } = this.data;
    return Math.min(this.stop ?? duration, duration || Number.POSITIVE_INFINITY);
  }
  set end(milliseconds: number) {
    [this.from, this.since, this.speed] = [this.position, this.player.scheduler.now, this.rate];
    this.stop = milliseconds;
  }

  /** A placeholder does not. Its own scripts may stop it unseen, and a script that waits for that must get there. */
  get loops(): boolean {
    return this.data.type === "video" && this.data.loop === true && this.end > this.start;
  }

  get position(): number {
    const { start, end } = this;
    const reached = this.from + (this.player.scheduler.now - this.since) * this.speed;
    if (!this.loops || this.speed === 0) return Math.max(start, Math.min(reached, end));
    const length = end - start;
    return start + ((((reached - start) % length) + length) % length);
  }
  set position(milliseconds: number) {
    [this.speed, this.from, this.since] = [this.rate, milliseconds, this.player.scheduler.now];
  }

  /** 0 once it has come to the end that it was heading for. */
  get rate(): number {
    return !this.loops && this.position === (this.speed < 0 ? this.start : this.end) ? 0 : this.speed;
  }
  set rate(rate: number) {
    [this.from, this.since, this.speed] = [this.position, this.player.scheduler.now, rate];
  }

  /** When, on the movie's clock, it first comes to a place from where it was last put. Never, if it is stopped. */
  timeAt(position: number): number {
    return this.speed === 0 ? Number.POSITIVE_INFINITY : this.since + (position - this.from) / this.speed;
  }
}

type TimelineClass<T> = new (player: Player, member: CastMember, since: number) => T;

export function timelineIn<T extends Timeline>(channel: Channel, player: Player, Kind: TimelineClass<T>): T {
  // A script can make the member another kind while its sprite stays.
  if (!(channel.kindState instanceof Kind))
    channel.kindState = new Kind(player, channel.member as CastMember, channel.shownAt);
  return channel.kindState as T;
}

export function timelineOf(sprite: SpriteBase): Timeline {
  return timelineIn(channelOf(sprite), playerOf(sprite), Timeline);
}
