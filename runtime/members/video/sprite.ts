import { notePoll } from "../../player/running.ts";
import { TICK } from "../../player/scheduler.ts";
import { cuesAmong } from "../../script/sound/sound.ts";
import { playerOf } from "../../script/sprite/sprite-base.ts";
import { type LingoSymbol, List, symbol, toBoolean, toInteger, toNumber, type Value } from "../../values/index.ts";
import { FULL_VOLUME } from "./playback.ts";
import { playback, VideoSprite } from "./timeline-sprite.ts";

/** The terms of a video's sprite, beyond those of its timeline. */
export abstract class VideoFileSprite extends VideoSprite {
  /**
   * The tick at which it starts, and to which it loops.
   * @range clock
   */
  get startTime(): number {
    return Math.round(playback(this).start / TICK);
  }
  set startTime(ticks: number) {
    const video = playback(this);
    const { position } = video;
    video.start = Math.max(0, Math.min(toNumber(ticks) * TICK, video.end));
    video.position = Math.max(position, video.start);
  }

  /** Its loudness, from 0 to 255. */
  get volume(): number {
    return playback(this).volume;
  }
  set volume(volume: number) {
    playback(this).volume = Math.max(0, Math.min(toInteger(volume), FULL_VOLUME));
  }

  /**
   * The number of the last cue point that it has passed, or 0.
   * @polls
   */
  get mostRecentCuePoint(): number {
    notePoll();
    return playback(this).cueAt(playback(this).position);
  }

  /**
   * For a cue point's number, 1 if it has been passed. For a name, how many of that name have been.
   * @polls
   */
  isPastCuePoint(cue: number | string): number {
    notePoll();
    const video = playback(this);
    const passed = video.cuePoints.slice(0, video.cueAt(video.position));
    return cuesAmong(
      passed.map(({ name }) => name),
      cue,
    );
  }

  /** The names of its cue points. */
  get cuePointNames(): List<string> {
    return new List(playback(this).cuePoints.map(({ name }) => name));
  }

  /** The times of its cue points, in milliseconds. */
  get cuePointTimes(): List<number> {
    return new List(playback(this).cuePoints.map(({ time }) => time));
  }

  /** The number of its tracks. */
  trackCount(): number {
    return playback(this).tracks.length;
  }

  /** What a track holds: `#video`, `#sound`, `#text` or `#music`. */
  trackType(track: number): LingoSymbol | undefined {
    const type = playback(this).tracks[toInteger(track) - 1];
    return type && symbol(type);
  }

  /** Whether a track plays. */
  trackEnabled(track: number): boolean {
    const video = playback(this);
    return video.tracks[toInteger(track) - 1] !== undefined && !video.disabledTracks.has(toInteger(track));
  }

  /** Turns a track on or off. It is seen while any video track is on, and heard while any sound track is. */
  setTrackEnabled(track: number, enabled: Value): void {
    playback(this).disabledTracks[toBoolean(enabled) ? "delete" : "add"](toInteger(track));
    playerOf(this).revision++;
  }
}
