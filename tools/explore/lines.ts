/** Counts the runs of each line of Lingo, in a movie and in those that it can go to, and says what share that is. */
import type { CompiledFile } from "../lingo/compile-movie.ts";
import { isLingoFile, readLingo, scriptTexts } from "../lingo/sources.ts";
import { everyMovie } from "../node/every-movie.ts";
import { displayPath } from "../node/input-error.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { flashAddresses } from "./flash-calls.ts";
import { uncallableHandlers } from "./uncallable.ts";

/** A line counts if a statement begins on it. */
export interface Share {
  /** Of the handlers that can be called. */
  readonly lines: number;
  readonly run: number;
  /** The lines of the handlers that nothing can call, which are not among `lines`. */
  readonly uncallable: number;
}

export interface ScriptReach extends Share {
  readonly file: string;
  readonly linesNotRun: readonly number[];
  readonly uncallableHandlers: readonly string[];
}

export interface Reach extends Share {
  readonly scripts: readonly ScriptReach[];
}

export interface CountedHandler {
  readonly path: string;
  readonly name: string;
  /** Its places in `runs`, and the place of its script's line 0. */
  readonly slots: readonly number[];
  readonly offset: number;
}

export class Lines {
  /** By slot. All players of the movie add to it. */
  readonly runs: Uint32Array;
  readonly handlers: CountedHandler[] = [];
  /** The index in `handlers` of each slot's. */
  readonly handlerAt: Uint32Array;
  readonly #ranges = new Map<string, readonly [start: number, end: number]>();

  constructor(private readonly folder: MovieFolder) {
    let size = 0;
    for (const { scripts, encoding } of everyMovie(folder)) {
      for (const path of [...scripts.values()].filter((each) => isLingoFile(each) && !this.#ranges.has(each))) {
        const end = size + readLingo(path, encoding).split(/\r\n?|\n/).length + 1;
        this.#ranges.set(path, [size, end]);
        size = end;
      }
    }
    [this.runs, this.handlerAt] = [new Uint32Array(size), new Uint32Array(size)];
  }

  readonly counterFor = ({ path, compiled }: CompiledFile): Uint32Array => {
    const [offset, end] = this.#ranges.get(path) as [number, number];
    // Two movies can link one cast library.
    const isKnown = this.handlers.some((handler) => handler.path === path);
    for (const [name, lines] of isKnown ? [] : compiled.countedLines) {
      const slots = [...lines].map((line) => offset + line);
      for (const slot of slots) this.handlerAt[slot] = this.handlers.length;
      this.handlers.push({ path, name, slots, offset });
    }
    return this.runs.subarray(offset, end);
  };

  reach(hasRun: (slot: number) => boolean): Reach {
    const uncallable = this.#uncallable();
    const byScript = new Map<string, CountedHandler[]>();
    for (const handler of this.handlers) byScript.set(handler.path, [...(byScript.get(handler.path) ?? []), handler]);
    const scripts = [...byScript].map(([path, handlers]): ScriptReach => {
      const isDead = ({ name, slots }: CountedHandler): boolean =>
        uncallable.get(path)?.has(name) === true && !slots.some(hasRun);
      const [dead, live] = [handlers.filter(isDead), handlers.filter((handler) => !isDead(handler))];
      const linesNotRun = live.flatMap(({ slots, offset }) =>
        slots.flatMap((slot) => (hasRun(slot) ? [] : slot - offset)),
      );
      const lines = live.flatMap(({ slots }) => slots).length;
      return {
        file: displayPath(path),
        lines,
        run: lines - linesNotRun.length,
        uncallable: dead.flatMap(({ slots }) => slots).length,
        linesNotRun: linesNotRun.sort((a, b) => a - b),
        uncallableHandlers: dead.map(({ name }) => name),
      };
    });
    const total = (part: keyof Share): number => scripts.reduce((sum, script) => sum + script[part], 0);
    return { lines: total("lines"), run: total("run"), uncallable: total("uncallable"), scripts };
  }

  #uncallable(): Map<string, ReadonlySet<string>> {
    const movies = everyMovie(this.folder).map((folder) => ({ folder, texts: scriptTexts(folder) }));
    const entries = movies.flatMap(({ folder, texts }) => {
      // Objects that one movie makes live on in the next, and TypeScript can call Lingo.
      const outside = movies.flatMap((other) =>
        Object.entries(other.texts).flatMap(([file, text]) =>
          other.folder === folder && isLingoFile(file) ? [] : text,
        ),
      );
      const found = uncallableHandlers(folder.data, texts, [...outside, ...flashAddresses(folder)]);
      return [...found].map(([file, names]) => [folder.scripts.get(file) as string, names] as const);
    });
    return new Map(entries);
  }
}

/** Such as "64% of 2,310 lines". It never rounds up to all of them. */
export function shareInWords({ run, lines }: Pick<Share, "run" | "lines">): string {
  return `${Math.floor((100 * run) / (lines || 1))}% of ${lines.toLocaleString("en")} line${lines === 1 ? "" : "s"}`;
}
