/** Where commands write. An output is checked before the work begins, and never replaces an input. */
import { accessSync, constants, existsSync, lstatSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { displayPath, InputError } from "./input-error.ts";
import { firstInput } from "./read-file.ts";
import { isScratchName, isTemporary, makeScratch, removeScratch, sweepLeftovers } from "./scratch.ts";
import { causeOf, noRoomForScratch } from "./system-error.ts";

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
    const nearest = nearestFolder(folder);
    sweepLeftovers(nearest);
    removeScratch(makeScratch("probe", nearest));
    return existsSync(folder) ? readdirSync(folder).filter((name) => !isScratchName(name)) : [];
  });
}

/** A path from `out`, for its owner's versions of the files that a command replaces. */
export function folderForCopies(out: string): string {
  let number = 1;
  while (existsSync(join(out, ".replaced", String(number)))) number++;
  return join(".replaced", String(number));
}

/** The folder itself, or else the nearest above it that exists. */
export function nearestFolder(folder: string): string {
  let nearest = resolve(folder);
  while (!existsSync(nearest)) {
    refuseBrokenLink(nearest);
    nearest = dirname(nearest);
  }
  if (!isFolder(nearest)) throw new InputError(nearest, "This is not a folder.");
  return nearest;
}

/** Node's recursive `mkdir` never returns where a file system refuses new folders by saying that they are missing. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  refuseBrokenLink(folder);
  makeFolder(dirname(folder));
  mkdirSync(folder);
}

export function isFolder(path: string): boolean {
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

/** A refusal by the system is put down to `output`, whichever file it was that met it. */
export function writing<T>(output: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const cause = causeOf(error);
    if (cause === undefined) throw error;
    throw (
      (isTemporary(output) && noRoomForScratch(error)) || new InputError(output, `This cannot be written: ${cause}.`)
    );
  }
}
