import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { refusalOf } from "../../pages/study/lesson/drive.ts";
import { portMovie } from "../../tools/lingo/port-movie.ts";
import { scratchFolder } from "../support/files.ts";
import { projectsOf } from "../support/study.ts";

const folderWith = (files) =>
  scratchFolder({
    "movie.json": {
      format: 1,
      stage: { width: 9, height: 9 },
      cast: [{ name: "Main", type: "movieScript", file: "main.ls" }],
      score: [],
    },
    "main.ls": "global gCount\non exitFrame\n  gCount = 7\n  go the frame\nend",
    ...files,
  });
const stepsOf = async (text, more = {}) =>
  (await projectsOf(folderWith({ "lesson.md": text, ...more }))).material.lesson?.steps;
const block = (name, ...lines) => `~~~${[name, ...lines].join("\n")}\n~~~\n`;

describe("a lesson's file", () => {
  const clean = `# Title\n\n## One\nWords.\n${block("lingo", "## no step")}### Hint\nLook.\n${block("step", "script: main", "stop: GCOUNT  = 7", "then: pause")}${block("moment", "letPass 100")}`;

  it("gives each step its text, its hint, its lines and its moment", async () => {
    expect(await stepsOf(clean)).toMatchObject([
      {
        title: "One",
        text: "Words.\n~~~lingo\n## no step\n~~~",
        hint: "Look.",
        file: "main.ls",
        stop: "GCOUNT  = 7",
        pauses: true,
        moment: expect.stringContaining("letPass 100"),
      },
    ]);
  });

  it.each([
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["a BOM", `\ufeff${clean}`],
  ])("reads the same with %s", async (_, text) => {
    expect(await stepsOf(text)).toEqual(await stepsOf(clean));
  });

  it("is no lesson if it has no steps", async () => {
    expect(await stepsOf("Notes for Tuesday's class.")).toBeUndefined();
  });

  it.each([
    [
      `## A\n${block("step", "scirpt: Main")}`,
      /lesson.md:3:1: There is no setting named "scirpt". Did you mean "script"/,
    ],
    [`## A\n${block("step", "script: Mian")}`, /:3:1: There is no script named "Mian". Did you mean "Main"/],
    [`## A\n${block("step", "script Main")}`, /:3:1: Expected a name, a colon/],
    [`## A\n${block("step", "script: Main", "mark: gTotal")}`, /:4:1: No line of Main has: gTotal/],
    [`## A\n${block("step", "stop: gCount")}`, /:3:1: A stop needs a script/],
    [`## A\n${block("step", "then: wait")}`, /:3:1: Expected play or pause/],
    [`## A\n${block("step", "format: 2")}`, /:3:1: Expected format 1/],
    [`## A\n\n${block("check", "letPass 1", "put (1")}`, /lesson.md:5:\d+: Expected "\)"/],
    [`## A\n${block("chekc", "letPass 1")}`, /:2:1: There is no block "chekc". Did you mean "check"/],
    [`## A\n${block("check")}${block("check")}`, /:4:1: This step already has a check block/],
    ["## A\n```step\nscript: Main\n## B", /:2:1: This block is never closed/],
    [`# A\n${block("step", "script: Main")}`, /:2:1: This block is in no step/],
    ["## A\n## A", /:2:1: Another step has this title/],
    [`## A\n${block("step", "script: Main")}${block("change", "-gCount = 8", "+nothing")}`, /:5:1: The script lacks/],
    [Buffer.from("## A\nCaf\xe9", "latin1"), /:2:4: This file is not UTF-8/],
  ])("is refused at its fault: %#", async (text, reason) => {
    await expect(stepsOf(text)).rejects.toThrow(reason);
  });

  it("is refused at a fault in its handlers, or if it leads out of its folder", async () => {
    await expect(stepsOf("## A", { "lesson.ls": "on a\n put (\nend" })).rejects.toThrow(/lesson.ls:2:/);
    const folder = folderWith({});
    symlinkSync(join(scratchFolder({ "other.md": "## Private" }), "other.md"), join(folder, "lesson.md"));
    await expect(projectsOf(folder)).rejects.toThrow(/leads outside its folder/);
  });

  it("is left out of a port, which has not the lines that it quotes", async () => {
    const { files } = await portMovie(folderWith({ "lesson.md": clean, "lesson.ls": "on a\nend" }));
    expect([...files.keys()].filter((file) => file.startsWith("lesson"))).toEqual([]);
  });
});

it.each([
  [["global gCount", "letPass 100", 'refuse ask("gCount") && voidP(gCount)'], /^7 1$/],
  [["letPass 1", "letPas 1"], /own Lingo failed: lesson.md:4:\d+: .*letPas/],
  [['act "clack 1 1"'], /lesson.md:3:.*Did you mean "click"/],
  [['tellMovie "put 1 / 0"'], /A script failed: Cannot divide/],
  [['waitUntil "gCount = 8"'], /gCount = 8 was still not so/],
  [["repeat while TRUE", 'ask "1"', "end repeat"], /too many commands/],
  [["letPass 99999999"], /an hour at most/],
])("a check of %j ends, and says why", async (lines, reason) => {
  const projects = await projectsOf(folderWith({ "lesson.md": `## A\n${block("check", ...lines)}` }));
  const { lesson } = projects.material;
  expect(refusalOf(projects().movie.value, lesson, lesson.steps[0])).toMatch(reason);
});
