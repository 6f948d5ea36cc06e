import { isAbsolute, join, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { type OutputChunk, rolldown } from "rolldown";
import { lingoHooks } from "../../compiler/evaluate.ts";
import * as exitframe from "../../runtime/index.ts";
import type { SourcePlace } from "../../runtime/movie/movie.ts";
import type { MovieSource } from "../../runtime/movie/source.ts";
import { watchMemory } from "../../runtime/values/index.ts";
import { LingoModules } from "../lingo/modules.ts";
import { pathOfId, resolveAwkward } from "../vite/awkward-paths.ts";
import { asInputError } from "./build-error.ts";
import { displayPath, InputError } from "./input-error.ts";
import type { MovieFolder } from "./movie-folder.ts";
import { isMemoryFilling } from "./process-memory.ts";
import { readText } from "./read-file.ts";

type LoadedScripts = Pick<MovieSource, "scripts" | "lingo" | "locate">;

const ENTRY = "\0scripts";
const BUNDLE_NAME = "movie-scripts";

/** Bundles a movie's scripts and runs them against this very runtime, so a movie needs no `node_modules` of its own. */
export async function loadScripts(folder: MovieFolder): Promise<LoadedScripts> {
  watchMemory(isMemoryFilling);
  const { code, map } = await bundle(folder);
  const locate = locator(
    new TraceMap(map?.toString() ?? { version: 3, names: [], sources: [], mappings: "" }),
    folder.root,
  );
  const exports = {} as LoadedScripts;
  const require = (name: string): unknown => {
    if (name === "exitframe") return { ...exitframe };
    throw new Error(`A script imports "${name}", which is not installed.`);
  };
  try {
    compileFunction(code, ["exports", "require"], { filename: BUNDLE_NAME })(exports, require);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const [place] = locate(error);
    throw new InputError(place?.file ?? folder.root, error.message, place?.line, place?.column);
  }
  return { ...exports, locate, lingo: lingoHooks };
}

async function bundle(folder: MovieFolder): Promise<OutputChunk> {
  const lingo = new LingoModules("node");
  const entry = lingo.scriptsModule(folder);
  const build = await rolldown({
    input: ENTRY,
    cwd: folder.root,
    external: "exitframe",
    logLevel: "silent",
    tsconfig: false,
    plugins: [
      {
        name: "exitframe:scripts",
        resolveId: (id, importer) => (id === ENTRY || lingo.has(id) ? id : resolveAwkward(id, importer)),
        load: (id) =>
          id === ENTRY
            ? entry
            : (lingo.load(id) ?? (/\.[jt]s$/.test(id) && isAbsolute(id) ? readText(pathOfId(id)) : undefined)),
      },
    ],
  });
  try {
    const { output } = await build.generate({
      format: "cjs",
      dir: folder.root,
      sourcemap: "hidden",
      codeSplitting: false,
      strict: true,
    });
    return output[0];
  } catch (error) {
    throw asInputError(error, join(folder.root, "movie.json"));
  } finally {
    await build.close();
  }
}

/** Reads the bundle's frames out of a stack, and maps them back to the scripts. */
function locator(map: TraceMap, root: string): (error: Error) => SourcePlace[] {
  const frame = new RegExp(`at (?:(.+) \\()?${BUNDLE_NAME}:(\\d+):(\\d+)`, "g");
  return (error) =>
    [...(error.stack ?? "").matchAll(frame)].flatMap(([, name, line, column]) => {
      const place = originalPositionFor(map, { line: Number(line), column: Number(column) - 1 });
      if (place.source === null) return [];
      const file = displayPath(pathOfId(resolve(root, place.source)));
      return [{ file, line: place.line, column: place.column + 1, handler: name?.split(".").at(-1) }];
    });
}
