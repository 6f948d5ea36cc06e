import type { Paint, Shadow, VectorLayer } from "../../runtime/members/vector-shape/schema.ts";

export type Box = [left: number, top: number, width: number, height: number];

/** Light comes from above. Every shadow and highlight is scaled by the `relief` token. */
export function shade(drop: number, blur: number, inset = false): Shadow {
  return { color: "$shade", offset: [0, drop], blur, inset, strength: "$relief" };
}

export function glint(drop: number, blur: number, inset = true): Shadow {
  return { color: "$glint", offset: [0, drop], blur, inset, strength: "$relief" };
}

export function downward([, top, , height]: Box, ...colors: string[]): Paint {
  return { from: [0, top], to: [0, top + height], stops: spread(colors) };
}

export function outward(center: [number, number], radius: number, ...colors: string[]): Paint {
  return { center, radius, stops: spread(colors) };
}

export function inset([left, top, width, height]: Box, by: number): Box {
  return [left + by, top + by, width - 2 * by, height - 2 * by];
}

/** A wash that makes a flat colour look curved, whatever the colour is. */
export function sheen(box: Box, radius: number, top = "#ffffff24", bottom = "#0000001a"): VectorLayer {
  return { box, radius, fill: downward(box, top, "#ffffff00", "#00000000", bottom), opacity: "$relief" };
}

/** A hollow in the case: dark under its top edge, with light on its lower lip. */
export function recess(box: Box, radius: number, fill: Paint, depth = 3): VectorLayer {
  return { box, radius, fill, shadows: [glint(1.2, 0.6, false), shade(depth, depth * 1.8, true), shade(0, 1.5, true)] };
}

function spread(colors: readonly string[]): [number, string][] {
  return colors.map((color, index) => [index / (colors.length - 1), color]);
}
