import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveFolder } from "../../tools/node/chromium.ts";
import { buildEmbeds } from "../../tools/site/embeds.ts";

/** Serves a plain page with the handheld mounted as `window.first`, at its own size, and room for a second. */
export async function serveHandheldHost() {
  const folder = mkdtempSync(join(tmpdir(), "exitframe-handheld-"));
  await buildEmbeds(folder, ["handheld-simon"]);
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><html lang="en"><title>Host</title><main style="display:flex"><h1 style="font-size:9px">Host</h1>
    <div id="one" style="width:372px;flex:none"></div><div id="two" style="width:372px"></div><label>Note <input></label></main>
    <script type="module">
      import { mountHandheldSimon } from "./handheld-simon.js";
      Object.assign(window, { mountHandheldSimon, first: mountHandheldSimon(one) });
      /** The red, green and blue of a point of the first case. */
      window.colorAt = (x, y) => [...one.querySelector("canvas").getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)];
      window.litLamps = () => [1, 2, 3, 4].filter((lamp) => Math.max(...colorAt(11 + 70 * lamp, 277)) > 190);
    </script>`,
  );
  const { address, close } = await serveFolder(folder);
  return { address, folder, close: () => close().then(() => rmSync(folder, { recursive: true })) };
}

/** Waits for the first case to show a round, and gives the lamps that a screen reader was told of. */
export function listenToRound(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const status = document.querySelector("#one [role=status]");
        const lamps = [];
        new MutationObserver((_changes, observer) => {
          const lamp = ["green", "amber", "red", "blue"].findIndex((color) => status.textContent.endsWith(color));
          if (lamp >= 0) lamps.push(lamp + 1);
          if (!status.textContent.includes("Your turn")) return;
          observer.disconnect();
          resolve(lamps);
        }).observe(status, { childList: true });
      }),
  );
}
