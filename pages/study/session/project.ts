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
import { reachLine } from "./run.ts";

export type Texts = Readonly<Record<string, string>>;

export interface ScriptEntry {
  readonly file: string;
  readonly title: string;
  readonly isLingo: boolean;
}

/** A movie's scripts, with the visitor's edits. */
export class Project {
  readonly scripts: readonly ScriptEntry[];
  /** The movie as the edits last compiled. While they have a syntax error, it stays as it was. */
  readonly movie: Signal<Movie>;
  readonly errors = signal<readonly Problem[]>([]);
  /** Of the same edits as `movie`. It is made only when something shows it. */
  readonly port: ReadonlySignal<Port>;
  readonly #originals: ReadonlyMap<string, string>;
  readonly #compiled: Signal<readonly LingoSource[]>;

  /** `edits` holds the whole text of each script that has been changed, by its file. */
  constructor(
    readonly original: Movie,
    readonly texts: Texts,
    readonly edits: Signal<Texts> = signal({}),
  ) {
    this.#originals = new Map(Object.entries(texts).map(([file, text]) => [file, normalizeSource(text)]));
    this.scripts = scriptsOfMovie(original.data).map(({ file, name }) => ({
      file,
      title: name ?? file,
      isLingo: /\.ls$/i.test(file),
    }));
    const unedited = this.#sources((file) => this.#originals.get(file) ?? "");
    this.#compiled = signal(unedited);
    this.movie = signal(this.#compile(unedited).movie);
    this.port = computed(() =>
      portScripts(this.#compiled.value, { ...this.#options(), names: movieNames(original.data) }),
    );
    if (this.editedFiles.length > 0) this.apply();
  }

  get editedFiles(): string[] {
    return this.scripts.map(({ file }) => file).filter((file) => Object.hasOwn(this.edits.value, file));
  }

  titleOf(file: string): string {
    return this.scripts.find((script) => script.file === file)?.title ?? file;
  }

  textOf(file: string): string {
    return (Object.hasOwn(this.edits.value, file) ? this.edits.value[file] : this.#originals.get(file)) ?? "";
  }

  /** Keeps a change. It takes effect at the next `apply`. */
  edit(file: string, text: string): void {
    const others = Object.entries(this.edits.value).filter(([other]) => other !== file);
    this.edits.value = Object.fromEntries(text === this.#originals.get(file) ? others : [...others, [file, text]]);
  }

  reset(files: readonly string[]): void {
    for (const file of files) this.edit(file, this.#originals.get(file) ?? "");
    this.apply();
  }

  apply(): void {
    const sources = this.#sources((file) => this.textOf(file));
    const isSame = sources.every(({ text }, index) => text === this.#compiled.value[index]?.text);
    const { movie, errors } = this.#compile(sources);
    // An imported movie can come with errors of its own, which should not keep other scripts from changing.
    this.errors.value = errors;
    if (isSame || errors.some(({ file }) => this.editedFiles.includes(file))) return;
    this.#compiled.value = sources;
    this.movie.value = movie;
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
    const classes = compiled.map((script) => [script.file, instantiate(script, reachLine)] as const);
    const movie = { ...this.original, scripts: new Map([...this.original.scripts, ...classes]), lingo: lingoHooks };
    return { movie, errors: compiled.flatMap(({ errors }) => errors) };
  }
}
