import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { gallerySite } from "../../tools/site/sites.ts";
import { solutions } from "../support/simon-solutions.ts";
import { axeViolations, describeInChromium, PHONE, useChromium } from "./harness.ts";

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
  writeFileSync(
    join(folder, "movie.json"),
    JSON.stringify({ format: 1, tempo: 1, stage: { width: 99, height: 99 }, markers: { [markup]: 1 }, cast, score }),
  );
  writeFileSync(
    join(folder, "main.ls"),
    `global gText\non startMovie -- ${markup}\n  gText = "${markup}"\n  put gText\nend\n`,
  );
}

describeInChromium("the study page", () => {
  const open = useChromium(async () => {
    const { pages, movies } = await gallerySite();
    writeAwkwardMovie();
    return {
      pages: pages.filter(({ file }) => /^(study|play)/.test(file)),
      movies: [...movies.filter(({ name }) => /simon/.test(name)), { name: "awkward", title: markup, path: folder }],
    };
  });
  const desktop = { viewport: { width: 1360, height: 860 } };
  const press = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).click();
  const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();
  const textOf = (page, selector) => expect.poll(() => page.locator(selector).first().innerText(), { timeout: 20_000 });
  const watched = (name) => `.values tr:has(th:text-is("${name}")) td`;
  const editor = (page, name = "Lingo") => page.getByRole("textbox", { name, exact: true });
  const lineOf = (page, text, name) => editor(page, name).locator(".cm-line", { hasText: text });

  async function rewrite(page, from, to) {
    const text = await editor(page).evaluate((element) => element.cmTile.view.state.doc.toString());
    await editor(page).focus();
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(text.replace(from, to));
  }

  async function clickLight(page, light) {
    const { x, y, width } = await page.locator(".stage canvas").boundingBox();
    await page.mouse.click(x + ((light * 150 - 50) * width) / 500, y + (170 * width) / 500);
  }

  it("leads through the lesson to its end, refusing a wrong solution and accepting right ones", async () => {
    const page = await open("study.html?movie=simon", desktop);
    await textOf(page, ".cm-line.ran >> nth=1").toContain("go to the frame");
    for (const line of ['go to frame "play"', 'member("round")', 'put "on"', "member(pName)", "if light <>"]) {
      await press(page, "Next");
      await textOf(page, ".cm-line.current").toContain(line);
    }
    await press(page, "Next");
    await press(page, "Put the slip back");
    await textOf(page, '.values tbody:has-text("Light, on sprite 2")').toContain("lightB on");
    await press(page, "Check my version");
    await textOf(page, ".verdict").toContain("still lit");
    await rewrite(page, /(mouseUpOutside me\s+me.turn\()"on"/, '$1"off"');
    await press(page, "Check my version");
    await textOf(page, ".verdict").toContain("That works");
    await press(page, "Next");
    for (const [, from, to] of Object.values(solutions)) {
      await press(page, "Next");
      await press(page, "Check my version");
      await textOf(page, ".verdict").toMatch(/^Not yet\. .{30}/);
      await rewrite(page, from, to);
      await press(page, "Check my version");
      await textOf(page, ".verdict").toContain("That works");
    }
    expect(await page.getByRole("button", { name: "Next" }).isDisabled()).toBe(true);
    expect(await page.getByRole("button", { name: /solved/ }).count()).toBe(4);
  });

  it("rewinds a lost game, reads the pattern, stops on a breakpoint in clickSprite, and wins the round", async () => {
    const page = await open("study.html?movie=simon", desktop);
    await press(page, /^8\./);
    await textOf(page, ".clock").toContain("frame 4 end");
    const slider = page.getByRole("slider", { name: "Rewind" });
    await slider.fill(String(Number(await slider.inputValue()) - 2000));
    await textOf(page, ".clock").toContain("frame 3 repeat");
    const pattern = JSON.parse(await page.locator(watched("gPattern")).innerText());
    expect(pattern).toHaveLength(3);

    await tab(page, "Scripts");
    await page.getByLabel("Script", { exact: true }).selectOption({ label: "Repeat" });
    const { y } = await lineOf(page, "on clickSprite").boundingBox();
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
    const page = await open("study.html?movie=simon", desktop);
    await press(page, /^9\./);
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
    const page = await open("study.html?movie=simon", desktop);
    await press(page, /^3\./);
    await rewrite(page, "pNextToShow = 1", "pNextToShow = (1");
    await textOf(page, ".problems").toContain('Line 12: Expected ")"');
    await rewrite(page, "pNextToShow = (1", "repeat while 1\nend repeat");
    await textOf(page, ".status").toMatch(/endless loop\? It failed in beginSprite \(Play, line 12\)/);
    expect(await page.locator(".cm-lintRange-error").count()).toBeGreaterThan(0);
    await press(page, "Reset all edits");
    await textOf(page, ".clock").toContain("frame 2 play");
    await tab(page, "Message window");
    await page.getByLabel("Lingo to run").fill("gPattern.count * 1.5");
    await page.keyboard.press("Enter");
    await textOf(page, ".printed").toContain("-- 4.5000");
    await page.keyboard.press("ArrowUp");
    expect(await page.getByLabel("Lingo to run").inputValue()).toBe("gPattern.count * 1.5");
  });

  it("explains a term, picks a sprite, ports the scratchpad, and saves and opens a recording", async () => {
    const page = await open("study.html?movie=simon", desktop);
    await press(page, /^3\./);
    await editor(page).getByText("random", { exact: true }).hover();
    await textOf(page, ".help").toContain("An integer from 1");
    await clickLight(page, 3);
    await textOf(page, watched("member")).toBe('"lightC off"');
    await tab(page, "Scratchpad");
    await rewrite(page, /[\s\S]*/, "on idle\n  put the active3dRenderer && 7 / 2\nend");
    await textOf(page, ".report").toContain("Line 2: the active3dRenderer is not supported");
    await textOf(page, '[aria-label="TypeScript"]').toContain("Math.trunc(7 / 2)");
    const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save recording")]);
    expect(readFileSync(await saved.path(), "utf8")).toMatch(/^format 1\nseed 11\n300 down sprite 5/);
    await page.locator("input[type=file]").setInputFiles(await saved.path());
    await textOf(page, ".clock").toMatch(/^[01]\.\d\d s\s+frame 2 play/);
  });

  it("shows markup as text, and draws only what is in view of a huge score", async () => {
    const page = await open("study.html?movie=awkward", desktop);
    for (const name of ["Scripts", "Messages", "Cast", "Score", "Message window"]) {
      await tab(page, name);
      await textOf(page, `[role=tablist]:has([aria-selected=true]:text-is("${name}")) + [role=tabpanel]`).toContain(
        markup,
      );
    }
    await page.locator(".score").evaluate((element) => element.scrollTo(element.scrollWidth, element.scrollHeight));
    await page.getByRole("button", { name: /channel 1000, frames 2501 to 5000/ }).waitFor();
    expect(await page.locator(".score *").count()).toBeLessThan(120);
    expect(await page.evaluate(() => [document.querySelectorAll("img[src=x]").length, window.injected])).toEqual([
      0,
      undefined,
    ]);
  });

  it.each([
    ["on a desktop, in the light", "simon", { ...desktop, colorScheme: "light" }],
    ["on a phone, in the dark", "simon", { ...PHONE, colorScheme: "dark" }],
    ["for a movie with no Lingo", "handheld-simon", desktop],
  ])("passes axe in every tab, reached by the keyboard, %s", async (_, movie, options) => {
    const page = await open(`study.html?movie=${movie}`, options);
    await press(page, "Step one message");
    for (const list of await page.getByRole("tablist").all()) {
      await list.getByRole("tab").first().focus();
      for (const name of await list.getByRole("tab").allInnerTexts()) {
        await expect.poll(() => list.getByRole("tab", { selected: true }).innerText()).toBe(name);
        expect(await axeViolations(page), name).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name).toBe(true);
        await page.keyboard.press("ArrowRight");
      }
    }
  });
});
