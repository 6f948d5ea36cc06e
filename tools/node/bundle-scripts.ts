import { isAbsolute, join } from "node:path";
import { type OutputChunk, rolldown } from "rolldown";
import { scriptsModuleOf } from "../lingo/modules.ts";
import { pathOfId, resolveAwkward } from "../vite/awkward-paths.ts";
import { asInputError } from "./build-error.ts";
import { readText } from "./read-file.ts";

const ENTRY = "\0scripts";

/** A movie's TypeScript and all that it imports but exitframe, as CommonJS that exports `scripts`. */
export async function bundleScripts(
  root: string,
  paths: readonly [file: string, path: string][],
): Promise<OutputChunk> {
  const build = await rolldown({
    input: ENTRY,
    cwd: root,
    external: "exitframe",
    logLevel: "silent",
    tsconfig: false,
    plugins: [
      {
        name: "exitframe:scripts",
        resolveId: (id, importer) => (id === ENTRY ? id : resolveAwkward(id, importer)),
        load(id) {
          if (id === ENTRY) return scriptsModuleOf(paths);
          return /\.[jt]s$/.test(id) && isAbsolute(id) ? readText(pathOfId(id)) : undefined;
        },
      },
    ],
  });
  try {
    const { output } = await build.generate({
      format: "cjs",
      dir: root,
      sourcemap: "hidden",
      codeSplitting: false,
      strict: true,
    });
    return output[0];
  } catch (error) {
    throw asInputError(error, join(root, "movie.json"));
  } finally {
    await build.close();
  }
}
