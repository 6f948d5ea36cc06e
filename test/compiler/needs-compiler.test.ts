import { join } from "node:path";
import { expect, it } from "vitest";
import { LingoModules } from "../../tools/lingo/modules.ts";
import { needsCompiler } from "../../tools/lingo/needs-compiler.ts";
import { openMovie } from "../../tools/node/open-movie.ts";
import { projectRoot, scratchFolder } from "../support/files.ts";

function needs(code, others = {}) {
  const root = scratchFolder({ ...others, "main.ts": code });
  return needsCompiler(root, new Map([["main.ts", join(root, "main.ts")]]));
}

it.each([
  'import { value as read } from "exitframe"; read("1");',
  'import { getProperty } from "exitframe"; export const get = getProperty;',
  'import * as all from "exitframe"; export const call = (name) => all[name]();',
  'export { doLingo } from "exitframe";',
  'import { the } from "exitframe"; the.keyDownScript = "beep";',
  'import { the } from "exitframe"; the["keyUp" + "Script"] = "beep";',
  'import { member } from "exitframe"; member(1).scriptText = "";',
  'export { helper } from "@alias/helper";',
])("a build carries the compiler for %s", async (code) => {
  expect(await needs(code)).toBe(true);
});

it.each([
  ["./deep/a", "deep/a.ts"],
  ["tables", "node_modules/tables/index.js"],
])("follows a script's import of %s", async (name, file) => {
  const code = `export { read } from "${name}";`;
  expect(await needs(code, { [file]: 'export { value as read } from "exitframe";' })).toBe(true);
  expect(await needs(code, { [file]: 'export { member as read } from "exitframe";' })).toBe(false);
});

it("is not misled by a script's own names or comments", async () => {
  const code =
    'import { the } from "exitframe"; /* doLingo */ export function value(n: number) { return the.ticks + n; }';
  expect(await needs(code)).toBe(false);
});

it.each(["simon", "handheld-simon"])("%s is built without it", async (name) => {
  const folder = await openMovie(join(projectRoot, "movies", name));
  expect(await new LingoModules().scriptsModule(folder)).not.toContain("lingoHooks");
});
