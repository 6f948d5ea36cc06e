/** Writes the study page's edits to a movie's folder: all of an edit or none, and over nothing that the page has not seen. */
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { EditError } from "../../editing/edit.ts";
import { MOVIE_FILE, partFilesOf, plainPath } from "../../editing/files/documents.ts";
import { type FileChange, isSame } from "../../editing/files/edited-folder.ts";
import { textOfFile } from "../../importer/text.ts";
import type { ServedFolder } from "../../pages/study/stores/protocol.ts";
import { filesUnder, isLingoFile } from "../lingo/sources.ts";
import { spelledAsOnDisk } from "../node/find-file.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { readText } from "../node/read-file.ts";
import { causeOf } from "../node/system-error.ts";
import { encodedLike } from "./file-form.ts";

/** The page may add these, and take them away again, but never change one. */
const ADDED = /\.(png|jpg|gif|webp|bmp|avif|ico|wav|mp3|ogg|flac|m4a)$|(^|\/)scripts\/[^/]+\.ts$/i;
const HIDDEN = /(^|[/\\])(\.|node_modules([/\\]|$))/i;

interface Planned {
  readonly path: string;
  readonly file: string;
  readonly old: Uint8Array | undefined;
  readonly bytes: Uint8Array | undefined;
}

function bytesAt(file: string): Uint8Array | undefined {
  return fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file) : undefined;
}

function documentsIn({ root, data, movies }: MovieFolder, prefix = ""): [string, string][] {
  const read = (file: string): string => readText(spelledAsOnDisk(join(root, file)));
  const own = partFilesOf(read(MOVIE_FILE)).filter((file) => !file.startsWith("exitframe:"));
  return [
    ...[MOVIE_FILE, ...own].map((file): [string, string] => [prefix + file, read(file)]),
    ...[...(movies ?? [])].flatMap(([name, other]) =>
      documentsIn(other, `${prefix}${plainPath(data.movies?.[name] ?? "")}/`),
    ),
  ];
}

export function servedFolder(folder: MovieFolder): ServedFolder {
  return { documents: Object.fromEntries(documentsIn(folder)), taken: filesUnder(folder.root) };
}

export class WriteBack {
  /** What it last left in each file. */
  readonly #written = new Map<string, Uint8Array | undefined>();
  readonly #madeFolders = new Set<string>();

  /** `root` is a real path. `encoding` is that of the folder's Lingo. */
  constructor(
    private readonly root: string,
    private readonly encoding?: string,
  ) {}

  /** Whether a file is as this wrote it, so that nobody else has saved it since. */
  isOwn(file: string): boolean {
    if (this.#written.has(file) && isSame(this.#written.get(file), bytesAt(file))) return true;
    this.#written.delete(file);
    return false;
  }

  /** Throws an `EditError` that says why, if nothing was written. It never yields, so no other write or Ctrl+C comes between. */
  write(changes: readonly FileChange[], documents: ServedFolder["documents"]): void {
    const scratch: string[] = [];
    const replaced: [Planned, backup: string | undefined][] = [];
    let current = "";
    const stage = ({ file, old }: Planned, bytes: Uint8Array): string => {
      const staged = join(dirname(file), `.exitframe-edit-${randomUUID()}`);
      this.#makeFolder(dirname(file));
      scratch.push(staged);
      fs.writeFileSync(staged, bytes, { flag: "wx", flush: true });
      if (old) fs.chmodSync(staged, fs.statSync(file).mode);
      return staged;
    };
    try {
      const planned = changes.map((change) => {
        current = change.path;
        return this.#plan(change, documents);
      });
      if (new Set(planned.map(({ file }) => file)).size < planned.length)
        throw new EditError("Two of this edit's files are the same one.");
      // New files come first and removals last, so the movie never names a file that is not there.
      planned.sort((a, b) => Number(!a.bytes) - Number(!b.bytes) || Number(!!a.old) - Number(!!b.old));
      const staged = planned.map((each) => {
        current = each.path;
        const backup = each.old && planned.length > 1 ? stage(each, each.old) : undefined;
        return { each, backup, ready: each.bytes && stage(each, each.bytes) };
      });
      for (const { each, backup, ready } of staged) {
        current = each.path;
        if (!isSame(bytesAt(each.file), each.old)) throw changedElsewhere(each.path);
        if (ready) fs.renameSync(ready, each.file);
        else fs.rmSync(each.file);
        replaced.push([each, backup]);
      }
      for (const { file, bytes } of planned) this.#written.set(file, bytes);
    } catch (error) {
      for (const [{ file }, backup] of replaced.reverse()) {
        if (backup) fs.renameSync(backup, file);
        else fs.rmSync(file);
      }
      const cause = causeOf(error);
      throw cause ? new EditError(`${current} cannot be written: ${cause}.`) : error;
    } finally {
      for (const file of scratch) fs.rmSync(file, { force: true });
      this.#removeEmptyFolders();
    }
  }

  #plan({ path, before, after }: FileChange, documents: ServedFolder["documents"]): Planned {
    const file = this.#locate(path);
    const isDocument = Object.hasOwn(documents, path) && typeof after === "string";
    const isAdded = (before === undefined) !== (after === undefined) && ADDED.test(path) && ADDED.test(file);
    if (!isDocument && !isAdded && !(isLingoFile(path) && isLingoFile(file)))
      throw new EditError(`${path} is not a file that the study page edits.`);
    const old = bytesAt(file);
    const encoding = isLingoFile(path) ? this.encoding : undefined;
    const found = typeof before === "string" && old ? textOfFile(old, encoding) : old;
    if (!isSame(found, before) || (!old && fs.existsSync(file))) throw changedElsewhere(path);
    if (old && !(fs.statSync(file).mode & 0o222)) throw new EditError(`${path} is read-only.`);
    if (old) fs.accessSync(file, fs.constants.W_OK);
    if (typeof after !== "string") return { path, file, old, bytes: after };
    const bytes = encodedLike(old, after, encoding);
    if (!bytes) throw new EditError(`${path} is in ${encoding}, which lacks a character that was typed.`);
    return { path, file, old, bytes };
  }

  /** The real place of a file, which need not exist yet. A link is followed, but only within the folder. */
  #locate(path: string): string {
    const outside = new EditError(`${path} is outside the movie's folder.`);
    if (isAbsolute(path) || /^\w+:|\0/.test(path) || path.split(/[/\\]/).includes("..")) throw outside;
    const real = (place: string): string => {
      if (!fs.lstatSync(place, { throwIfNoEntry: false })) return join(real(dirname(place)), basename(place));
      if (!fs.existsSync(place)) throw outside;
      return fs.realpathSync(place);
    };
    const file = real(spelledAsOnDisk(join(this.root, path)));
    if (!file.startsWith(this.root + sep)) throw outside;
    if (HIDDEN.test(relative(this.root, file))) throw new EditError(`${path} is not a file that the study page edits.`);
    return file;
  }

  #makeFolder(folder: string): void {
    if (fs.existsSync(folder)) return;
    this.#makeFolder(dirname(folder));
    fs.mkdirSync(folder);
    this.#madeFolders.add(folder);
  }

  /** Only those that it made itself. Whatever has become of one since, the edit's outcome stands. */
  #removeEmptyFolders(): void {
    for (const folder of [...this.#madeFolders].reverse()) {
      try {
        if (fs.realpathSync(folder) === folder) fs.rmdirSync(folder);
        this.#madeFolders.delete(folder);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOTEMPTY") this.#madeFolders.delete(folder);
      }
    }
  }
}

function changedElsewhere(path: string): EditError {
  return new EditError(`${path} was changed in another editor, and is left as it is.`);
}
