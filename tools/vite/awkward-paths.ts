/** A bundler reads `#` and `?` in a path as it would in an address. Such files reach it under other names. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { makeScratch } from "../node/scratch.ts";

/** Characters of Unicode's private use area, which no real name has. */
const [HASH, QUESTION] = ["\ue023", "\ue03f"];

export function isAwkward(path: string): boolean {
  return /[#?]/.test(path);
}

export function idOfPath(path: string): string {
  return path.replaceAll("#", HASH).replaceAll("?", QUESTION);
}

export function pathOfId(id: string): string {
  return id.replaceAll(HASH, "#").replaceAll(QUESTION, "?");
}

/** The id of a script that has an awkward path, or nothing if `source` is anything else. */
export function resolveAwkward(source: string, importer = "."): string | undefined {
  if (!isAbsolute(source) && !source.startsWith(".")) return undefined;
  const path = pathOfId(resolve(dirname(importer), source));
  if (!isAwkward(path)) return undefined;
  const candidates = [path, `${path}.ts`, `${path}.js`, path.replace(/\.js$/, ".ts"), join(path, "index.ts")];
  const found = candidates.find((each) => existsSync(each) && statSync(each).isFile());
  return found && idOfPath(found);
}

let copies: string | undefined;

/** A temporary file with this content, under a name that is safe in an address. */
export function standIn(path: string, content: Uint8Array): string {
  copies ??= makeScratch("media");
  const folder = join(copies, createHash("sha256").update(content).digest("hex").slice(0, 16));
  const copy = join(folder, basename(path).replace(/[#?%]/g, "_"));
  mkdirSync(folder, { recursive: true });
  writeFileSync(copy, content);
  return copy;
}
