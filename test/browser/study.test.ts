import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { serveFolder } from "../../tools/node/chromium.ts";
import { gallerySite } from "../../tools/site/sites.ts";
import { cli } from "../support/command.ts";
import { scratchFolder } from "../support/files.ts";
import { axeViolations, describeInChromium, PHONE, useChromium } from "./harness.ts";
import {
  anotherTab,
  DESKTOP,
  editor,
  isOnScreen,
  press,
  rewrite,
  tab,
  textOf,
  typedIn,
  watched,
} from "./using-pages.ts";

const markup = "<img src=x onerror=window.injected=1>";
const folder = mkdtempSync(join(tmpdir(), "exitframe-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** A score of 1,000 channels by 5,000 frames, in which every name is markup. */
function writeAwkwardMovie() {
  const channels = Array.from({ length: 1000 }, (_, index) => index + 1);
  const score = channels.flatMap((channel) =>
    [1, 2501].map((first) => ({ channel, frames: [first, first + 2499], member: 1 })),
  );
  const cast = [
    { name: markup, type: "shape", width: 9, height: 9 },
    { name: `${markup} script`, type: "movieScript", file: "main.ls" },
  ];
  for (let number = 0; number < 20; number++) {
    cast.push({ name: "", type: "behavior", file: `${number}.ls` });
    writeFileSync(join(folder, `${number}.ls`), `on step${number}\n  ${number === 17 ? "-- needle" : "beep"}\nend`);
  }
  writeFileSync(
    join(folder, "lesson.md"),
    `## ${markup}\n${markup}\n\n<script>window.injected=1</script>\n\n[a](javascript:injected=1) ![b](x) <https://example.com/>`,
  );
  writeFileSync(
    join(folder, "movie.json"),
    JSON.stringify({ format: 1, tempo: 1, stage: { width: 99, height: 99 }, markers: { [markup]: 1 }, cast, score }),
  );
  writeFileSync(
    join(folder, "main.ls"),
    `global gText\non startMovie -- ${markup}\n  gText = "${markup}"\n  put gText\nend\n`,
  );
}

async function checkEveryTab(page, rules?) {
  expect(await axeViolations(page)).toEqual([]);
  for (const list of await page.getByRole("tablist").all()) {
    await list.getByRole("tab").first().focus();
    const panel = `[role=tablist][aria-label="${await list.getAttribute("aria-label")}"] + [role=tabpanel]`;
    for (const [at, name] of (await list.getByRole("tab").allInnerTexts()).entries()) {
      await expect.poll(() => list.locator("[aria-selected=true]").innerText()).toBe(name);
      if (at > 0) expect(await axeViolations(page, panel, rules), name).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name).toBe(true);
      await page.keyboard.press("ArrowRight");
    }
  }
}

describeInChromium("the study page", () => {
  const open = useChromium(gallerySite);
  const simon = open.shared("study.html?movie=simon", { ...DESKTOP, colorScheme: "light" });
  async function simonAt(step) {
    const page = await simon();
    await tab(page, "Lesson");
    await tab(page, "Watcher");
    await press(page, new RegExp(`^${step}\\.`));
    return page;
  }
  const lineOf = (page, text, name?) => editor(page, name).locator(".cm-line", { hasText: text });
  const showScript = async (page, label) => {
    await tab(page, "Scripts");
    await page.getByLabel("Script", { exact: true }).selectOption(`scripts/${label}.ls`);
  };

  async function clickLight(page, light) {
    const { x, y, width } = await page.locator(".stage canvas").boundingBox();
    await page.mouse.click(x + ((light * 150 - 50) * width) / 500, y + (170 * width) / 500);
  }

  it("rewinds a lost game, reads the pattern, stops on a breakpoint by the comment over clickSprite, and wins the round", async () => {
    const page = await simonAt(8);
    await textOf(page, ".clock").toContain("frame 4 end");
    const slider = page.getByRole("slider", { name: "Rewind" });
    await slider.fill(String(Number(await slider.inputValue()) - 2000));
    await textOf(page, ".clock").toContain("frame 3 repeat");
    const pattern = JSON.parse(await page.locator(watched("gPattern")).innerText());
    expect(pattern).toHaveLength(3);

    await tab(page, "Scripts");
    await page.getByLabel("Script", { exact: true }).selectOption({ label: "Repeat" });
    const { y } = await lineOf(page, "Sent by a light").boundingBox();
    const { x } = await page.locator(".breakpoints").boundingBox();
    await page.mouse.click(x + 8, y + 8);
    await press(page, "Play");
    await clickLight(page, pattern[0]);
    await textOf(page, ".status").toContain("Stopped in clickSprite (Repeat, line 12), from mouseUp");
    await textOf(page, watched("light")).toBe(String(pattern[0]));
    await press(page, "Step one line");
    await expect
      .poll(() => editor(page, "TypeScript").locator(".current").allInnerTexts())
      .toEqual([expect.stringContaining("if (light !==")]);
    await press(page, "Clear breakpoints");
    await press(page, "Play");
    for (const light of pattern.slice(1)) await clickLight(page, light);
    await textOf(page, watched("gPattern")).toMatch(new RegExp(`^\\[${pattern.join(", ")}, \\d\\]$`));
  });

  it("speeds the lights up when 500 becomes 200, in both languages, and keeps the edit until it is reset", async () => {
    const page = await simonAt(9);
    await press(page, "Pause");
    const litFor = async () => {
      await tab(page, "Messages");
      await page.getByRole("searchbox").fill('shows "light');
      const times = (await page.locator('.messages li:has-text("exitFrame") .time').allInnerTexts()).map(
        Number.parseFloat,
      );
      await tab(page, "Scripts");
      await page.getByLabel("Script", { exact: true }).selectOption("scripts/play.ls");
      return Math.round((times[1] - times[0]) * 10) * 100;
    };
    expect(await litFor()).toBe(500);
    const clock = await page.locator(".clock").innerText();
    await rewrite(page, "500", "200");
    await lineOf(page, "+ 200").hover();
    await textOf(page, '[aria-label="TypeScript"] .twin').toContain("the.milliseconds + 200");
    expect(await page.locator(".clock").innerText()).toBe(clock);
    expect(await litFor()).toBe(200);
    await page.reload();
    await press(page, "Pause");
    expect(await litFor()).toBe(200);
    await press(page, "Reset");
    await textOf(page, '[aria-label="Lingo"]').toContain("+ 500");
  });

  it("shows a syntax error and an endless loop at their lines, and stays usable", async () => {
    const page = await simonAt(3);
    await rewrite(page, "pNextToShow = 1", "pNextToShow = (1");
    await textOf(page, ".problems").toContain('Line 12: Expected ")"');
    await rewrite(page, "pNextToShow = (1", "repeat while 1\nput 1\nend repeat");
    await textOf(page, ".status").toMatch(/endless loop\? It failed in beginSprite \(Play, line 1[23]\)/);
    expect(await page.locator(".cm-lintRange-error").count()).toBeGreaterThan(0);
    page.once("dialog", (dialog) => dialog.dismiss());
    await press(page, "Reset all edits");
    await textOf(page, '[aria-label="Lingo"]').toContain("repeat while 1");
    page.on("dialog", (dialog) => dialog.accept());
    await press(page, "Reset all edits");
    await press(page, "Undo");
    await textOf(page, '[aria-label="Lingo"]').toContain("repeat while 1");
    await press(page, "Reset all edits");
    await textOf(page, ".clock").toContain("frame 2 play");
    await tab(page, "Message window");
    await page.getByLabel("Lingo to run").fill("gPattern.count * 1.5");
    await page.keyboard.press("Enter");
    await textOf(page, ".printed").toContain("-- 4.5000");
    await page.keyboard.press("ArrowUp");
    expect(await page.getByLabel("Lingo to run").inputValue()).toBe("gPattern.count * 1.5");
  });

  it("follows a step into another script, keeps its stop through a comment, and counts the lines that ran", async () => {
    const page = await open("study.html?movie=pairs", DESKTOP);
    await press(page, /^4\./);
    await press(page, "Step one line");
    await textOf(page, '[aria-label="Lingo"] .current').toContain("on pick");
    await rewrite(page, /^/, "-- Mine\n");
    await tab(page, "Scripts");
    await textOf(page, ".reach").toMatch(/^\d\d of \d\d lines have run/);
    await textOf(page, '[aria-label="Lingo"] .current').toContain("on pick");
    await textOf(page, '[aria-label="Lingo"] .not-run').toContain("card = pCards[channel]");
  });

  it("has a slip put back by its button, and checks the mending", async () => {
    const page = await simonAt(7);
    await press(page, "Put the slip back");
    await press(page, "Check my version");
    await textOf(page, ".verdict").toContain("still lit");
    await rewrite(page, /(on mouseUpOutside me\n.*)"on"/, '$1"off"');
    await press(page, "Check my version");
    await textOf(page, ".verdict").toContain("That works");
  });

  it("explains a term, picks a sprite, ports the scratchpad, and saves and opens a recording", async () => {
    const page = await simonAt(3);
    await editor(page).getByText("random", { exact: true }).hover();
    await textOf(page, ".help").toContain("An integer from 1");
    await clickLight(page, 3);
    await textOf(page, watched("member")).toBe('"lightC off"');
    await tab(page, "Scratchpad");
    await rewrite(page, /[\s\S]*/, "on idle\n  put missingHandler() && 7 / 2\nend");
    await textOf(page, ".report").toContain('Line 2: There is no handler "missingHandler"');
    await textOf(page, '[aria-label="TypeScript"]').toContain("quotient(7, 2)");
    const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save recording")]);
    expect(readFileSync(await saved.path(), "utf8")).toMatch(/^format 1\nseed 11\n300 down sprite 5/);
    await page.locator("header input[type=file]").setInputFiles(await saved.path());
    await textOf(page, ".clock").toMatch(/^[01]\.\d\d s\s+frame 2 play/);
  });

  it("refuses an empty recording, asks about another movie's, and can go back to the run", async () => {
    const page = await simonAt(8);
    const choose = (text) =>
      page
        .locator("input[type=file]")
        .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await choose("");
    await textOf(page, "[role=alert]").toContain("no clicks or keys");
    await choose("90000 click 1 1\n-- movie Bricks");
    await textOf(page, "[role=alert]").toContain('made in "Bricks"');
    await textOf(page, ".clock").toContain("frame 4 end");
    await press(page, "Open it anyway");
    await textOf(page, ".status").toContain("Playing the recording");
    await press(page, "Go back to my run");
    await textOf(page, ".clock").toContain("frame 4 end");
  });

  it("on a phone, in the dark, passes axe, and has every tab and the editor's message in sight", async () => {
    const page = await open("study.html?movie=simon", { ...PHONE, deviceScaleFactor: 1, colorScheme: "dark" });
    await press(page, "Step one message");
    await checkEveryTab(page, ["color-contrast", "scrollable-region-focusable"]);
    for (const each of await page.getByRole("tab").all()) expect(await isOnScreen(each)).toBe(true);
    await rewrite(page, /^/, "on broken(\n");
    await page.locator(".problems p").first().waitFor();
    await editor(page).press("ControlOrMeta+Home");
    expect(await isOnScreen(page.locator(".problems p").first())).toBe(true);
  });

  it("shows markup as text, draws only what is in view of a huge score, and searches many scripts", async () => {
    writeAwkwardMovie();
    const site = scratchFolder();
    expect(cli(["build", folder, "--study", "--out", site])).toMatchObject({ status: 0 });
    const { address, close } = await serveFolder(site);
    onTestFinished(close);
    const page = await open(`${address}study.html`, DESKTOP);
    for (const name of ["Lesson", "Scripts", "Messages", "Cast", "Score", "Message window"]) {
      await tab(page, name);
      await textOf(page, `[role=tablist]:has([aria-selected=true]:text-is("${name}")) + [role=tabpanel]`).toContain(
        markup,
      );
    }
    await page.locator(".score").evaluate((element) => element.scrollTo(element.scrollWidth, element.scrollHeight));
    await page.getByTitle(/channel 1000, frames 2501 to 5000/).waitFor();
    expect(await page.locator(".score *").count()).toBeLessThan(200);
    expect(await page.evaluate(() => [document.querySelectorAll("img[src=x]").length, window.injected])).toEqual([
      0,
      undefined,
    ]);
    await tab(page, "Lesson");
    expect(
      await page.locator(".lesson :is(a, img, script, iframe)").evaluateAll((all) => all.map((each) => each.href)),
    ).toEqual(["https://example.com/"]);

    await tab(page, "Scripts");
    await page.getByRole("searchbox").fill("NEEDLE");
    expect(await page.getByLabel("Script", { exact: true }).locator("option").allInnerTexts()).toEqual([
      "on step17 (Internal 20)",
    ]);
    await textOf(page, ".cm-line.marked").toContain("needle");
  });

  it("passes axe in every tab, reached by the keyboard", async () => {
    const page = await simonAt(3);
    await press(page, "Step one message");
    await checkEveryTab(page);
  });

  it("keeps the edits of two tabs, can undo after a visit to another script, and gives Play the keys", async () => {
    const first = await simonAt(1);
    await press(first, "Pause");
    const second = await anotherTab(first);
    await press(second, "Pause");
    await rewrite(first, /^/, "-- First\n");
    await showScript(second, "play");
    await rewrite(second, /^/, "-- Second\n");
    await showScript(second, "end");
    await rewrite(second, "+ 500", "+");
    await showScript(second, "play");
    await textOf(second, ".edit-notes").toMatch(/End, line \d+ has an error/);
    expect(await typedIn(first)).toMatch(/^-- First/);
    await showScript(first, "play");
    expect(await typedIn(first)).toMatch(/^-- Second/);
    await editor(second).press("ControlOrMeta+z");
    expect(await typedIn(second)).toMatch(/^-- The play frame/);
    await press(second, "Play");
    await second.keyboard.press("Space");
    await textOf(second, ".clock").toMatch(/frame [23]/);
    await second.close();
  });
});
