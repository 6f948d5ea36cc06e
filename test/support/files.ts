import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const projectRoot = fileURLToPath(new URL("../..", import.meta.url));

/** Other people's test material, kept beside the checkout. */
export const sharedRoot = join(projectRoot, "../shared");

/** For `describe.skipIf`: whether that material is absent, with a message if so. */
export function lacksShared(path) {
  const absent = !existsSync(join(sharedRoot, path));
  if (absent) console.warn(`Skipping: the outside test material "${path}" is not beside this checkout.`);
  return absent;
}

/** A folder that lasts for one test. Values that are not text or bytes are written as JSON. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "exitframe-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content, null, 2),
    );
  }
  return folder;
}

export const cliArguments = [
  "--import",
  new URL("../../node_modules/tsx/dist/loader.mjs", import.meta.url).href,
  join(projectRoot, "tools/cli/main.ts"),
];
export const cliEnvironment = { ...process.env, TSX_TSCONFIG_PATH: join(projectRoot, "tsconfig.json") };

/** Runs the `exitframe` command from the source. */
export function cli(args, cwd = projectRoot) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...cliArguments, ...args], {
    cwd,
    env: cliEnvironment,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}
