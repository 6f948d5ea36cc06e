import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Movie } from "exitframe";
import {
  compileScripts,
  instantiate,
  type LingoSource,
  lingoHooks,
  type Port,
  type Problem,
  portScripts,
} from "exitframe/compiler";
import { movieNames, scriptsOfMovie } from "../../../compiler/movie.ts";
import { normalizeSource } from "../../../compiler/syntax/scanner.ts";
import type { Texts } from "../material.ts";
import { Edits } from "./edits.ts";
import { lineListener } from "./run.ts";
import { type ScriptEntry, scriptList } from "./script-list.ts";

/** The lines of a script at which a handler or a statement begins. */
export interface Reach {
  readonly lines: readonly number[];
  readonly notRun: readonly number[];
}

interface LineRecord {
  readonly text: string;
  readonly lines: readonly number[];
  readonly hasRun: Uint8Array;
}

/** A movie's scripts, with the visitor's edits. */
export class Project {
  readonly scripts: readonly ScriptEntry[];
  /** The movie as the edits last compiled. A script with a syntax error stays as it was. */
  readonly movie: Signal<Movie>;
  readonly edits: Edits;
  readonly errors = signal<readonly Problem[]>([]);
  /** Of the same edits as `movie`. It is made only when something shows it. */
  readonly port: ReadonlySignal<Port>;
  /** The edits that the last reset took away, by file, until there is another edit. */
  readonly wereReset = signal<Texts | undefined>(undefined);
  readonly #records = new WeakMap<Movie, ReadonlyMap<string, LineRecord>>();
  readonly #originals: ReadonlyMap<string, string>;
  readonly #compiled: Signal<readonly LingoSource[]>;

  constructor(
    readonly original: Movie,
    readonly texts: Texts,
    keptEdits?: Signal<Texts>,
  ) {
    this.#originals = new Map(Object.entries(texts).map(([file, text]) => [file, normalizeSource(text)]));
    this.edits = new Edits(texts, keptEdits);
    this.scripts = scriptList(original.data, texts);
    const unedited = this.#sources((file) => this.#originals.get(file) ?? "");
    this.#compiled = signal(unedited);
    this.movie = signal(this.#compile(unedited).movie);
    this.port = computed(() =>
      portScripts(this.#compiled.value, { ...this.#options(), names: movieNames(original.data) }),
    );
    if (this.editedFiles.length > 0) this.apply();
  }

  get editedFiles(): string[] {
    return this.scripts.map(({ file }) => file).filter((file) => this.edits.textOf(file) !== undefined);
  }

  titleOf(file: string): string {
    return this.scripts.find((script) => script.file === file)?.title ?? file;
  }

  textOf(file: string): string {
    return this.edits.textOf(file) ?? this.#originals.get(file) ?? "";
  }

  /** Keeps a change. It takes effect at the next `apply`. */
  edit(file: string, text: string): void {
    this.wereReset.value = undefined;
    this.edits.set(file, text === this.#originals.get(file) ? undefined : text);
  }

  reset(files: readonly string[]): void {
    const texts = Object.fromEntries(files.map((file) => [file, this.textOf(file)]));
    for (const file of files) this.edit(file, this.#originals.get(file) ?? "");
    this.wereReset.value = texts;
    this.apply();
  }

  undoReset(): void {
    for (const [file, text] of Object.entries(this.wereReset.value ?? {})) this.edit(file, text);
    this.apply();
  }

  /** What has run since the scripts were last compiled. There is none for a script that has been typed in since. */
  reachOf(file: string): Reach | undefined {
    const record = this.#records.get(this.movie.value)?.get(file);
    if (record?.text !== this.textOf(file)) return undefined;
    return { lines: record.lines, notRun: record.lines.filter((line) => !record.hasRun[line]) };
  }

  apply(): void {
    const typed = this.#sources((file) => this.textOf(file));
    const { movie, errors } = this.#compile(typed);
    this.errors.value = errors;
    // An imported movie can come with errors of its own, and those scripts play as they are.
    const isBroken = (file: string): boolean =>
      this.edits.textOf(file) !== undefined && errors.some((error) => error.file === file);
    const last = this.#compiled.value;
    const sources = typed.map((source, index) => (isBroken(source.file) && last[index]) || source);
    if (sources.every(({ text }, index) => text === last[index]?.text)) return;
    this.#compiled.value = sources;
    this.movie.value = typed.some(({ file }) => isBroken(file)) ? this.#compile(sources).movie : movie;
  }

  #options(): { typeScript: string[]; directorVersion?: number } {
    const typeScript = [...this.#originals].filter(([file]) => !/\.ls$/i.test(file)).map(([, text]) => text);
    return { typeScript, directorVersion: this.original.data.directorVersion };
  }

  #sources(textOf: (file: string) => string): LingoSource[] {
    const lingo = scriptsOfMovie(this.original.data).filter(({ file }) => /\.ls$/i.test(file));
    return lingo.map((script) => ({ ...script, text: textOf(script.file) }));
  }

  #compile(sources: readonly LingoSource[]): { movie: Movie; errors: Problem[] } {
    const compiled = compileScripts(sources, { ...this.#options(), reportsLines: true });
    const texts = new Map(sources.map(({ file, text }) => [file, text]));
    const records = new Map<string, LineRecord>();
    const classes = compiled.map((script) => {
      const text = texts.get(script.file) ?? "";
      const lines = [...new Set([...script.countedLines.values()].flatMap((each) => [...each]))];
      const hasRun = new Uint8Array(text.split("\n").length + 1);
      records.set(script.file, { text, lines, hasRun });
      return [script.file, instantiate(script, lineListener(hasRun))] as const;
    });
    const movie = { ...this.original, scripts: new Map([...this.original.scripts, ...classes]), lingo: lingoHooks };
    this.#records.set(movie, records);
    return { movie, errors: compiled.flatMap(({ errors }) => errors) };
  }
}
