import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { chromiumPath, launchChromium, serveFolder } from "../../tools/node/chromium.ts";
import { buildSite } from "../../tools/site/site.ts";
import { movieSite } from "../../tools/site/sites.ts";
import { firefoxPath, launchFirefox } from "../support/firefox.ts";
import { oncePerRun } from "../support/once-per-run.ts";

/** It starts by saying what it finds. Each key saves in another way. */
const lingo = `global gQuits
on startMovie
  file = new(xtra("FileIO"))
  file.openFile("save.txt", 1)
  count = 0
  repeat with i = 1 to 200
    if length(string(getPref("p" & i))) = 65536 then count = count + 1
  end repeat
  put "best" && getPref("best") && "file" && file.getLength() && "prefs" && count
end
on exitFrame
  go 1
end
on keyDown
  text = "x"
  repeat with i = 1 to 16
    text = text & text
  end repeat
  file = new(xtra("FileIO"))
  case the key of
    "p":
      repeat with i = 1 to 200
        setPref "p" & i, text
      end repeat
    "f":
      file.openFile("save.txt", 0)
      file.delete()
      file.createFile("save.txt")
      file.openFile("save.txt", 0)
      file.writeString(text & text)
      file.closeFile()
    "q": gQuits = TRUE
    otherwise: setPref "best", the key
  end case
  put "status" && file.status()
end
on stopMovie
  startTimer
  repeat while the timer < 30
  end repeat
  if gQuits then setPref "best", "quit"
end`;

/** One build stands for several: they differ only in the title and the id that their scripts hold. */
const SITES = {
  a: { title: "game" },
  b: { title: "game" },
  retitled: { title: "A new title" },
  one: { title: "game", id: "one" },
  two: { title: "game", id: "two" },
  moved: { title: "A new title", id: "one" },
};

async function buildSites(folder) {
  const [movie, built] = [join(folder, "movie"), join(folder, "built")];
  mkdirSync(movie, { recursive: true });
  const cast = [{ type: "movieScript", file: "main.ls" }];
  const data = { format: 1, id: "ID", title: "TITLE", stage: { width: 320, height: 200 }, cast, score: [] };
  writeFileSync(join(movie, "movie.json"), JSON.stringify(data));
  writeFileSync(join(movie, "main.ls"), lingo);
  writeFileSync(join(folder, "blank.html"), "<!doctype html>");
  await buildSite(await movieSite(movie, {}), built);
  const script = join(
    "assets",
    readdirSync(join(built, "assets")).find((name) => name.endsWith(".js")),
  );
  for (const [name, about] of Object.entries(SITES)) {
    cpSync(built, join(folder, name), { recursive: true });
    const code = readFileSync(join(built, script), "utf8");
    writeFileSync(
      join(folder, name, script),
      code.replace('"id":"ID","title":"TITLE"', JSON.stringify(about).slice(1, -1)),
    );
  }
}

/** As the sites of version 0.1.0, and those before it, stored them. */
const RELEASED = { "exitframe:prefs:game": '{"format":1,"values":{"best":"7","file:save.txt":"+old"}}' };

function fillLocalStorage() {
  for (let size = 2 ** 22, count = 0; size >= 1; ) {
    try {
      localStorage.setItem(`junk${count++}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

/** Chromium remembers how much room a profile had, so each test gets a new one. */
async function chromiumWithProfiles() {
  const browser = await launchChromium();
  let context;
  const newProfile = async () => {
    await context?.close();
    context = await browser.newContext();
  };
  return { newProfile, newPage: () => context.newPage(), close: () => browser.close() };
}

const BROWSERS = [
  { name: "Chromium", path: chromiumPath, launch: chromiumWithProfiles },
  { name: "Firefox", path: firefoxPath, launch: launchFirefox },
];

for (const { name, path, launch } of BROWSERS) {
  describe.skipIf(!path)(`saves in ${name}`, () => {
    let [browser, server] = [];
    beforeAll(async () => {
      [browser, server] = await Promise.all([launch(), oncePerRun("saves", buildSites).then(serveFolder)]);
    });
    beforeEach(() => browser.newProfile?.());
    afterAll(() => Promise.all([browser?.close(), server?.close()]));

    async function tab(before?: string) {
      const page = await browser.newPage();
      onTestFinished(() => page.isClosed() || page.close());
      const lines = [];
      page.on(
        "console",
        (message) => message.text().startsWith("-- ") && lines.push(JSON.parse(message.text().slice(3))),
      );
      const said = async (action) => {
        lines.length = 0;
        await action();
        await expect.poll(() => lines.length, { timeout: 30_000 }).toBeGreaterThan(0);
        return lines[0];
      };
      if (before) await (page.addInitScript ?? page.evaluateOnNewDocument).call(page, before);
      return {
        page,
        visit: (site) => said(() => page.goto(`${server.address}${site}/`)),
        press: (key) => said(() => page.keyboard.press(key)),
        notices: () => page.evaluate(() => [...document.querySelectorAll("[role=alert] p")].map((p) => p.textContent)),
      };
    }

    /** A tab on a host that has stored only this. */
    async function firstTab(stored = {}) {
      const { page } = await tab();
      await page.goto(`${server.address}blank.html`);
      await page.evaluate(
        async ([stored, hasDatabase]) => {
          localStorage.clear();
          Object.assign(localStorage, stored);
          if (hasDatabase)
            await new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("exitframe:saves"), { onsuccess }));
        },
        [stored, !browser.newProfile],
      );
      await page.close();
      return tab();
    }

    it("of the released versions are carried over, and then each game of one title has its own", async () => {
      const { visit, press } = await firstTab(RELEASED);
      for (const [site, key] of Object.entries({ a: "1", b: "2", one: "3", two: "4" })) {
        expect(await visit(site)).toBe("best 7 file 3 prefs 0");
        await press(key);
      }
      for (const [site, best] of Object.entries({ a: 1, b: 2, one: 3, two: 4, moved: 3, retitled: "" }))
        expect(await visit(site)).toMatch(`best ${best} file`);
    });

    it("hold all that the limits promise", async () => {
      const { visit, press, notices, page } = await firstTab();
      await visit("one");
      expect([await press("p"), await press("f"), await notices()]).toEqual(["status 0", "status 0", []]);
      // The writes are done when a read that began after them is.
      await page.evaluate(`new Promise((done) => { indexedDB.open("exitframe:saves").onsuccess = ({ target: { result } }) => {
        result.transaction("saves").objectStore("saves").count().onsuccess = () => done(result.close()) } })`);
      expect(await visit("one")).toBe("best  file 131072 prefs 200");
    });

    it("are made as the tab closes", async () => {
      const { visit, press, page } = await firstTab();
      await visit("one");
      await press("q");
      await page.close({ runBeforeUnload: true });
      const next = await tab();
      await expect.poll(() => next.visit("one"), { timeout: 10_000 }).toMatch("best quit");
    });

    // The rest is our own logic, which one browser shows.
    if (name !== "Chromium") return;

    it("go to the database when local storage is full", async () => {
      const { visit, press, page } = await firstTab(RELEASED);
      await visit("one");
      await page.evaluate(fillLocalStorage);
      expect(await press("f")).toBe("status 0");
      await expect.poll(async () => (await tab()).visit("one"), { timeout: 10_000 }).toMatch("file 131072");
    });

    const limitQuota = async (page, quotaSize) =>
      (await page.context().newCDPSession(page)).send("Storage.overrideQuotaForOrigin", {
        origin: new URL(server.address).origin,
        quotaSize,
      });

    it.each([
      ["at once", (page) => limitQuota(page, 1), "status -34"],
      [
        "too late",
        (page) => page.addInitScript("IDBTransaction.prototype.commit = IDBTransaction.prototype.abort"),
        "status 0",
      ],
    ])("that are refused %s leave the old one whole, and the visitor is told", async (_, fillDisk, status) => {
      const { visit, press, page, notices } = await firstTab(RELEASED);
      await fillDisk(page);
      await visit("one");
      await page.evaluate(fillLocalStorage);
      expect(await press("f")).toBe(status);
      await expect.poll(notices).toEqual([expect.stringMatching(/could not save/)]);
      expect(await press("f")).toBe("status -34");
      expect(await visit("one")).toBe("best 7 file 3 prefs 0");
    });

    it("that are blocked last for the visit, and that is said once", async () => {
      const block = `for (const name of ["localStorage", "indexedDB"])
        Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })`;
      const { visit, press, notices } = await tab(block);
      await visit("one");
      expect(await notices()).toEqual([]);
      expect([await press("1"), await press("f")]).toEqual(["status 0", "status 0"]);
      expect(await notices()).toEqual([expect.stringMatching(/does not let the game save/)]);
    });
  });
}
