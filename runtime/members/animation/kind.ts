import type { MemberOf } from "../../movie/data.ts";
import type { Raster } from "../../movie/raster.ts";
import type { MemberKind } from "../../player/member/kind.ts";
import type { Player } from "../../player/player.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { oneOf } from "../../script/coercions.ts";
import { change, dataOf, MemberBase } from "../../script/member/member-base.ts";
import { PortraitTerms } from "../../script/member/portrait-terms.ts";
import { channelOf, playerOf, SpriteBase } from "../../script/sprite/sprite-base.ts";
import { type LingoSymbol, symbol, toInteger } from "../../values/index.ts";

declare module "../../script/member/member.ts" {
  interface Member extends AnimationTerms {}
}

type Animation = MemberOf<"animation">;

const DEFAULT_RATE = 15;

export abstract class AnimationTerms extends MemberBase {
  /** What times an animated GIF: `#normal` its own delays, `#lockStep` the movie's frames, `#fixed` its `fixedRate`. */
  get playBackMode(): LingoSymbol {
    return symbol(dataOf<"animation">(this).playBackMode ?? "normal");
  }
  set playBackMode(mode: LingoSymbol) {
    change(this, { playBackMode: oneOf("mode", mode, ["normal", "lockStep", "fixed"]) });
  }

  /** An animated GIF's frames a second, in the `#fixed` mode. */
  get fixedRate(): number {
    return dataOf<"animation">(this).fixedRate ?? DEFAULT_RATE;
  }
  set fixedRate(rate: number) {
    change(this, { fixedRate: Math.max(1, Math.min(toInteger(rate), 999)) });
  }
}

/** What a script has done to a sprite's progress, in the units of `elapsed`. */
interface Progress {
  readonly lost: number;
  readonly heldAt?: number;
}

export abstract class AnimationSprite extends SpriteBase {
  /** Holds an animated GIF at its frame. */
  pause(): void {
    channelOf(this).kindState = { lost: 0, heldAt: progressOf(channelOf(this), playerOf(this)) };
  }

  /** Lets an animated GIF go on. */
  resume(): void {
    const [sprite, player] = [channelOf(this), playerOf(this)];
    sprite.kindState = { lost: elapsed(sprite, player) - progressOf(sprite, player) };
  }

  /** Takes an animated GIF back to its first frame. */
  rewind(): void {
    const sprite = channelOf(this);
    const isHeld = (sprite.kindState as Progress | undefined)?.heldAt !== undefined;
    sprite.kindState = { lost: elapsed(sprite, playerOf(this)), heldAt: isHeld ? 0 : undefined };
  }
}

export const animation: MemberKind = {
  lingoType: () => "animGif",
  isCentred: true,
  isAnimated: true,
  terms: [AnimationTerms, PortraitTerms],
  spriteTerms: () => AnimationSprite,
  measure: ({ data }) => data as Animation,
  rasterOf(sprite, member, player) {
    const data = member.data as Animation;
    const index = frameAt(data, progressOf(sprite, player));
    member.kindState ??= [];
    const frames = member.kindState as Raster[];
    frames[index] ??= cutOut(player.movie.pictures.get(data.file) as Raster, data, index);
    return frames[index];
  },
};

/** In frames of the movie, or else in milliseconds. */
function elapsed({ member, memberSince, shownAt }: Channel, { playhead, scheduler }: Player): number {
  const isLocked = (member?.data as Animation | undefined)?.playBackMode === "lockStep";
  return isLocked ? playhead.visit - memberSince : scheduler.now - shownAt;
}

function progressOf(sprite: Channel, player: Player): number {
  const { lost = 0, heldAt } = (sprite.kindState ?? {}) as Partial<Progress>;
  return heldAt ?? Math.max(0, elapsed(sprite, player) - lost);
}

function frameAt({ delays, playBackMode = "normal", fixedRate = DEFAULT_RATE }: Animation, progress: number): number {
  if (playBackMode === "lockStep") return Math.floor(progress) % delays.length;
  if (playBackMode === "fixed") return Math.floor((progress * fixedRate) / 1000) % delays.length;
  let left = progress % delays.reduce((sum, delay) => sum + delay);
  const isShowing = (delay: number): boolean => {
    left -= delay;
    return left < 0;
  };
  return Math.max(0, delays.findIndex(isShowing));
}

function cutOut(sheet: Raster, { width, height }: Animation, index: number): Raster {
  const rows = Math.max(1, Math.floor(sheet.height / height));
  const corner = (index % rows) * height * sheet.width + Math.floor(index / rows) * width;
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    const start = (corner + y * sheet.width) * 4;
    data.set(sheet.data.subarray(start, start + width * 4), y * width * 4);
  }
  return { width, height, data };
}
