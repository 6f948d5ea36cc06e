import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { serveFolder } from "../../tools/node/chromium.ts";
import { gallerySite } from "../../tools/site/sites.ts";
import { cli } from "../support/command.ts";
import { scratchFolder } from "../support/files.ts";
import { answers } from "../support/lesson-answers.ts";
import { projectsOf } from "../support/study.ts";
import { describeInChromium, useChromium } from "./harness.ts";
import { DESKTOP, press, rewrite, textOf } from "./using-pages.ts";

/** Goes through every step. In an exercise it is refused, then gives an answer and passes. */
async function follow(page, { steps }, answerTo) {
  for (const step of steps) {
    await page.getByRole("heading", { name: step.title }).waitFor();
    expect(await page.locator(".verdict").innerText()).toBe("");
    if (step.stop) await textOf(page, '[aria-label="Lingo"] .current').toContain(step.stop);
    else if (step.marks[0] && !step.check) await textOf(page, ".cm-line.marked").toContain(step.marks[0]);
    // The port must still have what the step quotes of it.
    for (const [, quoted] of step.showsPort ? step.text.matchAll(/`(yield[^`]*)`/g) : [])
      await textOf(page, '[aria-label="TypeScript"]').toContain(quoted);
    if (step.change) await press(page, step.change.label);
    if (step.check) {
      await press(page, "Check my version");
      await textOf(page, ".verdict").toMatch(/^Not yet\. .{20}/);
      await rewrite(page, ...answerTo(step));
      await press(page, "Check my version");
      await textOf(page, ".verdict").toContain("That works");
    }
    if (step !== steps.at(-1)) await press(page, "Next");
  }
  await page.reload();
  await page.getByRole("heading", { name: steps.at(-1).title }).waitFor();
  expect(await page.getByRole("button", { name: /solved/ }).count()).toBe(steps.filter(({ check }) => check).length);
}

describeInChromium("a lesson", () => {
  const open = useChromium(gallerySite);

  it.each(Object.keys(answers))("of %s is followed to its end", async (name) => {
    const page = await open(`study.html?movie=${name}`, DESKTOP);
    // By Simon's last exercise, the answer to an earlier one has rewritten the line.
    const fourthLight = [
      /random\(3\)/g,
      "[1, 2, 3, 9][random(4)]",
      "add gPattern",
      "sprite(9).visible = 1\nadd gPattern",
    ];
    await follow(page, (await projectsOf(name)).material.lesson, ({ title }) =>
      /fourth/.test(title) ? fourthLight : answers[name][title].right[0].slice(1),
    );
  });

  it("that is written from the docs alone is served by build --study, and followed to its end", async () => {
    const blocks = readFileSync("docs/lessons.md", "utf8").matchAll(/^`([\w.]+)`:\n\n(`{3,})\w*\n([\s\S]*?)\n\2$/gm);
    const folder = scratchFolder(Object.fromEntries([...blocks].map(([, file, , text]) => [`counter/${file}`, text])));
    expect(cli(["build", "counter", "--study", "--out", "site"], folder)).toMatchObject({ status: 0, stderr: "" });
    const { address, close } = await serveFolder(join(folder, "site"));
    onTestFinished(close);
    const page = await open(address, DESKTOP);
    await page.getByRole("link", { name: "Study" }).click();
    await follow(page, (await projectsOf(join(folder, "counter"))).material.lesson, () => ["+ 1", "+ 2"]);
  });
});
