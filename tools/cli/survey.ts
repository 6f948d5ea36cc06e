import { join } from "node:path";
import { displayPath } from "../node/input-error.ts";
import { showProgress, withProgress } from "../node/progress.ts";
import { ResultsFolder, shellWord } from "../node/results-folder.ts";
import { keepScratch, makeScratch } from "../node/scratch.ts";
import type { Survey } from "../survey/finding.ts";
import { findMovies, type SurveyOptions, surveyMovies } from "../survey/survey.ts";
import { surveyTable } from "../survey/table.ts";
import { printable } from "./failure.ts";

interface Options extends SurveyOptions {
  readonly out?: string;
  readonly json?: boolean;
}

export async function survey(paths: string[], options: Options): Promise<void> {
  const movies = findMovies(paths);
  const out = new ResultsFolder(options.out ?? makeScratch("survey"), "survey");
  // Leaving by `exit` ends the movies' processes, and clears their temporary folders.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));
  process.setMaxListeners(0);
  const { survey: result, files } = await withProgress(() => surveyMovies(movies, options, counter(movies.length)));
  const json = JSON.stringify({ folder: displayPath(out.path), ...result }, undefined, 2);
  out.replace(files.set("survey.json", `${json}\n`));
  keepScratch(out.path);
  console.log(printable(options.json ? json : [...surveyTable(result), ...nextSteps(result, out.path)].join("\n")));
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

function nextSteps({ movies, contactSheets }: Survey, out: string): string[] {
  const inOut = (file: string): string => displayPath(join(out, file));
  const { file, input } = movies.find((movie) => movie.verdict === "stops" && movie.input) ?? {};
  return [
    `Contact sheet: ${contactSheets.map(inOut).join(", ")}`,
    ...(file && input ? [`Replay a stop: exitframe run ${shellWord(file)} --input ${shellWord(inOut(input))}`] : []),
  ];
}
