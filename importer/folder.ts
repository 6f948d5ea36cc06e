import filenamify from "filenamify/browser";
import stringify from "json-stringify-pretty-compact";
import type { MovieData } from "../runtime/movie/data.ts";
import { ImportError } from "./import-error.ts";
import { importLimits, megabytes } from "./limits.ts";
import type { StoredPicture } from "./members/stored-picture.ts";

export type Files = Map<string, Uint8Array | string>;

export const reportFile = "import-report.txt";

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
  /** The bitmaps that are not yet files, by the paths that they would have. */
  readonly pictures = new Map<string, StoredPicture>();
  /** The text files among them that scripts read. */
  readonly dataFiles = new Set<string>();
  /** The files beside the movie that were wanted, but are damaged or past a limit. */
  readonly leftOut = new Set<string>();
  #mediaSize = 0;

  reserve(bytes: number): void {
    if (this.#mediaSize + bytes > importLimits.mediaSize) {
      throw new ImportError(`would take the import past its limit of ${megabytes(importLimits.mediaSize)} of media`);
    }
    this.#mediaSize += bytes;
  }
}

/** One movie's part of the folder. Paths are from its movie.json. */
export class MovieFiles {
  readonly #names = new UniqueNames();

  constructor(
    private readonly folder: Folder,
    private readonly prefix: string,
  ) {}

  /** `number` tells it apart from an earlier folder of the same name. */
  folderName(path: string, number: number): string {
    return this.#names.take(path, number);
  }

  /** Returns the file's path, which has `number` in it if `stem` is taken. */
  save(stem: string, number: number, extension: string, content: Uint8Array | string): string {
    const path = this.#names.take(stem, number, `.${extension}`);
    this.folder.files.set(this.prefix + path, content);
    return path;
  }

  defer(stem: string, number: number, picture: StoredPicture): string {
    const path = this.#names.take(stem, number, ".png");
    this.folder.pictures.set(this.prefix + path, picture);
    return path;
  }

  get(path: string): Uint8Array | string | undefined {
    return this.folder.files.get(this.prefix + path);
  }

  delete(path: string): void {
    this.folder.files.delete(this.prefix + path);
  }

  reserve(bytes: number): void {
    this.folder.reserve(bytes);
  }

  writeMovie(data: MovieData): void {
    this.folder.files.set(`${this.prefix}movie.json`, `${stringify(data, { maxLength: 160 })}\n`);
  }
}
