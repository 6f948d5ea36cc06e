import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { displayPath, InputError } from "../node/input-error.ts";
import type { OpenOptions } from "../node/open-movie.ts";
import { namesInOutput, refuseInputs } from "../node/output.ts";
import { withProgress } from "../node/progress.ts";
import { makeScratch, removeScratch } from "../node/scratch.ts";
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
  if (namesInOutput(out).length > 0 && !options.force && !existsSync(manifest)) {
    throw new InputError(out, "This folder is not empty, and is not an earlier build. Choose another, or add --force.");
  }
  // Built aside, so that a failure leaves the last build whole.
  const aside = makeScratch("build");
  try {
    const site = await movieSite(await onDisk(movie), options);
    await withProgress(() => buildSite(site, aside, options));
    writeFileSync(join(aside, MANIFEST), readdirSync(join(aside, "assets")).join("\n"));
    const stale = existsSync(manifest) ? readFileSync(manifest, "utf8").split("\n").filter(Boolean) : [];
    const old = stale.map((name) => join(out, "assets", basename(name)));
    const built = readdirSync(aside, { recursive: true, encoding: "utf8" }).filter((name) =>
      statSync(join(aside, name)).isFile(),
    );
    const replaced = [...old, ...built.map((name) => join(out, name))];
    refuseInputs(replaced);
    // Removed first, so that a link is replaced and not written through.
    for (const file of replaced) rmSync(file, { force: true });
    for (const name of built) cpSync(join(aside, name), join(out, name));
  } finally {
    removeScratch(aside);
  }
  console.log(`Wrote ${displayPath(out)}. Put it on any web server.`);
}
