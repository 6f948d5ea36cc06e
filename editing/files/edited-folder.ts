import type { MovieData } from "../../runtime/movie/data.ts";
import { nameKey } from "../../runtime/movie/source.ts";
import { type Content, type Edit, EditError } from "../edit.ts";
import { changedDocuments, plainPath, readMovie } from "./documents.ts";
import { withLineEndsOf } from "./line-ends.ts";

/** A file that has no `before` is new, and one that has no `after` is removed. */
export interface FileChange {
  readonly path: string;
  readonly before?: Content;
  readonly after?: Content;
}

export interface Step {
  readonly label: string;
  readonly files: readonly FileChange[];
}

export interface History {
  readonly done: readonly Step[];
  readonly undone: readonly Step[];
}

/** The oldest steps are forgotten beyond these. The size counts the characters and bytes of the files that they keep. */
export const historyLimits = { steps: 1000, size: 200_000_000 } as const;

export function reversed({ label, files }: Step): Step {
  return { label, files: files.map(({ path, before, after }) => ({ path, before: after, after: before })) };
}

export function isSame(a: Content | undefined, b: Content | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/**
 * A movie folder's documents and scripts, and the files that edits have added, in memory. The files are the truth: a
 * movie's data is read from them, and each step keeps whole files, so undoing it gives them back exactly.
 */
export class EditedFolder {
  history: History = { done: [], undone: [] };
  #files: ReadonlyMap<string, Content>;
  /** By each movie's folder, with the documents that it was read from. */
  #read = new Map<string, { data: MovieData; texts: Map<string, string> }>();

  /** `movies` are the folders of its movies, such as "" and "levels/two/". `taken` are the files that it has besides. */
  constructor(
    files: ReadonlyMap<string, Content>,
    private readonly movies: readonly string[] = [""],
    private readonly taken: readonly string[] = [],
  ) {
    this.#files = files;
  }

  get files(): ReadonlyMap<string, Content> {
    return this.#files;
  }

  /** The same object, until one of its documents changes. */
  dataOf(movie: string): MovieData {
    const last = this.#read.get(movie);
    if (last && [...last.texts].every(([path, text]) => this.#files.get(path) === text)) return last.data;
    const texts = new Map<string, string>();
    const data = readMovie((file) => {
      texts.set(movie + file, this.#textOf(movie + file));
      return this.#textOf(movie + file);
    });
    this.#read.set(movie, { data, texts });
    return data;
  }

  /** A path in a movie's folder that no file has, nor any of `others`, in any letter case. */
  freePath(movie: string, folder: string, name: string, extension: string, others: Iterable<string> = []): string {
    const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["untitled"];
    // Windows keeps a few names for its devices.
    const stem = [...words.join("-")]
      .slice(0, 50)
      .join("")
      .replace(/^(con|prn|aux|nul|(com|lpt)\d)$/, "$&-1");
    const taken = new Set([...this.#files.keys(), ...this.taken, ...others].map(nameKey));
    for (let number = 1; ; number++) {
      const path = `${folder}${stem}${number > 1 ? `-${number}` : ""}.${extension}`;
      if (!taken.has(nameKey(movie + plainPath(path)))) return path;
    }
  }

  /** The step that an edit would be. It has no files if the edit changes nothing. */
  stepFor(movie: string, { label, changes, files = {} }: Edit): Step {
    const documents = changedDocuments((file) => this.#textOf(movie + file), changes);
    return this.stepTo(
      label,
      [...Object.entries(files), ...documents].map(([file, content]) => [movie + plainPath(file), content]),
    );
  }

  /** The step that gives a script the text that was typed for it. */
  stepForScript(label: string, path: string, typed: string): Step {
    return this.stepTo(label, [[path, withLineEndsOf(this.#textOf(path), typed)]]);
  }

  stepTo(label: string, contents: readonly (readonly [string, Content | undefined])[]): Step {
    const files = contents.map(([path, after]) => ({ path, before: this.#files.get(path), after }));
    return { label, files: files.filter(({ before, after }) => !isSame(before, after)) };
  }

  /** A step that `joins` the last is undone with it, if that had the same label and file. */
  do(step: Step, joins = false): void {
    this.#apply(step);
    const { done } = this.history;
    const [last, [file]] = [done.at(-1), step.files];
    const earlier = joins && last?.label === step.label && last.files.find(({ path }) => path === file?.path);
    const steps = earlier
      ? done.with(-1, { ...step, files: [{ ...earlier, after: file?.after }] })
      : [...done, step].slice(-historyLimits.steps);
    let size = 0;
    const tooOld = steps.findLastIndex(({ files }) => {
      for (const { before, after } of files) size += (before ?? after)?.length ?? 0;
      return size > historyLimits.size;
    });
    this.history = { done: steps.slice(Math.min(tooOld + 1, steps.length - 1)), undone: [] };
  }

  /** Gives what it did to the files. A step that can no longer be undone is forgotten, so that earlier ones can be. */
  undo(): Step | undefined {
    const { done, undone } = this.history;
    const step = done.at(-1);
    if (!step) return undefined;
    this.history = { done: done.slice(0, -1), undone };
    this.#apply(reversed(step));
    this.history = { done: done.slice(0, -1), undone: [...undone, step] };
    return reversed(step);
  }

  redo(): Step | undefined {
    const { done, undone } = this.history;
    const step = undone.at(-1);
    if (!step) return undefined;
    this.history = { done, undone: undone.slice(0, -1) };
    this.#apply(step);
    this.history = { done: [...done, step], undone: undone.slice(0, -1) };
    return step;
  }

  /** Takes files as they were at another time, or as another page has made them. */
  restore(files: ReadonlyMap<string, Content>, history = this.history): void {
    [this.#files, this.history] = [files, history];
  }

  #textOf(path: string): string {
    const text = this.#files.get(path);
    if (typeof text !== "string") throw new EditError(`${path} cannot be edited here.`);
    return text;
  }

  /** Whole, or not at all. */
  #apply({ files }: Step): void {
    const [old, wereRead] = [this.#files, new Map(this.#read)];
    const changed = new Map(old);
    for (const { path, before, after } of files) {
      if (old.has(path) && !isSame(old.get(path), before))
        throw new EditError(`${path} has been changed elsewhere since then, and is left as it is.`);
      if (after === undefined) changed.delete(path);
      else changed.set(path, after);
    }
    this.#files = changed;
    try {
      const documents = files.filter(({ path }) => /\.json$/i.test(path));
      for (const movie of this.movies) if (documents.some(({ path }) => path.startsWith(movie))) this.dataOf(movie);
    } catch (error) {
      [this.#files, this.#read] = [old, wereRead];
      throw error;
    }
  }
}
