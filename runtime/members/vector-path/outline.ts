/** The geometry of a vector shape, worked out without a canvas so that it is the same everywhere. */
import type { VectorPath, Vertex } from "./schema.ts";

export type Place = readonly [x: number, y: number];
export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** A cubic Bézier curve. */
export type Segment = readonly [from: Place, leaving: Place, arriving: Place, to: Place];

const STEPS_IN_A_CURVE = 16;

export function segmentsOf(curve: readonly Vertex[], closed = false): Segment[] {
  const moved = ({ at }: Vertex, [x, y]: Place = [0, 0]): Place => [at[0] + x, at[1] + y];
  return curve.slice(0, closed ? undefined : -1).map((from, index) => {
    const to = curve[(index + 1) % curve.length] as Vertex;
    return [from.at, moved(from, from.handle1), moved(to, to.handle2), to.at];
  });
}

function placeAlong(segment: Segment, share: number): Place {
  const rest = 1 - share;
  const weights = [rest ** 3, 3 * rest * rest * share, 3 * rest * share * share, share ** 3];
  const mixed = (axis: 0 | 1): number => segment.reduce((sum, each, at) => sum + each[axis] * (weights[at] ?? 0), 0);
  return [mixed(0), mixed(1)];
}

/** Each curve, as the corners of straight lines that follow it. */
export function flatten({ curves, closed }: VectorPath): Place[][] {
  const steps = Array.from({ length: STEPS_IN_A_CURVE }, (_, step) => (step + 1) / STEPS_IN_A_CURVE);
  const corners = (segment: Segment): Place[] =>
    `${segment[0]} ${segment[3]}` === `${segment[1]} ${segment[2]}`
      ? [segment[3]]
      : steps.map((share) => placeAlong(segment, share));
  return curves.flatMap((curve) => (curve[0] ? [[curve[0].at, ...segmentsOf(curve, closed).flatMap(corners)]] : []));
}

/** As Director has it, a stroke adds its whole width around each place but the first of a curve. */
export function reachOf(shape: VectorPath): Box {
  const { strokeWidth = 1 } = shape;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const corners of flatten(shape)) {
    for (const [index, [x, y]] of corners.entries()) {
      const around = index > 0 ? strokeWidth : 0;
      [left, top] = [Math.min(left, x - around), Math.min(top, y - around)];
      [right, bottom] = [Math.max(right, x + around), Math.max(bottom, y + around)];
    }
  }
  return left <= right ? [left, top, right, bottom] : [0, 0, 0, 0];
}

/** The member's rect, among its vertices. */
export function boxOf(shape: VectorPath): Box {
  if (shape.box) return shape.box;
  const [left, top, right, bottom] = reachOf(shape);
  return [Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom)];
}

export function isFilled({ closed, fillMode = "none" }: VectorPath): boolean {
  return Boolean(closed) && fillMode !== "none";
}

/** Whether its fill or its stroke covers a place. Where curves overlap, there is a hole. */
export function holds(shape: VectorPath, outline: readonly Place[][], [x, y]: Place): boolean {
  const { strokeWidth = 1 } = shape;
  let isInside = false;
  for (const corners of outline) {
    for (let index = 1; index < corners.length; index++) {
      const [[fromX, fromY], [toX, toY]] = [corners[index - 1] as Place, corners[index] as Place];
      const [across, down] = [toX - fromX, toY - fromY];
      if (fromY > y !== toY > y && x < fromX + ((y - fromY) * across) / down) isInside = !isInside;
      const along = ((x - fromX) * across + (y - fromY) * down) / (across * across + down * down || 1);
      const share = Math.max(0, Math.min(along, 1));
      if (Math.hypot(fromX + share * across - x, fromY + share * down - y) < strokeWidth / 2) return true;
    }
  }
  return isInside && isFilled(shape);
}
