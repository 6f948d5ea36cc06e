import { TICK } from "../../player/scheduler.ts";
import { change, dataOf, MemberBase } from "../../script/member/member-base.ts";
import { toBoolean } from "../../values/index.ts";

const FLASH_LOADED = 4;
export const DEFAULT_FRAME_RATE = 15;

/** A Flash movie or a video answers as one that has loaded. */
export abstract class PlaceholderTerms extends MemberBase {
  get state(): number {
    return FLASH_LOADED;
  }

  get percentStreamed(): number {
    return 100;
  }

  get duration(): number {
    return Math.round((dataOf<"placeholder">(this).duration ?? 0) / TICK);
  }

  get loop(): boolean {
    return dataOf<"placeholder">(this).loop ?? false;
  }
  set loop(loop: boolean) {
    change(this, { loop: toBoolean(loop) });
  }

  /** Whether a Flash movie or a video waits to be played when its sprite begins. */
  get pausedAtStart(): boolean {
    return dataOf<"placeholder">(this).pausedAtStart ?? false;
  }
  set pausedAtStart(paused: boolean) {
    change(this, { pausedAtStart: toBoolean(paused) });
  }

  /** The number of a Flash movie's frames. */
  get frameCount(): number {
    return dataOf<"placeholder">(this).frameCount ?? 1;
  }

  /** A Flash movie's frames a second. */
  get frameRate(): number {
    return Math.round(dataOf<"placeholder">(this).frameRate ?? DEFAULT_FRAME_RATE);
  }
}

export abstract class SoundSwitch extends MemberBase {
  /** Whether a Flash movie or a video is heard. */
  get sound(): boolean {
    return dataOf<"video">(this).sound ?? true;
  }
  set sound(enabled: boolean) {
    change(this, { sound: toBoolean(enabled) });
  }
}
