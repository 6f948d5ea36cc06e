import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { serveFolder } from "../../tools/node/chromium.ts";
import { offline } from "../../tools/site/offline.ts";
import { buildSite } from "../../tools/site/site.ts";
import { movieSite } from "../../tools/site/sites.ts";
import { builtFiles } from "../../tools/site/write-site.ts";
import { scratchFolder } from "../support/files.ts";
import { firefoxPath, HOW_TO_GET_FIREFOX, launchFirefox } from "../support/firefox.ts";
import { movieAround, testSwf } from "../support/media.ts";
import { useOldSite } from "../support/old-site.ts";
import { showing } from "../support/showing.ts";
import { noteSounds, serveGallery } from "./harness.ts";

if (!firefoxPath && process.env.REQUIRE_FIREFOX) throw new Error(HOW_TO_GET_FIREFOX);
if (!firefoxPath) console.warn(`Skipping the Firefox tests. ${HOW_TO_GET_FIREFOX}`);

const shows = (page, text, within = "body") =>
  page.waitForFunction((text, within) => document.querySelector(within)?.textContent.includes(text), {}, text, within);
const click = async (page, selector) => (await page.waitForSelector(selector)).click();
const press = (page, text) => click(page, `::-p-xpath(//button[normalize-space()="${text}"])`);
const arrives = (page) =>
  page.waitForFunction(() => document.querySelector("exitframe-player textarea")?.value === "Arrived");
const heard = (page, count) => page.waitForFunction((count) => heard.length >= count, {}, count);

/** Presses Start, and gives the light that a screen reader was told of before the player's turn. */
async function watchFirstRound(page, names) {
  await page.waitForSelector('.hero [aria-label="Start"]');
  await page.evaluate(() => {
    const status = document.querySelector(".hero [role=status]");
    window.said = "";
    new MutationObserver(() => Object.assign(window, { said: said + status.textContent })).observe(status, {
      childList: true,
    });
  });
  await click(page, '.hero [aria-label="Start"]');
  await page.waitForFunction(() => said.includes("Your turn"));
  const said = await page.evaluate(() => window.said);
  return names.findIndex((name) => said.includes(name)) + 1;
}

describe.skipIf(!firefoxPath)("in Firefox, from a static sub-path", () => {
  let browser;
  let server;
  const publish = useOldSite();
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchFirefox(), serveGallery()]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  async function open(path) {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    onTestFinished(async () => {
      if (!page.isClosed()) await page.close();
      expect(errors).toEqual([]);
    });
    await page.evaluateOnNewDocument(noteSounds);
    await page.goto(new URL(path, server.address).href);
    return page;
  }

  it("Simon is drawn, sounds, and takes a click, and a file that is dropped beside it plays", async () => {
    const page = await open("");
    const names = ["Red triangle", "Green square", "Blue circle"];
    const light = await watchFirstRound(page, names);
    await click(page, `.hero button[aria-label="${names[light - 1]}"]`);
    await shows(page, "Round 2", ".hero");
    await heard(page, 2);
    const [red, green] = await page.$eval(".hero canvas", (canvas) => [
      ...canvas.getContext("2d").getImageData(canvas.width * 0.2, canvas.height * 0.46, 1, 1).data,
    ]);
    expect(red - green).toBeGreaterThan(30);

    const moved = page.waitForNavigation();
    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], "game.dcr"));
        dispatchEvent(Object.defineProperty(new Event("drop"), "dataTransfer", { value: dataTransfer }));
      },
      [...showing('"Arrived"')],
    );
    await moved;
    await arrives(page);
    expect(await page.$eval("h1", (heading) => heading.textContent)).toBe("game");
  });

  it("the handheld takes a key, and keeps its best and its finish", async () => {
    const page = await open("handheld.html");
    const lamp = await watchFirstRound(page, ["green", "amber", "red", "blue"]);
    await click(page, '::-p-xpath(//label[normalize-space()="tomato"])');
    await page.keyboard.press(`${lamp}`);
    await page.waitForSelector('[aria-label="Round 2"]');
    await page.reload();
    await page.waitForSelector('[aria-label="Best 2"]');
    expect(await page.$eval("label:has(:checked)", (label) => label.textContent)).toBe("tomato");
  });

  it("an old page's tag plays", async () => {
    const body = '<object data="game.dcr" type="application/x-director"><param name="sw1" value="Arrived"></object>';
    await arrives(await open(publish("firefox", body, { "game.dcr": showing('externalParamValue("sw1")') })));
  });

  it("an offline app shows its Flash with no server", async () => {
    const movie = scratchFolder(movieAround({ type: "flash", file: "a.swf" }, testSwf({ version: 8, addresses: [] })));
    const built = await builtFiles(async (folder) => buildSite(await movieSite(movie, {}), folder));
    const app = await serveFolder(
      scratchFolder(Object.fromEntries(await offline(built, ["index.html"], { stage: {} }))),
    );
    onTestFinished(app.close);
    const page = await open(app.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await app.close();
    await page.goto(`${app.address}?again`);
    await page.waitForFunction(() => {
      const canvas = document.querySelector("[role=group] canvas");
      const [red, green] = canvas?.getContext("2d").getImageData(canvas.width / 10, canvas.height / 4, 1, 1).data ?? [];
      return red > 200 && green < 50;
    });
  });

  it("a rewound game plays its sounds again", async () => {
    const page = await open("study.html?movie=simon");
    await click(page, '[aria-label^="8."]');
    await shows(page, "frame 4 end", ".clock");
    await page.$eval("input[type=range]", (slider) => {
      slider.value = 1000;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    });
    await shows(page, "1.00 s", ".clock");
    await press(page, "Replay");
    await heard(page, 1);
    const { hertz } = await page.evaluate(() => heard[0]);
    expect([262, 330, 392].some((tone) => Math.abs(tone - hertz) < 10)).toBe(true);
  });

  it("a shared link opens its game", async () => {
    const author = await open("rules.html?new");
    await click(author, '[aria-label="Rules"]');
    await author.$eval('[aria-label="Rules"]', ({ cmTile: { view } }) =>
      view.dispatch({ selection: { anchor: 0, head: view.state.doc.length } }),
    );
    await author.keyboard.type("===s7-o");
    await press(author, "Share");
    const link = await (await author.waitForSelector('[aria-label="Link"]')).evaluate((input) => input.value);
    expect(link).toMatch(/\/games\/rules\.html\?v=1&d=/);
    await author.close();
    const page = await open(link);
    await click(page, '.screen [aria-label="Start"]');
    await shows(page, "Score 7.");
  });
});
