import filenamify from "filenamify/browser";
import { ImportError } from "./import-error.ts";
import { importLimits, megabytes } from "./limits.ts";

export type Files = Map<string, Uint8Array | string>;

const longestName = 60;

/** Safe as one step of a path on any system, and in an address or an import statement. */
export function safeName(name: string): string {
  const plain = name.normalize("NFC").replace(/[^\p{L}\p{N} ._+()-]/gu, "_");
  const short = [...plain].slice(0, longestName).join("");
  return short.replace(/^[ .]+|[ .]+$/g, "") && filenamify(short.replace(/^[ .]+|[ .]+$/g, ""), { replacement: "_" });
}

/** Gives out names that differ even on a disk that ignores case. */
export class UniqueNames {
  readonly #taken = new Set<string>();

  /** `number` tells it apart from an earlier one of the same name. */
  take(name: string, number: number, extension = ""): string {
    let unique = name;
    while (this.#taken.has((unique + extension).toLowerCase())) unique = `${unique} ${number}`;
    this.#taken.add((unique + extension).toLowerCase());
    return unique + extension;
  }
}

/** The files of an import, in memory until it has succeeded. */
export class Folder {
  readonly files: Files = new Map();
  #mediaSize = 0;

  reserve(bytes: number): void {
    if (this.#mediaSize + bytes > importLimits.mediaSize) {
      throw new ImportError(`would take the import past its limit of ${megabytes(importLimits.mediaSize)} of media`);
    }
    this.#mediaSize += bytes;
  }
}
