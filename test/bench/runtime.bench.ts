import { Player } from "exitframe";
import { loadMovie } from "exitframe/node";
import { launchChromium, serveSite } from "../../tools/node/chromium.ts";
import { movieSite } from "../../tools/site/sites.ts";
import { gzippedJavaScript, heapUsed, median, race } from "./measure.ts";

/** Plays Simon for a while: eight good rounds, a miss, and again. */
function playSimon(player, milliseconds) {
  const click = (sprite) => player.input({ kind: "click", sprite });
  for (const end = player.time + milliseconds; player.time < end; player.advance(500)) {
    if (player.marker === "start" || player.marker === "end") click(5);
    if (player.marker !== "repeat") continue;
    const pattern = [...player.globals.get("pattern")];
    for (const light of pattern.length > 8 ? [(pattern[0] % 3) + 1] : pattern) click(light);
  }
}

export default async function* () {
  const site = await serveSite({
    pages: ["index.html", "other.html"].map((file) => ({ file, title: "", entry: "test/bench/sprites-page.ts" })),
    movies: [],
  });
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(site.address);
  const { same, times } = await page.evaluate(() => window.raceSprites());
  await Promise.all([browser.close(), site.close()]);
  if (!same) throw new Error("The runtime and the plain loop drew different pictures.");
  const [thousand, byHand, hundred] = times.map(median);
  yield {
    name: "1,000 moving sprites, to a hand-written canvas loop",
    value: thousand / byHand,
    unit: "x",
    atMost: 1.5,
  };
  yield { name: "1,000 sprites, to 100", value: thousand / hundred, unit: "x", atMost: 12 };

  const simon = await loadMovie("movies/simon");
  const TEN_MINUTES = 600_000;
  const [spent] = race([() => playSimon(new Player(simon), TEN_MINUTES)], 7);
  yield { name: "Headless Simon, to real time", value: TEN_MINUTES / spent, unit: "x", atLeast: 1000 };

  const player = new Player(simon, { record: false });
  const frames = (count) => (count * 1000) / simon.data.tempo;
  playSimon(player, frames(100_000));
  const before = heapUsed();
  playSimon(player, frames(1_000_000));
  yield {
    name: "Its heap after a million frames of play, to before",
    value: heapUsed() / before,
    unit: "x",
    noise: 0.02,
    atMost: 1.02,
  };
  player.stop();

  const simonSite = await movieSite("movies/simon", {});
  const bare = { file: "index.html", title: "Simon", entry: "test/bench/mounted-page.ts", isAlone: true };
  for (const [name, pages, atMost] of [
    ["Simon's JavaScript with mount and howler, gzipped", [bare], 110],
    ["  As a built site, with the visitor's controls", simonSite.pages],
  ]) {
    const built = await serveSite({ ...simonSite, pages });
    yield { name, value: gzippedJavaScript(built.folder), unit: "kB of code", atMost };
    await built.close();
  }
}
