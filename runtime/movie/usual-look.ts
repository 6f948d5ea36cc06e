import type { KeyFrame } from "./data.ts";

/** What a span need not say. */
export const USUAL_LOOK = {
  ink: "copy",
  blend: 100,
  foreColor: 255,
  backColor: 0,
  rotation: 0,
  skew: 0,
  flipH: false,
  flipV: false,
} as const satisfies Partial<KeyFrame>;
