import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { displayPath, InputError } from "../node/input-error.ts";
import type { OpenOptions } from "../node/open-movie.ts";
import { buildSite } from "../site/site.ts";
import { movieSite } from "../site/sites.ts";
import { onDisk } from "./link-file.ts";

interface BuildOptions extends OpenOptions {
  readonly out: string;
  readonly force?: boolean;
  readonly study?: boolean;
}

/** Marks a folder as a build, and lists its assets, so that the next build removes those and nothing else. */
const MANIFEST = ".exitframe-assets";

export async function build(movie: string, options: BuildOptions): Promise<void> {
  const { out } = options;
  const manifest = join(out, MANIFEST);
  if (!options.force && existsSync(out) && readdirSync(out).length > 0 && !existsSync(manifest)) {
    throw new InputError(out, "This folder is not empty, and is not an earlier build. Choose another, or add --force.");
  }
  // Built aside, so that a failure leaves the last build whole.
  const aside = mkdtempSync(join(tmpdir(), "exitframe-build-"));
  try {
    await buildSite(await movieSite(await onDisk(movie), options), aside, options);
    writeFileSync(join(aside, MANIFEST), readdirSync(join(aside, "assets")).join("\n"));
    const stale = existsSync(manifest) ? readFileSync(manifest, "utf8").split("\n").filter(Boolean) : [];
    for (const name of stale) rmSync(join(out, "assets", basename(name)), { force: true });
    for (const name of readdirSync(aside)) cpSync(join(aside, name), join(out, name), { recursive: true });
  } finally {
    rmSync(aside, { recursive: true });
  }
  console.log(`Wrote ${displayPath(out)}. Put it on any web server.`);
}
