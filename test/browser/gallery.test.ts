import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { linkTo } from "../../movies/rule-games/reading/link.ts";
import { gallerySite } from "../../tools/site/sites.ts";
import { axeViolations, describeInChromium, PHONE, useChromium } from "./harness.ts";
import { isOnScreen } from "./using-pages.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });

describeInChromium("the gallery", () => {
  const open = useChromium(gallerySite);
  const start = (page) => page.locator(".hero").getByRole("button", { name: "Start" });

  it("scrolls by the keys, and Space starts Simon only while it is in sight", async () => {
    const page = await open("", { viewport: { width: 1100, height: 600 } });
    await start(page).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press("End");
    await page.waitForFunction(() => scrollY + innerHeight >= document.body.scrollHeight - 1);
    await page.keyboard.press("Space");
    await page.keyboard.press("Home");
    await page.waitForFunction(() => scrollY === 0);
    expect(await start(page).count()).toBe(1);
    await page.keyboard.press("Space");
    await page.getByText("Round 1").first().waitFor({ state: "attached" });
  });

  it("leads to a rule game with its controls, to the tutorial, and back from what is not there", async () => {
    const page = await open();
    await link(page, "Play WAKE").click();
    await page.getByText("arrow keys or WASD").waitFor();
    for (const [path, back] of [
      ["study.html?movie=none", "Back to the gallery"],
      ["study.html?movie=dropped", "Back to the gallery"],
      ["play.html?movie=none", "Gallery"],
    ]) {
      await page.goto(new URL(path, page.url()).href);
      await page.getByRole("alert").waitFor();
      expect(await link(page, back).getAttribute("href")).toBe("./");
    }
    await link(page, "Gallery").click();
    await link(page, "tutorial").click();
    await page.getByRole("heading", { name: "Write a rule game" }).waitFor();
    expect(await axeViolations(page)).toEqual([]);
  });

  it.each(["", "handheld.html"])("has Start on the screen of a phone held sideways: /%s", async (path) => {
    const page = await open(path, { ...PHONE, viewport: { width: 667, height: 320 } });
    expect(await isOnScreen(start(page))).toBe(true);
  });

  it("sends a link of the original engine's to the editor", async () => {
    const page = await open(linkTo("index.html", { title: "OLD", rules: "===s" }));
    expect(await page.getByLabel("Title").inputValue()).toBe("OLD");
  });

  it("remembers the handheld's look, gives the game its keys after a pick, and offers its script", async () => {
    const page = await open("handheld.html");
    await page.getByRole("group", { name: "Relief" }).getByLabel("quiet").check();
    await page.getByLabel("tomato").check();
    await page.keyboard.press("Space");
    await page.getByText("Watch", { exact: true }).first().waitFor({ state: "attached" });
    const [saved] = await Promise.all([page.waitForEvent("download"), link(page, "Download the script").click()]);
    expect(await page.locator("pre").innerText()).toContain(`src="${saved.suggestedFilename()}"`);
    expect(readFileSync(await saved.path(), "utf8")).toContain("customElements.define");
    await page.goto(new URL("tutorial.html", page.url()).href);
    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await comeBack();
      expect(await page.getByLabel("tomato").isChecked()).toBe(true);
      expect(await page.locator("pre").innerText()).toContain('finish="tomato" relief="quiet"');
      const [red, green] = await page.evaluate(() => {
        const canvas = document.querySelector("canvas");
        return [...canvas.getContext("2d").getImageData(canvas.width * 0.54, canvas.height * 0.37, 1, 1).data];
      });
      expect(red - green).toBeGreaterThan(80);
    }
  });
});
