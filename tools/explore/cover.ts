import type { Archive } from "./archive.ts";
import type { Moment } from "./moment.ts";
import { partsOfSight, type SightKind } from "./sights.ts";

const COVERED: readonly SightKind[] = ["frame", "handler", "warning", "error"];

const isCovered = (sight: string): boolean => COVERED.includes(partsOfSight(sight)[0]);

/** A few moments, the ways to which run every line and come to every frame and warning that was found. The fullest is first. */
export function coveringMoments(archive: Archive): Moment[] {
  const finders = [...archive.moments.values()].filter(
    ({ finds }) => finds.lines.length > 0 || finds.sights.some(isCovered),
  );
  const passed = new Set(finders.flatMap((moment) => archive.pathTo(moment).slice(0, -1)));
  let ways = finders
    .filter((moment) => !passed.has(moment))
    .map((moment) => {
      const along = archive.pathTo(moment).flatMap(({ lines, sights }) => [...lines, ...sights.filter(isCovered)]);
      return { moment, adds: [...new Set(along)] };
    });
  const chosen: Moment[] = [];
  while (ways.length > 0) {
    const best = ways.reduce((one, other) => (other.adds.length > one.adds.length ? other : one));
    const covered = new Set(best.adds);
    chosen.push(best.moment);
    for (const way of ways) way.adds = way.adds.filter((each) => !covered.has(each));
    ways = ways.filter(({ adds }) => adds.length > 0);
  }
  return chosen;
}
