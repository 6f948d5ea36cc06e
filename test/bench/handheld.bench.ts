import { launchChromium } from "../../tools/node/chromium.ts";
import { listenToRound, serveHandheldHost } from "../support/handheld-host.ts";
import { gzippedJavaScript } from "./measure.ts";

/** Presses a key, and counts display frames until its lamp is lit on the canvas. */
async function framesToLight(lamp) {
  const root = document.querySelector("#one [role=group]");
  const key = { key: `${lamp}`, code: `Digit${lamp}`, bubbles: true };
  while (window.litLamps().length > 0) await new Promise(requestAnimationFrame);
  // Between frames, as a real press is.
  await new Promise((done) => setTimeout(done));
  root.dispatchEvent(new KeyboardEvent("keydown", key));
  let frames = 0;
  for (; !window.litLamps().includes(lamp); frames++) await new Promise(requestAnimationFrame);
  root.dispatchEvent(new KeyboardEvent("keyup", key));
  return frames;
}

async function drawsWhileIdle() {
  let draws = 0;
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    draws++;
    return drawImage.apply(this, args);
  };
  for (let frame = 0; frame < 120; frame++) await new Promise(requestAnimationFrame);
  return draws;
}

export default async function* () {
  const [host, browser] = await Promise.all([serveHandheldHost(), launchChromium()]);
  const page = await browser.newPage();
  await page.goto(host.address);
  await page.getByText("Press Start").waitFor({ state: "attached" });
  yield {
    name: "Drawing calls in 120 display frames of an idle case",
    value: await page.evaluate(drawsWhileIdle),
    unit: "calls",
    atMost: 0,
  };
  await page.getByRole("button", { name: "Start" }).click();
  const delays = [];
  for (let round = 1; round <= 4; round++) {
    for (const lamp of await listenToRound(page)) delays.push(await page.evaluate(framesToLight, lamp));
  }
  yield {
    name: `From a press to its lamp, the worst of ${delays.length}`,
    value: Math.max(...delays),
    unit: "display frames",
    atMost: 1,
  };
  yield {
    name: "The embed's JavaScript, gzipped",
    value: gzippedJavaScript(host.folder),
    unit: "kB of code",
    atMost: 110,
  };
  await Promise.all([browser.close(), host.close()]);
}
