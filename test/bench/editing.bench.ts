/** What editing the score costs in the study page, in Chromium: in a score of 1,000 channels by 5,000 frames, and in Simon's. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { launchChromium, serveSite } from "../../tools/node/chromium.ts";
import { STUDY_PAGE } from "../../tools/site/sites.ts";
import { median } from "./measure.ts";

const [CHANNELS, FRAMES, SPAN] = [1000, 5000, 100];
const [ROUNDS, MOVES] = [9, 40];

/** Each span has a free frame after it. */
function writeHugeMovie(folder) {
  const lane = (_, index) =>
    Array.from({ length: FRAMES / SPAN }, (_, at) => ({
      channel: index + 1,
      frames: [at * SPAN + 2, (at + 1) * SPAN],
      member: "box",
      loc: [index % 500, at * 9],
    }));
  const cast = [{ name: "box", type: "shape", width: 9, height: 9 }];
  const score = Array.from({ length: CHANNELS }, lane).flat();
  writeFileSync(
    join(folder, "movie.json"),
    JSON.stringify({ format: 1, stage: { width: 500, height: 450 }, cast, score }),
  );
}

/** Takes hold of a span in the middle of the score. Its functions give the milliseconds that the page's thread was busy. */
async function scoreOf(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  await page.goto(address, { timeout: 120_000 });
  await page.getByRole("button", { name: "Restart" }).click({ timeout: 120_000 });
  await page.getByRole("button", { name: "Pause" }).click();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const painted = () => page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
  const busy = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const timed = async (work) => {
    const before = await busy();
    await work();
    return 1000 * ((await busy()) - before);
  };
  await page
    .locator(".score")
    .evaluate((score) => score.scrollWidth > 9999 && score.scrollTo(score.scrollWidth / 2, score.scrollHeight / 2));
  await page.waitForTimeout(300);
  const { x, y } = await page.locator(".score").boundingBox();
  const row = await page.locator(".channels div").nth(5).boundingBox();
  const [grip, middle] = [
    [x + 340, row.y + 13],
    [x + 480, y + 300],
  ];
  return {
    async drag() {
      await page.mouse.move(...grip);
      await page.mouse.down();
      await painted();
      const ms = await timed(async () => {
        for (let move = 0; move < MOVES; move++) {
          await page.mouse.move(middle[0] + 230 * Math.sin(move), middle[1] + 150 * Math.cos(move));
          await painted();
        }
      });
      await page.locator(".ghost").waitFor();
      await page.keyboard.press("Escape");
      await page.mouse.up();
      return ms / MOVES;
    },
    edit: () =>
      timed(async () => {
        await page.getByRole("button", { name: "Delete", exact: true }).click();
        await page.getByText("Edits are kept").waitFor();
        await painted();
      }),
    undo: () => page.getByRole("button", { name: /^Undo/ }).click(),
  };
}

export default async function* () {
  const folder = mkdtempSync(join(tmpdir(), "exitframe-bench-"));
  writeHugeMovie(folder);
  const movies = Object.entries({ huge: folder, "simon-lingo": resolve("movies/simon-lingo") });
  const site = { pages: [STUDY_PAGE], movies: movies.map(([name, path]) => ({ name, path, title: name })) };
  const [browser, server] = await Promise.all([launchChromium(), serveSite(site)]);
  try {
    const scores = [];
    for (const [name] of movies)
      scores.push(await scoreOf(browser, `${server.address}study.html?movie=${name}&tab=Score`));
    const [drags, edits] = [scores.map(() => []), scores.map(() => [])];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, score] of scores.entries()) drags[index].push(await score.drag());
    }
    for (let round = 0; round < 3; round++) {
      for (const [index, score] of scores.entries()) {
        edits[index].push(await score.edit());
        await score.undo();
      }
    }
    const [[hugeDrag, simonDrag], [hugeEdit, simonEdit]] = [drags.map(median), edits.map(median)];
    yield { name: "A move of a drag in a score of 1,000 channels by 5,000 frames", value: hugeDrag, unit: "ms" };
    yield { name: "  To one in Simon's", value: hugeDrag / simonDrag, unit: "x", atMost: 2 };
    yield { name: "Making and keeping an edit of that score's 50,000 spans", value: hugeEdit, unit: "ms" };
    yield { name: "  And of Simon's", value: simonEdit, unit: "ms" };
  } finally {
    await Promise.all([browser.close(), server.close()]);
    rmSync(folder, { recursive: true });
  }
}
