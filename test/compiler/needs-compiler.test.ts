import { join } from "node:path";
import { expect, it } from "vitest";
import { LingoModules } from "../../tools/lingo/modules.ts";
import { needsCompiler } from "../../tools/lingo/needs-compiler.ts";
import { openMovie } from "../../tools/node/open-movie.ts";
import { projectRoot, scratchFolder } from "../support/files.ts";

const needs = (code, others = {}) => needsCompiler(new Map([[join(scratchFolder(others), "main.ts"), code]]));

it.each([
  'import { value as read } from "exitframe";',
  'import { getProperty } from "exitframe";',
  'import * as all from "exitframe";',
  'export { doLingo } from "exitframe";',
  'import { the } from "exitframe"; the.keyDownScript = "beep";',
  'import { the } from "exitframe"; the["keyUp" + "Script"] = "beep";',
  'import { member } from "exitframe"; member(1).scriptText = "";',
])("a build carries the compiler for %s", (code) => {
  expect(needs(code)).toBe(true);
});

it("follows a script's own imports", () => {
  expect(needs('import "./deep/a";', { "deep/a.ts": 'import { value } from "exitframe";' })).toBe(true);
});

it("is not misled by a script's own names or comments", () => {
  const code = 'import { the } from "exitframe"; /* doLingo */ function value(n: number) { return the.ticks + n; }';
  expect(needs(code)).toBe(false);
});

it.each(["simon", "handheld-simon"])("%s is built without it", async (name) => {
  const folder = await openMovie(join(projectRoot, "movies", name));
  expect(new LingoModules().scriptsModule(folder)).not.toContain("lingoHooks");
});
