import type { MovieData, Span, TempoCell, Transition } from "../movie/data.ts";
import { constant, LingoError } from "../values/index.ts";
import { noSuchName } from "./not-found.ts";

export const DEFAULT_TEMPO = 30;

interface Stretch {
  readonly channel: number;
  readonly frames: readonly [number, number];
}

export interface Marker {
  readonly name: string;
  readonly frame: number;
}

/** Spans sorted into their channels, so that the one at a frame is found by bisection. */
export class Lanes<T extends Stretch> {
  private readonly lanes = new Map<number, T[]>();
  readonly lastFrame: number = 1;

  constructor(spans: readonly T[]) {
    for (const span of spans.toSorted((a, b) => a.channel - b.channel || a.frames[0] - b.frames[0])) {
      const lane = this.lanes.get(span.channel) ?? [];
      lane.push(span);
      this.lanes.set(span.channel, lane);
      this.lastFrame = Math.max(this.lastFrame, span.frames[1]);
    }
  }

  /** The channels that have a span, in order. */
  get channels(): Iterable<number> {
    return this.lanes.keys();
  }

  at(channel: number, frame: number): T | undefined {
    const lane = this.lanes.get(channel) ?? [];
    const span = lane[lastAtOrBefore(lane, frame, ({ frames }) => frames[0])];
    return span && frame <= span.frames[1] ? span : undefined;
  }
}

/** The score, indexed for the playhead. */
export class Score {
  readonly sprites: Lanes<Span>;
  readonly sounds: Lanes<NonNullable<MovieData["sounds"]>[number]>;
  readonly markers: readonly Marker[];
  readonly lastFrame: number;
  private readonly tempos: ReadonlyMap<number, TempoCell>;
  private readonly rates: readonly TempoCell[];

  constructor(readonly data: MovieData) {
    this.sprites = new Lanes(data.score);
    this.sounds = new Lanes(data.sounds ?? []);
    this.markers = Object.entries(data.markers ?? {})
      .flatMap(([name, frames]) => [frames].flat().map((frame) => ({ name, frame })))
      .sort((a, b) => a.frame - b.frame);
    const tempos = (data.tempos ?? []).toSorted((a, b) => a.frame - b.frame);
    this.tempos = new Map(tempos.map((cell) => [cell.frame, cell]));
    this.rates = tempos.filter(({ rate }) => rate);
    const lastMarked = Math.max(this.markers.at(-1)?.frame ?? 1, tempos.at(-1)?.frame ?? 1);
    this.lastFrame = Math.max(this.sprites.lastFrame, this.sounds.lastFrame, lastMarked, data.frames ?? 1);
    constant(this);
  }

  tempoCell(frame: number): TempoCell | undefined {
    return this.tempos.get(frame);
  }

  transitionAt(frame: number): Transition | undefined {
    return this.data.transitions?.find((cell) => cell.frame === frame);
  }

  /** The rate that the tempo channel last set, at or before this frame. */
  rateAt(frame: number): number {
    return (
      this.rates[lastAtOrBefore(this.rates, frame, (cell) => cell.frame)]?.rate ?? this.data.tempo ?? DEFAULT_TEMPO
    );
  }

  markerAt(frame: number): string | undefined {
    const marker = this.markers[lastAtOrBefore(this.markers, frame, (each) => each.frame)];
    return marker?.frame === frame ? marker.name : undefined;
  }

  findMarker(name: string): Marker | undefined {
    const key = name.toLowerCase();
    return this.markers.find((marker) => marker.name.toLowerCase() === key);
  }

  /** The frame of the marker `offset` markers from the one that `frame` is under. It stops at either end. */
  relativeMarker(frame: number, offset: number): number {
    const index = lastAtOrBefore(this.markers, frame, (marker) => marker.frame) + offset;
    return this.markers[Math.min(index, this.markers.length - 1)]?.frame ?? 1;
  }

  /** A frame number past the end means the last frame, as in Director. */
  resolve(target: number | string): number {
    if (typeof target === "number") {
      if (target < 1) throw new LingoError(`There is no frame ${target}.`);
      return Math.min(target, this.lastFrame);
    }
    const marker = this.findMarker(target);
    if (!marker) throw new LingoError(this.noSuchMarker(target));
    return marker.frame;
  }

  noSuchMarker(name: string): string {
    const names = this.markers.map((marker) => marker.name);
    return noSuchName("marker", name, names);
  }
}

/** The index of the last item whose frame is not after `frame`, or -1. */
export function lastAtOrBefore<T>(items: readonly T[], frame: number, frameOf: (item: T) => number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (frameOf(items[middle] as T) <= frame) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
