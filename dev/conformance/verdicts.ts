import { dirname } from "node:path";
import { inks } from "../../runtime/movie/inks.ts";
import { boundsOf } from "../../runtime/player/sprite/geometry.ts";
import { compare, referenceFor, type Tally } from "./screenshots.ts";
import { hasEnded, runTestMovie } from "./test-run.ts";

export interface Verdict {
  /** Why it failed, if it did. */
  readonly failure?: string;
  readonly detail?: string;
}

/** A unit movie passes if it ends its test with no complaint, and its screenshots are Director's. */
export async function judgeUnitMovie(file: string): Promise<Verdict> {
  const { log, screenshots } = await runTestMovie(file);
  const complaint = log.find((line) => /\[FAIL\]|BUILDBOT:/.test(line));
  if (complaint) return { failure: complaint.replace(/^.*? - |"$/g, "") };
  if (!hasEnded(log)) return { failure: "it never reached UTEndTest" };
  let checks = log.filter((line) => line.includes("[PASS]")).length;
  for (const [name, ours] of screenshots) {
    const reference = await referenceFor(dirname(file), name);
    if (!reference) continue;
    const { same, all } = compare(ours, reference);
    if (same < all) return { failure: `${all - same} pixels of screenshot ${name} differ` };
    checks++;
  }
  return checks > 0 ? {} : { failure: "it checked nothing" };
}

const EXACT_INKS: readonly number[] = [inks.copy, inks.matte, inks.mask, inks.backgroundTransparent];

/** An ink movie passes if the inks that do not depend on the stage's depth match in every pixel. */
export async function judgeInkMovie(file: string): Promise<Verdict> {
  const { player, screenshots } = await runTestMovie(file);
  const [[name, ours] = []] = screenshots;
  const reference = name && (await referenceFor(dirname(file), name));
  if (!ours || !reference) return { failure: "there is no screenshot to compare" };
  const sprites = player.displayList().filter(({ member }) => member?.raster);
  const tallies = sprites.map((sprite) => ({ sprite, ...compare(ours, reference, boundsOf(sprite)) }));
  const wrong = tallies.find(({ sprite, same, all }) => EXACT_INKS.includes(sprite.ink) && same < all);
  if (wrong) return { failure: `${wrong.all - wrong.same} pixels of sprite ${wrong.sprite.number} differ` };
  const exact = tallies.filter(({ same, all }) => same === all).length;
  const detail = `${percent(tallies)} of the sprites' pixels, ${percent([compare(ours, reference)])} of the stage's, ${exact} of ${tallies.length} inks exact`;
  return { detail };
}

function percent(tallies: readonly Tally[]): string {
  const sum = (part: keyof Tally): number => tallies.reduce((total, tally) => total + tally[part], 0);
  return `${(Math.floor((1000 * sum("same")) / sum("all")) / 10).toFixed(1)}%`;
}
