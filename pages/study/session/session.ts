import { signal } from "@preact/signals";
import type { Input, Movie, Player, Recording, TimedInput } from "exitframe";
import { clipped, MessageLog } from "./message-log.ts";
import { isAfter, type Occurrence, Run, type Step } from "./run.ts";

/** A point of a run. Inputs can share a millisecond, so it says how many have come; with a step, it is inside a handler. */
export interface Moment {
  readonly clock: number;
  readonly inputs?: number;
  readonly step?: Step;
}

export type StopTest = (occurrence: Occurrence) => boolean;

export interface Printed {
  readonly kind: "command" | "put" | "warning";
  readonly text: string;
}

/** A replay lists the messages of this much of its end. The rest runs unwatched, at full speed. */
const listedMs = 60_000;
/** How far ahead stepping looks for something to stop at. */
const lookAheadMs = 30_000;
const mostPrinted = 500;

/** A movie being studied. Everything that reaches it goes on a tape, and any moment is found by replaying that. */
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
    this.seek({ clock: 0, inputs: 0 });
  }

  /** Swaps the scripts, and comes back to the same time. */
  replaceMovie(movie: Movie): void {
    const { clock, inputs } = this.#missed ?? this.moment;
    this.movie = movie;
    this.seek({ clock, inputs });
  }

  seek(moment: Moment): void {
    const { clock, inputs, step } = moment;
    this.#replay(
      clock,
      (_, at) => step !== undefined && !isAfter(step, at),
      (run) => run.playTo(step ? step.t + 1 : clock, inputs),
    );
    this.#missed = this.run.failure && moment;
    this.#settle();
  }

  /** Plays on from here. What had followed is forgotten, unless it is to be replayed. */
  play({ replay = this.isGuarded } = {}): void {
    const wasRewound = this.hasFuture;
    if (!replay) this.#cut();
    this.isPlaying.value = true;
    this.#goOn(0, this.breaksAt);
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

  /** Lingo from the Message window. Inside a halted handler or an opened recording, or after the end, it cannot go on the tape. */
  command(text: string): void {
    if (this.run.isOver || this.player.finished || this.isGuarded) {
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
    const { clock, inputs, step: here } = this.moment;
    let found: Step | undefined;
    const scout = new Run(this.movie, this.#tape);
    if (clock > listedMs) scout.playTo(clock - listedMs);
    scout.watch((occurrence, step) => {
      if (here && !isAfter(here, step)) return true;
      if (test(occurrence)) found = step;
      return false;
    });
    scout.playTo(here ? here.t + 1 : clock, inputs);
    this.pause();
    if (found) this.seek({ clock: found.t, step: found });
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
    this.#tape.inputs.length = this.run.consumed;
    this.end = this.run.clock;
  }

  #goOn(milliseconds: number, stopsAt: StopTest): void {
    const { clock, halt } = this.run;
    if (halt) {
      const test = (occurrence: Occurrence, step: Step): boolean => isAfter(step, halt.step) && stopsAt(occurrence);
      this.#replay(clock, test, (run) => run.playTo(clock + Math.max(1, milliseconds)));
    } else {
      this.#stopsAt = stopsAt;
      this.run.playTo(clock + milliseconds);
    }
    this.#missed = undefined;
    this.end = Math.max(this.end, this.run.clock);
    if (halt || this.run.isOver || !this.isPlaying.peek()) this.#settle();
  }

  #settle(): void {
    if (this.run.isOver) this.isPlaying.value = false;
    this.revision.value++;
  }

  #replay(clock: number, haltsAt: (occurrence: Occurrence, step: Step) => boolean, finish: (run: Run) => void): void {
    const run = new Run(this.movie, this.#tape);
    // A stage drives its player directly, and all of that must go on the tape.
    run.player.advance = (milliseconds): void => (milliseconds > 0 ? this.advance(milliseconds) : undefined);
    run.player.input = (input): void => this.input(input);
    let isReplaying = true;
    [this.run, this.log, this.printed, this.linesRun] = [run, new MessageLog(), [], new Map()];
    if (clock > listedMs) run.playTo(clock - listedMs);
    let commandsSeen = run.consumed;
    run.watch((occurrence, step, player) => {
      for (; commandsSeen < run.consumed; commandsSeen++) this.#printCommand(this.#tape.inputs[commandsSeen]);
      if (isReplaying ? haltsAt(occurrence, step) : this.#stopsAt?.(occurrence)) {
        if (occurrence.kind !== "line") this.log.add(occurrence, step, player);
        return true;
      }
      if (occurrence.kind !== "line") {
        this.log.add(occurrence, step, player);
        this.#printFrom(occurrence);
      } else if (!isReplaying) {
        this.linesRun.set(occurrence.file, (this.linesRun.get(occurrence.file) ?? new Set()).add(occurrence.line));
      }
      return false;
    });
    finish(run);
    isReplaying = false;
  }

  #printCommand(input: TimedInput | undefined): void {
    if (input?.kind === "command") this.#print({ kind: "command", text: input.text });
  }

  #printFrom(event: Occurrence): void {
    if (event.kind === "put" || event.kind === "warning") this.#print({ kind: event.kind, text: event.text });
  }

  #print({ kind, text }: Printed): void {
    if (this.printed.push({ kind, text: clipped(text, 2000) }) > mostPrinted) this.printed.shift();
  }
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
