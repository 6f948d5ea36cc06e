import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve } from "node:path";
import { applyEdits, modify, parse } from "jsonc-parser";
import { isDirectorPath } from "../../importer/disk-sniff.ts";
import { mergeParams, type Params } from "../../importer/params.ts";
import { formatRecording } from "../../runtime/player/input/recording.ts";
import { isLooseFolder, type PortedMovie, portMovie } from "../lingo/port-movie.ts";
import { located, plural, portingReport, syntaxErrors } from "../lingo/print-report.ts";
import { exploredInputs, isSafeToPlay, type ProofOptions, prove } from "../lingo/proof.ts";
import { isLingoFile, readLingo } from "../lingo/sources.ts";
import { besideImport, printBeside, warnOfLosses } from "../node/beside.ts";
import { spelledAsOnDisk } from "../node/find-file.ts";
import { displayPath, InputError, isImported } from "../node/input-error.ts";
import { splitMovies } from "../node/movie-parts.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { namesInOutput } from "../node/output.ts";
import { withProgress } from "../node/progress.ts";
import { readingOutput, readText } from "../node/read-file.ts";
import { heedSignals } from "../node/scratch.ts";
import { keepUsed } from "../node/strays.ts";
import { withAskedFiles } from "../node/trial.ts";
import { writeFolder } from "../node/write-folder.ts";
import { overwrite, withManifest } from "../project/overwrite.ts";
import { projectFiles } from "../project/project-files.ts";
import { isOfPage, startingPage } from "../site/own-page.ts";
import { printable } from "./failure.ts";

interface PortOptions extends OpenOptions, ProofOptions {
  readonly onlyData?: boolean;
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
  const folder = isLooseFolder(movie) ? undefined : await openMovie(movie, options);
  const isPlayed =
    folder !== undefined && (isSafeToPlay(folder) || options.explore === true || options.learn !== undefined);
  const explored = isPlayed ? await withProgress(() => exploredInputs(folder, options)) : [];
  const { files, original, declarations, ...ported } = await withProgress(() =>
    portMovie(movie, { ...options, explored: options.explore ? explored : [] }),
  );
  await heedSignals();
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
  const isUsed = (file: string): boolean => Boolean(folder?.media.has(file) || folder?.data.files?.includes(file));
  // The page is its owner's, wherever it came from.
  for (const file of [...original.keys()].filter((each) => isOfPage(each) && !isUsed(each))) {
    original.delete(file);
    if (existsSync(join(out, file))) files.delete(file);
  }
  for (const [file, content] of original) files.set(`original/${file}`, content);
  for (const [index, file] of (options.learn ?? []).entries()) {
    const stem = basename(file, extname(file));
    files.set(`recordings/${files.has(`recordings/${stem}.txt`) ? `${stem}-${index + 1}` : stem}.txt`, readText(file));
  }
  const recordings = [...files.keys()].filter((file) => file.startsWith("recordings/") && options.learn);
  for (const [index, recording] of explored.entries()) {
    recordings.push(`recordings/explored-${index + 1}.txt`);
    files.set(`recordings/explored-${index + 1}.txt`, formatRecording(recording));
  }
  splitMovies(files);
  const page = folder ? await startingPage(folder, folder.data.title ?? basename(resolve(out))) : [];
  for (const [file, content] of [...projectFiles(out, true, ported.sample), ...page])
    if (!files.has(file) && !existsSync(join(out, file))) files.set(file, content);
  // A Director file's scripts are nowhere on disk but in the port's copy.
  const onDisk = (file: string): string =>
    isImported(file) ? join(out, "original", relative(resolve(movie), resolve(displayPath(file)))) : file;
  const report = located(ported.report, onDisk);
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
  const isProved = recordings.length > 0 && (errors.length === 0 || folder?.data.directorVersion !== undefined);
  const inputs = recordings.map((file) => join(out, file));
  const proof = isProved ? await withProgress(() => readingOutput(() => prove(out, inputs))) : undefined;
  if (proof && !proof.isAlike) {
    console.error(printable(proof.report));
    process.exitCode = 1;
  }
  const share = Math.round((100 * declarations.typed) / Math.max(1, declarations.total));
  const isMarked = errors.length > 0 || report.unsupported.length > 0;
  const lines = [
    ...portingReport(report),
    ...openingsReport(ported, onDisk),
    `Ported ${plural(report.scripts, "script")} into ${displayPath(out)}.`,
    ...(declarations.total > 0
      ? [`${share}% of ${plural(declarations.total, "declaration")} have a type narrower than Value.`]
      : []),
    ...(ported.assumed > 0
      ? [
          `It assumes ${plural(ported.assumed, "type")}, and checks each as it plays: search it for "expected" and "dataIn".`,
        ]
      : []),
    ...(proof?.isAlike
      ? [proof.report]
      : proof
        ? []
        : ["It has not been played, so nothing has compared it with its original."]),
    ...(isMarked ? ['Search the port for "NOT PORTED" to find what needs your hand.'] : []),
    `Next, in ${displayPath(out)}: npm install, then npm start or npm test.`,
  ];
  if (beside) printBeside(beside);
  console.log(printable(lines.join("\n")));
}

const MOST_OPENINGS_SHOWN = 10;

/** The lines that cost the port its types, so that its owner can mend them and port again. */
function openingsReport(
  { openings, typesLost }: Pick<PortedMovie, "openings" | "typesLost">,
  onDisk: (file: string) => string,
): string[] {
  const does = {
    expression: "value reads a text that could be any",
    statements: "runs statements that could be any",
    message: "sends a message that could be any",
    flash: "a Flash member may send any statement",
    foreign: "its TypeScript, or a movie that it shares globals with, runs text",
  };
  const places = openings.map(
    ({ file, line, column, what }) => `  ${displayPath(onDisk(file))}:${line}:${column}: ${does[what]}`,
  );
  const more = places.length - MOST_OPENINGS_SHOWN;
  const advice =
    'Where a text is only data, end its line with "-- only data" and port again, or use --only-data for them all. The port then checks that.';
  return typesLost === 0
    ? []
    : [
        `These lines can reach anything, which leaves ${plural(typesLost, "more declaration")} with the type Value:`,
        ...places.slice(0, MOST_OPENINGS_SHOWN),
        ...(more > 0 ? [`  and ${more} more`] : []),
        ...(openings.some(({ what }) => what === "expression") ? [advice] : []),
        "",
      ];
}

/** The rest of the file stays as its author laid it out. */
function withParams(json: string, given: Readonly<Params>): string {
  const params = mergeParams(parse(json).params, given);
  return applyEdits(json, modify(json, ["params"], params, { formattingOptions: { insertSpaces: true, tabSize: 2 } }));
}
