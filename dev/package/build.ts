/** Writes `dist`: the package's JavaScript and types, its pages and its embeds. */
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { packageRoot } from "../../tools/node/package-root.ts";
import { buildEmbeds } from "../../tools/site/embeds.ts";
import { PREBUILT_PAGES } from "../../tools/site/page-entries.ts";
import { buildCommand } from "./command.ts";
import { buildPages } from "./pages.ts";

process.chdir(packageRoot);
rmSync("dist", { recursive: true, force: true });
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
execFileSync(process.execPath, [tsc, "-p", "tsconfig.build.json"], { stdio: "inherit" });
await buildCommand("dist/tools/cli");
chmodSync("dist/tools/cli/main.js", 0o755);
await buildPages(PREBUILT_PAGES);
await buildEmbeds("dist/embeds");
