import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { blocksOf, Reader } from "../docs/guide.ts";
import { describeInChromium, useChromium } from "./harness.ts";
import { DESKTOP, press, rewrite, textOf, typedIn, watched } from "./using-pages.ts";

describeInChromium("the guide's lesson", () => {
  const open = useChromium();

  it("is followed to its end under play, which keeps the answer and the place, and leaves the script's file alone", async () => {
    const reader = new Reader();
    await reader.follow(blocksOf("docs/lessons.md"));
    const script = () => readFileSync(join(reader.cwd, "counter/main.ls"), "utf8");
    const [page, written] = [await open(reader.address, DESKTOP), script()];
    await page.getByRole("link", { name: "Study" }).click();
    await textOf(page, '[aria-label="Lingo"] .current').toContain("put gCount into");
    await textOf(page, watched("gCount")).toBe("2");
    await press(page, "Next");
    await textOf(page, ".cm-line.marked").toContain("gCount + 1");
    await press(page, "Check my version");
    await textOf(page, ".verdict").toBe("Not yet. After click 1 the count is 1.");
    await rewrite(page, "+ 1", "+ 2");
    await press(page, "Check my version");
    await textOf(page, ".verdict").toContain("That works");
    await page.reload();
    await page.getByRole("button", { name: /twos, solved/ }).waitFor();
    expect([await typedIn(page), script()]).toEqual([written.replace("+ 1", "+ 2"), written]);
  });
});
