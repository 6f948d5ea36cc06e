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

/** Node's arguments for running TypeScript. */
export const TSX = ["--import", new URL("../../node_modules/tsx/dist/loader.mjs", import.meta.url).href];

/** Without what `npm test` and Vitest put in it, as in a user's own terminal. */
export const userEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|VITEST|NODE_ENV|NODE_PATH)/.test(name),
  ),
);
