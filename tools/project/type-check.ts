/** What TypeScript finds wrong with a movie's scripts. */

import { existsSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import type { Problem, Report } from "../../compiler/index.ts";
import { everyMovie } from "../node/every-movie.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { packageRoot } from "../node/package-root.ts";
import { showProgress } from "../node/progress.ts";
import { baselineIn, NameCheck } from "./name-check.ts";

/** Those of a new project, and of a movie that has no `tsconfig.json`. */
export const compilerOptions = {
  target: "ES2023",
  lib: ["ES2023", "DOM"],
  module: "preserve",
  moduleResolution: "bundler",
  strict: true,
  verbatimModuleSyntax: true,
  allowImportingTsExtensions: true,
  resolveJsonModule: true,
  skipLibCheck: true,
  noEmit: true,
  types: [],
};

export async function typeCheck(folder: MovieFolder): Promise<Report> {
  const paths = everyMovie(folder).flatMap((movie) => [...movie.scripts.values()]);
  const scripts = [...new Set(paths)].filter((path) => /\.ts$/i.test(path));
  const own = scripts.filter((path) => path.startsWith(folder.root + sep));
  const { errors, missing = [] } = own.length > 0 ? await faultsIn(folder, scripts) : { errors: [] };
  return { scripts: scripts.length, errors, unsupported: [], remembered: [], missing };
}

async function faultsIn(
  folder: MovieFolder,
  all: readonly string[],
): Promise<Pick<Report, "errors"> & Partial<Report>> {
  const { root } = folder;
  showProgress("Checking TypeScript");
  const { default: ts } = await import("typescript");
  const configFile = join(root, "tsconfig.json");
  const read = existsSync(configFile)
    ? ts.readConfigFile(configFile, ts.sys.readFile)
    : { config: { compilerOptions } };
  if (read.error)
    return {
      errors: [
        { file: configFile, line: 1, column: 1, message: ts.flattenDiagnosticMessageText(read.error.messageText, " ") },
      ],
    };
  const { options } = ts.parseJsonConfigFileContent(read.config, ts.sys, root);
  // A movie runs against this very runtime, whatever it has installed.
  const runtime = join(packageRoot, import.meta.url.endsWith(".ts") ? "runtime/index.ts" : "dist/runtime/index.d.ts");
  const baseline = await baselineIn(folder);
  const earlier = (baseline ? everyMovie(baseline) : []).flatMap(({ scripts }) =>
    [...scripts.values()].filter((path) => /\.ts$/i.test(path)),
  );
  const program = ts.createProgram([...all, ...earlier], {
    ...options,
    noEmit: true,
    paths: { ...options.paths, exitframe: [runtime] },
  });
  const isOwn = (path: string): boolean =>
    path.startsWith(root + sep) &&
    !path.slice(root.length).includes(`${sep}node_modules${sep}`) &&
    !(baseline && path.startsWith(baseline.root + sep));
  const files = program.getSourceFiles().filter(({ fileName }) => isOwn(resolve(fileName)));
  const names = new NameCheck(ts, program, folder, baseline).run(files);
  const errors = files.flatMap((file): Problem[] =>
    [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ start = 0, messageText }) => {
        const { line, character } = file.getLineAndCharacterOfPosition(start);
        const message = ts.flattenDiagnosticMessageText(messageText, "\n").split("\n", 1).join("");
        return { file: resolve(file.fileName), line: line + 1, column: character + 1, message };
      },
    ),
  );
  return { errors: [...errors, ...names.errors], missing: names.missing };
}
