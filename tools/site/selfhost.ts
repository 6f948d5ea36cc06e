import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { rolldown } from "rolldown";
import { build, mergeConfig } from "vite";
import { packageRoot } from "../node/package-root.ts";
import { pageEntry } from "./page-entries.ts";
import { bundlerSettings, LICENSES, writeLicenses } from "./site.ts";

export const SCRIPT = "exitframe.js";

/** Writes the script that plays old pages, and what that loads. */
export async function buildSelfhost(outDir: string): Promise<void> {
  const input = { player: join(packageRoot, pageEntry("filePlayer")) };
  const settings = bundlerSettings({ pages: [], movies: [], opensFiles: true }, outDir, {});
  await build(mergeConfig(settings, { root: packageRoot, build: { rolldownOptions: { input } } }));
  const player = readdirSync(join(outDir, "assets")).find((name) => /^player-.*\.js$/.test(name));
  const script = await rolldown({
    input: join(packageRoot, pageEntry("selfhost")),
    transform: { define: { PLAYER_MODULE: JSON.stringify(`assets/${player}`) } },
    logLevel: "silent",
    tsconfig: false,
  });
  try {
    const postBanner = `/*! exitframe, MIT licence. What it loads is credited in ${LICENSES}. */`;
    await script.write({ file: join(outDir, SCRIPT), format: "iife", minify: true, postBanner });
  } finally {
    await script.close();
  }
  writeLicenses(outDir, [readFileSync(join(outDir, LICENSES), "utf8")], true);
}
