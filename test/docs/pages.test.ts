import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { expect, it } from "vitest";
import { cli } from "../support/command.ts";
import { projectRoot } from "../support/files.ts";
import { blocksOf } from "./guide.ts";

const read = (path) => readFileSync(join(projectRoot, path), "utf8");
const pages = ["", "docs", "dev/games"].flatMap((folder) =>
  readdirSync(join(projectRoot, folder)).flatMap((name) => (name.endsWith(".md") ? join(folder, name) : [])),
);
const lexed = new Map(pages.map((page) => [page, marked.lexer(read(page))]));

function tokensOf(page, wanted) {
  const found = [];
  marked.walkTokens(lexed.get(page), (token) => void (wanted.includes(token.type) && found.push(token)));
  return found;
}

/** As GitHub makes them. */
const anchorsOf = (page) =>
  tokensOf(page, ["heading"]).map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it("every link in the docs leads to a file, and to a heading that it has", () => {
  const broken = pages.flatMap((page) =>
    tokensOf(page, ["link", "image"]).flatMap(({ href }) => {
      const [path, anchor] = href.split("#");
      const target = path ? join(dirname(page), path) : page;
      if (/^https?:/.test(href)) return [];
      const isGood = existsSync(join(projectRoot, target)) && (!anchor || anchorsOf(target).includes(anchor));
      return isGood ? [] : `${page}: ${href}`;
    }),
  );
  expect(broken).toEqual([]);
});

it("code that the docs quote is in its file", () => {
  const quoted = pages.flatMap(blocksOf).filter(({ quotes }) => quotes);
  expect(quoted).not.toEqual([]);
  for (const { text, quotes } of quoted) expect(read(quotes)).toContain(text);
});

it("every command that the docs show has the flags that they give it", () => {
  const shown = pages
    .flatMap((page) => tokensOf(page, ["code", "codespan"]))
    .flatMap(({ text }) => [...text.matchAll(/^exitframe (\w+)([^#\n]*)/gm)]);
  const commands = new Set(shown.map(([, name]) => name));
  expect(commands.size).toBeGreaterThan(10);
  const help = new Map([...commands].map((name) => [name, cli([name, "--help"]).stdout]));
  const wrong = shown.filter(([, name, rest]) =>
    [`Usage: exitframe ${name}`, ...(rest.match(/--[\w-]+/g) ?? [])].some((part) => !help.get(name).includes(part)),
  );
  expect(wrong.map(([line]) => line)).toEqual([]);
});
