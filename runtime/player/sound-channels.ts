import type { SoundSpan } from "../movie/data.ts";
import { limits } from "../movie/limits.ts";
import { LingoError, type LingoObject } from "../values/index.ts";
import type { CastMember } from "./cast.ts";
import type { Player } from "./player.ts";

export const FULL_VOLUME = 255;

/** One playing of a sound. A page reads these and makes the noise; the player only keeps the time. */
export interface Playback {
  readonly member: CastMember;
  readonly startedAt: number;
  readonly loop: boolean;
  readonly endsAt: number;
}

export class Voice {
  facade: LingoObject | undefined;
  /** The last sound started and not stopped. It may have run out since. */
  playback: Playback | undefined;
  volume = FULL_VOLUME;
  /** While a script's sound plays, the score's does not. */
  puppet = false;
  span: SoundSpan | undefined;

  constructor(readonly number: number) {}

  get busyUntil(): number {
    return this.playback?.endsAt ?? 0;
  }
}

export class SoundChannels {
  readonly voices = Array.from({ length: limits.soundChannels }, (_, index) => new Voice(index + 1));
  /** `the soundEnabled`. */
  enabled = true;
  /** `the soundLevel`, from 0 to 7. */
  level = 7;

  constructor(private readonly player: Player) {}

  get(number: number): Voice {
    const voice = this.voices[number - 1];
    if (!voice)
      throw new LingoError(`There is no sound channel ${number}: they run from 1 to ${limits.soundChannels}.`);
    return voice;
  }

  isBusy(voice: Voice): boolean {
    return !this.player.scheduler.reached(voice.busyUntil);
  }

  play(voice: Voice, member: CastMember): void {
    const { player } = this;
    const { data } = member;
    if (data.type !== "sound") throw new LingoError(`Member "${member.title}" is not a sound.`);
    const startedAt = player.scheduler.now;
    const loop = data.loop ?? false;
    const length = loop ? Number.POSITIVE_INFINITY : (data.tone?.ms ?? data.duration ?? 0);
    voice.playback = { member, startedAt, loop, endsAt: startedAt + length };
    if (player.observed) player.report({ kind: "sound", member: member.title, soundChannel: voice.number });
  }

  stopAll(): void {
    for (const voice of this.voices) voice.playback = undefined;
  }

  /** A sound in the score starts with its span, and stops with it. */
  followScore(): void {
    const { score, cast, frame } = this.player;
    for (const number of score.sounds.channels) {
      const voice = this.get(number);
      const span = score.sounds.at(number, frame);
      if (span === voice.span || (voice.puppet && this.isBusy(voice))) continue;
      voice.span = span;
      voice.puppet = false;
      voice.playback = undefined;
      if (span) this.play(voice, cast.get(span.member));
    }
  }
}
