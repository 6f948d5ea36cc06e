import type { MovieData, ScriptClass } from "exitframe";
import {
  compileScripts,
  instantiate,
  type LingoSource,
  type Port,
  type Problem,
  portScripts,
} from "exitframe/compiler";
import { movieNames } from "../../../compiler/movie.ts";
import { lineListener } from "./run.ts";

export interface LineRecord {
  readonly text: string;
  /** Those at which a handler or a statement begins. */
  readonly lines: readonly number[];
  readonly hasRun: Uint8Array;
}

export interface Lingo {
  readonly sources: readonly LingoSource[];
  /** The text of the movie's other scripts. */
  readonly typeScript: string[];
  readonly directorVersion: number | undefined;
}

/** Where a script is attached only names its port, and moving a span must not cost a compilation. */
export function isSameLingo(a: Lingo, b: Lingo | undefined): boolean {
  const textOf = (lingo: Lingo | undefined): string | undefined =>
    JSON.stringify(lingo && { ...lingo, sources: lingo.sources.map((source) => ({ ...source, place: undefined })) });
  return textOf(a) === textOf(b);
}

/** One movie's Lingo, compiled to report its lines. */
export class CompiledLingo {
  /** By the files that the movie's own data names. */
  readonly classes = new Map<string, ScriptClass>();
  /** These two, and every line that runs, name a file by its path from the first movie's folder. */
  readonly records = new Map<string, LineRecord>();
  readonly errors: Problem[] = [];
  #port: { readonly data: MovieData; readonly names: string; readonly port: Port } | undefined;

  constructor(
    readonly lingo: Lingo,
    folder: string,
  ) {
    const { sources, ...options } = lingo;
    const placed = sources.map((source) => ({ ...source, file: folder + source.file }));
    const texts = new Map(placed.map(({ file, text }) => [file, text]));
    for (const script of compileScripts(placed, { ...options, reportsLines: true })) {
      const text = texts.get(script.file) ?? "";
      const lines = [...new Set([...script.countedLines.values()].flatMap((each) => [...each]))];
      const hasRun = new Uint8Array(text.split("\n").length + 1);
      this.records.set(script.file, { text, lines, hasRun });
      this.classes.set(script.file.slice(folder.length), instantiate(script, lineListener(hasRun)));
      this.errors.push(...script.errors);
    }
  }

  /** It is made only when something shows it, and again only if the movie has other names. */
  port(data: MovieData): Port {
    if (this.#port?.data === data) return this.#port.port;
    const { sources, ...options } = this.lingo;
    const known = movieNames(data);
    const names = JSON.stringify([known.members, known.markers, [...(known.texts ?? [])]]);
    const port = this.#port?.names === names ? this.#port.port : portScripts(sources, { ...options, names: known });
    this.#port = { data, names, port };
    return port;
  }
}
