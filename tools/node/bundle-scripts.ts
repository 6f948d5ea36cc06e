import { isAbsolute, join } from "node:path";
import { type OutputChunk, rolldown } from "rolldown";
import { pathOfId, resolveAwkward } from "../vite/awkward-paths.ts";
import { asInputError } from "./build-error.ts";
import { readText } from "./read-file.ts";

const ENTRY = "\0scripts";

interface BundleOptions {
  readonly format?: "cjs" | "es";
  /** The code of a module that is in no file. */
  readonly compiled?: (id: string) => string | undefined;
}

/** A movie's scripts and all that they import but exitframe, as one module that exports `scripts`. */
export async function bundleScripts(
  root: string,
  paths: readonly [file: string, path: string][],
  { format = "cjs", compiled }: BundleOptions = {},
): Promise<OutputChunk> {
  const build = await rolldown({
    input: ENTRY,
    cwd: root,
    external: ["exitframe", "exitframe/unstable"],
    logLevel: "silent",
    tsconfig: false,
    plugins: [
      {
        name: "exitframe:scripts",
        resolveId: (id, importer) => (id === ENTRY || compiled?.(id) ? id : resolveAwkward(id, importer)),
        load(id) {
          if (id === ENTRY) return scriptsModuleOf(paths);
          return compiled?.(id) ?? (/\.[jt]s$/.test(id) && isAbsolute(id) ? readText(pathOfId(id)) : undefined);
        },
      },
    ],
  });
  try {
    const { output } = await build.generate({
      format,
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

/** A module that exports `scripts`, given the id of each file's own module. */
export function scriptsModuleOf(ids: Iterable<readonly [file: string, id: string]>): string {
  const files = [...ids];
  return [
    ...files.map(([, id], index) => `import * as script${index} from ${JSON.stringify(id)};`),
    `export const scripts = { ${files.map(([file], index) => `${JSON.stringify(file)}: script${index}`).join(", ")} };`,
  ].join("\n");
}
