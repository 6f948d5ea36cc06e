/** Where commands write. An output is checked before the work begins, and never replaces an input. */
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Files } from "../../importer/index.ts";
import { displayPath, InputError } from "./input-error.ts";
import { firstInput } from "./read-file.ts";
import { makeScratch, removeScratch } from "./scratch.ts";
import { causeOf } from "./system-error.ts";

export function refuseInputs(outputs: readonly string[]): void {
  const file = firstInput(outputs);
  if (file !== undefined)
    throw new InputError(file, "This file is an input, and is not written over. Choose another name.");
}

/** Makes the folder that `file` goes in. */
export function prepareFile(file: string): void {
  writing(file, () => {
    refuseInputs([file]);
    makeFolder(dirname(resolve(file)));
    if (isFolder(file)) throw new InputError(file, "This is a folder. Give the name of a file.");
    if (existsSync(file)) accessSync(file, constants.W_OK);
    else removeScratch(makeScratch("probe", dirname(resolve(file))));
  });
}

/** The names in an output folder, which need not exist yet. Throws if nothing could be written there. */
export function namesInOutput(folder: string): string[] {
  return writing(folder, () => {
    let nearest = resolve(folder);
    while (!existsSync(nearest)) {
      refuseBrokenLink(nearest);
      nearest = dirname(nearest);
    }
    if (!isFolder(nearest)) throw new InputError(nearest, "This is not a folder.");
    removeScratch(makeScratch("probe", nearest));
    return existsSync(folder) ? readdirSync(folder) : [];
  });
}

/** Writes aside and then moves, so that a failure leaves nothing. `folder` must be new or empty. */
export function writeFolder(files: Files, folder: string): void {
  const target = resolve(folder);
  writing(folder, () => {
    // A folder that is there already is filled, not replaced: it may be a link, or where a shell is.
    const isThere = existsSync(target);
    makeFolder(dirname(target));
    const scratch = makeScratch("partial", isThere ? target : dirname(target));
    const staged = join(scratch, "movie");
    try {
      mkdirSync(staged);
      for (const parent of new Set([...files.keys()].map(dirname)))
        mkdirSync(join(staged, parent), { recursive: true });
      for (const [path, content] of files) writeFileSync(join(staged, path), content);
      if (isThere) for (const name of readdirSync(staged)) renameSync(join(staged, name), join(target, name));
      else renameSync(staged, target);
    } finally {
      removeScratch(scratch);
    }
  });
}

/** Node's recursive `mkdir` never returns where a file system refuses new folders by saying that they are missing. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  refuseBrokenLink(folder);
  makeFolder(dirname(folder));
  mkdirSync(folder);
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function refuseBrokenLink(path: string): void {
  if (isFolder(dirname(path)) && lstatSync(path, { throwIfNoEntry: false })) {
    throw new InputError(
      path,
      `This is a link to something that is not there. Make that, or remove ${displayPath(path)}.`,
    );
  }
}

function writing<T>(output: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const cause = causeOf(error);
    throw cause === undefined ? error : new InputError(output, `This cannot be written: ${cause}.`);
  }
}
