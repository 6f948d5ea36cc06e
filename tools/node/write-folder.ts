/** Writes a set of files whole or not at all. They are written aside on the same disk, and then only renamed. */
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import type { Files } from "../../importer/index.ts";
import { InputError } from "./input-error.ts";
import { isFolder, nearestFolder, writing } from "./output.ts";
import { makeScratch, removeScratch } from "./scratch.ts";

/** What else changes in a folder that has files already. Paths are from the folder. */
export interface Clearing {
  /** These go first, each to a new path or, without one, for good. */
  readonly moves?: readonly (readonly [from: string, to?: string])[];
  /** These go last, once nothing refers to them. */
  readonly stale?: readonly string[];
}

/** Files arrive in their order. A folder that is there already is filled, not replaced: it may be where a shell is. */
export function writeFolder(files: Files, folder: string, clearing?: Clearing): void {
  writing(folder, () => place(files, folder, clearing));
}

function place(files: Files, folder: string, { moves = [], stale = [] }: Clearing = {}): void {
  const base = nearestFolder(folder);
  const scratch = makeScratch("partial", base);
  const staged = join(scratch, "new");
  const inner = relative(base, resolve(folder));
  const paths = [...files.keys()].map((path) => join(inner, path));
  const renames = new Renames(scratch);
  try {
    for (const parent of new Set([inner, ...paths.map(dirname)])) mkdirSync(join(staged, parent), { recursive: true });
    for (const [path, content] of files) writeFileSync(join(staged, inner, path), content);
    try {
      for (const [from, to] of moves) renames.moveAway(join(folder, from), to && join(folder, to));
      for (const path of [inner, ...paths].filter(Boolean)) renames.bringIn(staged, base, path);
    } catch (error) {
      renames.undo();
      throw error;
    }
    for (const path of stale) rmSync(join(folder, path), { force: true });
  } finally {
    removeScratch(scratch);
  }
}

/** An earlier file of that name stays until this one is whole. A device or a pipe is written as it is. */
export function writeOutput(file: string, content: Uint8Array | string): void {
  const isThere = existsSync(file);
  if (isThere && !statSync(file).isFile()) writing(file, () => writeFileSync(file, content));
  else {
    const target = isThere ? realpathSync(file) : file;
    writing(file, () => place(new Map([[basename(target), content]]), dirname(target)));
  }
}

class Renames {
  readonly #done: [from: string, to: string][] = [];

  constructor(private readonly scratch: string) {}

  moveAway(from: string, to = this.#spare()): void {
    mkdirSync(dirname(to), { recursive: true });
    this.#rename(from, to);
  }

  /** Renames the first step of `path` that `base` lacks, so that a new folder appears with all that is in it. */
  bringIn(staged: string, base: string, path: string): void {
    const steps = path.split(sep);
    const count = steps.findIndex((_, index) => !isFolder(join(base, ...steps.slice(0, index + 1)))) + 1;
    const [from, to] = [staged, base].map((root) => join(root, ...steps.slice(0, count || undefined))) as [
      string,
      string,
    ];
    if (!existsSync(from) || (count === 0 && isFolder(from))) return;
    if (count === 0) throw new InputError(to, "This is a folder, where a file must go. Move it away first.");
    // It is copied and not moved, so that there is no moment at which a server finds neither.
    if (lstatSync(to, { throwIfNoEntry: false })) {
      const copy = this.#spare();
      cpSync(to, copy, { verbatimSymlinks: true, preserveTimestamps: true });
      this.#done.push([to, copy]);
      renameSync(from, to);
    } else this.#rename(from, to);
  }

  undo(): void {
    for (const [from, to] of this.#done.reverse()) renameSync(to, from);
  }

  #rename(from: string, to: string): void {
    renameSync(from, to);
    this.#done.push([from, to]);
  }

  #spare(): string {
    return join(this.scratch, `old-${this.#done.length}`);
  }
}
