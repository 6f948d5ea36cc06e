/** Takes again, in Chromium, the pictures that have Flash or video in them. */
import { loadImage } from "@napi-rs/canvas";
import type { Raster } from "../../runtime/movie/raster.ts";
import { launchChromium, serveSite } from "../node/chromium.ts";
import type { OpenOptions } from "../node/open-movie.ts";
import { showProgress } from "../node/progress.ts";
import { nodePlatform } from "../node/screenshot.ts";
import { movieSite } from "../site/sites.ts";
import type { Exploration } from "./index.ts";
import type { PageReplay } from "./replay-page.ts";
import { endOf } from "./report.ts";

export const replayPage = { file: "index.html", title: "Replay", entry: "tools/explore/replay-page.ts" };

export async function withMediaDrawn(
  exploration: Exploration,
  path: string,
  options: OpenOptions,
): Promise<Exploration> {
  const wanted = exploration.screens.filter(({ hasMedia }) => hasMedia);
  if (wanted.length === 0) return exploration;
  const pictures = new Map<object, Raster>();
  const site = await serveSite({ ...(await movieSite(path, options)), pages: [replayPage] }, options);
  const browser = await launchChromium();
  try {
    for (const screen of wanted) {
      showProgress("Drawing Flash and video in Chromium", pictures.size, wanted.length);
      const page = await browser.newPage();
      await page.goto(site.address);
      const png = await page.evaluate(
        ([recording, ms]) => (globalThis as unknown as { replay: PageReplay }).replay(recording, ms),
        [screen.recording, endOf(screen.recording)] as const,
      );
      await page.close();
      const { width, height } = screen.picture;
      const surface = nodePlatform.createSurface(width, height);
      surface.drawImage((await loadImage(png)) as unknown as CanvasImageSource, 0, 0, width, height);
      pictures.set(screen, { width, height, data: surface.getImageData(0, 0, width, height).data });
    }
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
  const screens = exploration.screens.map((screen) => ({ ...screen, picture: pictures.get(screen) ?? screen.picture }));
  return { ...exploration, screens };
}
