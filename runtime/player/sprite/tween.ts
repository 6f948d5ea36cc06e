import type { KeyFrame, Span } from "../../movie/data.ts";
import { lastAtOrBefore } from "../score.ts";

/** How the score says a sprite looks in one frame. */
export type Appearance = Omit<KeyFrame, "frame" | "tween">;

type Property = keyof Appearance;

/** Where a tween starts when the span itself says nothing. */
const RESTING: Appearance = { loc: [0, 0], blend: 100, rotation: 0, skew: 0 };

const tracksOfSpans = new WeakMap<Span, Map<Property, KeyFrame[]>>();

/** Each property moves between the key frames that name it, and holds after the last. */
export function appearanceAt(span: Span, frame: number): Appearance {
  if (!span.keyFrames) return span;
  const appearance: Appearance = { ...span };
  for (const [property, track] of tracksOf(span)) {
    const index = lastAtOrBefore(track, frame, (key) => key.frame);
    const from = track[index] as KeyFrame;
    const to = track[index + 1];
    const value =
      to && to.tween !== false
        ? between(property, from[property], to[property], (frame - from.frame) / (to.frame - from.frame))
        : from[property];
    Reflect.set(appearance, property, value);
  }
  return appearance;
}

function tracksOf(span: Span): Map<Property, KeyFrame[]> {
  let tracks = tracksOfSpans.get(span);
  if (!tracks) {
    tracks = new Map();
    const start: KeyFrame = { ...RESTING, ...span, frame: span.frames[0] };
    for (const key of (span.keyFrames ?? []).toSorted((a, b) => a.frame - b.frame)) {
      const { frame: _frame, tween: _tween, ...named } = key;
      for (const property of Object.keys(named) as Property[]) {
        const track = tracks.get(property) ?? [start];
        track.push(key);
        tracks.set(property, track);
      }
    }
    tracksOfSpans.set(span, tracks);
  }
  return tracks;
}

function between(property: Property, from: unknown, to: unknown, share: number): unknown {
  const mix = (a: number, b: number): number => a + (b - a) * share;
  switch (property) {
    case "loc":
    case "size":
      return (from as number[] | undefined)?.map((value, axis) => Math.round(mix(value, (to as number[])[axis] ?? 0)));
    case "blend":
      return Math.round(mix(from as number, to as number));
    case "rotation":
    case "skew":
      return mix(from as number, to as number);
    case "foreColor":
    case "backColor": {
      if (typeof from !== "string" || typeof to !== "string") return from;
      const part = (hex: string, at: number): number => Number.parseInt(hex.slice(at, at + 2), 16);
      const parts = [1, 3, 5].map((at) => Math.round(mix(part(from, at), part(to, at))));
      return `#${parts.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
    }
    default:
      return from;
  }
}
