import type { CastMember } from "../../player/member/cast.ts";
import { notePoll } from "../../player/running.ts";
import { channelOf, playerOf, SpriteBase } from "../../script/sprite/sprite-base.ts";
import { toNumber } from "../../values/index.ts";
import { type Stream, streamOf } from "./stream.ts";

const stream = (sprite: SpriteBase): Stream => streamOf(channelOf(sprite).member as CastMember, playerOf(sprite));

export abstract class StreamSprite extends SpriteBase {
  /**
   * How many milliseconds into its Shockwave audio it is.
   * @polls
   */
  get currentTime(): number {
    notePoll();
    return Math.round(stream(this).position);
  }
  set currentTime(ms: number) {
    stream(this).seek(toNumber(ms));
  }
}
