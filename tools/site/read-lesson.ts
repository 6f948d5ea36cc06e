/** Reads and checks the lesson of a movie folder. */
import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { compileScripts } from "../../compiler/index.ts";
import { scriptsOfMovie } from "../../compiler/movie.ts";
import { changed, HANDLERS_FILE, LESSON_FILE, lineWith } from "../../pages/study/lesson/lines.ts";
import type { Change, Lesson, LessonStep, Texts } from "../../pages/study/material.ts";
import { noSuchName } from "../../runtime/player/not-found.ts";
import { isLingoFile } from "../lingo/sources.ts";
import { InputError } from "../node/input-error.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { readText } from "../node/read-file.ts";
import { type Block, type Fail, type Section, sectionsOf } from "./lesson-sections.ts";

const FORMAT = "1";
const FIELDS = ["script", "window", "mark", "stop", "then", "show", "seed", "button", "format"];
const WINDOWS = ["Score", "Cast", "Scripts"] as const;

interface Field {
  readonly name: string;
  readonly value: string;
  readonly line: number;
}

interface Context {
  readonly folder: MovieFolder;
  readonly texts: Texts;
  readonly fail: Fail;
}

export function readLesson(folder: MovieFolder, texts: Texts): Lesson | undefined {
  const { root } = folder;
  if (!existsSync(join(root, LESSON_FILE)) || !existsSync(join(root, "movie.json"))) return undefined;
  const names = [LESSON_FILE, HANDLERS_FILE].filter((name) => existsSync(join(root, name)));
  const files = Object.fromEntries(names.map((name) => [name, readOwn(root, name)]));
  const fail: Fail = (problem, line) => {
    throw new InputError(join(root, LESSON_FILE), problem, line);
  };
  checkSyntax(files[HANDLERS_FILE] ?? "", join(root, HANDLERS_FILE));
  const [opening, ...sections] = sectionsOf(files[LESSON_FILE] ?? "", fail);
  const [stray] = opening?.blocks.values() ?? [];
  if (stray) fail("This block is in no step. A step starts with a heading, such as: ## The first step", stray.line);
  for (const [index, { title, line }] of sections.entries()) {
    if (sections.slice(0, index).some((other) => other.title === title)) fail("Another step has this title.", line);
  }
  const steps = sections.map((section) => stepOf(section, { folder, texts, fail }));
  return steps.length > 0 ? { files, steps } : undefined;
}

function readOwn(root: string, name: string): string {
  const path = join(root, name);
  if (!realpathSync(path).startsWith(root + sep)) throw new InputError(path, "This leads outside its folder.");
  return readText(path).replace(/\r\n?/g, "\n");
}

function checkSyntax(text: string, path: string): void {
  const error = compileScripts([{ file: path, text, kind: "movieScript" }])[0]?.errors[0];
  if (error) throw new InputError(path, error.message, error.line, error.column);
}

function fieldsOf(block: Block | undefined, fail: Fail): Field[] {
  const fields: Field[] = [];
  for (const [index, text] of block?.lines.entries() ?? []) {
    if (text.trim() === "") continue;
    const line = (block as Block).line + 1 + index;
    const [, written = "", value] = /^\s*(\w+)\s*:\s*(\S.*)/.exec(text) ?? [];
    const name = written.toLowerCase();
    if (value === undefined) fail("Expected a name, a colon and a value, such as: script: Main", line);
    if (!FIELDS.includes(name)) fail(noSuchName("setting", written, FIELDS), line);
    if (name !== "mark" && fields.some((other) => other.name === name)) fail(`This step already has a ${name}.`, line);
    fields.push({ name, value: value.trim(), line });
  }
  return fields;
}

function stepOf({ title, text, hint, blocks }: Section, context: Context): LessonStep {
  const { folder, texts, fail } = context;
  const fields = fieldsOf(blocks.get("step"), fail);
  const field = (name: string, pattern = /./, expected = ""): Field | undefined => {
    const found = fields.find((each) => each.name === name);
    return found && !pattern.test(found.value)
      ? fail(`Expected ${expected}, not "${found.value}".`, found.line)
      : found;
  };
  field("format", new RegExp(`^${FORMAT}$`), `format ${FORMAT}, which is all that this exitframe reads`);
  const script = field("script");
  const file = script && fileOf(script, context);
  const lines = texts[file ?? ""]?.replace(/\r\n?/g, "\n");
  const wordsOf = ({ name, value, line }: Field): string => {
    if (lines === undefined) return fail(`A ${name} needs a script, such as: script: Main`, line);
    if (name === "stop" && !isLingoFile(file ?? "")) fail("The movie can stop only at a line of Lingo.", line);
    return lineWith(lines, value) ? value : fail(`No line of ${script?.value} has: ${value}`, line);
  };
  const robotScript = (block: Block | undefined): string | undefined => {
    // The blank lines give each statement the number that it has in the lesson.
    const code = block && `${"\n".repeat(block.line - 1)}on startMovie\n${block.lines.join("\n")}\nend`;
    if (code) checkSyntax(code, join(folder.root, LESSON_FILE));
    return code;
  };
  const window = field("window", /^(score|cast|scripts)$/i, "Score, Cast or Scripts");
  if (window && script) fail("A step shows a script or a window, not both.", window.line);
  const [stop, change] = [field("stop"), blocks.get("change")];
  return {
    title,
    text: text.join("\n").trim(),
    hint: hint.join("\n").trim() || undefined,
    file,
    window: WINDOWS.find((name) => name.toLowerCase() === window?.value.toLowerCase()),
    marks: fields.filter(({ name }) => name === "mark").map(wordsOf),
    stop: stop && wordsOf(stop),
    pauses: field("then", /^(play|pause)$/i, "play or pause")?.value.toLowerCase() === "pause",
    showsPort: field("show", /^(lingo|both)$/i, "lingo or both")?.value.toLowerCase() === "both",
    seed: Number(field("seed", /^\d{1,9}$/, "a whole number")?.value ?? 1),
    moment: robotScript(blocks.get("moment")),
    check: robotScript(blocks.get("check")),
    change: change && changeOf(change, field("button")?.value, isLingoFile(file ?? "") ? lines : undefined, fail),
  };
}

function fileOf({ value, line }: Field, { folder, fail }: Context): string {
  const scripts = scriptsOfMovie(folder.data);
  const found = scripts.find(({ name, file }) => file === value || name?.toLowerCase() === value.toLowerCase());
  const names = scripts.map(({ name, file }) => name ?? file);
  return found?.file ?? fail(noSuchName("script", value, names), line);
}

function changeOf({ line, lines }: Block, label = "Make the change", script: string | undefined, fail: Fail): Change {
  const without = (sign: string): string[] =>
    lines.filter((text) => !text.startsWith(sign)).map((text) => text.replace(/^[-+ ]/, ""));
  const change = { label, before: without("+"), after: without("-") };
  if (script === undefined) return fail("A change needs a script in Lingo, such as: script: Main", line);
  const result = change.before.length > 0 ? changed(script, change) : undefined;
  if (result === undefined) fail("The script lacks this change's lines: those with - and those with no sign.", line);
  if (result === script) fail("This change leaves the script as it is. Start its lines with - and +.", line);
  return change;
}
