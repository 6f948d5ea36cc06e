import { resolve, sep } from "node:path";
import { compileFunction } from "node:vm";
import { originalPositionFor, type SourceMapInput, TraceMap } from "@jridgewell/trace-mapping";
import { lingoHooks } from "../../compiler/evaluate.ts";
import { sourceMapOf } from "../../compiler/source-map.ts";
import * as exitframe from "../../runtime/index.ts";
import * as support from "../../runtime/lingo/compiled.ts";
import type { SourcePlace } from "../../runtime/movie/movie.ts";
import type { MovieSource, ScriptModule } from "../../runtime/movie/source.ts";
import { watchMemory } from "../../runtime/values/index.ts";
import { type CompiledFile, compileMovie } from "../lingo/compile-movie.ts";
import { pathOfId } from "../vite/awkward-paths.ts";
import { displayPath, InputError } from "./input-error.ts";
import type { MovieFolder } from "./movie-folder.ts";
import { isMemoryFilling } from "./process-memory.ts";

type LoadedScripts = Pick<MovieSource, "scripts" | "lingo" | "locate">;

/** Gives the array in which a script is to count the runs of its lines. */
export type CounterSource = (script: CompiledFile) => Uint32Array;

const FRAME = /at (?:(.+) \()?(movie-code\/\S+):(\d+):(\d+)/g;

/** Runs a movie's scripts against this very runtime, so a movie needs no `node_modules` of its own. */
export async function loadScripts(folder: MovieFolder, counterFor?: CounterSource): Promise<LoadedScripts> {
  watchMemory(isMemoryFilling);
  const code = new MovieCode(folder.root);
  const scripts = new Map<string, ScriptModule>();
  for (const script of compileMovie(folder, "node", counterFor !== undefined)) {
    const { file, path, text, compiled } = script;
    const map = (): string => JSON.stringify(sourceMapOf(compiled, path, text));
    scripts.set(file, {
      default: code.run(path, compiled.code, map, {
        $runtime: exitframe,
        $compiled: support,
        $runs: counterFor?.(script),
      }),
    });
  }
  const isOwn = (path: string): boolean =>
    path.startsWith(folder.root + sep) && !path.slice(folder.root.length).includes("node_modules");
  for (const [file, path] of folder.scripts)
    if (folder.importScript && !scripts.has(file) && isOwn(path)) scripts.set(file, await folder.importScript(path));
  const others = [...folder.scripts].filter(([file]) => !scripts.has(file));
  const exports = { scripts: {} };
  if (others.length > 0) {
    // A movie that is all Lingo does not wait for the bundler to load.
    const bundle = await (await import("./bundle-scripts.ts")).bundleScripts(folder.root, others);
    const noMap = { version: 3 as const, names: [], sources: [], mappings: "" };
    code.run(folder.root, bundle.code, () => bundle.map?.toString() ?? noMap, { exports, require: importFromScript });
  }
  const locate = (error: Error): SourcePlace[] => [
    ...(folder.importScript ? importedPlaces(error, isOwn) : []),
    ...code.locate(error),
  ];
  return { scripts: { ...Object.fromEntries(scripts), ...exports.scripts }, locate, lingo: lingoHooks };
}

/** A test runner has already mapped the lines of what it imported. */
function importedPlaces(error: Error, isOwn: (path: string) => boolean): SourcePlace[] {
  return [...(error.stack ?? "").matchAll(/at (?:(\S+) \()?(.+\.ts):(\d+):(\d+)/g)].flatMap(
    ([, name, path = "", line, column]) =>
      isOwn(resolve(path))
        ? {
            file: displayPath(resolve(path)),
            line: Number(line),
            column: Number(column),
            handler: name?.split(".").at(-1),
          }
        : [],
  );
}

function importFromScript(name: string): unknown {
  if (name === "exitframe") return { ...exitframe };
  throw new Error(`A script imports "${name}", which is not installed.`);
}

/** The JavaScript that a movie's scripts became, and the way back from it to them. */
class MovieCode {
  /** By the name that a stack gives. A map is made when an error first needs it. */
  readonly #maps = new Map<string, TraceMap | (() => SourceMapInput)>();

  constructor(private readonly root: string) {}

  /** Runs `code` as the body of a strict function that is `given` those variables. */
  run(path: string, code: string, map: () => SourceMapInput, given: Record<string, unknown>): unknown {
    const filename = `movie-code/${encodeURIComponent(path)}`;
    this.#maps.set(filename, map);
    try {
      const body = compileFunction(`"use strict";\n${code}`, Object.keys(given), { filename, lineOffset: -1 });
      return body(...Object.values(given));
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      const [place] = this.locate(error);
      throw new InputError(place?.file ?? path, error.message, place?.line, place?.column);
    }
  }

  readonly locate = (error: Error): SourcePlace[] =>
    [...(error.stack ?? "").matchAll(FRAME)].flatMap(([, name, filename = "", line, column]) => {
      const map = this.#mapOf(filename);
      const place = map && originalPositionFor(map, { line: Number(line), column: Number(column) - 1 });
      if (!place || place.source === null) return [];
      const file = displayPath(pathOfId(resolve(this.root, place.source)));
      return [{ file, line: place.line, column: place.column + 1, handler: name?.split(".").at(-1) }];
    });

  #mapOf(filename: string): TraceMap | undefined {
    const known = this.#maps.get(filename);
    if (typeof known !== "function") return known;
    const map = new TraceMap(known());
    this.#maps.set(filename, map);
    return map;
  }
}
