import { Behavior, type MemberData, type Movie, type MovieData, type Raster, type ScriptClass } from "exitframe";
import { lingoHooks, type Problem } from "exitframe/compiler";
import { scriptsOfMovie } from "../../../compiler/movie.ts";
import { MOVIE_FILE, partFilesOf, plainPath, readMovie } from "../../../editing/files/documents.ts";
import type { EditedFolder } from "../../../editing/files/edited-folder.ts";
import { keyOf, type Measurements, measurementsOf, withMeasurements } from "../../../editing/files/measured.ts";
import { allMembers, mediaFileOf } from "../../../runtime/movie/source.ts";
import { CompiledLingo, isSameLingo, type Lingo } from "./compiled-lingo.ts";

/** A picture or a sound that was added in the page. */
export interface Medium {
  readonly raster?: Raster;
  readonly address?: string;
  readonly duration?: number;
}

/** What the movies of one study page are made from. Every path is from the first movie's folder. */
export interface Makings {
  readonly folder: EditedFolder;
  /** Its files as the page found them. */
  readonly base: EditedFolder["files"];
  readonly media: ReadonlyMap<string, Medium>;
  /** A script's text with the visitor's edit, and without. */
  textOf(file: string): string;
  savedTextOf(file: string): string;
}

const isLingoFile = (file: string): boolean => /\.ls$/i.test(file);

/** The first movie or one that it goes to, as it has been edited. */
export class StudiedMovie {
  readonly others: ReadonlyMap<string, StudiedMovie>;
  /** The same object until something in it changes. */
  movie: Movie;
  /** A script with a syntax error stays as it last compiled. */
  compiled!: CompiledLingo;
  errors: readonly Problem[] = [];
  /** Whether it names a file that this page was built without, as after an undo that reaches back past a reload. */
  lacksFiles = false;
  #typed: Lingo | undefined;
  #measurements: Measurements | undefined;
  #written: MovieData | undefined;

  /** `folder` is "" for the first movie, and otherwise ends in a slash. */
  constructor(
    readonly original: Movie,
    readonly folder = "",
    readonly name = "",
  ) {
    this.movie = original;
    const others = [...(original.movies ?? [])].map(([name, other]) => {
      const path = plainPath(original.data.movies?.[name] ?? name);
      return [name, new StudiedMovie(other, `${folder}${path}/`, name)] as const;
    });
    this.others = new Map(others);
  }

  /** Itself, and then all that it leads to. */
  get all(): StudiedMovie[] {
    return [this, ...[...this.others.values()].flatMap((other) => other.all)];
  }

  update(makings: Makings): void {
    for (const other of this.others.values()) other.update(makings);
    const [last, data] = [this.compiled, this.#dataFrom(makings)];
    this.#compile(data, makings);
    const movies = new Map([...this.others].map(([name, { movie }]) => [name, movie]));
    const isAsItWas = [...movies].every(([name, movie]) => movie === this.movie.movies?.get(name));
    if (isAsItWas && last === this.compiled && data === this.movie.data) return;
    this.lacksFiles = false;
    this.movie = { ...this.original, ...this.#filesFor(data, makings), data, movies, lingo: lingoHooks };
  }

  #dataFrom({ folder, base, media }: Makings): MovieData {
    const { original } = this;
    const baseText = (file: string): string => base.get(this.folder + file) as string;
    const documents = [MOVIE_FILE, ...partFilesOf(baseText(MOVIE_FILE))];
    const isAsFound = documents.every((file) => folder.files.get(this.folder + file) === baseText(file));
    const [last, written] = [this.#written, isAsFound ? undefined : folder.dataOf(this.folder)];
    this.#written = written;
    if (!written) return original.data;
    if (written === last) return this.movie.data;
    this.#measurements ??= measurementsOf(readMovie(baseText), original.data);
    const measure = (member: MemberData): Partial<MemberData> | undefined => {
      const duration = member.type === "sound" && media.get(this.folder + plainPath(member.file ?? ""))?.duration;
      return duration ? { duration } : this.#measurements?.get(keyOf(member) ?? "");
    };
    // The command line may have added to these.
    const { params, files } = original.data;
    return { ...withMeasurements(written, measure), params, files };
  }

  #compile(data: MovieData, makings: Makings): void {
    const { folder } = this;
    const scripts = scriptsOfMovie(data);
    const sources = scripts.filter(({ file }) => isLingoFile(file));
    const modules = [...makings.folder.files].filter(([file]) => file.startsWith(folder) && /\.[tj]s$/i.test(file));
    const typed: Lingo = {
      sources: sources.map((script) => ({ ...script, text: makings.textOf(folder + script.file) })),
      typeScript: modules.map(([, text]) => text as string),
      directorVersion: data.directorVersion,
    };
    if (isSameLingo(typed, this.#typed)) return;
    const attempt = new CompiledLingo(typed, folder);
    [this.#typed, this.errors] = [typed, attempt.errors];
    // An imported movie can come with errors of its own, and those scripts play as they are.
    const good = typed.sources.map((source) => {
      const file = folder + source.file;
      const isBroken = source.text !== makings.savedTextOf(file) && attempt.errors.some((error) => error.file === file);
      const last = this.compiled?.records.get(file)?.text ?? makings.savedTextOf(file);
      return isBroken ? { ...source, text: last } : source;
    });
    const playable = { ...typed, sources: good };
    if (isSameLingo(playable, this.compiled?.lingo)) return;
    this.compiled = isSameLingo(playable, typed) ? attempt : new CompiledLingo(playable, folder);
  }

  #filesFor(data: MovieData, { media, folder }: Makings): Pick<Movie, "scripts" | "pictures" | "sounds"> {
    const { original } = this;
    const scripts = new Map<string, ScriptClass>([...original.scripts, ...this.compiled.classes]);
    if (data === original.data) return { ...original, scripts };
    for (const { file } of scriptsOfMovie(data)) {
      if (!scripts.has(file) || !folder.files.has(this.folder + file)) this.lacksFiles = true;
      if (!scripts.has(file)) scripts.set(file, class extends Behavior {});
    }
    const built = new Set(allMembers(original.data).map(mediaFileOf));
    let { pictures, sounds } = original;
    for (const file of new Set(allMembers(data).map(mediaFileOf))) {
      if (file === undefined || built.has(file)) continue;
      const { raster, address } = media.get(this.folder + plainPath(file)) ?? {};
      if (raster) pictures = new Map(pictures).set(file, raster);
      else if (address) sounds = new Map(sounds).set(file, address);
      else this.lacksFiles = true;
    }
    return { scripts, pictures, sounds };
  }
}
