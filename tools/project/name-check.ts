/** What the type checker cannot follow in a movie's TypeScript: names in strings and in the score, and events never sent. */
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type TypeScript from "typescript";
import type { FilePlace, MissingName, Problem } from "../../compiler/index.ts";
import { scriptsOfMovie } from "../../compiler/movie.ts";
import { Program } from "../../compiler/resolve/program.ts";
import { wordsIn } from "../../compiler/resolve/shown-locals.ts";
import { functions, isDirectorTerm, isXtraHandler, membersNamed } from "../../compiler/vocabulary/index.ts";
import { rulesOf } from "../../runtime/movie/rules.ts";
import { nearestName } from "../../runtime/values/index.ts";
import { isLingoFile, lingoOf } from "../lingo/sources.ts";
import { everyMovie } from "../node/every-movie.ts";
import { movieFileIn } from "../node/find-file.ts";
import { type MovieFolder, readMovieFolder } from "../node/movie-folder.ts";
import { readText } from "../node/read-file.ts";
import { type NameInString, namesInStrings, namesOfScript, type ScriptNames } from "./string-names.ts";

interface Script extends ScriptNames {
  readonly movie: MovieFolder;
  readonly title: string;
  readonly isLingo: boolean;
  readonly isBehavior: boolean;
  /** The names that the score gives values to. */
  readonly parameters: readonly string[];
}

/** A class has these in other forms: a constructor, `extends` and a comment. */
const notPorted = /^(new|ancestor|getbehavior(description|tooltip))$/;
const laterEvents = ["beginsprite", "endsprite", "prepareframe", "preparemovie"];

/** The copy of a project's movie that its replay test expects, if it has one. */
export async function baselineIn({ root }: MovieFolder): Promise<MovieFolder | undefined> {
  const copy = ["accepted", "original"].map((name) => join(root, name)).find((path) => existsSync(movieFileIn(path)));
  return copy === undefined ? undefined : readMovieFolder(copy);
}

export class NameCheck {
  readonly errors: Problem[] = [];
  readonly missing: MissingName[] = [];
  readonly #scripts: Script[];
  /** For each script, the names that it had in the project's copy and has no longer. */
  readonly #lost = new Map<Script, { handlers: Set<string>; properties: Set<string> }>();

  constructor(
    private readonly ts: typeof TypeScript,
    private readonly program: TypeScript.Program,
    folder: MovieFolder,
    private readonly baseline: MovieFolder | undefined,
  ) {
    this.#scripts = this.#scriptsOf(folder);
    const earlier = baseline ? this.#scriptsOf(baseline) : [];
    for (const [index, script] of this.#scripts.entries()) {
      const namesakes = earlier.filter(({ title }) => title === script.title);
      const before =
        earlier[index]?.title === script.title ? earlier[index] : namesakes.length === 1 ? namesakes[0] : undefined;
      const lost = (keys: Iterable<string>, kept: { has(key: string): boolean }): Set<string> =>
        new Set([...keys].filter((key) => !kept.has(key) && !notPorted.test(key)));
      this.#lost.set(script, {
        handlers: lost(before?.handlers.keys() ?? [], script.handlers),
        properties: lost(before?.properties ?? [], script.properties),
      });
    }
  }

  #scriptsOf(folder: MovieFolder): Script[] {
    const checker = this.program.getTypeChecker();
    return everyMovie(folder).flatMap((movie) => {
      const { sources, options } = lingoOf(movie);
      const inLingo = new Map(new Program(sources, options).files().map(({ script }) => [script.source.file, script]));
      return scriptsOfMovie(movie.data).map(({ file, name = "", kind, parameters = [] }): Script => {
        const [lingo, module] = [inLingo.get(file), this.program.getSourceFile(movie.scripts.get(file) ?? file)];
        const names = module
          ? namesOfScript(this.ts, checker, module)
          : {
              handlers: new Map([...(lingo?.handlers.keys() ?? [])].map((key) => [key, undefined])),
              properties: new Set(lingo?.properties.keys()),
            };
        const given = [...new Set(parameters.flatMap((each) => Object.keys(each)))];
        return {
          ...names,
          movie,
          title: name,
          isLingo: isLingoFile(file),
          isBehavior: kind === "behavior",
          parameters: given,
        };
      });
    });
  }

  run(files: readonly TypeScript.SourceFile[]): this {
    for (const file of files.filter(({ fileName }) => !/^spellings(-\d+)?\.ts$/.test(basename(fileName))))
      for (const found of namesInStrings(this.ts, file)) this.#string({ ...found, file: resolve(found.file) });
    for (const script of this.#scripts.filter(({ isLingo }) => !isLingo)) {
      this.#parameters(script);
      this.#events(script);
    }
    return this;
  }

  #leftBehind(place: FilePlace, name: string, sort: "handler" | "property", { title }: Script): void {
    const copy = `${basename(this.baseline?.root ?? "")}/`;
    const message = `"${name}" is a ${sort} of "${title}" in ${copy}, but is no longer. Rename it here too, or run: npm run accept`;
    this.errors.push({ file: place.file, line: place.line, column: place.column, message });
  }

  #miss(
    kind: MissingName["kind"],
    name: string,
    { file, line, column }: FilePlace,
    known: Iterable<string> = [],
  ): void {
    this.missing.push({
      kind,
      name,
      count: 1,
      places: [{ file, line, column }],
      nearest: nearestName(name, [...known]),
    });
  }

  #string(found: NameInString): void {
    const { name, role } = found;
    for (const key of role === "code" ? wordsIn(name) : [name.toLowerCase()]) {
      for (const [script, lost] of this.#lost) {
        const sort =
          lost.handlers.has(key) && role !== "property"
            ? "handler"
            : lost.properties.has(key) && role !== "handler"
              ? "property"
              : undefined;
        // A string that is only spelt like the name is suspect unless another script still has that.
        const isStillUsed =
          (role === "word" || role === "described") &&
          this.#scripts.some((each) => each.handlers.has(key) || each.properties.has(key));
        const isOwn =
          role === "described" &&
          [...script.handlers.values()].some((place) => place && resolve(place.file) === found.file);
        if (sort && (!isStillUsed || isOwn))
          return void this.#leftBehind(found, role === "code" ? key : name, sort, script);
      }
    }
    const key = name.toLowerCase();
    const isOfRuntime = functions.has(key) || membersNamed(key).length > 0 || isDirectorTerm(key) || isXtraHandler(key);
    if (
      role === "handler" &&
      !isOfRuntime &&
      !/^m[A-Z]/.test(name) &&
      !this.#scripts.some(({ handlers }) => handlers.has(key))
    )
      this.#miss(
        "handler",
        name,
        found,
        this.#scripts.flatMap(({ handlers }) => [...handlers.keys()]),
      );
    if (role === "property" && !isOfRuntime && !this.#scripts.some(({ properties }) => properties.has(key)))
      this.#miss(
        "property",
        name,
        found,
        this.#scripts.flatMap(({ properties }) => [...properties]),
      );
  }

  #parameters(script: Script): void {
    for (const name of script.parameters.filter((each) => !script.properties.has(each.toLowerCase()))) {
      const place = placeInScore(script.movie, name);
      if (this.#lost.get(script)?.properties.has(name.toLowerCase())) this.#leftBehind(place, name, "property", script);
      else this.#miss("parameter", name, place, script.properties);
    }
  }

  #events({ movie, handlers, hasSpriteEvents, isBehavior }: Script): void {
    const { sendsSpriteEvents, sendsStepMovie } = rulesOf(movie.data);
    const isAskedFor = (key: string): boolean => hasSpriteEvents === true && isBehavior && key !== "preparemovie";
    const unsent = [
      ...(sendsSpriteEvents ? [] : laterEvents.filter((key) => !isAskedFor(key))),
      ...(sendsStepMovie ? [] : ["stepmovie"]),
    ];
    for (const key of unsent) {
      const place = handlers.get(key);
      if (place)
        this.#miss(
          "event",
          key.replace(/sprite|frame|movie/, (word) => word[0]?.toUpperCase() + word.slice(1)),
          { ...place, file: resolve(place.file) },
        );
    }
  }
}

/** Where a parameter's name is first written. */
function placeInScore({ root, parts = [] }: MovieFolder, name: string): FilePlace {
  const files = [movieFileIn(root), ...parts];
  for (const file of files) {
    const lines = readText(file).split(/\r\n?|\n/);
    const index = lines.findIndex((line) => line.includes(`${JSON.stringify(name)}:`));
    if (index >= 0)
      return { file, line: index + 1, column: (lines[index] as string).indexOf(JSON.stringify(name)) + 1 };
  }
  return { file: files[0] as string, line: 1, column: 1 };
}
