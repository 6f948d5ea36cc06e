import type { SoundSpan } from "../../movie/data.ts";
import { limits } from "../../movie/limits.ts";
import { constant, LingoError, type LingoObject, symbol } from "../../values/index.ts";
import type { CastMember } from "../member/cast.ts";
import type { Player } from "../player.ts";
import type { Work } from "../scheduler.ts";

export const FULL_VOLUME = 255;

/** One playing of a sound. A page reads these and makes the noise; the player only keeps the time. */
export interface Playback {
  readonly member: CastMember;
  readonly startedAt: number;
  readonly loop: boolean;
  readonly endsAt: number;
  /** How many milliseconds into the sound it starts. */
  readonly from?: number;
  readonly rate?: number;
}

/** What decides the sound that follows another. */
export interface Sequence {
  after(ended: Playback): Playback | undefined;
  clear(): void;
}

export class Voice {
  facade: LingoObject | undefined;
  /** The last sound started and not stopped. It may have run out since. */
  playback: Playback | undefined;
  sequence: Sequence | undefined;
  /** Sounds that the sequence has started, and that the trace has yet to hear of. */
  readonly started: CastMember[] = [];
  /** The volume, or where a fade is taking it. */
  volume = FULL_VOLUME;
  fade: { readonly from: number; readonly startedAt: number; readonly length: number } | undefined;
  /** The volume before a fade out, which the next sound gets back. */
  volumeBeforeFade: number | undefined;
  /** When its sound began, put off by any pauses since. */
  begunAt = 0;
  /** From -100, the left, to 100. */
  pan = 0;
  /** While a script's sound plays, the score's does not. */
  puppet = false;
  span: SoundSpan | undefined;

  constructor(readonly number: number) {}

  get busyUntil(): number {
    return this.playback?.endsAt ?? 0;
  }

  volumeAt(time: number): number {
    const { fade, volume } = this;
    if (!fade || time >= fade.startedAt + fade.length) return volume;
    return Math.round(fade.from + ((volume - fade.from) * (time - fade.startedAt)) / fade.length);
  }

  endFadeOut(): void {
    if (this.volumeBeforeFade === undefined) return;
    [this.volume, this.fade, this.volumeBeforeFade] = [this.volumeBeforeFade, undefined, undefined];
  }

  stop(): void {
    this.playback = undefined;
    this.sequence?.clear();
  }
}

export function durationOf({ data }: CastMember): number {
  return data.type === "sound" ? (data.tone?.ms ?? data.duration ?? 0) : 0;
}

/** The sound that is heard when a member is played. It is the member itself, unless that only stands for one. */
export function soundOf(member: CastMember, player: Player): CastMember {
  const { kind, title, number } = member;
  if (!kind.sound && number > 0) player.tolerate(`Member "${title}" is not a sound.`);
  return kind.sound?.(member, player) ?? member;
}

export class SoundChannels {
  readonly voices = Array.from({ length: limits.soundChannels }, (_, index) => new Voice(index + 1));
  /** `the soundEnabled`. */
  enabled = true;
  /** `the soundLevel`, from 0 to 7. */
  level = 7;
  private cuesToldAt = 0;

  constructor(private readonly player: Player) {}

  get(number: number): Voice {
    const voice = this.voices[number - 1];
    if (!voice)
      throw new LingoError(`There is no sound channel ${number}: they run from 1 to ${limits.soundChannels}.`);
    return voice;
  }

  /** Also moves the channel on to whatever follows a sound that has ended. */
  isBusy(voice: Voice): boolean {
    const { scheduler } = this.player;
    while (voice.sequence && voice.playback && scheduler.reached(voice.playback.endsAt)) {
      voice.playback = voice.sequence.after(voice.playback);
    }
    return !scheduler.reached(voice.busyUntil);
  }

  play(voice: Voice, played: CastMember, from = 0): void {
    const member = soundOf(played, this.player);
    const startedAt = this.player.scheduler.now;
    const length = durationOf(member) - from;
    const loop = member.data.type === "sound" && member.data.loop === true;
    this.reportStarts(voice);
    voice.stop();
    voice.endFadeOut();
    voice.begunAt = startedAt;
    voice.playback = { member, startedAt, from, loop, endsAt: loop ? Number.POSITIVE_INFINITY : startedAt + length };
    voice.started.push(member);
    this.reportStarts(voice);
  }

  reportStarts(voice: Voice): void {
    this.isBusy(voice);
    for (const member of voice.started.splice(0)) {
      this.player.report({ kind: "sound", member: member.title, soundChannel: voice.number });
      this.listenForCues(member);
    }
  }

  stopAll(): void {
    for (const voice of this.voices) voice.stop();
  }

  /** How many milliseconds into its sound a channel is. */
  position({ startedAt, from = 0, rate = 1, loop, member }: Playback): number {
    const position = from + (this.player.scheduler.now - startedAt) * rate;
    return loop ? position % (durationOf(member) || 1) : position;
  }

  private listenForCues({ data }: CastMember): void {
    if (data.type === "sound" && data.cuePoints)
      this.player.beforeDraw.set(
        "cuePassed",
        constant(() => this.tellOfCues()),
      );
  }

  private *tellOfCues(): Work {
    const { messages, scheduler } = this.player;
    const since = this.cuesToldAt;
    this.cuesToldAt = scheduler.now;
    for (const { playback, number } of this.voices) {
      const data = playback?.member.data;
      if (!playback || data?.type !== "sound") continue;
      for (const [index, { name, time }] of (data.cuePoints ?? []).entries()) {
        const { startedAt, from = 0, rate = 1, loop, member } = playback;
        const [first, pass] = [startedAt + (time - from) / rate, durationOf(member) / rate || 1];
        const due = loop ? first + Math.max(0, Math.ceil((Math.max(since, startedAt) - first) / pass)) * pass : first;
        if (due < Math.max(since, startedAt) || due >= this.cuesToldAt || due > playback.endsAt) continue;
        yield* messages.toAll(messages.event("cuePassed", undefined, [symbol(`sound${number}`), index + 1, name]));
      }
    }
  }

  /** A sound in the score starts with its span, and stops with it. */
  followScore(): void {
    const { score, cast, frame } = this.player;
    for (const voice of this.voices) if (voice.sequence) this.reportStarts(voice);
    for (const number of score.sounds.channels) {
      const voice = this.get(number);
      const span = score.sounds.at(number, frame);
      if (span === voice.span || (voice.puppet && this.isBusy(voice))) continue;
      voice.span = span;
      voice.puppet = false;
      voice.stop();
      if (span) this.play(voice, cast.get(span.member));
    }
  }
}
