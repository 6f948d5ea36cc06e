import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { blocksOf, Reader } from "./guide.ts";

it.each([
  ["docs/porting.md", "dist/index.html"],
  ["docs/first-behaviour.md", "dist/index.html"],
  ["docs/study.md", "site/study.html"],
])("%s can be followed in an empty folder, and gives %s", async (guide, result) => {
  const reader = new Reader();
  await reader.follow(blocksOf(guide));
  expect(existsSync(join(reader.cwd, result))).toBe(true);
});
