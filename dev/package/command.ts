import { build } from "rolldown";

/** The command is bundled, since Node takes longer to load its hundreds of modules than to run a short movie. */
export async function buildCommand(dir: string): Promise<void> {
  await build({
    // A survey starts `child.js` from beside its own code, and exploring starts `searcher.js`.
    input: { main: "tools/cli/main.ts", child: "tools/survey/child.ts", searcher: "tools/explore/searcher.ts" },
    platform: "node",
    external: /^(?!exitframe($|\/))[^./]/,
    logLevel: "silent",
    output: { dir, comments: false },
  });
}
