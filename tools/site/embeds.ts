import { join } from "node:path";
import { build } from "vite";
import { packageRoot } from "../node/package-root.ts";
import { exitframe } from "../vite/plugin.ts";
import { sourceAliases } from "./source-aliases.ts";

/** Each is one file that holds its movie and the runtime. An "iife" works from a plain script tag. */
const EMBEDS = {
  "handheld-simon": { entry: "movies/handheld-simon/embed.ts", format: "es" },
  "handheld-simon-element": { entry: "movies/handheld-simon/element.ts", format: "iife" },
  "rule-games": { entry: "movies/rule-games/embed.ts", format: "es" },
} as const;

export type EmbedName = keyof typeof EMBEDS;

const CREDIT =
  "/*! exitframe, MIT licence. Includes howler.js, (c) 2013-2020 James Simpson of GoldFire Studios, MIT licence. */";

export async function buildEmbeds(
  outDir: string,
  names: readonly EmbedName[] = Object.keys(EMBEDS) as EmbedName[],
): Promise<void> {
  for (const name of names) {
    const { entry, format } = EMBEDS[name];
    await build({
      root: packageRoot,
      configFile: false,
      publicDir: false,
      logLevel: "error",
      resolve: { alias: sourceAliases() },
      plugins: [exitframe()],
      build: {
        outDir,
        emptyOutDir: false,
        target: "es2023",
        modulePreload: false,
        rolldownOptions: {
          input: join(packageRoot, entry),
          preserveEntrySignatures: "strict",
          output: { format, entryFileNames: `${name}.js`, codeSplitting: false, postBanner: CREDIT },
        },
      },
    });
  }
}
