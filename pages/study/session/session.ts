import { signal } from "@preact/signals";
import type { Input, Movie, Player, Recording, TimedInput } from "exitframe";
import { aimedAgain, aimOf } from "./aims.ts";
import { type Checkpoint, Checkpoints } from "./checkpoints.ts";
import { clipped, MessageLog } from "./message-log.ts";
import { type HaltCommand, isAfter, type Occurrence, Run, type Step } from "./run.ts";
import { type Detour, detourOf, type Whereabouts, whereaboutsOf } from "./whereabouts.ts";

/** A point of a run. Inputs can share a millisecond, so it says how many have come; with a step, it is inside a handler. */
export interface Moment {
  readonly clock: number;
  readonly inputs?: number;
  readonly step?: Step;
}

export interface Bookmark {
  readonly recording: Recording;
  /** One for each of its inputs. */
  readonly aims: readonly ReturnType<typeof aimOf>[];
  readonly end: number;
  readonly isOpened: boolean;
  readonly moment: Moment;
  readonly whereabouts: Whereabouts | undefined;
}

export type StopTest = (occurrence: Occurrence) => boolean;

export interface Printed {
  readonly kind: "command" | "put" | "warning";
  readonly text: string;
}

/** What the page had listed by a checkpoint. */
interface Listing {
  /** When the log began. */
  readonly since: number;
  readonly log: MessageLog;
  readonly printed: readonly Printed[];
}

/** A replay lists the messages of this much of its end. The rest runs unwatched, at full speed. */
const listedMs = 60_000;
/** A checkpoint's own log will do if it goes back this far. */
const leastListedMs = 30_000;
/** How far back stepping looks for something to stop at, in turn. */
const lookBackMs = [0, 1000, 8000, 60_000];
/** The page says why, when a step has more than this to replay. */
const longReplayMs = 10_000;
/** How far ahead stepping looks for something to stop at. */
const lookAheadMs = 30_000;
const mostPrinted = 500;

/** A movie being studied. Everything that reaches it goes on a tape, and any moment is found by replaying that from a checkpoint. */
export class Session {
  /** Goes up when there is something new to show. */
  readonly revision = signal(0);
  readonly isPlaying = signal(false);
  /** While playing, whether to halt here. */
  breaksAt: StopTest = () => false;
  log = new MessageLog();
  printed: Printed[] = [];
  /** The lines that have run since this was last cleared, by file. */
  linesRun = new Map<string, Set<number>>();
  /** The furthest that the tape goes. */
  end = 0;
  run!: Run;
  checkpoints!: Checkpoints<Listing>;
  /** Goes up each time that the movie is taken back. */
  rewinds = 0;
  /** Why the last rewind had far to replay, and the next will too. */
  longReplay: { readonly from: number; readonly because: string } | undefined;
  /** How the replay after the last change ended elsewhere than the movie had been. */
  detour: Detour | undefined;
  /** Where the movie was before the changes that have been made at this moment. */
  #left: Whereabouts | undefined;
  #listedSince = 0;
  #tape: Recording & { inputs: TimedInput[] };
  #stopsAt: StopTest | undefined;
  /** The moment that a replay was making for when a script failed. Mending the script goes back to it. */
  #missed: Moment | undefined;
  #fraction = 0;
  #isOpened = false;

  constructor(
    public movie: Movie,
    recording: Recording,
  ) {
    this.#tape = { ...recording, inputs: [] };
    this.load(recording);
  }

  get player(): Player {
    return this.run.player;
  }

  get moment(): Moment {
    const { clock, consumed, halt } = this.run;
    return { clock, inputs: consumed, step: halt?.step };
  }

  /** What it takes to play this again, up to the end of the tape. */
  get recording(): Recording {
    return { ...this.#tape, inputs: [...this.#tape.inputs] };
  }

  /** Whether it has been rewound past something that the visitor did. */
  get hasFuture(): boolean {
    return this.run.consumed < this.#tape.inputs.length;
  }

  /** Whether the rest of an opened recording lies ahead. Nothing but `takeOver` discards that. */
  get isGuarded(): boolean {
    return this.#isOpened && this.hasFuture;
  }

  /** Plays a recording that the visitor has opened. */
  open(recording: Recording): void {
    this.load(recording);
    this.#isOpened = true;
    this.play();
  }

  /** Lets the visitor play on from here, in place of the rest of an opened recording. */
  takeOver(): void {
    this.#isOpened = false;
    this.play();
  }

  /** Starts again from the beginning of a recording. */
  load(recording: Recording): void {
    this.#isOpened = false;
    this.#tape = { ...recording, inputs: [...recording.inputs] };
    this.end = recording.inputs.at(-1)?.t ?? 0;
    this.#startRun();
    this.seek({ clock: 0, inputs: 0 });
  }

  /** All that it takes to come back here, in another version of the movie or after the page has reloaded. */
  get bookmark(): Bookmark {
    const { recording, end } = this;
    const whereabouts = this.#left ?? (this.run.failure ? undefined : whereaboutsOf(this.player));
    const aims = recording.inputs.map(aimOf);
    return { recording, aims, end, whereabouts, moment: this.#missed ?? this.moment, isOpened: this.#isOpened };
  }

  returnTo({ recording, aims, end, whereabouts, moment, isOpened }: Bookmark): void {
    [this.#tape, this.end, this.#isOpened] = [
      { ...recording, inputs: aimedAgain(this.movie, recording.inputs, aims) },
      end,
      isOpened,
    ];
    this.#startRun();
    this.seek(moment);
    this.#left = whereabouts;
    this.detour = whereabouts && !this.run.failure ? detourOf(whereabouts, whereaboutsOf(this.player)) : undefined;
    this.revision.value++;
  }

  /** Comes back to the same time in an edited movie, and to the same step if it had halted. */
  replaceMovie(movie: Movie): void {
    const { bookmark } = this;
    this.movie = movie;
    this.returnTo(bookmark);
  }

  seek(moment: Moment): void {
    this.#left = this.detour = undefined;
    const { step } = moment;
    this.#replay(moment, (_, at) => step !== undefined && !isAfter(step, at));
    this.#missed = this.run.failure && moment;
    this.#settle();
  }

  /** Plays on from here. What had followed is forgotten, unless it is to be replayed. */
  play({ replay = this.isGuarded } = {}): void {
    const wasRewound = this.hasFuture;
    if (!replay) this.#cut();
    this.isPlaying.value = true;
    this.#goOn(0, this.breaksAt);
    if (!this.run.isOver) this.longReplay = undefined;
    if (!replay) for (const release of releasesFor(this.#tape.inputs, wasRewound)) this.input(release);
  }

  pause(): void {
    this.isPlaying.value = false;
    this.revision.value++;
  }

  /** The clock's tick. */
  advance(milliseconds: number): void {
    const total = this.#fraction + milliseconds;
    this.#fraction = total % 1;
    if (!this.run.isOver) this.#goOn(Math.floor(total), this.breaksAt);
  }

  input(input: Input, stopsAt = this.breaksAt): void {
    if (this.isGuarded) return;
    // Moving the mouse over a replay should not end it.
    if (this.run.isOver || (this.hasFuture && (input.kind === "move" || input.kind === "cancel"))) return;
    this.#cut();
    this.#tape.inputs.push({ ...input, t: this.run.clock });
    this.#goOn(0, stopsAt);
  }

  /** Lingo from the Message window. Inside an opened recording, or after the end, it cannot go on the tape. */
  command(text: string): void {
    const { halt, consumed } = this.run;
    if (halt && !this.isGuarded) {
      const { step } = halt;
      const command: HaltCommand = { kind: "command", text, t: step.t, step: step.index };
      this.#tape.inputs.splice(consumed, 0, command);
      this.checkpoints.forget(({ run }) => run.clock >= step.t);
      this.seek({ clock: step.t, inputs: consumed + 1, step });
    } else if (this.run.isOver || this.player.finished || this.isGuarded) {
      this.run.isFaithful = false;
      this.#print({ kind: "command", text });
      const stop = this.player.observe((event) => this.#printFrom(event));
      try {
        this.player.run(() => this.movie.lingo?.do(text));
      } catch (error) {
        if (error instanceof Error) this.#print({ kind: "warning", text: error.message });
      }
      stop();
    } else {
      this.input({ kind: "command", text });
    }
    this.revision.value++;
  }

  /** Runs to the next step that passes a test, and halts there. Returns whether there was one. */
  runUntil(test: StopTest, milliseconds = lookAheadMs): boolean {
    this.pause();
    this.linesRun.clear();
    this.#goOn(milliseconds, test);
    return this.run.halt !== undefined;
  }

  /** Goes back to the last step that passes a test. */
  backUntil(test: StopTest): void {
    // A failure may lie between two whole milliseconds.
    const moment = this.run.failure ? { ...this.moment, clock: this.run.clock + 1 } : this.moment;
    const { clock, inputs, step: here } = moment;
    let found: Step | undefined;
    const haltsAt = (occurrence: Occurrence, step: Step): boolean => {
      if (here && !isAfter(here, step)) return true;
      if (test(occurrence)) found = step;
      return false;
    };
    const earliest = clock - Math.max(...lookBackMs);
    let searchedFrom = Infinity;
    for (const reach of lookBackMs) {
      if (found || searchedFrom <= Math.max(0, earliest, clock - reach - 1)) continue;
      this.#goBackTo(this.checkpoints.latest((each) => precedes(each, { clock: clock - reach - 1, inputs })));
      const { run } = this;
      searchedFrom = run.clock;
      if (earliest > run.clock) run.playTo(earliest, inputs);
      run.witness = { haltsAt };
      run.playTo(here ? here.t + 1 : clock, inputs);
    }
    this.isPlaying.value = false;
    this.seek(found ? { clock: found.t, step: found } : (this.#missed ?? moment));
  }

  /** Runs until the playhead has entered a frame, or the same frame again. */
  stepFrame(): void {
    this.pause();
    this.linesRun.clear();
    const { visit } = this.player.playhead;
    const limit = this.run.clock + lookAheadMs;
    do this.#goOn(1, this.breaksAt);
    while (this.player.playhead.visit === visit && this.run.clock < limit && !this.run.isOver && !this.player.finished);
    this.revision.value++;
  }

  #cut(): void {
    const { clock, consumed } = this.run;
    this.#tape.inputs.length = consumed;
    this.checkpoints.forget(({ run }) => run.clock > clock || run.consumed > consumed);
    this.end = clock;
  }

  #goOn(milliseconds: number, stopsAt: StopTest): void {
    const { clock, halt } = this.run;
    if (halt) {
      const test = (occurrence: Occurrence, step: Step): boolean => isAfter(step, halt.step) && stopsAt(occurrence);
      this.#replay({ clock, step: halt.step }, test, clock + Math.max(1, milliseconds));
    } else {
      this.#stopsAt = stopsAt;
      this.#playTo(clock + milliseconds);
    }
    this.#missed = this.#left = undefined;
    this.end = Math.max(this.end, this.run.clock);
    if (halt || this.run.isOver || !this.isPlaying.peek()) this.#settle();
  }

  #settle(): void {
    if (this.run.isOver) this.isPlaying.value = false;
    this.revision.value++;
  }

  #startRun(): void {
    this.run = new Run(this.movie, this.#tape);
    this.checkpoints = new Checkpoints(this.run, { since: 0, log: new MessageLog(), printed: [] as Printed[] });
    // A stage drives its player directly, and all of that must go on the tape.
    Object.defineProperties(this.player, {
      advance: { value: (milliseconds: number) => (milliseconds > 0 ? this.advance(milliseconds) : undefined) },
      input: { value: (input: Input) => this.input(input) },
    });
  }

  /** With no checkpoint, it goes back to the start with a new player. */
  #goBackTo(checkpoint: Checkpoint<Listing> | undefined): void {
    if (checkpoint) this.checkpoints.restore(checkpoint);
    else this.#startRun();
    const { since = 0, log = new MessageLog(), printed = [] } = checkpoint?.notes ?? {};
    [this.#listedSince, this.log, this.printed, this.linesRun] = [since, log.copy(), [...printed], new Map()];
    this.rewinds++;
  }

  /** Goes back to before a moment, and plays through it until a halt or a time. */
  #replay(moment: Moment, haltsAt: (occurrence: Occurrence, step: Step) => boolean, until?: number): void {
    const { clock, inputs, step } = moment;
    this.#goBackTo(this.checkpoints.latest((each) => precedes(each, moment) && listsEnough(each, clock)));
    const { run } = this;
    if (clock - listedMs > run.clock) {
      [this.log, this.printed] = [new MessageLog(), []];
      this.#playTo(clock - listedMs, inputs, clock);
      this.#listedSince = run.clock;
    }
    let isReplaying = true;
    run.witness = {
      haltsAt: (occurrence, at) => {
        const halts = isReplaying ? haltsAt(occurrence, at) : this.#stopsAt?.(occurrence) === true;
        if (halts && occurrence.kind !== "line") this.log.add(occurrence, at, run.player);
        return halts;
      },
      note: (occurrence, at) => {
        if (occurrence.kind !== "line") {
          this.log.add(occurrence, at, run.player);
          this.#printFrom(occurrence);
        } else if (!isReplaying) {
          this.linesRun.set(occurrence.file, (this.linesRun.get(occurrence.file) ?? new Set()).add(occurrence.line));
        }
      },
      noteCommand: (text) => this.#print({ kind: "command", text }),
    };
    this.#playTo(step ? step.t + 1 : clock, inputs, clock);
    const from = this.checkpoints.latest((each) => precedes(each, moment))?.run.clock ?? 0;
    const because = this.checkpoints.obstacle;
    this.longReplay = because && clock - from > longReplayMs ? { from, because } : undefined;
    if (until !== undefined) this.#playTo(until);
    isReplaying = false;
  }

  /** Makes checkpoints on the way. A replay has a `goal`, near which it makes more of them. */
  #playTo(clock: number, inputs?: number, goal?: number): void {
    const { run, checkpoints } = this;
    const isUseful = (each: Checkpoint<Listing>): boolean => listsEnough(each, goal ?? run.clock);
    const listing = (): Listing => ({
      since: run.witness ? this.#listedSince : run.clock,
      log: this.log.copy(),
      printed: [...this.printed],
    });
    for (let due = checkpoints.dueAt(goal, isUseful); due <= clock; due = checkpoints.dueAt(goal, isUseful)) {
      run.playCounting(due, inputs);
      if (run.isOver) return;
      if (run.isFaithful) checkpoints.keep(goal ?? due, listing);
    }
    run.playTo(clock, inputs);
  }

  #printFrom(event: Occurrence): void {
    if (event.kind === "put" || event.kind === "warning") this.#print({ kind: event.kind, text: event.text });
  }

  #print({ kind, text }: Printed): void {
    if (this.printed.push({ kind, text: clipped(text, 2000) }) > mostPrinted) this.printed.shift();
  }
}

/** Steps of a checkpoint's own millisecond may lie behind it. */
function precedes({ run }: Checkpoint<Listing>, { clock, inputs = Infinity, step }: Moment): boolean {
  return run.consumed <= inputs && (step ? run.clock < step.t : run.clock <= clock);
}

function listsEnough({ notes }: Checkpoint<Listing>, clock: number): boolean {
  return notes.since <= Math.max(0, clock - leastListedMs);
}

/**
 * A stage that is paused hears nothing, so what was held when it paused is let go when it plays again. A press that a
 * breakpoint cut into becomes the click that it was. One that was rewound into is taken back.
 */
function releasesFor(inputs: readonly Input[], wasRewound: boolean): Input[] {
  const held = new Map<string, Input>();
  for (const input of inputs) {
    const name = "key" in input ? `key ${input.key}` : `pointer ${("pointer" in input && input.pointer) || 0}`;
    if (input.kind === "keydown") held.set(name, { kind: "keyup", key: input.key });
    else if (input.kind === "down")
      held.set(name, wasRewound ? { kind: "cancel", pointer: input.pointer } : { ...input, kind: "up" });
    else if (input.kind === "rightdown") held.set("right", { ...input, kind: "rightup" });
    else if (input.kind === "rightup") held.delete("right");
    else if (/^(keyup|up|cancel)$/.test(input.kind)) held.delete(name);
    if (input.kind === "cancel") held.delete("right");
  }
  return [...held.values()];
}
