import { limits } from "../../movie/limits.ts";
import { running } from "../../player/running.ts";
import { TICK } from "../../player/scheduler.ts";
import {
  List,
  PropList,
  toBoolean,
  toInteger,
  toText,
  unexpected,
  type Value,
  valueState,
} from "../../values/index.ts";
import { asColor } from "../coercions.ts";
import type { Timeout } from "../timeout.ts";
import { DeviceTerms, ticksSince } from "./devices.ts";

/** The properties of the movie and the machine. */
export class The extends DeviceTerms {
  /** The playhead's frame. */
  get frame(): number {
    return running().frame;
  }

  /** The marker on the playhead's frame, or 0. */
  get frameLabel(): string | number {
    return running().marker ?? 0;
  }

  /** Frames a second. */
  get frameTempo(): number {
    return running().playhead.tempo.rate;
  }

  /** The number of the movie's last frame. */
  get lastFrame(): number {
    return running().score.lastFrame;
  }

  /** The number of the last sprite channel. */
  get lastChannel(): number {
    return limits.channels;
  }

  /** The markers' names, a line each. */
  get labelList(): string {
    return running()
      .score.markers.map(({ name }) => `${name}\r`)
      .join("");
  }

  /** The markers' names, by frame. */
  get markerList(): PropList {
    return new PropList(running().score.markers.map(({ name, frame }) => [frame, name]));
  }

  /** `the number of castLibs`. */
  get castLibCount(): number {
    return running().cast.libraries.length;
  }

  /** The channel whose script is running, or 0. */
  get currentSpriteNum(): number {
    return running().messages.active?.channel ?? 0;
  }

  /** The objects that get stepFrame. */
  get actorList(): List {
    return running().playhead.actorList;
  }
  set actorList(value: List) {
    if (!(value instanceof List)) throw unexpected("a list", value);
    running().playhead.actorList = value;
  }

  /** The stage's left edge. */
  get stageLeft(): number {
    return 0;
  }

  /** The stage's top edge. */
  get stageTop(): number {
    return 0;
  }

  /** The stage's right edge, which is its width. */
  get stageRight(): number {
    return running().movie.data.stage.width;
  }

  /** The stage's bottom edge, which is its height. */
  get stageBottom(): number {
    return running().movie.data.stage.height;
  }

  /** The palette index of the stage's colour. */
  get stageColor(): number {
    const { stageColor } = running();
    return stageColor === "transparent" ? 0 : asColor(stageColor).paletteIndex;
  }
  set stageColor(value: number) {
    running().stageColor = asColor(value).hexString();
    running().effects.marks = [];
    running().revision++;
  }

  /**
   * Milliseconds since the movie started.
   * @polls
   */
  get milliseconds(): number {
    return running().time;
  }

  /**
   * Sixtieths of a second since the movie started.
   * @polls
   */
  get ticks(): number {
    return ticksSince(0);
  }

  /**
   * Ticks since `startTimer`.
   * @polls
   */
  get timer(): number {
    return ticksSince(running().timerStart);
  }
  set timer(value: number) {
    running().timerStart = running().scheduler.now - toInteger(value) * TICK;
  }

  /** The timeouts that are running. */
  get timeoutList(): List<Timeout> {
    return new List([...running().timeouts.timers.values()].map(({ facade }) => facade as Timeout));
  }

  /** Ticks with no click or key before `timeOut` is sent. */
  get timeoutLength(): number {
    return running().timeouts.idleLength;
  }
  set timeoutLength(value: number) {
    running().timeouts.idleLength = toInteger(value);
  }

  /**
   * Ticks since the last click, key or `timeOut`.
   * @polls
   */
  get timeoutLapsed(): number {
    return ticksSince(running().timeouts.idleSince);
  }
  set timeoutLapsed(value: number) {
    running().timeouts.idleSince = running().scheduler.now - toInteger(value) * TICK;
  }

  /** Whether sound is heard. */
  get soundEnabled(): boolean {
    return running().sounds.enabled;
  }
  set soundEnabled(value: boolean) {
    running().sounds.enabled = toBoolean(value);
  }

  /** The loudness of all sound, from 0 to 7. */
  get soundLevel(): number {
    return running().sounds.level;
  }
  set soundLevel(value: number) {
    running().sounds.level = Math.max(0, Math.min(toInteger(value), 7));
  }

  /** The state of `random`. The same seed gives the same numbers. */
  get randomSeed(): number {
    return running().random.seed;
  }
  set randomSeed(value: number) {
    running().random.seed = toInteger(value);
  }

  /** How many decimals a float prints with. */
  get floatPrecision(): number {
    return valueState().floatPrecision;
  }
  set floatPrecision(value: number) {
    valueState().floatPrecision = Math.max(-15, Math.min(toInteger(value), 15));
  }

  /** The character between items. */
  get itemDelimiter(): string {
    return valueState().itemDelimiter;
  }
  set itemDelimiter(value: string) {
    valueState().itemDelimiter = toText(value).charAt(0);
  }

  /** What the last handler that was run as a command returned. */
  get result(): Value {
    return running().messages.result;
  }

  /** The largest integer. */
  get maxInteger(): number {
    return 0x7fffffff;
  }
}

/** Lingo's `the`: `the.frame`, `the.mouseH`, `the.milliseconds`. */
export const the: The = /* @__PURE__ */ new The();
