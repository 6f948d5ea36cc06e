import type { Figure } from "./measure.ts";

/** These depend on the machine, so they are shown and never judged against another run. */
const TIMES = ["ms", "lines/s"];
/** These come out the same in every run. */
const COUNTS = ["kB of code", "requests", "calls", "rows", "display frames"];

/** A ratio of two times moves by up to a third on a shared machine. */
const NOISE = 1.5;
const GROWTH = 1.03;

export const isGuarded = ({ unit }: Figure) => !TIMES.includes(unit);

export function isRegression({ value, unit, noise, atLeast }: Figure, recorded: number): boolean {
  if (noise !== undefined) return !(value <= recorded + noise);
  const allowance = COUNTS.includes(unit) ? GROWTH : NOISE;
  return atLeast === undefined ? !(value <= recorded * allowance) : !(value >= recorded / allowance);
}

export function goalOf({ value, atMost, atLeast }: Figure) {
  if (atMost !== undefined) return { isMet: value <= atMost, words: `at most ${atMost}` };
  if (atLeast !== undefined) return { isMet: value >= atLeast, words: `at least ${atLeast}` };
}
