import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { serveFolder } from "../../tools/node/chromium.ts";
import { writeFolder } from "../../tools/node/write-folder.ts";
import { offline, RETIRED_WORKER, WORKER } from "../../tools/site/offline.ts";
import { buildSite } from "../../tools/site/site.ts";
import { movieSite } from "../../tools/site/sites.ts";
import { builtFiles } from "../../tools/site/write-site.ts";
import { scratchFolder } from "../support/files.ts";
import { describeInChromium, useChromium } from "./harness.ts";

describeInChromium("a built site", () => {
  const open = useChromium();
  let built;
  let script;
  beforeAll(async () => {
    built = await builtFiles(async (folder) => buildSite(await movieSite("tools/starter", {}), folder));
    script = [...built.keys()].find((path) => path.endsWith(".js"));
  });

  async function serve(files) {
    const folder = scratchFolder(Object.fromEntries(files));
    const { address, close } = await serveFolder(folder);
    onTestFinished(close);
    return { folder, address };
  }

  /** One build stands for several, which say their version in the page and in the movie. */
  function version(name) {
    const files = new Map(built);
    files.set("index.html", String(built.get("index.html")).replace(/<title>.*</, `<title>${name}<`));
    files.set(script, String(built.get(script)).replace("Click the ball", name));
    return offline(files, ["index.html"], { stage: {} });
  }

  it("that is offline takes up a new version only once all of it is there, and can stop being offline", async () => {
    const [one, two] = [await version("One"), await version("Two")];
    const { folder, address } = await serve(one);
    const page = await open(address);
    const isAt = async (name) => {
      await page.locator("exitframe-player").getByText(name).waitFor({ state: "attached" });
      expect(await page.title()).toBe(name);
    };
    const update = () =>
      page.evaluate(async () => {
        const { installing: worker } = await (await navigator.serviceWorker.ready).update();
        while (worker?.state === "installing")
          await new Promise((onstatechange) => Object.assign(worker, { onstatechange }));
        return worker?.state;
      });
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    for (const late of [script, "index.html"]) {
      writeFolder(new Map([...two, [late, one.get(late)]]), folder);
      expect(await update()).toBe("redundant");
    }
    await page.reload();
    await isAt("One");
    writeFolder(two, folder);
    await expect.poll(update).not.toBe("redundant");
    await isAt("One");
    await page.reload();
    await isAt("Two");

    writeFolder(new Map([...built, [WORKER, RETIRED_WORKER]]), folder);
    await update();
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
    await page.reload();
    await page.getByText("Click the ball").waitFor({ state: "attached" });
  });

  it("says why it cannot start from a disk, without its script, or while a font hangs, and tries again", async () => {
    const { folder, address } = await serve(built);
    const page = await open(pathToFileURL(join(folder, "index.html")).href);
    const says = (text) => page.getByRole("alert").getByText(text).waitFor();
    await says("from a folder on your disk");
    rmSync(join(folder, script));
    await page.goto(address);
    await says(`the server lacks ./${script}`);
    writeFolder(built, folder);
    await page.clock.install();
    await page.route("**/*.woff2", () => {});
    await Promise.all([page.waitForRequest(/woff2/), page.getByRole("button", { name: "Try again" }).click()]);
    await page.clock.fastForward(21_000);
    await page.getByText("Click the ball").waitFor({ state: "attached" });
  });
});
