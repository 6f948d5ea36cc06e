import { notePoll } from "../../player/running.ts";
import { durationOf } from "../../player/sound/sound-channels.ts";
import { change, dataOf, MemberBase, playerOf, slotOf } from "../../script/member/member-base.ts";
import { List, toInteger, toText } from "../../values/index.ts";
import type { Stream } from "./stream.ts";
import { states, streamOf } from "./stream.ts";

const stream = (member: MemberBase): Stream => streamOf(slotOf(member), playerOf(member));

export abstract class StreamTerms extends MemberBase {
  get cuePointNames(): List<string> {
    return new List(cuePointsOf(this).map(({ name }) => name));
  }

  get cuePointTimes(): List<number> {
    return new List(cuePointsOf(this).map(({ time }) => time));
  }

  /**
   * The number of the last cue point that a stream has passed, or 0.
   * @polls
   */
  get mostRecentCuePoint(): number {
    notePoll();
    return cuePointsOf(this).findLastIndex(({ time }) => time <= stream(this).position) + 1;
  }

  /** The `channelCount` of the sound that it streams, or 0. */
  get numChannels(): number {
    return formatOf(this).channelCount;
  }

  /** The `sampleSize` of the sound that it streams, or 0. */
  get bitsPerSample(): number {
    return formatOf(this).sampleSize;
  }

  get sampleRate(): number {
    return formatOf(this).sampleRate;
  }

  /** The sound that Shockwave audio streams: one of the movie's own files. */
  get url(): string {
    return dataOf<"swa">(this).url ?? "";
  }
  set url(address: string) {
    stream(this).stop();
    change(this, { url: toText(address) });
  }

  /** The same as `url`. */
  get streamName(): string {
    return this.url;
  }
  set streamName(address: string) {
    this.url = address;
  }

  /**
   * Of Shockwave audio: 0 stopped, 2 preloaded, 3 playing, 4 paused, 5 done or 9 failed. Of Flash: 4, loaded.
   * @polls
   */
  get state(): number {
    notePoll();
    return stream(this).state;
  }

  /** 100: all of its file has arrived. */
  get percentStreamed(): number {
    return 100;
  }

  /**
   * How much of its sound has played, from 0 to 100.
   * @polls
   * @float
   */
  get percentPlayed(): number {
    notePoll();
    return (100 * stream(this).position) / (this.duration || 1);
  }

  get duration(): number {
    const { sound } = stream(this);
    return sound ? Math.round(durationOf(sound)) : 0;
  }

  /** The loudness of Shockwave audio, from 0 to 255. */
  get volume(): number {
    return stream(this).volume;
  }
  set volume(volume: number) {
    stream(this).volume = toInteger(volume);
  }

  /** The channel that Shockwave audio plays in. 0 is the highest that is free. */
  get soundChannel(): number {
    return stream(this).soundChannel;
  }
  set soundChannel(number: number) {
    stream(this).soundChannel = toInteger(number);
  }

  /** 0, whatever it is set to: no part of the sound has to be waited for. */
  get preLoadTime(): number {
    return 0;
  }
  set preLoadTime(_seconds: number) {}

  /** Gets Shockwave audio ready to play. */
  preLoadBuffer(): void {
    stream(this).preload();
  }

  /** Plays Shockwave audio, or ends its pause. */
  play(): void {
    stream(this).play();
  }

  /** Holds Shockwave audio where it is. */
  pause(): void {
    stream(this).pause();
  }

  /** Stops Shockwave audio. */
  stop(): void {
    stream(this).stop();
  }

  /** 0, or 2 if its file is not among the movie's. */
  getError(): number {
    return this.state === states.error ? 2 : 0;
  }

  /** "OK", or "network" if its file is not among the movie's. */
  getErrorString(): string {
    return this.getError() ? "network" : "OK";
  }
}

function formatOf(member: MemberBase): Record<"channelCount" | "sampleSize" | "sampleRate", number> {
  const data = stream(member).sound?.data;
  if (data?.type !== "sound") return { channelCount: 0, sampleSize: 0, sampleRate: 0 };
  return {
    channelCount: data.channelCount ?? 1,
    sampleSize: data.sampleSize ?? 16,
    sampleRate: data.sampleRate ?? 44_100,
  };
}

function cuePointsOf(member: MemberBase): readonly { name: string; time: number }[] {
  const data = stream(member).sound?.data;
  return (data?.type === "sound" && data.cuePoints) || [];
}
