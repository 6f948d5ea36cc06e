import type { VectorLayer } from "../../runtime/members/vector-shape/schema.ts";

export const DIGIT_WIDTH = 34;
export const DIGIT_HEIGHT = 50;

const LIT = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];
const HALF_THICKNESS = 3;
const GAP = 0.9;
const SLANT = 0.09;

type Spot = readonly [x: number, y: number];

const [LEFT, RIGHT, TOP, MIDDLE, BOTTOM] = [3, 26, 3, 25, 47];
const SEGMENTS: Record<string, readonly [Spot, Spot]> = {
  a: [
    [LEFT, TOP],
    [RIGHT, TOP],
  ],
  b: [
    [RIGHT, TOP],
    [RIGHT, MIDDLE],
  ],
  c: [
    [RIGHT, MIDDLE],
    [RIGHT, BOTTOM],
  ],
  d: [
    [LEFT, BOTTOM],
    [RIGHT, BOTTOM],
  ],
  e: [
    [LEFT, MIDDLE],
    [LEFT, BOTTOM],
  ],
  f: [
    [LEFT, TOP],
    [LEFT, MIDDLE],
  ],
  g: [
    [LEFT, MIDDLE],
    [RIGHT, MIDDLE],
  ],
};

/** A digit, or a blank. Unlit segments stay faintly visible, and lit ones cast a shadow on the reflector behind. */
export function digitLayers(digit?: number): VectorLayer[] {
  const pathOf = (names: Iterable<string>): string => [...names].map(segment).join("");
  const ghost: VectorLayer = { path: pathOf(Object.keys(SEGMENTS)), fill: "$lcd-ink", opacity: 0.09 };
  if (digit === undefined) return [ghost];
  const shadows = [{ color: "#00000038", offset: [1, 1.6] as [number, number], blur: 1.5, strength: "$relief" }];
  return [ghost, { path: pathOf(LIT[digit] ?? ""), fill: "$lcd-ink", shadows }];
}

/** A bar with pointed ends, leaning as an LCD's do. */
function segment(name: string): string {
  const [[x1, y1], [x2, y2]] = SEGMENTS[name] as readonly [Spot, Spot];
  const length = x2 - x1 + (y2 - y1);
  const [near, far] = [GAP + HALF_THICKNESS, length - GAP - HALF_THICKNESS];
  const outline: Spot[] = [
    [GAP, 0],
    [near, -1],
    [far, -1],
    [length - GAP, 0],
    [far, 1],
    [near, 1],
  ];
  const corners = outline.map(([along, side]) => {
    const [x, y] = y1 === y2 ? [x1 + along, y1 + side * HALF_THICKNESS] : [x1 + side * HALF_THICKNESS, y1 + along];
    return `${(x + (DIGIT_HEIGHT - y) * SLANT).toFixed(1)} ${y.toFixed(1)}`;
  });
  return `M${corners.join(" ")}Z`;
}
