/** A movie's port, as the files of a folder. */

import { existsSync, statSync } from "node:fs";
import { basename, join, posix, relative } from "node:path";
import {
  type LingoSource,
  type Port,
  type PortedFile,
  type PortOptions,
  portScripts,
  type Report,
} from "../../compiler/index.ts";
import { relinked } from "../../compiler/movie.ts";
import { portedName } from "../../compiler/resolve/names.ts";
import { handlersKeptAtHome } from "../../compiler/resolve/neighbours.ts";
import { Program } from "../../compiler/resolve/program.ts";
import type { Recording } from "../../runtime/player/input/recording.ts";
import { copyOfFile } from "../node/data-files.ts";
import { everyMovie } from "../node/every-movie.ts";
import { movieFileIn, withOwnName } from "../node/find-file.ts";
import { InputError } from "../node/input-error.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { showProgress } from "../node/progress.ts";
import { readBytes, readText } from "../node/read-file.ts";
import { readRecording } from "../node/recording-file.ts";
import { baselineMark, baselineOf } from "../project/baseline.ts";
import type { Sample } from "../project/test-files.ts";
import { flashStatements } from "./flash-lingo.ts";
import { located, merged } from "./print-report.ts";
import type { ProofOptions } from "./proof.ts";
import { filesUnder, isLingoFile, lingoOf, looseLingo, readLingo } from "./sources.ts";

export interface PortedMovie {
  readonly files: Map<string, string | Uint8Array>;
  /** The movie that it comes from, as a folder. */
  readonly original: Map<string, string | Uint8Array>;
  readonly report: Report;
  readonly declarations: Port["declarations"];
  readonly assumed: number;
  readonly openings: Port["openings"];
  readonly typesLost: number;
  readonly sample: Sample | undefined;
}

export interface PortMovieOptions extends OpenOptions, Pick<ProofOptions, "learn">, Pick<PortOptions, "onlyData"> {
  /** More inputs to learn from. */
  readonly explored?: readonly Recording[];
}

type Assumptions = Pick<PortOptions, "learned" | "onlyData">;

export function isLooseFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true && !existsSync(movieFileIn(path));
}

export async function portMovie(path: string, options: PortMovieOptions = {}): Promise<PortedMovie> {
  if (isLooseFolder(path)) return portLoose(looseLingo(path, options.encoding), (file) => join(path, file), options);
  const folder = await openMovie(path, options);
  if (!isLingoFile(path))
    return {
      ...portFolder(folder, everyText(folder), {
        learned: await learnedIn(folder, options),
        onlyData: options.onlyData,
      }),
      original: baselineOf(folder),
    };
  return portLoose(
    [{ file: basename(path), text: readLingo(path, options.encoding), kind: "movieScript" }],
    () => path,
    options,
  );
}

async function learnedIn(
  folder: MovieFolder,
  { learn = [], explored = [], params }: PortMovieOptions,
): Promise<Assumptions["learned"]> {
  const recordings = [...learn.map(readRecording), ...explored];
  return recordings.length > 0 ? (await import("./learn.ts")).learnTypes(folder, recordings, params) : undefined;
}

/** The first script that hears the movie start or, if none does, the first of all. */
function sampleOf(files: readonly PortedFile[]): Sample | undefined {
  const samples = files.flatMap(({ file, text, member }) => {
    const name = /^export class (\S+)/m.exec(text)?.[1];
    const [, isStatic, handler] =
      (member?.type === "movieScript" && /^ {2}(static )?\*?(startMovie)\(/im.exec(text)) || [];
    return name ? { file, name, handler: handler ? { name: handler, isStatic: Boolean(isStatic) } : undefined } : [];
  });
  return samples.find(({ handler }) => handler) ?? samples[0];
}

/** Scripts with no movie get an empty one, so that their port can be run. */
function portLoose(sources: LingoSource[], pathOf: (file: string) => string, { onlyData }: Assumptions): PortedMovie {
  const { files, report, declarations, assumed, openings, typesLost } = portScripts(sources, {
    renamesFiles: true,
    onlyData,
    onProgress: showProgress,
  });
  const movie = (pick: (file: PortedFile) => string | undefined): [string, string] => {
    const cast = files.flatMap((each) => (each.member ? [{ ...each.member, file: pick(each) }] : []));
    const data = { format: 1, stage: { width: 640, height: 480 }, cast, score: [] };
    return ["movie.json", `${JSON.stringify(data, undefined, 2)}\n`];
  };
  const texts = (all: readonly { file: string; text: string }[]): [string, string][] =>
    all.map(({ file, text }) => [file, text]);
  return {
    files: new Map([...texts(files), movie(({ file }) => file)]),
    original: new Map([...texts(sources), movie(({ source }) => source), baselineMark]),
    report: located(report, pathOf),
    declarations,
    assumed,
    typesLost,
    sample: sampleOf(files),
    openings: openings.map((each) => ({ ...each, file: pathOf(each.file) })),
  };
}

/** The package has each of its Lingo libraries in TypeScript too, under the name without `-lingo`. */
const lingoLibrary = /^exitframe:[a-z-]+-lingo(?=\/|$)/;

function everyText(folder: MovieFolder): Map<MovieFolder, string[]> {
  const textsOf = ({ scripts, encoding }: MovieFolder): string[] =>
    [...scripts.values()].map((path) => readLingo(path, isLingoFile(path) ? encoding : undefined));
  return new Map(everyMovie(folder).map((movie) => [movie, textsOf(movie)]));
}

const keptAtHome = new WeakMap<MovieFolder, ReadonlySet<string>>();

/** The handlers that other movies mention only to call their own. */
function uncalledBy(others: [MovieFolder, string[]][], typeScript: readonly string[]): Set<string> {
  const wordsIn = (texts: readonly string[]): string[] => texts.join("\n").toLowerCase().match(/\w+/g) ?? [];
  const uncalled = new Set<string>();
  const called = new Set(wordsIn(typeScript));
  for (const [other, texts] of others) {
    const { sources, options } = lingoOf(other);
    const kept = keptAtHome.get(other) ?? handlersKeptAtHome(new Program(sources, options));
    keptAtHome.set(other, kept);
    for (const word of wordsIn(texts)) (kept.has(word) ? uncalled : called).add(word);
  }
  return new Set([...uncalled].filter((word) => !called.has(word)));
}

function portFolder(
  folder: MovieFolder,
  texts: Map<MovieFolder, string[]>,
  assumptions: Assumptions,
): Omit<PortedMovie, "original"> {
  const { root, data } = folder;
  const { sources, options } = lingoOf(folder);
  // Movies that go to one another share their globals.
  const neighbours = [...texts].flatMap(([other, each]) => (other === folder ? [] : each));
  const plain = sources.map((source) => ({
    ...source,
    file: inFolder(source.file),
    isLibrary: lingoLibrary.test(source.file),
  }));
  const port = portScripts(plain, {
    ...options,
    typeScript: [...options.typeScript, ...neighbours],
    uncalled: uncalledBy(
      [...texts].filter(([other]) => other !== folder),
      options.typeScript,
    ),
    reservedFiles: filesUnder(root),
    renamesFiles: true,
    flashStatements: flashStatements(folder),
    ...assumptions,
    onProgress: showProgress,
  });
  const renames = new Map(port.files.map(({ source, file }) => [source, file]));
  const relink = (file: string, home: string): string =>
    relinked(readText(join(root, file)), (script) => {
      const renamed = renames.get(inFolder(posix.join(home, script)));
      return renamed === undefined ? portedName(script) : posix.relative(home, renamed);
    });
  const files = new Map<string, string | Uint8Array>();
  const nested = Object.values(data.movies ?? {}).map((path) => `${inFolder(path)}/`);
  for (const file of filesUnder(root)) {
    // A lesson quotes the Lingo, which the port does not have.
    if (isLingoFile(file) || file === "lesson.md" || nested.some((prefix) => file.startsWith(prefix))) continue;
    if (folder.parts?.includes(join(root, file))) files.set(file, relink(file, "."));
    else if (/(^|\/)(movie|cast)\.json$/i.test(file)) files.set(withOwnName(file), relink(file, posix.dirname(file)));
    else files.set(file, copyOfFile(folder, file));
  }
  for (const [file, path] of folder.media)
    if (path.startsWith(root) && !files.has(inFolder(file))) files.set(inFolder(file), readBytes(path));
  for (const { file, text, source } of port.files) {
    if (files.has(file))
      throw new InputError(join(root, source ?? file), `Its port would replace ${file}. Rename one of them.`);
    files.set(file, text);
  }
  const openings = port.openings.map((each) => ({ ...each, file: join(root, each.file) }));
  const parts: Omit<Port, "files">[] = [
    { ...port, openings, report: located(port.report, (file) => join(root, file)) },
  ];
  for (const other of folder.movies?.values() ?? []) {
    const ported = portFolder(other, texts, assumptions);
    for (const [file, content] of ported.files) files.set(inFolder(join(relative(root, other.root), file)), content);
    parts.push(ported);
  }
  const sum = (key: "total" | "typed"): number => parts.reduce((all, { declarations }) => all + declarations[key], 0);
  return {
    files,
    report: merged(parts.map(({ report }) => report)),
    declarations: { total: sum("total"), typed: sum("typed") },
    assumed: parts.reduce((all, { assumed }) => all + assumed, 0),
    sample: sampleOf(port.files),
    typesLost: parts.reduce((all, { typesLost }) => all + typesLost, 0),
    openings: parts.flatMap((part) => part.openings),
  };
}

function inFolder(file: string): string {
  return posix.normalize(file.replaceAll("\\", "/"));
}
