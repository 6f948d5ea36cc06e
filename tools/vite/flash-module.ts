import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { ruffleFiles } from "../node/flash-player.ts";
import { standIn } from "./awkward-paths.ts";

/** `play` builds again on each save. */
let packed: { path: string; size: number } | undefined;

/** The code that makes a page's Flash follower. `addressOf` gives the code for a file's address. */
export function flashFollowerCode(addressOf: (path: string) => string): string {
  const files = ruffleFiles();
  if (!files) return "web.flashFollower()";
  if (!packed) {
    const content = gzipSync(readFileSync(files.code), { level: 5 });
    packed = { path: standIn("ruffle.bin", content), size: content.length };
  }
  const code = `new web.Pack(${addressOf(packed.path)}, ${packed.size}, "The Flash player")`;
  return `web.flashFollower({ scripts: [${files.scripts.map(addressOf)}], code: ${code} })`;
}
