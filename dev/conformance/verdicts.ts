import { dirname } from "node:path";
import { boundsOf } from "../../runtime/player/sprite/geometry.ts";
import { compare, referenceFor } from "./screenshots.ts";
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

/** An ink movie passes if each ink matches in every pixel. */
export async function judgeInkMovie(file: string): Promise<Verdict> {
  const { player, screenshots } = await runTestMovie(file);
  const [[name, ours] = []] = screenshots;
  const reference = name && (await referenceFor(dirname(file), name));
  if (!ours || !reference) return { failure: "there is no screenshot to compare" };
  const sprites = player.displayList().filter(({ member }) => member?.raster);
  const tallies = sprites.map((sprite) => ({ sprite, ...compare(ours, reference, boundsOf(sprite)) }));
  const wrong = tallies.find(({ same, all }) => same < all);
  if (wrong)
    return {
      failure: `${wrong.all - wrong.same} pixels of sprite ${wrong.sprite.number}, in ink ${wrong.sprite.ink}, differ`,
    };
  return { detail: `${tallies.length} inks exact` };
}
