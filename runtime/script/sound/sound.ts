import type { Player } from "../../player/player.ts";
import { notePoll, running } from "../../player/running.ts";
import { TICK } from "../../player/scheduler.ts";
import { FULL_VOLUME, type Playback, type Voice } from "../../player/sound/sound-channels.ts";
import {
  checkListSize,
  LingoObject,
  List,
  PRIVATE_STATE,
  PropList,
  toInteger,
  toText,
  unexpected,
  type Value,
} from "../../values/index.ts";
import { linkedSound } from "../host/own-folder.ts";
import { Member } from "../member/member.ts";
import { type Entry, entryOf, memberToPlay, PlayList } from "./play-list.ts";

/** One of the eight sound channels. */
export class SoundChannel extends LingoObject {
  readonly #player: Player;
  readonly #voice: Voice;

  /** @internal */
  constructor(player: Player, voice: Voice) {
    super();
    this.#player = player;
    this.#voice = voice;
  }

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#player, this.#voice];
  }

  /** @notLingo */
  get ilk(): string {
    return "instance";
  }

  /** @notLingo */
  override toString(): string {
    return `(sound ${this.#voice.number})`;
  }

  get #list(): PlayList {
    this.#voice.sequence ??= new PlayList(this.#player, this.#voice);
    this.#player.sounds.isBusy(this.#voice);
    return this.#voice.sequence as PlayList;
  }

  /** What is playing or paused, whoever started it. */
  get #entry(): Entry | undefined {
    const list = this.#list;
    const { playback } = this.#voice;
    if (!list.current && playback) {
      list.current = entryOf(this.#player, Member.of(this.#player, playback.member));
      list.loopsLeft = playback.loop ? Number.POSITIVE_INFINITY : 0;
    }
    return list.current;
  }

  #begin(entry: Entry | undefined): void {
    if (entry) this.#voice.endFadeOut();
    this.#sound(this.#list.start(entry));
  }

  #sound(playback: Playback | undefined): void {
    this.#voice.playback = playback;
    this.#voice.puppet = true;
    this.#player.sounds.reportStarts(this.#voice);
  }

  /**
   * From 0 to 255.
   * @polls
   */
  get volume(): number {
    notePoll();
    return this.#voice.volumeAt(this.#player.scheduler.now);
  }
  set volume(volume: number) {
    this.#voice.volume = Math.max(0, Math.min(toInteger(volume), FULL_VOLUME));
    this.#voice.fade = this.#voice.volumeBeforeFade = undefined;
  }

  /** From -100, the left, to 100. */
  get pan(): number {
    return this.#voice.pan;
  }
  set pan(pan: number) {
    this.#voice.pan = Math.max(-100, Math.min(toInteger(pan), 100));
  }

  /**
   * The sound that is playing or paused, or VOID.
   * @polls
   */
  get member(): Member | undefined {
    notePoll();
    const entry = this.#entry;
    return entry && Member.of(this.#player, entry.member);
  }

  /**
   * 0 idle, 2 with sounds queued, 3 playing or 4 paused.
   * @polls
   */
  get status(): number {
    notePoll();
    if (this.isBusy()) return 3;
    if (this.#list.pausedAt !== undefined) return 4;
    return this.#list.queue.length > 0 ? 2 : 0;
  }

  /**
   * How many milliseconds into its sound it is.
   * @polls
   * @range clock
   */
  get currentTime(): number {
    notePoll();
    const playback = this.isBusy() && this.#voice.playback;
    return Math.round(playback ? this.#player.sounds.position(playback) : (this.#list.pausedAt ?? 0));
  }
  set currentTime(time: number) {
    const position = Math.max(0, Math.min(toInteger(time), this.endTime));
    if (this.isBusy()) this.#sound(this.#list.from(position));
    else if (this.#entry) this.#list.pausedAt = position;
  }

  /**
   * For how many milliseconds its sound has played, through any loops and jumps.
   * @polls
   * @float
   */
  get elapsedTime(): number {
    notePoll();
    if (this.isBusy()) return this.#player.scheduler.now - this.#voice.begunAt;
    return this.#list.pausedAt === undefined ? 0 : this.#list.elapsedAtPause;
  }

  /**
   * Its sound's samples a second, or 0.
   * @range count
   */
  get sampleRate(): number {
    return this.member?.sampleRate ?? 0;
  }

  /**
   * The number of samples in its sound, or 0.
   * @range any
   */
  get sampleCount(): number {
    return Math.round((this.sampleRate * (this.member?.duration ?? 0)) / 1000);
  }

  /** Its sound's bits to a sample, or 0. */
  get sampleSize(): number {
    return this.member?.sampleSize ?? 0;
  }

  /** 1 if its sound is in mono, 2 if in stereo, or 0. */
  get channelCount(): number {
    return this.member?.channelCount ?? 0;
  }

  /**
   * Where its sound starts, in milliseconds.
   * @float
   */
  get startTime(): number {
    return this.#entry?.startTime ?? 0;
  }

  /**
   * Where its sound ends.
   * @float
   */
  get endTime(): number {
    return this.#entry?.endTime ?? 0;
  }

  /**
   * Where its sound's loop starts.
   * @float
   */
  get loopStartTime(): number {
    return this.#entry?.loopStartTime ?? 0;
  }

  /**
   * Where its sound's loop ends.
   * @float
   */
  get loopEndTime(): number {
    return this.#entry?.loopEndTime ?? 0;
  }

  /**
   * How often its sound's loop plays. 0 is for ever.
   * @range count
   */
  get loopCount(): number {
    return Math.round(this.#entry?.loopCount ?? 0);
  }

  /**
   * How many passes of the loop are still to come after this one.
   * @polls
   */
  get loopsRemaining(): number {
    notePoll();
    return this.#entry?.loopCount ? this.#list.loopsLeft : 0;
  }

  /**
   * The number of the last cue point that it has passed, or 0.
   * @polls
   */
  get mostRecentCuePoint(): number {
    notePoll();
    return (this.member?.cuePointTimes.items ?? []).findLastIndex((time) => time <= this.currentTime) + 1;
  }

  /**
   * Plays a member, or a property list as `queue` takes, at once. With neither, it ends a pause or starts the queue.
   */
  play(which?: Member | string | number | PropList): void {
    const list = this.#list;
    if (which !== undefined) this.#begin(entryOf(this.#player, which));
    else if (list.pausedAt !== undefined) {
      this.#voice.begunAt = this.#player.scheduler.now - list.elapsedAtPause;
      this.#sound(list.from(list.pausedAt));
      list.pausedAt = undefined;
    } else if (!this.isBusy()) this.playNext();
  }

  /** Plays the sound member that is named as the file is. `import` makes those of the WAV and MP3 files that scripts name. */
  playFile(path: string): void {
    const name = toText(path).replace(/^.*[:/\\]/s, "");
    const found = ["", ".wav", ".mp3"]
      .map(
        (extension) => this.#player.cast.find(name + extension) ?? linkedSound(this.#player, toText(path) + extension),
      )
      .find((each) => each?.data.type === "sound");
    if (found) this.play(Member.of(this.#player, found));
    else this.#player.warn(`playFile finds no sound member named "${name}", and plays nothing.`);
  }

  /** Cuts the sound short, and plays the next in the queue. */
  playNext(): void {
    this.#begin(this.#list.queue.shift());
  }

  /**
   * Adds a member to the queue, or a list with `#member` and any of `#startTime`, `#endTime`, `#loopCount`,
   * `#loopStartTime`, `#loopEndTime` and `#rateShift`.
   */
  queue(which: Member | string | number | PropList): void {
    const entry = entryOf(this.#player, which);
    if (entry) checkListSize(this.#list.queue.push(entry));
  }

  /** Replaces the queue. The sound that is playing goes on. */
  setPlayList(sounds: List | PropList): void {
    if (!(sounds instanceof List || sounds instanceof PropList)) throw unexpected("a list", sounds);
    this.#list.queue = [...sounds].flatMap((each) => entryOf(this.#player, each) ?? []);
  }

  /**
   * The queue, without the sound that is playing.
   * @polls
   */
  getPlayList(): List<PropList> {
    notePoll();
    return new List(this.#list.queue.map(({ given }) => given.duplicate()));
  }

  /** Holds the sound where it is, until `play`. */
  pause(): void {
    if (!this.#entry || !this.isBusy()) return;
    [this.#list.pausedAt, this.#list.elapsedAtPause] = [this.currentTime, this.elapsedTime];
    this.#voice.playback = undefined;
  }

  /** Goes back to the sound's `startTime`. */
  rewind(): void {
    this.currentTime = this.startTime;
  }

  /** Lets the sound run on past its loop to its end. */
  breakLoop(): void {
    if (!this.#entry) return;
    const position = this.currentTime;
    this.#list.loopsLeft = 0;
    this.currentTime = position;
  }

  /** Silences the channel. Its queue stays. */
  stop(): void {
    this.#player.sounds.reportStarts(this.#voice);
    this.#voice.stop();
  }

  /** Moves the volume to a level, by default over a second. */
  fadeTo(volume: number, milliseconds = 1000): void {
    const from = this.volume;
    this.volume = volume;
    this.#voice.fade = { from, startedAt: this.#player.scheduler.now, length: toInteger(milliseconds) };
  }

  /** Starts from silence, and rises to the volume. */
  fadeIn(milliseconds = 1000): void {
    const volume = (this.#voice.volumeBeforeFade ?? this.#voice.volume) || FULL_VOLUME;
    this.volume = 0;
    this.fadeTo(volume, milliseconds);
  }

  /** Falls to silence. The sound plays on, and the next one that is started has the volume back. */
  fadeOut(milliseconds = 1000): void {
    const before = this.#voice.volumeBeforeFade ?? this.#voice.volume;
    this.fadeTo(0, milliseconds);
    this.#voice.volumeBeforeFade = before;
  }

  /**
   * Whether a sound is playing.
   * @polls
   * @pure
   */
  isBusy(): boolean {
    notePoll();
    return this.#player.sounds.isBusy(this.#voice);
  }

  /**
   * 1 if it has passed the cue point with a number, or else 0. Given a name, how many of that name it has passed.
   * @polls
   */
  isPastCuePoint(cue: number | string): number {
    notePoll();
    return cuesAmong(this.member?.cuePointNames.items.slice(0, this.mostRecentCuePoint) ?? [], cue);
  }
}

/** How many of the cue points that have been passed, given by their names, a number or a name stands for. */
export function cuesAmong(passed: readonly string[], cue: number | string): number {
  if (typeof cue === "string") return passed.filter((name) => name.toLowerCase() === cue.toLowerCase()).length;
  return Number(toInteger(cue) > 0 && toInteger(cue) <= passed.length);
}

/**
 * A sound channel, from 1 to 8.
 * @pure
 */
export function sound(number: number): SoundChannel {
  const player = running();
  const voice = player.sounds.get(toInteger(number));
  voice.facade ??= new SoundChannel(player, voice);
  return voice.facade as SoundChannel;
}

/**
 * Plays a sound: `puppetSound(member)` in channel 1, or `puppetSound(channel, member)`. Member 0 stops it.
 * @names member -1
 */
export function puppetSound(channelOrMember: Member | string | number, member?: Member | string | number): void {
  // Director overlooks what follows a member.
  const isMemberFirst =
    member === undefined || channelOrMember instanceof Member || Number.isNaN(Number(channelOrMember));
  const [number, which]: Value[] = isMemberFirst ? [1, channelOrMember] : [channelOrMember, member];
  const player = running();
  const voice = player.sounds.get(toInteger(number));
  if (which === 0 || (which as Value) === false) voice.stop();
  else player.sounds.play(voice, memberToPlay(player, which));
  voice.puppet = true;
}

/**
 * Whether a sound is playing in a channel.
 * @polls
 * @pure
 */
export function soundBusy(channel: number): boolean {
  notePoll();
  const { sounds } = running();
  return sounds.isBusy(sounds.get(toInteger(channel)));
}

/**
 * The milliseconds in a number of ticks, which is what `sound fadeOut 1, ticks` becomes. Not in Director.
 * @range clock
 */
export function ticksToMilliseconds(ticks: number): number {
  return Math.round(toInteger(ticks) * TICK);
}
