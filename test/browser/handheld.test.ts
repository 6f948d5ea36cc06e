import { afterAll, beforeAll, expect, it } from "vitest";
import { listenToRound, serveHandheldHost } from "../support/handheld-host.ts";
import { axeViolations, describeInChromium, listenToSpeakers, useChromium } from "./harness.ts";

const keyOf = (page, lamp) => page.locator("#one").getByRole("button", { name: `key ${lamp}` });
const said = (page, text, which = "#one") =>
  page.locator(which).getByRole("status").getByText(text).waitFor({ state: "attached" });
const lampsAre = (page, lamps) => page.waitForFunction((lamps) => `${litLamps()}` === `${lamps}`, lamps);
/** A held key's face is shaded. */
const heldAre = (page, keys) =>
  page.waitForFunction(
    (keys) => `${[1, 2, 3, 4].filter((key) => colorAt(70 * key - 6, 354)[0] < 224)}` === `${keys}`,
    keys,
  );

async function begin(page) {
  await page.locator("#one").getByRole("button", { name: "Start" }).click();
  return listenToRound(page);
}

describeInChromium("the handheld in a page", () => {
  const openAddress = useChromium();
  let host;
  beforeAll(async () => {
    host = await serveHandheldHost();
  });
  afterAll(() => host.close());
  const open = (options) => openAddress(host.address, options);

  it("is played by what a screen reader is told, acts on pointerdown, and sounds a tone", async () => {
    const page = await open({ before: listenToSpeakers });
    expect(await axeViolations(page)).toEqual([]);
    const [first] = await begin(page);
    await keyOf(page, first).hover();
    await page.mouse.down();
    await lampsAre(page, [first]);
    await said(page, "Good");
    await page.mouse.up();
    for (const lamp of await listenToRound(page)) await keyOf(page, lamp).dispatchEvent("click");
    await said(page, "Good");
    expect(await page.evaluate(() => heard.length)).toBe(6);
    expect(await axeViolations(page)).toEqual([]);
  });

  it("holds a key under each finger, and lets go of a cancelled touch", async () => {
    const page = await open({ hasTouch: true });
    const session = await page.context().newCDPSession(page);
    const fingers = await Promise.all(
      [1, 3].map(async (id) =>
        keyOf(page, id)
          .boundingBox()
          .then(({ x, y }) => ({ id, x: x + 30, y: y + 30 })),
      ),
    );
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers });
    await heldAre(page, [1, 3]);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: fingers.slice(0, 1) });
    await heldAre(page, [3]);
    await session.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    await heldAre(page, []);
  });

  it("holds a key through auto-repeat, lets go on losing the focus, and leaves typing alone", async () => {
    const page = await open();
    const [first] = await begin(page);
    await page.keyboard.down(`${first}`);
    await listenToRound(page);
    await page.keyboard.down(`${first}`);
    await heldAre(page, [first]);
    await lampsAre(page, []);
    await page.getByLabel("Note").focus();
    await heldAre(page, []);
    await page.keyboard.type("1234 ");
    expect(await page.getByLabel("Note").inputValue()).toBe("1234 ");
    expect(await page.locator("#one").getByRole("paragraph").first().textContent()).toBe("Your turn");
  });

  it.each([
    ["no-preference", 3],
    ["reduce", 0],
  ])("with motion at %s shades a held key, moves it by %i, and lights its lamp", async (reducedMotion, travel) => {
    const page = await open({ reducedMotion });
    const [first] = await begin(page);
    const top = async () => Math.round((await keyOf(page, first).boundingBox()).y);
    const atRest = await top();
    await page.keyboard.down(`${first}`);
    await Promise.all([heldAre(page, [first]), lampsAre(page, [first]), said(page, "Good")]);
    expect((await top()) - atRest).toBe(travel);
  });

  it("takes a new look by update or by CSS in the middle of a game, and is gone after destroy", async () => {
    const page = await open();
    const bodyIs = (test) => page.waitForFunction(`(([red, green]) => ${test})(colorAt(200, 200))`);
    const [lamp] = await begin(page);
    await page.evaluate(() => first.update({ finish: "graphite", label: "Memory", sound: false }));
    await bodyIs("red < 80");
    await page.getByRole("group", { name: "Memory" }).getByRole("switch", { checked: false }).waitFor();
    await page.evaluate(() => one.style.setProperty("--simon-finish", "tomato"));
    await bodyIs("red > 150 && green < 80");
    await page.evaluate(() => one.style.setProperty("--simon-body", "lime"));
    await bodyIs("red < 80 && green > 200");
    await expect(page.evaluate(() => first.update({ finish: "gold" }))).rejects.toThrow(/no finish "gold".*aluminium/);
    await page.keyboard.press(`${lamp}`);
    await said(page, "Good");
    expect(await page.evaluate(() => [first.destroy(), one.childElementCount][1])).toBe(0);
  });

  it("plays apart from a second case, which shows the same best and switch, and keeps those after a reload", async () => {
    const page = await open();
    await page.evaluate(() => mountHandheldSimon(two) && 0);
    const [lamp] = await begin(page);
    await page.keyboard.press(`${lamp}`);
    await listenToRound(page);
    await page.keyboard.press(`${(lamp % 4) + 1}`);
    await said(page, "New best");
    const second = page.locator("#two");
    expect(await second.getByRole("paragraph").first().textContent()).toBe("Press Start");
    await second.getByRole("img", { name: "Best 2" }).waitFor();
    await second.getByRole("switch").click();
    await page.locator("#one").getByRole("switch", { checked: false }).waitFor();
    await page.reload();
    await page.getByRole("img", { name: "Best 2" }).waitFor();
    await page.evaluate(() => first.update({ sound: true }));
    expect(await page.getByRole("switch").isChecked()).toBe(false);
  });

  it.each([
    [
      "blocked",
      'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })',
    ],
    ["full", 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }'],
    ["corrupt", 'localStorage.setItem("exitframe:prefs:handheld-simon", "{\\"format\\":1,\\"val")'],
  ])("is playable with %s storage", async (_state, script) => {
    const page = await open({ before: (page) => page.addInitScript(script) });
    const [lamp] = await begin(page);
    await page.keyboard.press(`${(lamp % 4) + 1}`);
    await page.getByRole("img", { name: "Best 1" }).waitFor();
    await lampsAre(page, [1, 2, 3, 4]);
    await lampsAre(page, []);
    await page.keyboard.press("Space");
    expect(await listenToRound(page)).toHaveLength(1);
  });

  it.each([240, 1200])("has a pixel of canvas for each of the screen at %i pixels wide", async (width) => {
    const page = await open({ deviceScaleFactor: 2 });
    await page.evaluate((width) => one.style.setProperty("width", `${width}px`), width);
    await expect
      .poll(() => page.evaluate(() => one.querySelector("canvas").width), { timeout: 10_000 })
      .toBe(2 * width);
  });
});
