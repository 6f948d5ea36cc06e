import type { MemberOf } from "../../movie/data.ts";
import type { MemberKind } from "../../player/member/kind.ts";
import type { Player } from "../../player/player.ts";
import type { Work } from "../../player/scheduler.ts";
import { change, dataOf, MemberBase } from "../../script/member/member-base.ts";
import { constant, type LingoSymbol, List, symbol, toBoolean, toInteger } from "../../values/index.ts";
import { drawMedia } from "../placeholder/draw.ts";
import { PlaceholderTerms, SoundSwitch } from "../placeholder/terms.ts";
import { busyUntil, playbackOf } from "./playback.ts";
import { VideoFileSprite } from "./sprite.ts";

declare module "../../script/member/member.ts" {
  interface Member extends Omit<VideoTerms, "cuePointNames" | "cuePointTimes"> {}
}

export abstract class VideoTerms extends MemberBase {
  /** Whether a video is seen. */
  get video(): boolean {
    return dataOf<"video">(this).video ?? true;
  }
  set video(enabled: boolean) {
    change(this, { video: toBoolean(enabled) });
  }

  get cuePointNames(): List<string> {
    return new List(dataOf<"video">(this).cuePoints?.map(({ name }) => name) ?? []);
  }

  get cuePointTimes(): List<number> {
    return new List(dataOf<"video">(this).cuePoints?.map(({ time }) => time) ?? []);
  }

  /** The number of a video's tracks. */
  trackCount(): number {
    return dataOf<"video">(this).tracks?.length ?? 0;
  }

  /** What a video's track holds: `#video`, `#sound`, `#text` or `#music`. */
  trackType(track: number): LingoSymbol | undefined {
    const type = dataOf<"video">(this).tracks?.[toInteger(track) - 1];
    return type && symbol(type);
  }
}

export const video: MemberKind = {
  lingoType: ({ data }) => (data as MemberOf<"video">).original ?? "digitalVideo",
  isCentred: true,
  takesAnyTerm: true,
  terms: [PlaceholderTerms, SoundSwitch, VideoTerms],
  spriteTerms: () => VideoFileSprite,
  start: playbackOf,
  onShow({ data }, player) {
    if ((data as MemberOf<"video">).cuePoints)
      player.beforeDraw.set(
        "video cues",
        constant(() => tellOfCues(player)),
      );
  },
  draw(surface, sprite, _member, scene) {
    if (playbackOf(sprite, scene.player).has("video")) drawMedia(surface, sprite, "Video", scene.player);
  },
  busyUntil,
};

function* tellOfCues(player: Player): Work {
  const { messages, channels } = player;
  for (const sprite of channels.sprites) {
    if (sprite.member?.data.type !== "video") continue;
    const playback = playbackOf(sprite, player);
    const { toldCue, cuePoints, loops, rate } = playback;
    const latest = playback.cueAt(playback.position);
    playback.toldCue = latest;
    const numbers = cuePoints.map((_, index) => index + 1);
    const wrapped = latest < toldCue && loops ? [...numbers.slice(toldCue), ...numbers.slice(0, latest)] : [];
    for (const number of rate < 0 ? [] : [...wrapped, ...numbers.slice(toldCue, latest)]) {
      yield* messages.toAll(
        messages.event("cuePassed", undefined, [sprite.number, number, cuePoints[number - 1]?.name]),
      );
    }
  }
}
