/** A site as one zip, with its page at the top, as itch.io wants it. */
import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { LICENSES } from "./site.ts";

const ITCH_LIMITS = { files: 1000, bytes: 500_000_000, fileBytes: 200_000_000, pathLength: 240 };
const PACKED_ALREADY = /\.(png|jpe?g|gif|webp|mp3|ogg|webm|woff2)$/i;
/** The same site gives the same zip. */
const MADE_AT = new Date(2000, 0, 1);

export function zipOf(files: ReadonlyMap<string, Uint8Array | string>): Uint8Array {
  const entries = [...files].map(([path, content]) => [
    path,
    [Buffer.from(content), { level: PACKED_ALREADY.test(path) ? 0 : 6 }],
  ]);
  return zipSync(Object.fromEntries(entries), { mtime: MADE_AT });
}

export function isZippedSite(file: string): boolean {
  const names: string[] = [];
  try {
    unzipSync(readFileSync(file), { filter: ({ name }) => names.push(name) < 0 });
  } catch {
    return false;
  }
  return names.includes("index.html") && names.includes(LICENSES);
}

export function whyItchRefuses(files: ReadonlyMap<string, Uint8Array | string>): string | undefined {
  const sizes = [...files.values()].map((content) => Buffer.byteLength(content));
  if (files.size > ITCH_LIMITS.files) return `it has ${files.size} files, and itch.io takes ${ITCH_LIMITS.files}`;
  if (sizes.reduce((sum, size) => sum + size) > ITCH_LIMITS.bytes) return "it holds more than itch.io's 500 MB";
  if (Math.max(...sizes) > ITCH_LIMITS.fileBytes) return "one of its files has more than itch.io's 200 MB";
  const long = [...files.keys()].find(({ length }) => length > ITCH_LIMITS.pathLength);
  return long && `the path ${long} is longer than itch.io's ${ITCH_LIMITS.pathLength} characters`;
}
