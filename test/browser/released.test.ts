import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { gallerySite } from "../../tools/site/sites.ts";
import storage from "../project/released/storage.json" with { type: "json" };
import { describeInChromium, useChromium } from "./harness.ts";
import { typedIn } from "./using-pages.ts";

const keepStorage = (page) =>
  page.addInitScript((kept) => localStorage.length === 0 && Object.assign(localStorage, kept), storage);

describeInChromium("what the released version kept in a browser", () => {
  const openSite = useChromium(gallerySite);
  const open = (path) => openSite(path, { before: keepStorage });
  const scoresSeven = async (page) => {
    expect(await page.getByLabel("Title").inputValue()).toBe("KEPT");
    await page.getByRole("button", { name: "Start", exact: true }).click();
    await page.getByText("Score 7.").waitFor({ state: "attached" });
  };

  it("still gives the handheld its best, and both Simons their silence", async () => {
    const { best } = JSON.parse(storage["exitframe:prefs:handheld-simon"]).values;
    const page = await open("handheld.html");
    await page.getByRole("img", { name: `Best ${best}` }).waitFor();
    expect(await page.getByRole("switch").isChecked()).toBe(false);
    await page.goto(new URL("play.html?movie=simon", page.url()).href);
    expect(await page.getByRole("switch").isChecked()).toBe(false);
  });

  it("still gives Sky Sweeper the best that was set before its rules were mended", async () => {
    const best = { "exitframe:prefs:rule-game:SKY SWEEPER:-1144216139": '{"format":1,"values":{"best":"85"}}' };
    const before = (page) => page.addInitScript((kept) => Object.assign(localStorage, kept), best);
    await (await openSite("rules.html?example=SKY+SWEEPER", { before }))
      .getByText("BEST 85")
      .waitFor({ state: "attached" });
  });

  it("still plays a rule draft", async () => {
    await scoresSeven(await open("rules.html"));
  });

  it("still plays a shared link", async () => {
    const { search } = new URL(readFileSync("test/project/released/link.txt", "utf8").trim());
    await scoresSeven(await openSite(`rules.html${search}`));
  });

  it("still has the study page's edits, and the place in the lesson", async () => {
    const page = await open("study.html?movie=simon");
    await page.getByRole("button", { name: /speed up, solved/ }).waitFor();
    await page.getByRole("heading", { name: "Exercise: speed up" }).waitFor();
    // Simon's scripts have changed since, so the edit is offered back.
    await page.getByRole("button", { name: "Use my version" }).click();
    await page.getByRole("button", { name: "Check my version" }).click();
    await page.getByText("That works").waitFor();
    await page.reload();
    expect(await typedIn(page)).toContain("550 - 50");
    await page.goto(new URL("study.html?movie=bricks", page.url()).href);
    await page.getByRole("tab", { name: "Scripts" }).click();
    await page.getByRole("button", { name: "Use my version" }).click();
    await page.getByText("-- My own note").waitFor();
  });
});
