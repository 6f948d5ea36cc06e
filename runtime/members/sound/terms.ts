import { durationOf } from "../../player/sound/sound-channels.ts";
import { change, dataOf, MemberBase, slotOf } from "../../script/member/member-base.ts";
import { List, toBoolean } from "../../values/index.ts";

export abstract class SoundTerms extends MemberBase {
  /** Whether a sound, a film loop, a Flash movie or a video repeats. */
  get loop(): boolean {
    return dataOf<"sound">(this).loop ?? false;
  }
  set loop(loop: boolean) {
    change(this, { loop: toBoolean(loop) });
  }

  /**
   * The length of a sound or a transition in milliseconds, or of a video in ticks.
   * @range clock
   */
  get duration(): number {
    return Math.round(durationOf(slotOf(this)));
  }

  /**
   * A sound's samples a second.
   * @range count
   */
  get sampleRate(): number {
    return dataOf<"sound">(this).sampleRate ?? 44_100;
  }

  /** A sound's bits to a sample. */
  get sampleSize(): number {
    return dataOf<"sound">(this).sampleSize ?? 16;
  }

  /** 1 for a sound in mono, and 2 for one in stereo. */
  get channelCount(): number {
    return dataOf<"sound">(this).channelCount ?? 1;
  }

  /** The names of a sound's cue points. */
  get cuePointNames(): List<string> {
    return new List(dataOf<"sound">(this).cuePoints?.map(({ name }) => name) ?? []);
  }

  /** The times of a sound's cue points, in milliseconds. */
  get cuePointTimes(): List<number> {
    return new List(dataOf<"sound">(this).cuePoints?.map(({ time }) => time) ?? []);
  }
}
