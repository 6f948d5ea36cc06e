import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { linkTo } from "../../movies/rule-games/reading/link.ts";
import { readGame } from "../../movies/rule-games/reading/read-game.ts";
import { gallerySite } from "../../tools/site/sites.ts";
import { lacksShared, sharedRoot } from "../support/files.ts";
import { axeViolations, describeInChromium, listenToSpeakers, PHONE, useChromium } from "./harness.ts";
import { anotherTab, editor, isOnScreen, press, rewriteIn, tab, typedIn } from "./using-pages.ts";

const MARKUP = '<img src=x onerror="throw 1">';
const RULES = `/// ${MARKUP}\n===d2,,><-s7\n\n @   @\n===n@-o`;

async function retype(page, name, text) {
  await page.getByRole("textbox", { name }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(text);
}

const textOf = async (page, name) =>
  (await page.getByRole("textbox", { name }).locator(".cm-line").allTextContents()).join("\n");
const heardOf = (page, text) =>
  page.getByRole("region", { name: "Game" }).getByRole("status").getByText(text).waitFor({ state: "attached" });

describeInChromium("the rule editor", () => {
  const openSite = useChromium(gallerySite);
  const open = (query = "", options = {}) => openSite(query.startsWith("http") ? query : `rules.html${query}`, options);

  it("plays a game as it is typed, keeps the draft, and shares a link that opens the same game", async () => {
    const page = await open();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByLabel("Title").fill(MARKUP);
    await retype(page, "Rules", RULES);
    await page.getByRole("tab", { name: "Grid" }).click();
    await retype(page, "Starting grid", "\n @");
    const walkOffTheEdge = async (each) => {
      await each.getByRole("button", { name: "Restart" }).click();
      await each.keyboard.press("Space");
      await each.keyboard.down("ArrowLeft");
      await heardOf(each, "Score 14.");
    };
    await page.waitForTimeout(400);
    await walkOffTheEdge(page);

    await page.getByRole("button", { name: "Share" }).click();
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    expect(readGame(link).game).toMatchObject({ title: MARKUP, rules: RULES, console: "\n\n @" });
    const fresh = await open(link, PHONE);
    await fresh.getByRole("paragraph").getByText(MARKUP).waitFor({ state: "attached" });
    await walkOffTheEdge(fresh);

    await page.reload();
    for (const each of [page, fresh]) {
      expect([
        await each.getByLabel("Title").inputValue(),
        await textOf(each, "Rules"),
        await each.locator("img[src=x]").count(),
      ]).toEqual([MARKUP, RULES, 0]);
    }
  });

  it("explains mistakes on their line, shows what d and k add, and steps with the rules that fired", async () => {
    const page = await open("", { colorScheme: "dark" });
    await retype(page, "Rules", "===x1\n===r-k@\n.");
    await page.keyboard.insertText("\tv");
    expect(await page.getByRole("status", { name: "Mistakes" }).innerText()).toMatch(
      /line 1: There is no command "x"[\s\S]*line 2: r takes[\s\S]*line 3: A tab/,
    );
    expect(await page.locator(".cm-lintRange-error").first().textContent()).toBe("x1");

    await retype(page, "Rules", "===d,,>v<^-k.\n\n @   @");
    await page.getByRole("tab", { name: "Expanded" }).click();
    expect([await page.getByText("added by d").count(), await page.getByText("added by k").count()]).toEqual([3, 1]);
    await page.waitForTimeout(400);
    await page.getByRole("button", { name: "Step with up pressed" }).click();
    expect(await page.locator(".fired button").allInnerTexts()).toEqual([
      expect.stringMatching(/line 1, 16 times/),
      expect.stringMatching(/p\^/),
    ]);
    await page.locator(".fired button").last().click();
    expect(
      await page
        .locator(".matched rect")
        .evaluateAll((boxes) => boxes.map((box) => `${box.classList} ${box.x.baseVal.value} ${box.y.baseVal.value}`)),
    ).toEqual(["after 7 12", "before 7 13"]);
    expect(await axeViolations(page)).toEqual([]);
  });

  it("names the cause of a damaged link, and opens a pasted script", async () => {
    const page = await open("?v=1&d=N4IgLglmA2");
    await page.getByText("cut off or damaged").waitFor();
    await page.getByRole("button", { name: "Open" }).click();
    await page.getByLabel("Paste a link").fill("cgl.init({ title: 'PASTED', dev: true })");
    await page.getByRole("button", { name: "Open pasted game" }).click();
    await page.getByRole("button", { name: "New seed" }).click();
    await page.getByRole("tab", { name: "Pictures and sound" }).click();
    expect(await textOf(page, "Pictures and sound")).toMatch(/seed: [1-9]/);
  });

  it("keeps the work of two tabs, on one draft or on two, and tells drafts of one title apart", async () => {
    const first = await open("?new");
    await rewriteIn(first, "Rules", /^/, "/// First\n");
    await first.waitForURL(/draft=/);
    const second = await anotherTab(first);
    await rewriteIn(first, "Rules", "First", "First, again");
    await expect.poll(() => typedIn(second, "Rules")).toContain("again");
    await tab(second, "Grid");
    await rewriteIn(second, "Starting grid, 16 by 16", /^\.+/, "second");
    await press(second, "New");
    await tab(second, "Rules");
    await rewriteIn(second, "Rules", /^/, "/// Other\n");
    await first.reload();
    expect(await typedIn(first, "Rules")).toMatch(/^\/\/\/ First, again/);
    await tab(first, "Grid");
    expect(await typedIn(first, "Starting grid, 16 by 16")).toMatch(/^second/);
    await press(first, "Open");
    expect(await first.locator(".draft small").allInnerTexts()).toEqual([
      expect.stringMatching(/\d:\d\d.* 4 rules · Other$/),
      expect.stringMatching(/First, again$/),
    ]);

    await press(first, "WAKE");
    await first.reload();
    expect(await first.getByLabel("Title").inputValue()).toBe("WAKE");
    await first.getByRole("link", { name: "exitframe" }).click();
    await first.getByRole("link", { name: "Write your own" }).click();
    expect(await typedIn(first, "Rules")).toMatch(/^\/\/\/ A rule is/);
  });

  it("undoes after a visit to another tab, and downloads and expands with a slip in the settings", async () => {
    const page = await open("?new", PHONE);
    for (const each of await page.getByRole("tab").all()) expect(await isOnScreen(each)).toBe(true);
    const rules = await typedIn(page, "Rules");
    await rewriteIn(page, "Rules", /[\s\S]*/, "==n@-o");
    await page.getByText("That takes three").waitFor();
    expect(await isOnScreen(page.getByText("That takes three"))).toBe(true);
    await tab(page, "Pictures and sound");
    await rewriteIn(page, "Pictures and sound", "seed: 1", "seed 1");
    await tab(page, "Rules");
    await editor(page, "Rules").press("ControlOrMeta+z");
    expect(await typedIn(page, "Rules")).toBe(rules);
    await tab(page, "Expanded");
    expect(await page.getByText("added by d").count()).toBe(3);
    const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    expect(readFileSync(await saved.path(), "utf8")).toMatch(/Each v falls[\s\S]*seed 1/);
  });

  it("plays whichever game is open, undoes only its own typing, and opens its download with a slip in it", async () => {
    const page = await open("?new");
    const playing = (name) => page.getByRole("region", { name: "Game" }).getByRole("group", { name }).waitFor();
    await page.getByLabel("Title").fill("MINE");
    await editor(page, "Rules").press("x");
    const other = await anotherTab(page);
    await editor(other, "Rules").press("ControlOrMeta+End");
    await other.keyboard.insertText("/// Theirs");
    await expect.poll(() => typedIn(page, "Rules")).toContain("Theirs");
    await other.close();
    await editor(page, "Rules").press("ControlOrMeta+z");
    expect(await typedIn(page, "Rules")).toMatch(/^\/\/\/ A rule.*Theirs$/s);

    await tab(page, "Pictures and sound");
    await rewriteIn(page, "Pictures and sound", "seed: 1", "seed 1 /* Lucky */");
    const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    await page.reload();
    await playing("MINE");
    for (const [choice, title] of [
      ["WAKE", "WAKE"],
      [/^MINE/, "MINE"],
      ["WAKE", "WAKE"],
    ]) {
      await press(page, "Open");
      await press(page, choice);
      await playing(title);
    }
    await press(page, "Open");
    await page.getByLabel("Open a file").setInputFiles(await saved.path());
    await playing("MINE");
    await tab(page, "Pictures and sound");
    expect(await typedIn(page, "Pictures and sound")).toContain("seed 1 /* Lucky */");
  });

  it("plays a pasted link at once, with its best score and no new draft, and large on a phone held sideways", async () => {
    const page = await open("?new", { ...PHONE, viewport: { width: 667, height: 320 } });
    const link = linkTo("https://example.com/", { title: "LINKED", rules: "===s7-o" });
    const paste = async () => {
      await press(page, "Open");
      expect(await page.locator(".draft").count()).toBe(0);
      await page.getByLabel("Paste a link").fill(`Try this: ${link.replace("&", "&amp;")}`);
      await press(page, "Open pasted game");
    };
    await paste();
    await page.waitForFunction(() => document.activeElement.ariaLabel === "LINKED");
    await page.keyboard.press("Space");
    await heardOf(page, "Score 7.");
    await page.goto(new URL("?new", page.url()).href);
    await paste();
    await page.getByText("BEST 7").first().waitFor({ state: "attached" });
    expect((await page.locator("canvas").boundingBox()).height).toBeGreaterThan(280);
    for (const each of [page.locator("canvas"), page.getByRole("button", { name: "Step with right pressed" })])
      expect(await isOnScreen(each)).toBe(true);
  });

  it("shares a game near the limit by a link that opens", async () => {
    const page = await open("?new");
    const noise = Array.from({ length: 4800 }, (_, n) => (n * 7919) % 10007);
    await rewriteIn(page, "Rules", /$/, `\n/// ${noise.join(" ")}`);
    await page.getByLabel("Title").fill("LONG");
    await press(page, "Share");
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    expect(link.length).toBeGreaterThan(15_000);
    expect(await (await open(link)).getByLabel("Title").inputValue()).toBe("LONG");
  });

  describe.skipIf(lacksShared("rules/traces.json"))("given a published link", () => {
    it.each([0, 1, 2, 3, 4, 5, 6, 7])("plays game %i with its pictures and music", async (index) => {
      const { link } = JSON.parse(readFileSync(join(sharedRoot, "rules/traces.json"), "utf8")).filter(
        (entry) => entry.link,
      )[index];
      const page = await open(new URL(link).search, { before: listenToSpeakers });
      await page.getByRole("button", { name: "Start", exact: true }).click();
      await page.waitForFunction(() => heard.some(({ seconds }) => seconds > 5));
      const colored = await page.evaluate(() => {
        const canvas = document.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, canvas.height / 17, canvas.width, canvas.height);
        return data.some(
          (red, at) =>
            at % 4 === 0 && Math.max(red, data[at + 1], data[at + 2]) - Math.min(red, data[at + 1], data[at + 2]) > 100,
        );
      });
      expect(colored).toBe(readGame(link).game.pixel_art !== undefined);
    });
  });
});
