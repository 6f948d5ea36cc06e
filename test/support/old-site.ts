import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { serveFolder } from "../../tools/node/chromium.ts";
import { buildSelfhost } from "../../tools/site/selfhost.ts";
import { oncePerRun } from "./once-per-run.ts";

/**
 * Call inside `describe`. Returns `publish(name, body, files)`, which puts a page that has `selfhost`'s script in a
 * folder of that name, with the files beside it, and gives its address.
 */
export function useOldSite() {
  let folder;
  let server;
  beforeAll(async () => {
    folder = await oncePerRun("selfhost", (made) => buildSelfhost(join(made, "player")));
    server = await serveFolder(folder);
  });
  afterAll(() => server?.close());
  return (name, body, files = {}) => {
    const page = `<!doctype html><html lang="en"><title>Old</title><meta name="viewport" content="width=device-width">
      <script src="../player/exitframe.js"></script><main><h1>Old</h1>${body}</main>`;
    for (const [path, content] of Object.entries({ "index.html": page, ...files })) {
      mkdirSync(dirname(join(folder, name, path)), { recursive: true });
      writeFileSync(join(folder, name, path), content);
    }
    return `${server.address}${name}/`;
  };
}
