import { availableParallelism } from "node:os";
import { join } from "node:path";
import { mergeParams } from "../../importer/params.ts";
import { explore } from "../explore/index.ts";
import { filesOf, REPORT_FILE, reportText } from "../explore/report.ts";
import { plural } from "../lingo/print-report.ts";
import { displayPath, InputError } from "../node/input-error.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { withProgress } from "../node/progress.ts";
import { readRecording } from "../node/recording-file.ts";
import { ResultsFolder, shellWord } from "../node/results-folder.ts";
import { keepScratch, makeScratch } from "../node/scratch.ts";
import { printable } from "./failure.ts";

interface Options extends OpenOptions {
  readonly seconds: number;
  readonly seed: number;
  readonly processes?: number;
  readonly from?: readonly string[];
  readonly browser?: boolean;
  readonly out?: string;
}

/** Each holds its own copy of the movie. */
const MOST_PROCESSES = 16;

export async function exploreCommand(path: string, options: Options): Promise<void> {
  const { seconds, seed, params, processes = Math.min(availableParallelism(), MOST_PROCESSES) } = options;
  const from = (options.from ?? [])
    .map(readRecording)
    .map((each) => ({ ...each, params: mergeParams(each.params, params) }));
  const out = new ResultsFolder(options.out ?? makeScratch("exploration"), "exploration");
  const chromium = options.browser ? await import("../node/chromium.ts") : undefined;
  if (chromium && !chromium.chromiumPath) throw new InputError("--browser", chromium.HOW_TO_GET_CHROMIUM);
  const exploration = await withProgress(async () => {
    const folder = await openMovie(path, options);
    const found = await explore(folder, { seconds, seed, params, processes, from, takesPictures: true });
    return chromium ? (await import("../explore/in-browser.ts")).withMediaDrawn(found, path, options) : found;
  });
  const { report, files } = filesOf(exploration);
  out.replace(files);
  keepScratch(out.path);
  const inOut = (file: string): string => displayPath(join(out.path, file));
  const replayed = report.errors[0]?.input ?? report.inputs[0];
  const lines = [
    ...reportText(report, displayPath(path)),
    `${displayPath(out.path)} has ${plural(report.inputs.length + report.errors.length + report.warnings.length, "input file")}, ${[REPORT_FILE, ...report.contactSheets].join(" and ")}.`,
    ...(replayed ? [`Replay one: exitframe run ${shellWord(path)} --input ${shellWord(inOut(replayed))}`] : []),
  ];
  console.log(printable(lines.join("\n")));
}
