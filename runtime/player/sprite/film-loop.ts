import type { MemberOf, Span } from "../../movie/data.ts";
import { Lanes } from "../score.ts";

/** Only a cache: a score is never changed. */
const lanesOfLoops = new WeakMap<readonly Span[], Lanes<Span>>();

/** Where a film loop has come to, once it has been on the stage for `age` frames. */
export function filmLoopAt(
  { score, loop = true }: MemberOf<"filmLoop">,
  age: number,
): { frame: number; lanes: Lanes<Span> } {
  const lanes = lanesOfLoops.get(score) ?? new Lanes(score);
  lanesOfLoops.set(score, lanes);
  return { frame: 1 + (loop ? age % lanes.lastFrame : Math.min(age, lanes.lastFrame - 1)), lanes };
}
