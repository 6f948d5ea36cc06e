/** Compares the picture that Chromium draws of a game with Node's. */
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { replayPage } from "../../tools/explore/in-browser.ts";
import type { PageReplay } from "../../tools/explore/replay-page.ts";
import { launchChromium, serveSite } from "../../tools/node/chromium.ts";
import { movieSite } from "../../tools/site/sites.ts";
import type { Game } from "./game.ts";

/** The two smooth the edges of letters and curves differently, so a few pixels may differ by more than a shade. */
export const TOLERANCE = { shade: 32, share: 0.02 };

export async function pictureInChromium({ recording, ms }: Game, path: string): Promise<Buffer> {
  const site = await serveSite({ ...(await movieSite(path, {})), pages: [replayPage] });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1600, height: 1200 } });
    await page.goto(site.address);
    await page.evaluate(
      (given) => (globalThis as unknown as { replay: PageReplay }).replay(given.recording, given.ms),
      { recording, ms },
    );
    return await page.locator("canvas").first().screenshot();
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

/** The share of the pixels in which a colour differs by more than a shade. */
export async function shareThatDiffers(first: Buffer, second: Buffer): Promise<number> {
  const [one, other] = [await pixelsOf(first), await pixelsOf(second)];
  if (one.length !== other.length) return 1;
  const differs = (at: number): boolean => Math.abs((one[at] as number) - (other[at] as number)) > TOLERANCE.shade;
  let count = 0;
  for (let at = 0; at < one.length; at += 4) if (differs(at) || differs(at + 1) || differs(at + 2)) count++;
  return (count * 4) / one.length;
}

async function pixelsOf(png: Buffer): Promise<Uint8ClampedArray> {
  const image = await loadImage(png);
  const surface = createCanvas(image.width, image.height).getContext("2d");
  surface.drawImage(image, 0, 0);
  return surface.getImageData(0, 0, image.width, image.height).data;
}
