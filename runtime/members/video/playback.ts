import type { MemberOf, TempoCell } from "../../movie/data.ts";
import type { Player } from "../../player/player.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { Timeline, timelineIn } from "../placeholder/timeline.ts";

type Video = MemberOf<"video">;

export const FULL_VOLUME = 255;

export class VideoPlayback extends Timeline {
  volume = FULL_VOLUME;
  readonly disabledTracks = new Set<number>();
  /** The latest cue point that scripts have been told of. */
  toldCue = 0;

  get cuePoints(): NonNullable<Video["cuePoints"]> {
    return (this.member.data as Video).cuePoints ?? [];
  }

  get tracks(): NonNullable<Video["tracks"]> {
    return (this.member.data as Video).tracks ?? [];
  }

  /** The number of the last cue point at or before a place, or 0. */
  cueAt(position: number): number {
    return this.cuePoints.findLastIndex(({ time }) => time <= position) + 1;
  }

  /** Whether it is seen, or heard. */
  has(kind: "video" | "sound"): boolean {
    const isOn = (track: string, index: number): boolean => track === kind && !this.disabledTracks.has(index + 1);
    return (this.member.data as Video)[kind] !== false && this.tracks.some(isOn);
  }
}

export function playbackOf(channel: Channel, player: Player): VideoPlayback {
  return timelineIn(channel, player, VideoPlayback);
}

/** When the tempo channel's wait for a video ends. There is no waiting for one that is stopped. */
export function busyUntil(sprite: Channel, player: Player, { waitForCue }: TempoCell, enteredAt: number): number {
  // A Flash movie's placeholder has a timeline of its own kind, and no cue points.
  const timeline = sprite.kindState instanceof Timeline ? sprite.kindState : playbackOf(sprite, player);
  const { rate, start, end } = timeline;
  const times = ((sprite.member?.data as Video | undefined)?.cuePoints ?? []).map(({ time }) => timeline.timeAt(time));
  const cueTime = waitForCue === "next" ? times.find((time) => time > enteredAt) : times[(waitForCue ?? 0) - 1];
  return rate === 0 ? 0 : (cueTime ?? timeline.timeAt(rate < 0 ? start : end));
}
