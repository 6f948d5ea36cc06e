import { notePoll, running } from "../../player/running.ts";
import { TICK } from "../../player/scheduler.ts";
import { List, toBoolean, toInteger, toText, unexpected, type Value, valueState } from "../../values/index.ts";
import { asColor } from "../coercions.ts";
import { mixIn, mixInRemembered } from "../term-classes.ts";
import type { Timeout } from "../timeout.ts";
import { CalendarTerms } from "./calendar.ts";
import { DeviceTerms, ticksSince } from "./devices.ts";
import { EventTerms } from "./events.ts";
import { HostTerms } from "./host.ts";
import { ScoreTerms } from "./score.ts";
import { RememberedSettings } from "./settings.ts";

/** The properties of the movie and the machine. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the interface's terms are mixed in below.
export class The {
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
    return this.stage.rect.left;
  }

  /** The stage's top edge. */
  get stageTop(): number {
    return this.stage.rect.top;
  }

  /** The stage's right edge. */
  get stageRight(): number {
    return this.stage.rect.right;
  }

  /** The stage's bottom edge. */
  get stageBottom(): number {
    return this.stage.rect.bottom;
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
   * @range clock
   */
  get milliseconds(): number {
    notePoll();
    return running().time;
  }

  /**
   * Sixtieths of a second since the movie started.
   * @polls
   * @range clock
   */
  get ticks(): number {
    notePoll();
    return ticksSince(0);
  }

  /**
   * Ticks since `startTimer`.
   * @polls
   * @range clock
   */
  get timer(): number {
    notePoll();
    return ticksSince(running().timerStart);
  }
  set timer(value: number) {
    running().timerStart = running().scheduler.now - toInteger(value) * TICK;
  }

  /** The timeouts that are running. Setting it forgets those that are left out. */
  get timeoutList(): List<Timeout> {
    return new List([...running().timeouts.timers.values()].map(({ facade }) => facade as Timeout));
  }
  set timeoutList(kept: List) {
    if (!(kept instanceof List)) throw unexpected("a list", kept);
    for (const each of this.timeoutList) if (!kept.items.includes(each)) each.forget();
  }

  /**
   * Ticks with no click or key before `timeOut` is sent.
   * @range clock
   */
  get timeoutLength(): number {
    return running().timeouts.idleLength;
  }
  set timeoutLength(value: number) {
    running().timeouts.idleLength = toInteger(value);
  }

  /**
   * Ticks since the last click, key or `timeOut`.
   * @polls
   * @range clock
   */
  get timeoutLapsed(): number {
    notePoll();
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

  /**
   * The state of `random`. The same seed gives the same numbers.
   * @range any
   */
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

  /**
   * The largest integer.
   * @range any
   */
  get maxInteger(): number {
    return 0x7fffffff;
  }
}

export interface The extends ScoreTerms, DeviceTerms, EventTerms, HostTerms, CalendarTerms, RememberedSettings {}

class Remembered {
  readonly settings = new Map<string, Value>();
}

mixIn(The, ScoreTerms, DeviceTerms, EventTerms, HostTerms, CalendarTerms);
mixInRemembered(The, RememberedSettings, () => running().part(Remembered).settings);

/** Lingo's `the`: `the.frame`, `the.mouseH`, `the.milliseconds`. */
export const the: The = /* @__PURE__ */ new The();
