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
import { LimitError } from "../../../runtime/values/index.ts";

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

/** Hears of each step, and halts the run there by returning true. */
export type Witness = (occurrence: Occurrence, step: Step, player: Player) => boolean;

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

/** Hand this to `instantiate`, and the run that is going hears of each line. */
export function reachLine(file: string, line: number, locals: LineReached["locals"]): void {
  listening?.hear({ kind: "line", file, line, locals });
}

/**
 * One player, following a recording. A handler cannot be suspended, so a halt ends the player where it stands, with
 * its state there to be read. To go on is to start another run, and replay.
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
  readonly survived = new Map<string, ScriptError>();
  #witness: Witness | undefined;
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

  /** Steps are counted from the first whole millisecond after this. Until it is called, a replay costs no more than play. */
  watch(witness: Witness): void {
    if (!this.#witness) this.player.observe((event) => this.hear(event));
    this.#witness = witness;
  }

  hear(occurrence: Occurrence): void {
    // The player survives some errors, such as those of the Message window, so each later step is stopped too.
    if (this.#halting && !this.halt) throw new Halted("Halted.");
    if (this.isOver) return;
    const t = this.player.time;
    const step = { t, index: t === this.#step.t ? this.#step.index + 1 : 0 };
    this.#step = step;
    if (!this.#witness?.(occurrence, step, this.player)) return;
    this.#halting = { occurrence, step };
    throw new Halted("Halted.");
  }

  /** Plays up to a time, with the recording's inputs up to a count. */
  playTo(clock: number, inputs = Infinity): void {
    const all = this.recording.inputs;
    this.#attempt(() => {
      for (
        let next = all[this.consumed];
        next && next.t <= clock && this.consumed < inputs;
        next = all[this.consumed]
      ) {
        this.#advance(next.t);
        this.consumed += 1;
        Player.prototype.input.call(this.player, next satisfies Input);
      }
      this.#advance(clock);
    });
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

  #attempt(action: () => void): void {
    if (this.isOver) return;
    const outer = listening;
    listening = this.#witness && this;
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
      listening = outer;
    }
  }
}
