/** Director stores a tween's result frame by frame. This finds key frames that give exactly the same values. */
import type { KeyFrame } from "../../runtime/movie/data.ts";
import type { Appearance } from "./spans.ts";

interface Step {
  frame: number;
  appearance: Appearance;
}

interface Point {
  frame: number;
  value: unknown;
}

const tweenable = new Set(["loc", "size", "blend"]);

/** Bounds the search, so that the time grows in step with the score. */
const longestTween = 120;

export function compactKeyFrames(steps: Step[]): KeyFrame[] {
  const keys = new Map<number, KeyFrame>();
  const add = (property: string, { frame, value }: Point, tween: boolean): void => {
    const order = frame * 2 + Number(tween);
    keys.set(order, { frame, ...keys.get(order), [property]: value, tween: tween && undefined });
  };
  for (const property of Object.keys(steps[0]?.appearance ?? {})) {
    const points = changesOf(property as keyof Appearance, steps);
    for (let from = 0; from < points.length - 1; ) {
      const to = tweenable.has(property) ? endOfTween(points, from) : from + 1;
      add(property, points[to] as Point, to > from + 1);
      from = to;
    }
  }
  return [...keys].sort(([a], [b]) => a - b).map(([, key]) => key);
}

function changesOf(property: keyof Appearance, steps: Step[]): Point[] {
  const points: Point[] = [];
  for (const { frame, appearance } of steps) {
    // Member 0 is an empty slot, which is what a sprite shows once its member has been deleted.
    const value = appearance[property] ?? 0;
    if (points.length === 0 || String(value) !== String(points.at(-1)?.value)) points.push({ frame, value });
  }
  return points;
}

/** The furthest point that a straight tween from `from` reaches through all between. Failing that, the next. */
function endOfTween(points: Point[], from: number): number {
  const first = (points[from] as Point).frame;
  for (let to = Math.min(points.length - 1, from + longestTween); to > from + 1; to--) {
    if ((points[to] as Point).frame - first <= longestTween && isStraight(points, from, to)) return to;
  }
  return from + 1;
}

function isStraight(points: Point[], from: number, to: number): boolean {
  const numbers = (index: number): number[] => [(points[index] as Point).value].flat() as number[];
  const [start, end] = [numbers(from), numbers(to)];
  const [first, last] = [(points[from] as Point).frame, (points[to] as Point).frame];
  for (let frame = first + 1, index = from; frame < last; frame++) {
    if (points[index + 1]?.frame === frame) index++;
    const share = (frame - first) / (last - first);
    const tweened = start.map((value, axis) => Math.round(value + ((end[axis] as number) - value) * share));
    if (numbers(index).some((value, axis) => value !== tweened[axis])) return false;
  }
  return true;
}
