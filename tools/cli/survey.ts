import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { displayPath, InputError } from "../node/input-error.ts";
import { namesInOutput } from "../node/output.ts";
import { showProgress, withProgress } from "../node/progress.ts";
import { keepScratch, makeScratch } from "../node/scratch.ts";
import type { Survey } from "../survey/finding.ts";
import { findMovies, type SurveyOptions, surveyMovies } from "../survey/survey.ts";
import { surveyTable } from "../survey/table.ts";
import { printable } from "./failure.ts";

interface Options extends Omit<SurveyOptions, "out"> {
  readonly out?: string;
  readonly json?: boolean;
}

/** Marks a folder as a survey's, and lists its files, so that the next survey removes those and nothing else. */
const MANIFEST = ".exitframe-survey";

export async function survey(paths: string[], options: Options): Promise<void> {
  const movies = findMovies(paths);
  const out = options.out === undefined ? makeScratch("survey") : cleared(options.out);
  // Leaving by `exit` ends the movies' processes, and clears their temporary folders.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));
  process.setMaxListeners(0);
  const result = await withProgress(() => surveyMovies(movies, { ...options, out }, counter(movies.length)));

  keepScratch(out);
  const json = JSON.stringify({ folder: displayPath(out), ...result }, undefined, 2);
  writeFileSync(join(out, "survey.json"), `${json}\n`);
  const written = result.movies.flatMap(({ input, screenshot }) => [input ?? [], screenshot ?? []].flat());
  writeFileSync(join(out, MANIFEST), [...written, ...result.contactSheets, "survey.json"].join("\n"));
  console.log(printable(options.json ? json : [...surveyTable(result), ...nextSteps(result, out)].join("\n")));
}

/** Shows how many movies are done, and gives what to call after each. */
function counter(total: number): () => void {
  const start = Date.now();
  let done = 0;
  showProgress(`0 of ${total} movies`, done, total);
  return () => {
    done++;
    const seconds = Math.ceil((((Date.now() - start) / done) * (total - done)) / 1000);
    showProgress(`${done} of ${total} movies, about ${seconds} s left`, done, total);
  };
}

function cleared(out: string): string {
  const names = namesInOutput(out);
  mkdirSync(out, { recursive: true });
  const manifest = join(out, MANIFEST);
  if (names.length > 0 && !existsSync(manifest)) {
    throw new InputError(out, "This folder is not empty, and is not an earlier survey. Choose another.");
  }
  const stale = existsSync(manifest) ? readFileSync(manifest, "utf8").split("\n").filter(Boolean) : [];
  for (const name of stale) rmSync(join(out, basename(name)), { force: true });
  writeFileSync(manifest, "");
  return out;
}

function nextSteps({ movies, contactSheets, ms }: Survey, out: string): string[] {
  const inOut = (file: string): string => displayPath(join(out, file));
  const quoted = (path: string): string => (/^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);
  const { file, input } = movies.find((movie) => movie.verdict === "stops" && movie.input) ?? {};
  return [
    `Contact sheet: ${contactSheets.map(inOut).join(", ")}`,
    ...(file && input
      ? [`Replay a stop: exitframe run ${quoted(file)} --input ${quoted(inOut(input))} --ms ${ms}`]
      : []),
  ];
}
