import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Movie } from "exitframe";
import type { Port, Problem } from "exitframe/compiler";
import { normalizeSource } from "../../../compiler/syntax/scanner.ts";
import type { Content } from "../../../editing/edit.ts";
import { documentsOf } from "../../../editing/files/documents.ts";
import { EditedFolder } from "../../../editing/files/edited-folder.ts";
import type { Material, Texts } from "../material.ts";
import { Edits, type KeptEdits } from "./edits.ts";
import { type ScriptEntry, scriptList } from "./script-list.ts";
import { type Medium, StudiedMovie } from "./studied-movie.ts";

/** The lines of a script at which a handler or a statement begins. */
export interface Reach {
  readonly lines: readonly number[];
  readonly notRun: readonly number[];
}

export interface ProjectOptions {
  readonly kept?: KeptEdits;
  /** The folder's own JSON files. Any that is not among them is made from the movie's data. */
  readonly documents?: Texts;
  /** The paths of the folder's files, where it has more than the movie uses. */
  readonly taken?: readonly string[];
}

/** The scripts of a movie and of those that it goes to, by their paths from its folder. */
export function allTexts(movie: StudiedMovie, { texts, movies }: Material): [string, string][] {
  return [
    ...Object.entries(texts).map(([file, text]): [string, string] => [movie.folder + file, text]),
    ...[...movie.others].flatMap(([name, other]) => allTexts(other, movies?.[name] ?? { texts: {} })),
  ];
}

/** A movie and those that it goes to, with the visitor's edits. */
export class Project {
  readonly first: StudiedMovie;
  /** The first movie as the edits last compiled. */
  readonly movie: Signal<Movie>;
  readonly folder: EditedFolder;
  /** The folder's files as the page found them. */
  readonly base: ReadonlyMap<string, Content>;
  readonly media = new Map<string, Medium>();
  readonly edits: Edits;
  readonly errors = signal<readonly Problem[]>([]);
  /** The edits that the last reset took away, by file, until there is another edit. */
  readonly wereReset = signal<Texts | undefined>(undefined);
  /** The folder's files when they were last applied. */
  readonly files: Signal<ReadonlyMap<string, Content>>;
  readonly #scripts: ReadonlySignal<ScriptEntry[]>;
  readonly #normalized = new Map<string, string>();

  constructor(
    readonly original: Movie,
    readonly material: Material,
    { kept, documents = {}, taken = [] }: ProjectOptions = {},
  ) {
    this.first = new StudiedMovie(original);
    const movies = this.first.all;
    const inFolders = <T>(entriesOf: (movie: Movie) => [string, T][]): [string, T][] =>
      movies.flatMap(({ original, folder }) =>
        entriesOf(original).map(([file, each]): [string, T] => [folder + file, each]),
      );
    const made = inFolders(({ data }) => Object.entries(documentsOf(data)));
    this.base = new Map([...made, ...Object.entries(documents), ...allTexts(this.first, material)]);
    const media = inFolders(({ pictures, sounds }) => [...pictures.keys(), ...sounds.keys()].map((file) => [file, 0]));
    const folders = movies.map(({ folder }) => folder);
    this.folder = new EditedFolder(this.base, folders, [...taken, ...media.map(([file]) => file)]);
    this.files = signal(this.base);
    this.edits = new Edits((file) => this.#originalOf(file), kept);
    this.movie = signal(original);
    this.#scripts = computed(() => {
      this.movie.value;
      return movies.flatMap((each) => scriptList(each.movie.data, (file) => this.savedTextOf(file), each));
    });
    this.apply();
  }

  get scripts(): readonly ScriptEntry[] {
    return this.#scripts.value;
  }

  get editedFiles(): string[] {
    return this.scripts.map(({ file }) => file).filter((file) => this.edits.textOf(file) !== undefined);
  }

  /** The first syntax error in a script that has been edited, in words. */
  get editError(): string | undefined {
    const error = this.errors.value.find(({ file }) => this.edits.textOf(file) !== undefined);
    return error && `Line ${error.line} of ${this.titleOf(error.file)} has an error: ${error.message}.`;
  }

  /** Each file that differs from the movie's own, edited scripts among them. */
  get changedFiles(): Map<string, Content> {
    const files = [...this.files.value].filter(([path, content]) => content !== this.base.get(path));
    return new Map([...files, ...this.editedFiles.map((file) => [file, this.textOf(file)] as const)]);
  }

  /** The one that a player is playing. */
  studied(movie: Movie): StudiedMovie {
    return this.first.all.find((each) => each.movie === movie) ?? this.first;
  }

  titleOf(file: string): string {
    return this.scripts.find((script) => script.file === file)?.title ?? file;
  }

  textOf(file: string): string {
    return this.edits.textOf(file) ?? this.savedTextOf(file);
  }

  savedTextOf(file: string): string {
    const original = this.#originalOf(file) ?? "";
    if (!this.#normalized.has(original)) this.#normalized.set(original, normalizeSource(original));
    return this.#normalized.get(original) as string;
  }

  /** Keeps a change. It takes effect at the next `apply`. */
  edit(file: string, text: string): void {
    this.wereReset.value = undefined;
    this.edits.set(file, text === this.savedTextOf(file) ? undefined : text);
  }

  reset(files: readonly string[]): void {
    const texts = Object.fromEntries(files.map((file) => [file, this.textOf(file)]));
    for (const file of files) this.edit(file, this.savedTextOf(file));
    this.wereReset.value = texts;
    this.apply();
  }

  undoReset(): void {
    for (const [file, text] of Object.entries(this.wereReset.value ?? {})) this.edit(file, text);
    this.apply();
  }

  /** What has run since the scripts were last compiled. There is none for a script that has been typed in since. */
  reachOf(file: string): Reach | undefined {
    const record = this.#holderOf(file).compiled.records.get(file);
    if (record?.text !== this.textOf(file)) return undefined;
    return { lines: record.lines, notRun: record.lines.filter((line) => !record.hasRun[line]) };
  }

  /** The port of a script's movie as it last compiled, the script's name in that, and its own part of it. */
  portOf(file: string): { port: Port; source: string; ported: Port["files"][number] | undefined } {
    const { compiled, movie, folder } = this.#holderOf(file);
    const [port, source] = [compiled.port(movie.data), file.slice(folder.length)];
    return { port, source, ported: port.files.find((each) => each.source === source) };
  }

  /** Makes the movie from the folder and the edits as they now are. */
  apply(): void {
    batch(() => {
      this.files.value = this.folder.files;
      this.#normalized.clear();
      this.first.update(this);
      this.errors.value = this.first.all.flatMap(({ errors }) => errors);
      this.movie.value = this.first.movie;
    });
  }

  #holderOf(file: string): StudiedMovie {
    this.movie.value;
    return this.first.all.find(({ compiled }) => compiled.records.has(file)) ?? this.first;
  }

  #originalOf(file: string): string | undefined {
    this.files.value;
    const text = this.folder.files.get(file);
    return typeof text === "string" ? text : undefined;
  }
}
