/** Every moment that has been kept, and all that they have found between them. */
import type { Player } from "../../runtime/player/player.ts";
import { held } from "../../runtime/player/sprite/channel.ts";
import { LingoSymbol } from "../../runtime/values/index.ts";
import type { Fault, Finds, Gesture, Moment } from "./moment.ts";

/** A line that has run more often than this runs all the time, and says nothing of how far a game has come. */
const MOST_TELLING_RUNS = 400;
/** Sprites' places are told apart by squares of this many pixels. */
const SQUARE = 40;
/** A sprite or a variable that has had this many is only restless. */
const MOST_STATES = 200;

/** Each of the first runs counts, and then each fifth more. */
function levelOf(runs: number): number {
  return runs <= 12 ? runs : 12 + Math.floor(Math.log(Math.min(runs, MOST_TELLING_RUNS) / 12) / Math.log(1.2));
}

export function faultKey({ place, message }: Fault): string {
  return `${place} ${message.replace(/-?\d+(\.\d+)?/g, "N").replace(/[[(<].*/s, "")}`;
}

export class Archive {
  readonly moments = new Map<string, Moment>();
  /** The moment that first came to each. */
  readonly sights = new Map<string, Moment>();
  /** The earliest moment with each. */
  readonly faults = new Map<string, Moment>();
  /** By slot: the level of the most runs that any way has had, which is 0 for a line that has never run. */
  readonly levels: Uint8Array;
  linesRun = 0;
  /** The states that have been seen, by what they are states of. */
  readonly #states = new Map<string, Set<string>>();

  constructor(slots: number) {
    this.levels = new Uint8Array(slots);
  }

  add(moment: Moment): void {
    const { lines, sights, records, states } = moment.finds;
    this.moments.set(moment.id, moment);
    for (const slot of lines) if (this.levels[slot] === 0) [this.levels[slot], this.linesRun] = [1, this.linesRun + 1];
    for (const [slot, level] of records) this.levels[slot] = Math.max(level, this.levels[slot] as number);
    for (const sight of sights) if (!this.sights.has(sight)) this.sights.set(sight, moment);
    for (const state of states) {
      const source = state.slice(0, state.lastIndexOf("\t"));
      this.#states.set(source, (this.#states.get(source) ?? new Set()).add(state));
    }
    if (moment.fault && this.isSoonest(moment.fault, moment.clock)) this.faults.set(faultKey(moment.fault), moment);
  }

  isSoonest(fault: Fault, clock: number): boolean {
    return clock < (this.faults.get(faultKey(fault))?.clock ?? Number.POSITIVE_INFINITY);
  }

  /** What is new in the player's position. `slots` are the lines that have just run. */
  findsIn(
    player: Player,
    scene: string,
    slots: readonly number[],
    runs: Uint32Array,
    sights: ReadonlySet<string>,
  ): Finds {
    const levels = slots.map((slot) => [slot, levelOf(runs[slot] as number)] as const);
    return {
      lines: slots.filter((slot) => this.levels[slot] === 0),
      sights: [...sights].filter((sight) => !this.sights.has(sight)),
      records: levels.filter(([slot, level]) => level > (this.levels[slot] as number)),
      states: this.#newStates(player, scene),
    };
  }

  /** From its start to itself. */
  pathTo(moment: Moment): Moment[] {
    const path = [moment];
    for (let { parent } = moment; parent !== undefined; parent = path.at(-1)?.parent)
      path.push(this.moments.get(parent) as Moment);
    return path.reverse();
  }

  gesturesTo(moment: Moment): Gesture[] {
    return this.pathTo(moment).flatMap(({ gestures }) => gestures);
  }

  #newStates({ channels, globals }: Player, scene: string): string[] {
    const found: string[] = [];
    const note = (source: string, value: string | number): void => {
      const [known, state] = [this.#states.get(source), `${source}\t${value}`];
      if (!known || (known.size < MOST_STATES && !known.has(state))) found.push(state);
    };
    for (const { number, member, visible, puppet, heldByScript, locH, locV } of channels.sprites) {
      if (member && visible && (puppet || heldByScript & (held.locH | held.locV)))
        note(`${scene}\t${number}`, `${Math.floor(locH / SQUARE)} ${Math.floor(locV / SQUARE)}`);
    }
    for (const [name, value] of globals.entries()) {
      if (value instanceof LingoSymbol) note(name, value.key);
      else if (typeof value === "number" && Number.isInteger(value) && Math.abs(value) < 100) note(name, value);
    }
    return found;
  }
}
