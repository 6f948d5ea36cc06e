import type { MemberData } from "../movie/data.ts";
import type { Movie } from "../movie/movie.ts";
import type { Rules } from "../movie/rules.ts";
import { rulesOf } from "../movie/rules.ts";
import {
  allocate,
  createValueState,
  HOST_FIELDS,
  LingoError,
  Random,
  refillBudget,
  spend,
  type Value,
  type ValueState,
} from "../values/index.ts";
import { Effects } from "./effects.ts";
import type { Guest } from "./guest.ts";
import type { Host } from "./host/host.ts";
import { type Input, InputQueue, type Response, type Tape, type TimedInput } from "./input/input.ts";
import { Keyboard } from "./input/keyboard.ts";
import { Mouse } from "./input/mouse.ts";
import { receive } from "./input/reception.ts";
import type { Recording } from "./input/recording.ts";
import { Cast, type CastMember } from "./member/cast.ts";
import { Palettes } from "./palettes.ts";
import { Playhead } from "./playhead.ts";
import { whileRunning } from "./running.ts";
import { Scheduler, type Work } from "./scheduler.ts";
import { Score } from "./score.ts";
import { Alerts } from "./scripts/alerts.ts";
import { Globals } from "./scripts/globals.ts";
import { Messages } from "./scripts/messages.ts";
import { ScriptError } from "./scripts/script-error.ts";
import { Scripts } from "./scripts/scripts.ts";
import { SoundChannels } from "./sound/sound-channels.ts";
import type { Channel } from "./sprite/channel.ts";
import { Channels } from "./sprite/channels.ts";
import { Timeouts } from "./timeouts.ts";
import type { Happening, Observer, TraceEvent } from "./trace.ts";

export interface PlayerOptions extends Host {
  /** Decides `random`. By default, 1. */
  readonly seed?: number;
  /** What `getPref` finds at the start. */
  readonly prefs?: Readonly<Record<string, string>>;
  /** What `externalParamValue` finds at the start, over the `params` of movie.json. */
  readonly params?: Readonly<Record<string, string>>;
  /** Input that arrives by itself as the clock reaches it, in order of time. So a `Recording` is a set of options. */
  readonly inputs?: readonly TimedInput[];
  /** @internal For input that a script asks for and gets at once, which cannot come through `input`. */
  readonly tape?: Tape;
  /** @internal Hears of sounds, alerts, errors, warnings and other movies, without the cost of a whole trace. */
  readonly onRareEvent?: Observer;
  /** False keeps no `recording`, so that memory stays flat however long it plays. `mount` sets that by default. */
  readonly record?: boolean;
  /** Finishes after this many frames. */
  readonly frames?: number;
  /** Called by `setPref`, for the host to keep the value. */
  readonly onPref?: (name: string, value: string) => void;
  /** Called once for each thing that Director would pass over in silence. */
  readonly onWarning?: (text: string) => void;
  /** With this, a script error ends only its handler: it is handed here, and the movie goes on. */
  readonly onScriptError?: (error: ScriptError) => void;
  /** Called with each line that `put` prints. */
  readonly onPut?: (line: string) => void;
}

const SHOWN_WARNINGS = 100;
/** What changing a member counts as, toward the limit on a script that never ends. */
const CHANGE_TURNS = 100;

/**
 * Plays one movie on a virtual clock, with no DOM. The same options and the same timed input give the same run
 * anywhere. Nothing happens until the first `advance` or `input`.
 */
export class Player {
  readonly globals = new Globals();
  /** The movie that is playing: the first one, until a script goes to another. */
  movie!: Movie;
  /** What stopped the movie, if a script did. */
  error: ScriptError | undefined;

  /** @internal Goes up whenever the stage may look different. */
  revision = 0;
  /** @internal */
  observed = false;
  /** @internal */
  readonly valueState: ValueState = createValueState(this);
  /** @internal */
  readonly scheduler = new Scheduler();
  /** @internal */
  readonly messages = new Messages(this);
  /** @internal */
  readonly alerts = new Alerts(this);
  /** @internal */
  readonly inputQueue = new InputQueue(this);
  /** @internal */
  readonly mouse = new Mouse(this);
  /** @internal */
  readonly keyboard = new Keyboard(this);
  /** @internal */
  readonly sounds = new SoundChannels(this);
  /** @internal */
  readonly timeouts = new Timeouts(this);
  /** @internal */
  readonly effects = new Effects(this);
  /** @internal */
  readonly palettes = new Palettes(this);
  /** @internal These five belong to the movie that is playing, and are replaced when it goes to another. */
  cast!: Cast;
  /** @internal */
  score!: Score;
  /** @internal */
  rules!: Rules;
  /** @internal */
  scripts!: Scripts;
  /** @internal */
  channels!: Channels;
  /** @internal The movies that play in its windows and members, back to front. */
  guests: Guest[] = [];
  /** @internal The stage's player, if this one is a guest of it. */
  readonly host: Player | undefined;
  /** @internal Work that features have asked to do at each drawing of the stage, by name. */
  readonly beforeDraw = new Map<string, () => Work>();
  /** @internal The answers to network requests, by their numbers. */
  readonly responses = new Map<number, Response & { readonly t: number }>();
  /** @internal */
  readonly playhead: Playhead;
  /** @internal */
  readonly random: Random;
  /** @internal Keyed in lower case, as `params` is. */
  readonly prefs: Map<string, string>;
  /** @internal */
  readonly params: Map<string, string>;
  /** @internal Saves the files that scripts have written and not closed. There is none until they write one. */
  storeDrafts: ((this: Player) => void) | undefined;
  /** @internal */
  stageColor!: string;
  /** @internal */
  cursor: Value = 0;
  /** @internal When `startTimer` last ran. */
  timerStart = 0;
  /** @internal The last thing said to a screen reader. A new object each time, so that a repeat is heard. */
  announcement: { readonly text: string } | undefined;

  private observers: readonly Observer[] = [];
  private readonly parts = new Map<unknown, unknown>();
  private readonly warnings = new Set<string>();
  private readonly log: TimedInput[] = [];
  private replayed = 0;
  private clock = 0;

  constructor(
    readonly firstMovie: Movie,
    /** @internal */
    readonly options: PlayerOptions = {},
  ) {
    whileRunning(this, () => this.open(firstMovie));
    this.playhead = new Playhead(this, options.frames);
    this.random = new Random(options.seed ?? 1);
    this.prefs = byLowerCaseName(options.prefs);
    this.params = byLowerCaseName({ ...firstMovie.data.params, ...options.params });
    this.scheduler.interrupt(this.playhead.playMovie());
  }

  /** @internal */
  get [HOST_FIELDS](): string[] {
    return ["options", "observers", "observed"];
  }

  /** @internal What counts toward the limit on memory. */
  get holdings(): unknown[] {
    return [this.firstMovie, this.globals, this.cast, this.scripts, this.channels, this.timeouts, this.parts];
  }

  /** Whole milliseconds since the movie started. */
  get time(): number {
    return this.scheduler.milliseconds;
  }

  get frame(): number {
    return this.playhead.frame;
  }

  /** The marker on the playhead's frame, if it has one. */
  get marker(): string | undefined {
    return this.score.markerAt(this.frame);
  }

  /** Whether the movie has ended, failed, been stopped, or played the frames that it was given. */
  get finished(): boolean {
    return this.scheduler.idle;
  }

  /** What it takes to play this run again. */
  get recording(): Recording {
    const { seed = 1, prefs, params, date, record = true } = this.options;
    if (!record) throw new Error("This player keeps no recording. Give it the option `record: true`.");
    return { seed, prefs, params, date, inputs: [...this.log] };
  }

  /** Moves the clock on, running whatever falls due. Throws a `ScriptError` if a script fails. */
  advance(milliseconds: number): void {
    this.clock += milliseconds;
    const until = Math.floor(this.clock);
    const { inputs = [] } = this.options;
    this.guard(() => {
      for (let next = inputs[this.replayed]; next && next.t <= until; next = inputs[this.replayed]) {
        this.replayed++;
        this.scheduler.runUntil(next.t);
        this.receive(next, next.t);
      }
      this.scheduler.runUntil(until);
    });
  }

  /** Gives the movie an event at the present moment, and records it. Throws as `advance` does. */
  input(input: Input): void {
    this.advance(0);
    this.guard(() => this.receive(input, Math.floor(this.clock)));
  }

  /** Calls `action` as if from a handler, so that it can use `sprite`, `member`, `go` and the rest. Not recorded. */
  run<T>(action: () => T): T {
    return whileRunning(this, () => {
      refillBudget();
      const result = action();
      if (this.scheduler.hasParked) this.scheduler.interrupt(this.scheduler.finishParked());
      this.scheduler.wake();
      return result;
    });
  }

  /** Reports each thing that happens from now on. Returns a function that ends the reports. */
  observe(observer: Observer): () => void {
    const use = (observers: readonly Observer[]): void => {
      this.observers = observers;
      this.observed = observers.length > 0;
    };
    use([...this.observers, observer]);
    return () => use(this.observers.filter((other) => other !== observer));
  }

  /** Sends endSprite and stopMovie, which may wait for `patience` milliseconds. A handler that was waiting is abandoned. */
  stop(patience = 0): void {
    const started = this.playhead.visit > 0;
    for (const guest of this.guests) guest.leave();
    this.scheduler.clear();
    if (started && !this.error) this.guard(() => this.scheduler.start(this.playhead.stopMovie()));
    if (patience > 0 && this.scheduler.hasParked) {
      this.scheduler.interrupt(this.scheduler.finishParked());
      this.guard(() => this.scheduler.runUntil(this.scheduler.now + patience));
    }
    this.scheduler.clear();
    this.sounds.stopAll();
    this.storeDrafts?.();
  }

  /** @internal The sprites that can be seen, back to front. */
  displayList(): Channel[] {
    return this.channels.displayList();
  }

  /** @internal Globals, persistent timeouts, sounds and the clock carry on. */
  open(movie: Movie): void {
    this.movie = movie;
    this.rules = rulesOf(movie.data);
    this.cast = new Cast(movie);
    this.score = new Score(movie.data);
    this.scripts = new Scripts(this);
    this.channels = new Channels(this);
    this.stageColor = movie.data.stage.color ?? "#ffffff";
    this.revision++;
  }

  /** @internal The state that a feature keeps for this player. It is made when the feature is first used. */
  part<T>(Part: new (player: Player) => T): T {
    if (!this.parts.has(Part)) this.parts.set(Part, new Part(this));
    return this.parts.get(Part) as T;
  }

  /** @internal Only the first answer to a request counts, and is recorded. */
  respond(response: Response, t = this.time): void {
    if (this.responses.has(response.id)) return;
    this.responses.set(response.id, { ...response, t });
    this.record(response, t);
  }

  /** @internal */
  report(happening: Happening & Partial<TraceEvent>): void {
    const event = { t: this.time, frame: this.frame, ...happening };
    for (const observer of this.observers) observer(event);
    this.options.onRareEvent?.(event);
  }

  /** @internal Each warning is given once. */
  warn(text: string): void {
    if (this.warnings.has(text) || this.warnings.size === SHOWN_WARNINGS) return;
    this.warnings.add(text);
    this.report({ kind: "warning", text });
    this.options.onWarning?.(text);
  }

  /**
   * @internal For a fault that Director went on after. A movie that was made there may count on that, and gets a
   * warning. Any other gets an error, since its author can mend it.
   */
  tolerate(fault: string): void {
    if (this.movie.data.directorVersion === undefined) throw new LingoError(fault);
    this.warn(fault);
  }

  /** @internal */
  change(member: CastMember, changes: Partial<MemberData>): void {
    spend(CHANGE_TURNS);
    // The old text goes, unless a list holds it, and then it was counted there.
    if ("text" in changes)
      allocate(2 * Math.max(0, (changes.text?.length ?? 0) - (member.textData?.text?.length ?? 0)));
    member.isModified = true;
    member.replace({ ...member.data, ...changes } as MemberData);
    this.revision++;
  }

  /** @internal New text takes the member's own style. */
  setText(member: CastMember, text: string): void {
    if (!member.textData) throw new LingoError(`Member "${member.title}" has no text: it is a ${member.data.type}.`);
    const { text: old, runs, paragraphs, hyperlinks } = member.textData;
    if (text !== old || runs || paragraphs || hyperlinks) {
      this.change(member, { text, runs: undefined, paragraphs: undefined, hyperlinks: undefined });
    }
    if (this.observed) this.report({ kind: "text", member: member.title, text });
  }

  /** @internal */
  record(input: Input, t: number): void {
    if (this.options.record !== false) this.log.push({ ...input, t });
  }

  private receive(input: Input, t: number): void {
    if (this.finished) return;
    if (input.kind === "response") {
      this.respond(input, t);
    } else {
      this.record(input, t);
      if (!this.guests.findLast((guest) => guest.takes(input))) receive(this, input);
    }
  }

  private guard(action: () => void): void {
    try {
      whileRunning(this, action);
    } catch (thrown) {
      const error = this.alerts.placed(thrown instanceof ScriptError ? thrown : new ScriptError(thrown, this.frame));
      this.error = error;
      this.scheduler.clear();
      this.sounds.stopAll();
      throw error;
    } finally {
      if (this.finished) this.storeDrafts?.();
    }
  }
}

function byLowerCaseName(values: Readonly<Record<string, string>> = {}): Map<string, string> {
  return new Map(Object.entries(values).map(([name, value]) => [name.toLowerCase(), value]));
}
