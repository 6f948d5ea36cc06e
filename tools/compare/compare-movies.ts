import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mergeParams } from "../../importer/params.ts";
import type { Movie } from "../../runtime/movie/movie.ts";
import { formatRecording, type Recording } from "../../runtime/player/input/recording.ts";
import { type Share, shareInWords } from "../explore/index.ts";
import { loadSubject, type Subject } from "../explore/subject.ts";
import { displayPath } from "../node/input-error.ts";
import { loadFolder } from "../node/load-movie.ts";
import { type OpenOptions, openMovie } from "../node/open-movie.ts";
import { prepareFile } from "../node/output.ts";
import { readRecording } from "../node/recording-file.ts";
import { placeText } from "../node/running-line.ts";
import { writeOutput } from "../node/write-folder.ts";
import { compareRuns, type Difference } from "./compare.ts";
import { exploredRecording } from "./explored.ts";

export interface CompareOptions extends OpenOptions {
  /** For `random`, and for the made-up input. By default, the input file's, or 1. */
  readonly seed?: number;
  /** An input file or a recording. */
  readonly input?: string;
  /** Makes up the input by exploring the first movie, as `explore` does. */
  readonly explore?: boolean;
  /** How long to play. By default, a second past the last input, or ten seconds with none, or thirty when exploring. */
  readonly ms?: number;
  /** Where to write the two pictures, and the input. By default, a new temporary folder. */
  readonly out?: string;
}

export interface Verdict {
  /** They did the same, and ran far enough for that to mean something. */
  readonly isAlike: boolean;
  /** For people to read. A difference is led by its line of script, as an error is. */
  readonly report: string;
  /** How many of the first movie's lines of Lingo were run, of how many. */
  readonly reach: { readonly run: number; readonly lines: number };
}

const longestShown = 300;
const OPENING_MS = 1000;

/** Plays two movies with one seed and one input, and reports the first difference that a player could notice. */
export async function compareMovies(a: string, b: string, options: CompareOptions = {}): Promise<Verdict> {
  const comparer = await Comparer.of(a, b, options);
  const { report, differs, hasStalled } = await comparer.compare(options);
  const { run, lines } = comparer.reach;
  const reach = { run, lines };
  if (differs) return { isAlike: false, report, reach };
  const share = lines > 0 ? `\nThat ran ${shareInWords(reach)} of Lingo in ${displayPath(a)}.` : "";
  if (lines > 0 && (run === 0 || (hasStalled && run < lines / 2)))
    return {
      isAlike: false,
      report: `${displayPath(a)}:1:1: The movie never gets going, so nothing is proved. They do the same ${report}${share}`,
      reach,
    };
  return { isAlike: true, report: `They behave alike ${report}${share}`, reach };
}

/** Two movies, which can be compared on several inputs. */
export class Comparer {
  private constructor(
    private readonly first: Subject,
    private readonly second: Movie,
    private readonly paths: readonly [string, string],
  ) {}

  static async of(a: string, b: string, options: OpenOptions): Promise<Comparer> {
    const first = await loadSubject(await openMovie(a, options));
    return new Comparer(first, await loadFolder(await openMovie(b, options)), [a, b]);
  }

  /** What all the comparisons so far have run of the first movie. */
  get reach(): Share {
    const { lines } = this.first;
    return lines.reach((slot) => lines.runs[slot] !== 0);
  }

  /** They have stalled if both stop at an error as they start. */
  async compare(options: CompareOptions): Promise<{ report: string; differs: boolean; hasStalled?: boolean }> {
    const given: Recording = options.input === undefined ? { inputs: [] } : readRecording(options.input);
    const start = { ...given, seed: options.seed ?? given.seed, params: mergeParams(given.params, options.params) };
    const last = given.inputs.at(-1)?.t;
    const ms = options.ms ?? (options.explore ? 30_000 : last === undefined ? 10_000 : last + 1000);
    const recording = options.explore ? await exploredRecording(this.first.folder, start, ms) : start;
    const { difference, time, sharedError } = await compareRuns([this.first.movie, this.second], recording, ms);
    if (!difference) {
      const ending = sharedError === undefined ? "." : `, when both stop at an error:\n${sharedError}`;
      return {
        report: `for ${time} ms${ending}`,
        differs: false,
        hasStalled: sharedError !== undefined && time <= OPENING_MS,
      };
    }
    const out = options.out ?? mkdtempSync(join(tmpdir(), "exitframe-compare-"));
    for (const name of ["a.png", "b.png", ...(options.explore ? ["input.txt"] : [])]) prepareFile(join(out, name));
    const write = (name: string, content: string | Uint8Array): string => {
      writeOutput(join(out, name), content);
      return displayPath(join(out, name));
    };
    const pictures = difference.sides.map(({ picture }, index) => write(index === 0 ? "a.png" : "b.png", picture));
    const input = options.explore ? [`The input is in ${write("input.txt", formatRecording(recording))}.`] : [];
    return { differs: true, report: [...described(difference, this.paths, pictures), ...input].join("\n") };
  }
}

function inWords(path: string): string {
  const shown = displayPath(path);
  return shown === "." ? "this folder" : shown;
}

function described(
  { time, frame, subject, sides }: Difference,
  paths: readonly string[],
  pictures: readonly string[],
): string[] {
  const places = sides.map(({ place }) => place && placeText(place));
  const lead = places[1] ?? places[0] ?? `${displayPath(paths[1] as string)}:1:1`;
  return [
    `${lead}: At ${time} ms, in frame ${frame}, ${subject} differs.`,
    ...sides.flatMap(({ does }, index) => [
      `  In ${inWords(paths[index] as string)} it ${does.length > longestShown ? `${does.slice(0, longestShown)}...` : does}`,
      ...(places[index] ? [`    line:    ${places[index]}`] : []),
      `    picture: ${pictures[index]}`,
    ]),
  ];
}
