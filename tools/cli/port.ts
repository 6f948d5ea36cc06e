import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve } from "node:path";
import { applyEdits, modify, parse } from "jsonc-parser";
import { isDirectorPath } from "../../importer/disk-sniff.ts";
import { mergeParams, type Params } from "../../importer/params.ts";
import type { LearnOptions } from "../lingo/learn.ts";
import { isLooseFolder, portMovie } from "../lingo/port-movie.ts";
import { located, plural, portingReport, syntaxErrors } from "../lingo/print-report.ts";
import { isLingoFile, readLingo } from "../lingo/sources.ts";
import { besideImport, printBeside, warnOfLosses } from "../node/beside.ts";
import { spelledAsOnDisk } from "../node/find-file.ts";
import { displayPath, InputError, isImported } from "../node/input-error.ts";
import { splitMovies } from "../node/movie-parts.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { namesInOutput } from "../node/output.ts";
import { withProgress } from "../node/progress.ts";
import { readText } from "../node/read-file.ts";
import { keepUsed } from "../node/strays.ts";
import { withAskedFiles } from "../node/trial.ts";
import { writeFolder } from "../node/write-folder.ts";
import { overwrite, withManifest } from "../project/overwrite.ts";
import { projectFiles } from "../project/project-files.ts";
import { printable } from "./failure.ts";

interface PortOptions extends OpenOptions, LearnOptions {
  readonly out: string;
  readonly force?: boolean;
}

export async function port(path: string, given: PortOptions): Promise<void> {
  const movie = spelledAsOnDisk(path);
  const { out } = given;
  const isOccupied = namesInOutput(out).length > 0;
  if (isOccupied && !given.force)
    throw new InputError(out, "This folder is not empty. Choose another, or add --force.");
  if (isOccupied && existsSync(movie) && [movie, join(out, "movie.json")].every(existsSync)) {
    const source = statSync(movie).isDirectory() ? movie : dirname(movie);
    if (realpathSync(source) === realpathSync(out))
      throw new InputError(out, "A port cannot replace the movie that it comes from.");
  }
  const isLoose = isLooseFolder(movie) || isLingoFile(movie);
  const options = isLoose ? given : await withAskedFiles(movie, given);
  const { files, original, declarations, ...ported } = await withProgress(() => portMovie(movie, options));
  warnOfLosses(movie);
  const beside = isLoose
    ? undefined
    : (besideImport(movie) ?? keepUsed(await openMovie(movie, options), [files, original]));
  for (const each of options.params ? [files, original] : [])
    each.set("movie.json", withParams(String(each.get("movie.json")), options.params ?? {}));
  if ([...files.keys()].some((file) => file.toLowerCase().startsWith("original/")))
    throw new InputError(
      join(movie, "original"),
      "A port keeps the movie's Lingo in a folder of this name. Rename this one.",
    );
  for (const [file, content] of original) files.set(`original/${file}`, content);
  for (const [index, file] of (options.learn ?? []).entries()) {
    const stem = basename(file, extname(file));
    files.set(`recordings/${files.has(`recordings/${stem}.txt`) ? `${stem}-${index + 1}` : stem}.txt`, readText(file));
  }
  splitMovies(files);
  for (const [file, content] of projectFiles(out, true))
    if (!files.has(file) && !existsSync(join(out, file))) files.set(file, content);
  // A Director file's scripts are nowhere on disk but in the port's copy.
  const report = located(ported.report, (file) =>
    isImported(file) ? join(out, "original", relative(resolve(movie), resolve(displayPath(file)))) : file,
  );
  if (isOccupied) {
    const { edited, folder } = overwrite(withManifest(files), out);
    const heading = `These were changed since they were ported, or never were. Your copies are in ${displayPath(folder)}:`;
    if (edited.length > 0) console.log(printable([heading, ...edited].join("\n  ")));
  } else {
    writeFolder(withManifest(files), out);
  }

  const errors = syntaxErrors(report.errors, (file) =>
    readLingo(file, isDirectorPath(movie) ? undefined : options.encoding),
  );
  if (errors.length > 0) {
    console.error(printable(errors.join("\n")));
    process.exitCode = 1;
  }
  const share = Math.round((100 * declarations.typed) / Math.max(1, declarations.total));
  const isMarked = errors.length > 0 || report.unsupported.length > 0;
  const lines = [
    ...portingReport(report),
    `Ported ${plural(report.scripts, "script")} into ${displayPath(out)}.`,
    ...(declarations.total > 0
      ? [`${share}% of ${plural(declarations.total, "declaration")} have a type narrower than Value.`]
      : []),
    ...(ported.assumed > 0
      ? [`It assumes ${plural(ported.assumed, "type")}, and checks each as it plays: search it for "expected".`]
      : []),
    ...(isMarked ? ['Search the port for "NOT PORTED" to find what needs your hand.'] : []),
    `Next, in ${displayPath(out)}: npm install, then npm start or npm test.`,
  ];
  if (beside) printBeside(beside);
  console.log(printable(lines.join("\n")));
}

/** The rest of the file stays as its author laid it out. */
function withParams(json: string, given: Readonly<Params>): string {
  const params = mergeParams(parse(json).params, given);
  return applyEdits(json, modify(json, ["params"], params, { formattingOptions: { insertSpaces: true, tabSize: 2 } }));
}
