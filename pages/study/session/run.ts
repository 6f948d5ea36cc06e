import {
  type Input,
  type Movie,
  Player,
  type PlayerOptions,
  type Recording,
  ScriptError,
  type TraceEvent,
  type Value,
} from "exitframe";
import type { Tape, TimedInput } from "../../../runtime/player/input/input.ts";
import { command } from "../../../runtime/player/input/reception.ts";
import { whileRunning } from "../../../runtime/player/running.ts";
import { LimitError } from "../../../runtime/values/index.ts";
import { noteAim } from "./aims.ts";

/** A place inside one millisecond: its `index`th happening or line of Lingo. The same recording always has the same steps. */
export interface Step {
  readonly t: number;
  readonly index: number;
}

export interface LineReached {
  readonly kind: "line";
  readonly file: string;
  readonly line: number;
  readonly locals: () => [name: string, value: Value][];
}

export type Occurrence = TraceEvent | LineReached;

/** A command that was typed at a halt. It runs just before the step of this index in its millisecond. */
export type HaltCommand = Extract<TimedInput, { kind: "command" }> & { readonly step: number };

export function isHaltCommand(input: TimedInput | undefined): input is HaltCommand {
  return input !== undefined && "step" in input;
}

export interface Witness {
  /** Whether to halt the run at this step. */
  haltsAt(occurrence: Occurrence, step: Step): boolean;
  /** Hears of each step that is taken, and of what a halt's command does. */
  note?(occurrence: Occurrence, step: Step): void;
  noteCommand?(text: string): void;
}

/** What a run has beside its player. */
export interface RunState {
  readonly clock: number;
  readonly consumed: number;
  readonly step: Step;
  readonly survived: ReadonlyMap<string, ScriptError>;
}

export interface Halt {
  readonly occurrence: Occurrence;
  readonly step: Step;
  /** The handlers that were running, innermost first. */
  readonly places: ScriptError["places"];
}

export function isAfter(a: Step, b: Step): boolean {
  return a.t > b.t || (a.t === b.t && a.index > b.index);
}

/** An edited script that loops for ever holds the page up for this many turns, which is about a second. */
const mostTurns = 100_000_000;

const mostSurvived = 50;

/** It is a limit so that no movie goes on after it, as one may after an error of its own. */
class Halted extends LimitError {}

let listening: Run | undefined;

/** A lesson's checks play the same scripts, but not in a run. */
let isRunning = false;

/** Hand this to `instantiate`, and the run that is going hears of each line, and sets it in `hasRun`. */
export function lineListener(hasRun: Uint8Array): (file: string, line: number, locals: LineReached["locals"]) => void {
  return (file, line, locals) => {
    listening?.hear({ kind: "line", file, line, locals });
    if (isRunning) hasRun[line] = 1;
  };
}

/**
 * One player, following a recording. A handler cannot be suspended, so a halt ends the player where it stands, with
 * its state there to be read. To go on is to put it back to a checkpoint, or start another run, and replay.
 */
export class Run {
  readonly player: Player;
  /** In milliseconds. */
  clock = 0;
  /** How many of the recording's inputs it has been given. */
  consumed = 0;
  halt: Halt | undefined;
  failure: ScriptError | undefined;
  /** The distinct errors that an imported movie went on after, by their place and message. */
  survived = new Map<string, ScriptError>();
  /** False once it has been changed in a way that a replay would not repeat. */
  isFaithful = true;
  /** Steps are counted from the first whole millisecond after this is set. Without one, a replay costs no more than play. */
  witness: Witness | undefined;
  #mostInputs = Infinity;
  #isInCommand = false;
  #step: Step = { t: -1, index: 0 };
  #halting: Omit<Halt, "places"> | undefined;

  constructor(
    movie: Movie,
    private readonly recording: Recording,
    options: PlayerOptions = {},
  ) {
    const onScriptError = movie.data.directorVersion === undefined ? undefined : this.#survive;
    const inputs = recording.inputs as TimedInput[];
    const tape: Tape = {
      inputs,
      hasFuture: () => this.consumed < inputs.length,
      add: (input) => {
        this.consumed = inputs.push(input);
      },
    };
    this.player = new Player(movie, {
      onScriptError,
      ...options,
      ...recording,
      tape,
      inputs: undefined,
      record: false,
    });
    this.player.valueState.mostTurns = mostTurns;
  }

  get isOver(): boolean {
    return this.halt !== undefined || this.failure !== undefined;
  }

  /** Call it only after `playCounting`. */
  save(): RunState {
    return { clock: this.clock, consumed: this.consumed, step: this.#step, survived: new Map(this.survived) };
  }

  restore({ clock, consumed, step, survived }: RunState): void {
    [this.clock, this.consumed, this.#step, this.survived] = [clock, consumed, step, new Map(survived)];
    this.halt = this.failure = this.#halting = this.witness = undefined;
    this.isFaithful = true;
  }

  hear(occurrence: Occurrence): void {
    // The player survives some errors, such as those of the Message window, so each later step is stopped too.
    if (this.#halting && !this.halt) throw new Halted("Halted.");
    if (this.isOver) return;
    // A command has no steps of its own, so that the steps around it keep their numbers.
    if (this.#isInCommand) {
      this.witness?.note?.(occurrence, this.#step);
      return;
    }
    const t = this.player.time;
    const step = { t, index: t === this.#step.t ? this.#step.index + 1 : 0 };
    this.#step = step;
    if (this.consumed < this.recording.inputs.length) this.#obeyCommandsBefore(step);
    if (this.witness?.haltsAt(occurrence, step)) {
      this.#halting = { occurrence, step };
      throw new Halted("Halted.");
    }
    this.witness?.note?.(occurrence, step);
  }

  /** Plays up to a time, with the recording's inputs up to a count. */
  playTo(clock: number, inputs = Infinity): void {
    for (const { t } of this.witness ? [] : this.recording.inputs.slice(this.consumed, inputs).filter(isHaltCommand)) {
      if (t > clock) break;
      // A halt's command is found by counting the steps of its millisecond.
      if (t > this.clock + 1) this.#play(t - 1, inputs, false);
      this.#play(Math.min(clock, t + 1), inputs, true);
    }
    this.#play(clock, inputs, this.witness !== undefined);
  }

  /** Plays up to a time, and counts the steps of its millisecond even with no witness. */
  playCounting(clock: number, inputs = Infinity): void {
    if (clock > this.clock + 1) this.playTo(clock - 1, inputs);
    this.#play(clock, inputs, true);
  }

  #play(clock: number, inputs: number, countsSteps: boolean): void {
    const all = this.recording.inputs;
    this.#mostInputs = inputs;
    this.#attempt(countsSteps, () => {
      for (let next = all[this.consumed]; next && next.t <= clock; next = all[this.consumed]) {
        if (this.consumed >= inputs) {
          if (next.t < clock) this.isFaithful = false;
          break;
        }
        this.#advance(next.t);
        if (isHaltCommand(next) && all[this.consumed] === next) {
          // A frame can fall between two whole milliseconds. If an edit took the step away, the command comes after.
          if (next.t === clock) break;
          this.#advance(next.t + 1);
        }
        if (all[this.consumed] === next) this.#give(next);
      }
      this.#advance(clock);
    });
  }

  #give(input: TimedInput): void {
    this.consumed += 1;
    if (input.kind === "command") this.witness?.noteCommand?.(input.text);
    noteAim(this.player, input);
    Player.prototype.input.call(this.player, input satisfies Input);
  }

  #obeyCommandsBefore(step: Step): void {
    const { player } = this;
    for (let at = this.consumed; at < this.#mostInputs; at++) {
      const next = this.recording.inputs[at];
      // A Flash player's answers are read where they lie, so they need not be given first.
      if (next?.kind === "flash" && next.answer && next.t <= step.t) continue;
      if (!isHaltCommand(next) || isAfter({ t: next.t, index: next.step }, step)) return;
      this.consumed = at + 1;
      this.witness?.noteCommand?.(next.text);
      this.#isInCommand = true;
      try {
        whileRunning(player, () => player.scheduler.start(command(player, next.text)));
      } finally {
        this.#isInCommand = false;
      }
    }
  }

  readonly #survive = (error: ScriptError): void => {
    const [place] = error.places;
    const key = `${place ? `${place.file}:${place.line}` : error.handlers[0]}: ${error.message}`;
    if (!this.survived.has(key) && this.survived.size < mostSurvived) this.survived.set(key, error);
  };

  #advance(clock: number): void {
    const elapsed = Math.max(0, clock - this.clock);
    this.clock += elapsed;
    Player.prototype.advance.call(this.player, elapsed);
  }

  #attempt(countsSteps: boolean, action: () => void): void {
    if (this.isOver) return;
    const [outer, wasRunning] = [listening, isRunning];
    isRunning = true;
    listening = countsSteps ? this : undefined;
    const stopObserving = countsSteps ? this.player.observe((event) => this.hear(event)) : undefined;
    for (const guest of this.player.guests) guest.observed = countsSteps;
    try {
      action();
    } catch (error) {
      if (this.#halting) this.halt = { ...this.#halting, places: error instanceof ScriptError ? error.places : [] };
      else if (error instanceof ScriptError) this.failure = error;
      else throw error;
      this.clock = this.player.time;
      // The page reports these itself, in place of the stage's error panel.
      this.player.error = undefined;
    } finally {
      [listening, isRunning] = [outer, wasRunning];
      stopObserving?.();
    }
  }
}
