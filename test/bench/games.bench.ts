/** The real games in the folder GAMES, or only those in GAME_NAMES, each built as a site and played in Chromium. */

import { findGame, gameNames, readGame } from "../../dev/games/game.ts";
import { launchChromium, serveSite } from "../../tools/node/chromium.ts";
import { movieSite } from "../../tools/site/sites.ts";

const HOME = "dev/games";

async function inPage(browser, site, job) {
  const { address, close } = await serveSite(site);
  const page = await browser.newPage();
  try {
    return await job(page, address);
  } finally {
    await Promise.all([page.close(), close()]);
  }
}

/** Until the movie is playing, which is later than its first frame is shown. */
async function countRequests(page, address) {
  let count = 0;
  page.on("request", (request) => {
    if (request.url().startsWith("http")) count++;
  });
  await page.goto(address);
  await page.locator("main [tabindex] canvas").first().waitFor();
  return count;
}

export default async function* () {
  const { GAMES, GAME_NAMES } = process.env;
  if (!GAMES) return console.log("  Skipped: set GAMES to a folder of the games in dev/games.");
  const browser = await launchChromium();
  try {
    for (const name of GAME_NAMES?.split(",") ?? gameNames(HOME)) {
      const { title, recording, ms, ...game } = readGame(HOME, name);
      const path = findGame(GAMES, game);
      if (!path) continue;
      const site = await movieSite(path, {});
      const requests = await inPage(browser, site, countRequests);
      yield { name: `${title}: until it plays`, value: requests, unit: "requests", atMost: 30 };
      const pages = [{ file: "index.html", title, entry: "test/bench/games-page.ts" }];
      const shares = await inPage(browser, { ...site, pages }, async (page, address) => {
        await page.goto(address);
        return page.evaluate((given) => window.frameShares(...given), [recording, ms]);
      });
      const value = 100 * shares.sort((a, b) => a - b)[Math.floor(shares.length * 0.95)];
      yield { name: "  Work in a frame, at the 95th percentile", value, unit: "% of it", atMost: 25 };
    }
  } finally {
    await browser.close();
  }
}
