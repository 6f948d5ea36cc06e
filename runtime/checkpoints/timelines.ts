/**
 * A page keeps a Flash player or a video for each timeline, and those cannot be taken back in time. So a player that
 * is put back gets copies of its timelines, and the page starts afresh for those, as it does for a new player.
 */
import type { FlashPlayback } from "../members/flash/playback.ts";
import { FlashObject } from "../members/flash/variables.ts";
import { Timeline } from "../members/placeholder/timeline.ts";
import { Channel } from "../player/sprite/channel.ts";
import { PRIVATE_STATE } from "../values/index.ts";

const unfollowed = { picture: undefined, isFollowed: undefined, engine: undefined };

export type TimelineHolder = Channel | FlashObject;

export function holdsTimeline(target: object): target is TimelineHolder {
  return target instanceof Channel ? target.kindState instanceof Timeline : target instanceof FlashObject;
}

export function renewTimelines(holders: readonly TimelineHolder[]): void {
  const copies = new Map<Timeline, Timeline>();
  const renewed = <T extends Timeline>(timeline: T): T => {
    if (!copies.has(timeline))
      copies.set(timeline, Object.assign(Object.create(Object.getPrototypeOf(timeline)), timeline, unfollowed));
    return copies.get(timeline) as T;
  };
  for (const holder of holders) {
    if (holder instanceof Channel) holder.kindState = renewed(holder.kindState as Timeline);
    else holder[PRIVATE_STATE] = [renewed(holder[PRIVATE_STATE][0] as FlashPlayback)];
  }
}
