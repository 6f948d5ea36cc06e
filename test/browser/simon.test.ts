import { expect, it } from "vitest";
import { movieSite } from "../../tools/site/sites.ts";
import { axeViolations, describeInChromium, listenToSpeakers, PHONE, useChromium } from "./harness.ts";

const LIGHTS = [100, 250, 400].map((x) => [x, 170]);
const START = [250, 392];
const NAMES = ["Red triangle", "Green square", "Blue circle"];

async function onPage(page, [x, y]) {
  const box = await page.locator("canvas").boundingBox();
  return [box.x + (x * box.width) / 500, box.y + (y * box.height) / 450];
}

/** Keeps `window.lit` as the lights that are white-hot on the canvas now, and `window.seen` as each that came on. */
async function watchCanvas(page) {
  await page.getByRole("button", { name: "Start" }).waitFor();
  await page.evaluate((lights) => {
    const canvas = document.querySelector("canvas");
    Object.assign(window, { lit: [], seen: [] });
    const look = () => {
      const scale = canvas.width / 500;
      const now = lights.flatMap(([x, y], light) =>
        Math.min(...canvas.getContext("2d").getImageData(x * scale, y * scale, 1, 1).data) > 200 ? light : [],
      );
      window.seen.push(...now.filter((light) => !window.lit.includes(light)));
      window.lit = now;
      requestAnimationFrame(look);
    };
    look();
  }, LIGHTS);
}

async function watchRound(page, round) {
  await page.getByText(`Round ${round}`, { exact: true }).first().waitFor({ state: "attached" });
  await page.waitForFunction(() => window.lit.length === 0);
  await page.evaluate(() => window.seen.splice(0));
  await page.getByRole("button", { name: NAMES[0] }).waitFor();
  return page.evaluate(() => window.seen);
}

const announced = (page, text) => page.getByRole("status").getByText(text).waitFor({ state: "attached" });

describeInChromium("Simon in a page", () => {
  const open = useChromium(() => movieSite("movies/simon", {}));
  const small = { viewport: { width: 600, height: 540 } };

  it("is played for two rounds by watching the canvas, missed, and started again", async () => {
    const page = await open("", small);
    const click = async (place) => page.mouse.click(...(await onPage(page, place)));
    await watchCanvas(page);
    expect(await axeViolations(page)).toEqual([]);
    await click(START);
    for (let round = 1; round <= 2; round++) {
      const pattern = await watchRound(page, round);
      expect(pattern).toHaveLength(round);
      for (const light of pattern) await click(LIGHTS[light]);
    }
    const [first] = await watchRound(page, 3);
    expect(await axeViolations(page)).toEqual([]);
    await click(LIGHTS[(first + 1) % 3]);
    await announced(page, "Score: 2");
    expect(await axeViolations(page)).toEqual([]);
    await click(START);
    expect(await watchRound(page, 1)).toHaveLength(1);
  });

  it("is played by touch on a dense screen, with a pixel of canvas for each of the screen", async () => {
    const page = await open("", PHONE);
    await watchCanvas(page);
    expect(await page.evaluate(() => document.querySelector("canvas").width)).toBe(780);
    await page.touchscreen.tap(...(await onPage(page, START)));
    const [light] = await watchRound(page, 1);
    await page.touchscreen.tap(...(await onPage(page, LIGHTS[light])));
    await announced(page, "Round 2");
  });

  it("is played with the keyboard alone, by its controls and by the number keys", async () => {
    const page = await open("", small);
    await watchCanvas(page);
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    const [first] = await watchRound(page, 1);
    for (const key of [...Array(first + 1).fill("Tab"), "Space"]) await page.keyboard.press(key);
    await announced(page, NAMES[first]);
    await page.getByRole("button", { name: NAMES[0] }).waitFor();
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe(NAMES[first]);
    await page.keyboard.press(`${((first + 1) % 3) + 1}`);
    await announced(page, "Score: 1");
  });

  it("turns a light off when the mouse is dragged off it, and sounds each tone through howler until muted", async () => {
    const page = await open("", { viewport: { width: 900, height: 540 }, before: listenToSpeakers });
    const dragOff = async (light) => {
      await page.mouse.move(...(await onPage(page, LIGHTS[light])));
      await page.mouse.down();
      await page.waitForFunction((light) => window.lit.includes(light), light);
      await page.mouse.move(2, 2);
      await page.mouse.up();
      await page.waitForFunction(() => window.lit.length === 0);
    };
    await watchCanvas(page);
    await page.keyboard.press("Space");
    const [shown] = await watchRound(page, 1);
    for (const light of [0, 1, 2]) await dragOff(light);
    await page.getByRole("switch", { name: "Sound", checked: true }).click();
    await dragOff(0);
    const tones = [262, 330, 392];
    const heard = await page.evaluate(() => window.heard.map(({ hertz }) => hertz));
    expect(heard).toEqual([shown, 0, 1, 2].map((light) => expect.closeTo(tones[light], -1.3)));
    expect(await page.getByRole("button", { name: NAMES[0] }).count()).toBe(1);
  });
});
