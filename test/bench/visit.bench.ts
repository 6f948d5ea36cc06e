/** How long DIRECTOR_FILE takes to play in a page that has `selfhost`'s script, to how long its built site takes. */
import { cpSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { launchChromium, serveFolder } from "../../tools/node/chromium.ts";
import { makeScratch, removeScratch } from "../../tools/node/scratch.ts";
import { buildSelfhost } from "../../tools/site/selfhost.ts";
import { buildSite } from "../../tools/site/site.ts";
import { movieSite } from "../../tools/site/sites.ts";
import { median } from "./measure.ts";

const ROUNDS = 7;
/** For the browser to store the work, which it does after the movie has begun. */
const SETTLING_MS = 1000;

export const readsDirectorFile = true;

/** Runs in a page. Gives the milliseconds from its address being asked for, and its longest task until then. */
function timeFirstFrame() {
  let longest = 0;
  const note = (tasks) => {
    longest = Math.max(longest, ...tasks.map(({ duration }) => duration));
  };
  const tasks = new PerformanceObserver((list) => note(list.getEntries()));
  tasks.observe({ type: "longtask" });
  window.firstFrame = new Promise((resolve) => {
    const look = () => {
      if (!document.querySelector("exitframe-player")?.stage?.player.playhead.visit) return requestAnimationFrame(look);
      note(tasks.takeRecords());
      resolve({ ms: performance.now(), longest });
    };
    look();
  });
}

async function visit(context, address) {
  const page = await context.newPage();
  // The loader that runs this source names each function with a call of its own.
  await page.addInitScript(`const __name = (named) => named; (${timeFirstFrame})();`);
  await page.goto(address);
  const result = await page.evaluate("firstFrame");
  await page.waitForTimeout(SETTLING_MS);
  await page.close();
  return result;
}

export default async function* () {
  const { DIRECTOR_FILE } = process.env;
  if (!DIRECTOR_FILE) return console.log("  Skipped: set DIRECTOR_FILE to a Director file.");
  const folder = makeScratch("bench");
  cpSync(dirname(DIRECTOR_FILE), join(folder, "old"), { recursive: true });
  const source = `old/${encodeURIComponent(basename(DIRECTOR_FILE))}`;
  writeFileSync(join(folder, "old.html"), `<script src="player/exitframe.js"></script><embed src="${source}">`);
  await buildSelfhost(join(folder, "player"));
  await buildSite(await movieSite(DIRECTOR_FILE, {}), join(folder, "built"));
  const [browser, { address, close }] = await Promise.all([launchChromium(), serveFolder(folder)]);
  const rounds = [];
  try {
    while (rounds.length < ROUNDS) {
      const context = await browser.newContext();
      const visits = [];
      for (const path of ["built/", "old.html", "built/", "old.html"])
        visits.push(await visit(context, address + path));
      rounds.push(visits);
      await context.close();
    }
  } finally {
    await Promise.all([browser.close(), close()]);
    removeScratch(folder);
  }
  const [built, first, builtAgain, second] = [0, 1, 2, 3].map((at) => median(rounds.map((visits) => visits[at].ms)));
  yield { name: "The first frame in an old page, on a first visit", value: first, unit: "ms" };
  yield { name: "  To a built site's first visit", value: first / built, unit: "times" };
  yield { name: "  The page's longest task", value: median(rounds.map((visits) => visits[1].longest)), unit: "ms" };
  yield { name: "On a second visit", value: second, unit: "ms" };
  yield { name: "  To a built site's second visit", value: second / builtAgain, unit: "times", atMost: 2 };
}
