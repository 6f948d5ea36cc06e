import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mergeParams } from "../../importer/params.ts";
import { formatRecording, type Recording } from "../../runtime/player/input/recording.ts";
import { displayPath } from "../node/input-error.ts";
import { loadFolder, loadMovie } from "../node/load-movie.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { prepareFile } from "../node/output.ts";
import { readRecording } from "../node/recording-file.ts";
import { writeOutput } from "../node/write-folder.ts";
import { compareRuns, type Difference } from "./compare.ts";
import { exploredRecording } from "./explored.ts";

export interface CompareOptions extends OpenOptions {
  /** For `random`, and for the made-up input. By default, the input file's, or 1. */
  readonly seed?: number;
  /** An input file or a recording. */
  readonly input?: string;
  /** Makes up the input by exploring the first movie, as `survey` does. */
  readonly explore?: boolean;
  /** How long to play. By default, a second past the last input, or ten seconds with none, or thirty when exploring. */
  readonly ms?: number;
  /** Where to write the two pictures, and the input. By default, a new temporary folder. */
  readonly out?: string;
}

export interface Verdict {
  readonly isAlike: boolean;
  /** For people to read. A difference is led by its line of script, as an error is. */
  readonly report: string;
}

const longestShown = 300;

/** Plays two movies with one seed and one input, and reports the first difference that a player could notice. */
export async function compareMovies(a: string, b: string, options: CompareOptions = {}): Promise<Verdict> {
  const folder = await openMovie(a, options);
  const movies = [await loadFolder(folder), await loadMovie(b, options)] as const;
  const given: Recording = options.input === undefined ? { inputs: [] } : readRecording(options.input);
  const start = { ...given, seed: options.seed ?? given.seed, params: mergeParams(given.params, options.params) };
  const last = given.inputs.at(-1)?.t;
  const ms = options.ms ?? (options.explore ? 30_000 : last === undefined ? 10_000 : last + 1000);
  const recording = options.explore ? await exploredRecording(folder, start, ms) : start;
  const { difference, time, sharedError } = compareRuns(movies, recording, ms);
  if (!difference) {
    const ending = sharedError === undefined ? "." : `, when both stop at an error:\n${sharedError}`;
    return { isAlike: true, report: `They behave alike for ${time} ms${ending}` };
  }
  const out = options.out ?? mkdtempSync(join(tmpdir(), "exitframe-compare-"));
  for (const name of ["a.png", "b.png", ...(options.explore ? ["input.txt"] : [])]) prepareFile(join(out, name));
  const write = (name: string, content: string | Uint8Array): string => {
    writeOutput(join(out, name), content);
    return displayPath(join(out, name));
  };
  const pictures = difference.sides.map(({ picture }, index) => write(index === 0 ? "a.png" : "b.png", picture));
  const input = options.explore ? [`The input is in ${write("input.txt", formatRecording(recording))}.`] : [];
  return { isAlike: false, report: [...described(difference, [a, b], pictures), ...input].join("\n") };
}

function described(
  { time, frame, subject, sides }: Difference,
  paths: readonly string[],
  pictures: readonly string[],
): string[] {
  const places = sides.map(({ place }) => place && `${place.file}:${place.line}:${place.column ?? 1}`);
  const lead = places[1] ?? places[0] ?? `${displayPath(paths[1] as string)}:1:1`;
  return [
    `${lead}: At ${time} ms, in frame ${frame}, ${subject} differs.`,
    ...sides.flatMap(({ does }, index) => [
      `  In ${displayPath(paths[index] as string)} it ${does.length > longestShown ? `${does.slice(0, longestShown)}...` : does}`,
      ...(places[index] ? [`    line:    ${places[index]}`] : []),
      `    picture: ${pictures[index]}`,
    ]),
  ];
}
