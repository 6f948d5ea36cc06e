import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { packageRoot } from "../node/package-root.ts";

interface Manifest {
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

/** How a new project gets exitframe: as the project that installed this copy does, or else as a link to this copy. */
export function dependencyOnExitframe(root = packageRoot): string {
  const modules = dirname(root);
  const owner = dirname(modules);
  const file = join(owner, "package.json");
  const manifest: Manifest =
    basename(modules) === "node_modules" && existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  const given = manifest.dependencies?.exitframe ?? manifest.devDependencies?.exitframe ?? `file:${root}`;
  if (!given.startsWith("file:")) return given;
  // A tarball is often deleted once it has been installed.
  const path = resolve(owner, given.slice("file:".length));
  return `file:${(existsSync(path) ? path : root).replaceAll("\\", "/")}`;
}
