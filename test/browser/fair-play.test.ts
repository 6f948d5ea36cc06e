import { expect, it } from "vitest";
import { gallerySite } from "../../tools/site/sites.ts";
import { describeInChromium, listenToSpeakers, PHONE, useChromium } from "./harness.ts";
import { isOnScreen } from "./using-pages.ts";

const COLORS = ["Red triangle", "Green square", "Blue circle"];

const control = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).first();
const shown = (page, text) => page.getByText(text).first().waitFor({ state: "attached" });
const soundIs = (page, checked) => page.getByRole("switch", { checked }).first().waitFor();
const goTo = (page, path) => page.goto(new URL(path, page.url()).href);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, at?) => session.send("Input.dispatchTouchEvent", { type, touchPoints: at ? [at] : [] });
  const swipe = async ({ x, y }, rise) => {
    await touch("touchStart", { x, y });
    for (const share of [0.5, 0.9, 1]) await touch("touchMove", { x, y: y - rise * share });
    await touch("touchEnd");
  };
  return { touch, swipe };
}

/** Every game is dealt alike, and every announcement is kept in `window.said`. */
const fixedGame = (page) =>
  page.addInitScript(() => {
    Math.random = () => 4.5 / 2 ** 31;
    window.said = [];
    new MutationObserver((changes) => {
      for (const { target } of changes) if (target.role === "status") window.said.push(target.textContent);
    }).observe(document, { subtree: true, childList: true });
  });

/** Waits for the player's turn in a round, and gives the lights that were named. */
async function patternOf(page, round) {
  await shown(page.locator(".hero"), `Round ${round}`);
  await control(page, COLORS[0]).waitFor();
  const said = await page.evaluate(() => window.said.join());
  return said.match(new RegExp(COLORS.join("|"), "g")).slice(-round);
}

/** The middle of what is pale in a row of Bricks' stage. */
const paleAt = (page, y) =>
  page.evaluate((y) => {
    const canvas = document.querySelector("canvas");
    const scale = canvas.width / 480;
    const { data } = canvas.getContext("2d").getImageData(0, y * scale, canvas.width, 1);
    const pale = Array.from({ length: canvas.width }, (_, x) => x).filter((x) => data[4 * x] > 220);
    return pale.length > 0 ? Math.round((pale[0] + pale.at(-1)) / 2 / scale / 4) * 4 : undefined;
  }, y);

describeInChromium("the gallery's games", () => {
  const open = useChromium(gallerySite);
  const poll = (read) => expect.poll(read, { timeout: 20_000 });

  it("Simon counts a tap that slides and presses that overlap, and scrolls from beside its lights", async () => {
    const page = await open("", { ...PHONE, before: fixedGame });
    const { swipe } = await fingerOn(page);
    const hero = page.locator(".hero");
    await control(hero, "Start").tap();
    const [first] = await patternOf(page, 1);
    await swipe(await middleOf(control(page, first)), 22);
    const keys = (await patternOf(page, 2)).map((color) => `${COLORS.indexOf(color) + 1}`);
    expect([new Set(keys).size, await page.evaluate(() => scrollY)]).toEqual([2, 0]);
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.toReversed()) await page.keyboard.up(key);
    await shown(hero, "Round 3");
    const { x, y, height } = await page.locator("canvas").first().boundingBox();
    await swipe({ x: x + 20, y: y + height - 40 }, 150);
    await page.waitForFunction(() => scrollY > 0);
  });

  it("the handheld keeps a touch on a key, takes a tap on a lamp, and stays in view under the finishes", async () => {
    const page = await open("handheld.html", { ...PHONE, before: fixedGame });
    const { swipe } = await fingerOn(page);
    await swipe(await middleOf(control(page, /key 1/)), 120);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.getByRole("heading", { name: "Handheld Simon" }).tap();
    await page.keyboard.press("Enter");
    await shown(page, "Your turn");
    const [color] = (await page.evaluate(() => window.said.join())).match(/green|amber|red|blue/);
    const key = control(page, new RegExp(color, "i"));
    const { x, y } = await middleOf(key);
    await page.touchscreen.tap(x, y - 1.25 * (await key.boundingBox()).height);
    await page.waitForFunction(() => window.said.join().includes("Good"));
    await page.getByRole("group", { name: "Relief" }).getByLabel("quiet").check();
    expect(await isOnScreen(page.locator("canvas"))).toBe(true);
  });

  it("Bricks follows a mouse past its edge, and takes a finger that stays down as no serve and no Play", async () => {
    const page = await open("play.html?movie=bricks", { ...PHONE, before: (page) => page.clock.install() });
    const { touch } = await fingerOn(page);
    const button = await middleOf(control(page, "Play"));
    await control(page, "Play").tap();
    await shown(page, "Tap to serve");
    await page.mouse.move(389, 5);
    await poll(() => paleAt(page, 336)).toBe(436);
    await page.mouse.move(1, 5);
    await poll(() => paleAt(page, 336)).toBe(44);
    for (const balls of [2, 1, 0]) {
      await touch("touchStart", button);
      // The paddle is taken from under the ball, whichever way that goes.
      for (let second = 0; (await page.getByText(`Balls: ${balls}`).count()) === 0; second++) {
        await touch("touchMove", { ...button, x: second % 2 ? 2 : 388 });
        await page.clock.runFor(1000);
      }
      await touch("touchMove", button);
      await page.clock.runFor(300);
      if (balls > 0) expect(await paleAt(page, 322)).toBe(240);
      await touch("touchEnd");
      await page.clock.runFor(200);
    }
    expect(await page.getByRole("paragraph").allTextContents()).toEqual(
      expect.arrayContaining(["Game over", "Balls: 0", expect.stringMatching(/^New best: [1-9]/)]),
    );
  });

  it("Pairs keeps a turn through a double-click, shows its last card, and deals again on Space", async () => {
    const page = await open("play.html?movie=pairs", { before: (page) => page.clock.install() });
    await control(page, "Card 1").waitFor();
    await page.clock.pauseAt(Date.now() + 60_000);
    const cards = page.locator("main").getByRole("button");
    const places = await Promise.all((await cards.all()).map(middleOf));
    const labels = () => cards.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    const turn = async (card, clickCount = 1) => {
      await page.mouse.click(places[card].x, places[card].y, { clickCount });
      await page.clock.runFor(20);
    };
    const faces = [];
    for (let card = 0; card < 16; card += 2) {
      await turn(card);
      await turn(card + 1, 2);
      faces.push(...(await labels()).slice(card, card + 2));
    }
    expect(new Set(faces).size).toBe(8);
    await page.clock.runFor(1000);
    for (const face of new Set(faces))
      for (const card of [faces.indexOf(face), faces.lastIndexOf(face)]) await turn(card);
    expect((await labels()).slice(0, 16)).toEqual(faces);
    await page.clock.runFor(1200);
    await shown(page, "New best!");
    await page.keyboard.press("Space");
    await page.clock.runFor(20);
    await shown(page, /Pairs: 0\s+Turns: 0/);
  });

  it("share one mute, which M works in each, and show the focus on the stage", async () => {
    const page = await open("play.html?movie=pairs");
    await soundIs(page, true);
    const corner = () => page.screenshot({ clip: { x: 200, y: 0, width: 700, height: 24 } });
    const unfocused = await corner();
    await page.keyboard.press("Tab");
    expect((await corner()).equals(unfocused)).toBe(false);
    await page.keyboard.press("m");
    let isOn = false;
    for (const path of [
      "play.html?movie=bricks",
      "handheld.html",
      "play.html?movie=simon",
      "play.html?movie=wake.js",
    ]) {
      await page.waitForFunction(
        (choice) => localStorage["exitframe:gallery:sound"]?.includes(choice),
        isOn ? '"on' : '"off',
      );
      await goTo(page, path);
      // The player's own bar has a Mute button before the movie has loaded.
      await control(page, path.includes("bricks") ? /play/i : "Start").waitFor();
      await (path.endsWith(".js") ? control(page, isOn ? "Mute" : "Unmute").waitFor() : soundIs(page, isOn));
      await page.keyboard.press("m");
      isOn = !isOn;
    }
    await control(page, isOn ? "Mute" : "Unmute").waitFor();
  });

  it("say when a picture or a sound did not load, and try it again", async () => {
    let failing = /\.(webp|wav)$/;
    const before = async (page) => {
      await listenToSpeakers(page);
      await page.route(/\.(webp|wav)$/, (route) =>
        failing.test(route.request().url()) ? route.abort() : route.continue(),
      );
    };
    const page = await open("play.html?movie=simon", { before });
    await page
      .getByRole("alert")
      .getByText(/picture .* could not be loaded/)
      .waitFor();
    failing = /\.wav$/;
    await control(page, "Try again").click();
    await control(page, "Start").click();
    await page.getByText("A sound could not be loaded").waitFor();
    await control(page, COLORS[0]).waitFor();
    failing = /^$/;
    await control(page, COLORS[0]).click();
    await page.waitForFunction(() => window.heard.length > 0);
  });
});
