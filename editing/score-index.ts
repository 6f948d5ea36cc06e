/** Finds spans by their place, at a cost that does not grow with the score. */
import type { MovieData, Span } from "../runtime/movie/data.ts";
import { lastAtOrBefore, Score } from "../runtime/player/score.ts";
import { EditError, type Path } from "./edit.ts";

/** A sprite channel, the frame script's channel 0, or a sound channel. */
export interface Lane {
  readonly channel: number;
  readonly isSound?: boolean;
}

export interface Cell extends Lane {
  readonly frame: number;
}

/** A sound's span has a sprite's fields, though only a few. */
export interface Placed extends Lane {
  readonly span: Span;
  readonly path: Path;
}

export function titleOfLane({ channel, isSound }: Lane): string {
  if (isSound) return `sound ${channel}`;
  return channel > 0 ? `sprite ${channel}` : "the frame script";
}

export function titleOfFrames([first, last]: readonly [number, number]): string {
  return first === last ? `frame ${first}` : `frames ${first} to ${last}`;
}

const keyOf = ({ channel, isSound }: Lane): number => (isSound ? -channel : channel);
const firstFrame = ({ span }: Placed): number => span.frames[0];

export class ScoreIndex {
  static readonly #made = new WeakMap<MovieData, ScoreIndex>();
  readonly score: Score;
  readonly #lanes = new Map<number, Placed[]>();

  static of(data: MovieData): ScoreIndex {
    const index = ScoreIndex.#made.get(data) ?? new ScoreIndex(data);
    ScoreIndex.#made.set(data, index);
    return index;
  }

  private constructor(data: MovieData) {
    this.score = new Score(data);
    for (const list of ["score", "sounds"] as const) {
      for (const [index, span] of (data[list] ?? []).entries()) {
        const placed = { channel: span.channel, isSound: list === "sounds", span, path: [list, index] };
        const lane = this.#lanes.get(keyOf(placed)) ?? [];
        this.#lanes.set(keyOf(placed), lane);
        lane.push(placed);
      }
    }
    for (const lane of this.#lanes.values()) lane.sort((a, b) => firstFrame(a) - firstFrame(b));
  }

  /** In order. */
  channelsInUse(isSound: boolean): number[] {
    const keys = [...this.#lanes.keys()].map((key) => (isSound ? -key : key));
    return keys.filter((channel) => channel > 0).sort((a, b) => a - b);
  }

  /** The spans that reach into these frames, in order. */
  within(lane: Lane, first: number, last: number): Placed[] {
    const spans = this.#lanes.get(keyOf(lane)) ?? [];
    const [from, to] = [lastAtOrBefore(spans, first, firstFrame), lastAtOrBefore(spans, last, firstFrame)];
    return spans.slice(Math.max(0, from), to + 1).filter(({ span }) => span.frames[1] >= first);
  }

  at(cell: Cell): Placed | undefined {
    return this.within(cell, cell.frame, cell.frame)[0];
  }

  /** The first span that begins after a cell. */
  next(cell: Cell): Placed | undefined {
    const spans = this.#lanes.get(keyOf(cell)) ?? [];
    return spans[lastAtOrBefore(spans, cell.frame, firstFrame) + 1];
  }

  /** The last span that begins before a cell. */
  previous(cell: Cell): Placed | undefined {
    const spans = this.#lanes.get(keyOf(cell)) ?? [];
    return spans[lastAtOrBefore(spans, cell.frame - 1, firstFrame)];
  }

  get(cell: Cell): Placed {
    const placed = this.at(cell);
    if (!placed) throw new EditError(`The score has nothing for ${titleOfLane(cell)} in frame ${cell.frame}.`);
    return placed;
  }

  /** Each span once, with the first of its cells. */
  getAll<T extends Cell>(cells: readonly T[]): (Placed & { readonly cell: T })[] {
    const found = new Map(cells.toReversed().map((cell) => [this.get(cell), cell]));
    return [...found].map(([placed, cell]) => ({ ...placed, cell })).reverse();
  }
}
