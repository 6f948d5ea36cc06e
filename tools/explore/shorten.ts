import { faultKey } from "./archive.ts";
import type { Fault, Gesture, Start } from "./moment.ts";
import type { Traveller } from "./traveller.ts";

/** Leaves out as many gestures as it can before `isLate`, for as long as the rest still come to the same fault. */
export function shorten(
  traveller: Traveller,
  start: Start,
  all: readonly Gesture[],
  fault: Fault,
  isLate: () => boolean,
): readonly Gesture[] {
  const upToFault = (gestures: readonly Gesture[]): readonly Gesture[] | undefined => {
    traveller.begin(start);
    const last = gestures.findIndex((gesture) => {
      traveller.play(gesture);
      return traveller.isOver || isLate();
    });
    return traveller.fault && faultKey(traveller.fault) === faultKey(fault) ? gestures.slice(0, last + 1) : undefined;
  };
  let kept = all;
  for (let size = Math.ceil(kept.length / 2); size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let at = kept.length - 1 - size; at > -size && !isLate(); at -= size) {
      const [from, to] = [Math.max(0, at), at + size];
      // Many a movie must be waited for, whatever is done meanwhile.
      const rest = { inputs: [], ms: kept.slice(from, to).reduce((sum, { ms }) => sum + ms, 0) };
      kept = upToFault(kept.toSpliced(from, to - from)) ?? upToFault(kept.toSpliced(from, to - from, rest)) ?? kept;
    }
  }
  return kept;
}
