/** Changes to a score. Each gives new data, since a movie's own is shared and never changed. */
import type { MovieData, Span } from "../movie/data.ts";
import { appearanceAt } from "./sprite/tween.ts";

interface Stretch {
  readonly channel: number;
  readonly frames: [number, number];
}

/** Takes one frame out of some channels, splitting the spans that run through it. */
export function withGap<T extends Stretch>(spans: readonly T[], frame: number, isCleared: (span: T) => boolean): T[] {
  return spans.flatMap((span) => {
    const [first, last] = span.frames;
    if (frame < first || frame > last || !isCleared(span)) return [span];
    return [
      ...(first < frame ? [part(span, first, frame - 1)] : []),
      ...(frame < last ? [part(span, frame + 1, last)] : []),
    ];
  });
}

function part<T extends Stretch & Pick<Span, "keyFrames">>(span: T, first: number, last: number): T {
  const look = span.keyFrames && appearanceAt(span, first);
  return { ...span, ...look, frames: [first, last], keyFrames: span.keyFrames?.filter(({ frame }) => frame > first) };
}

/** Repeats a frame after itself, with `by` 1, or takes it out, with `by` -1. All that follows moves along. */
export function shifted(data: MovieData, frame: number, by: 1 | -1): MovieData {
  const moved = (at: number): number => (at > frame ? at + by : at);
  const stays = (at: number): boolean => by > 0 || at !== frame;
  const cells = <T extends { frame: number }>(all?: T[]): T[] | undefined =>
    all?.filter((cell) => stays(cell.frame)).map((cell) => ({ ...cell, frame: moved(cell.frame) }));
  const spans = <T extends Stretch & Pick<Span, "keyFrames">>(all: T[] = []): T[] =>
    all.flatMap((span) => {
      const [first, last] = span.frames;
      if (last < frame) return [span];
      const frames = [moved(first), last + by];
      return moved(first) > last + by ? [] : [{ ...span, frames, keyFrames: cells(span.keyFrames) }];
    });
  const markers = Object.entries(data.markers ?? {}).map(([name, at]) => [name, [at].flat().filter(stays).map(moved)]);
  return {
    ...data,
    frames: data.frames && Math.max(1, data.frames + by),
    score: spans(data.score),
    sounds: spans(data.sounds),
    markers: Object.fromEntries(markers),
    tempos: cells(data.tempos),
    transitions: cells(data.transitions),
  };
}
