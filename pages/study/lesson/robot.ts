/** Plays a movie for a lesson. Its public methods are the commands that a lesson's Lingo can give. */
import {
  List,
  list,
  type Movie,
  Player,
  PropList,
  parseRecording,
  propList,
  ScriptError,
  type TraceEvent,
  type Value,
} from "exitframe";
import { LingoError, toBoolean, toInteger, toText } from "../../../runtime/values/index.ts";

/** Why a version of a movie does not do what was asked. */
export class Refusal extends Error {}

export const COMMANDS = ["act", "letPass", "waitUntil", "ask", "tellMovie", "seen", "newRun", "refuse"] as const;

/** These keep a faulty lesson, or a faulty answer, from holding up the page. */
const limits = { commands: 100_000, playedMs: 3_600_000, waitMs: 60_000, events: 20_000, turns: 50_000_000 };
const LOOK_MS = 20;

export class Robot {
  player!: Player;
  #events = new Map<string, TraceEvent[]>();
  #commands = 0;
  #played = 0;

  constructor(
    private readonly movie: Movie,
    seed: number,
  ) {
    this.newRun(seed);
  }

  /** Carries out a command of the lesson's. */
  obey(command: (typeof COMMANDS)[number], first: Value, second: Value): Value {
    if (++this.#commands > limits.commands) throw new LingoError("The lesson gave too many commands.");
    try {
      return this[command](first, second) as Value;
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      const [place] = error.places;
      throw new Refusal(`A script failed${place ? ` at line ${place.line} of ${place.file}` : ""}: ${error.message}`);
    }
  }

  newRun(seed: Value = 1): void {
    // As in the study page, an imported movie goes on after an error.
    const onScriptError = this.movie.data.directorVersion === undefined ? undefined : (): void => undefined;
    this.player = new Player(this.movie, { seed: toInteger(seed), onScriptError });
    this.player.valueState.mostTurns = limits.turns;
    this.#events.clear();
    this.player.observe((event) => {
      if (event.kind === "message" || event.kind === "event") return;
      const events = this.#events.get(event.kind) ?? [];
      if (events.push(event) > limits.events) events.splice(0, limits.events / 2);
      this.#events.set(event.kind, events);
    });
  }

  /** A line of an input file, without its time. */
  act(line: Value): void {
    for (const { t: _, ...input } of parseRecording(`0 ${toText(line)}`).inputs) this.player.input(input);
  }

  letPass(milliseconds: Value): void {
    const span = Math.max(0, toInteger(milliseconds));
    this.#played += span;
    if (this.#played > limits.playedMs) throw new LingoError("A lesson may play for an hour at most.");
    this.player.advance(span);
  }

  waitUntil(condition: Value, why: Value = `After a minute, ${toText(condition)} was still not so.`): void {
    for (let waited = 0; !toBoolean(this.ask(condition)); waited += LOOK_MS) {
      if (waited >= limits.waitMs) this.refuse(why);
      this.letPass(LOOK_MS);
    }
  }

  ask(expression: Value): Value {
    const { player, movie } = this;
    // A run that is new has not begun until its clock is touched.
    player.advance(0);
    try {
      return player.run(() => {
        const answer = movie.lingo?.value(toText(expression));
        return answer instanceof List || answer instanceof PropList ? answer.duplicate() : answer;
      });
    } catch (error) {
      if (error instanceof ScriptError || !(error instanceof Error)) throw error;
      throw new Refusal(`Asking for ${toText(expression)} failed: ${error.message}`);
    }
  }

  tellMovie(statements: Value): void {
    this.#events.delete("warning");
    this.player.input({ kind: "command", text: toText(statements) });
    // The player reports a command's failure as a warning, and goes on.
    const warning = this.#events.get("warning")?.at(-1);
    if (warning && "text" in warning) this.refuse(`A script failed: ${warning.text}`);
  }

  /** The trace's events of one kind since it was last asked for them, each as a property list. */
  seen(kind: Value): Value {
    const events = this.#events.get(toText(kind)) ?? [];
    this.#events.delete(toText(kind));
    return list(...events.map((event) => propList(event)));
  }

  refuse(why: Value): never {
    throw new Refusal(toText(why));
  }
}
