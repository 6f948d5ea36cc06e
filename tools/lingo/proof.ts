/** The inputs that a port is tried on, and what comes of that. */
import { join } from "node:path";
import { mergeParams } from "../../importer/params.ts";
import type { Recording } from "../../runtime/player/input/recording.ts";
import { Comparer } from "../compare/compare-movies.ts";
import { getsGoing } from "../compare/reach.ts";
import { explore, shareInWords } from "../explore/index.ts";
import { everyMovie } from "../node/every-movie.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { readRecording } from "../node/recording-file.ts";
import { SyntaxErrors } from "./compile-movie.ts";
import { plural } from "./print-report.ts";
import { isLingoFile } from "./sources.ts";

export interface ProofOptions {
  /** How much of the movie's own time to explore it for, over all the ways that it plays. With 0, it is not explored. */
  readonly proofMs?: number;
  /** Input files to go on from. */
  readonly learn?: readonly string[];
  readonly explore?: boolean;
  readonly params?: Readonly<Record<string, string>>;
}

export const PROOF_MS = 300_000;

/** A movie's own TypeScript is a program like any other, which is not run unless its owner asks. */
export function isSafeToPlay(folder: MovieFolder): boolean {
  return everyMovie(folder).every(({ scripts }) =>
    [...scripts.keys()].every((file) => isLingoFile(file) || file.startsWith("exitframe:")),
  );
}

/** The same movie and options always give the same inputs. Those that end at an error come last. */
export async function exploredInputs(
  folder: MovieFolder,
  { proofMs = PROOF_MS, learn = [], params }: ProofOptions,
): Promise<Recording[]> {
  if (proofMs === 0) return [];
  try {
    const from = learn.map(readRecording).map((each) => ({ ...each, params: mergeParams(each.params, params) }));
    const { recordings, errors } = await explore(folder, { movieMs: proofMs, params, from });
    return [...recordings, ...errors.map(({ recording }) => recording)];
  } catch (error) {
    // `port` reports those, and a movie that has any does not play.
    if (error instanceof SyntaxErrors) return [];
    throw error;
  }
}

/** Replays input files on a project's port and on its original. */
export async function prove(project: string, inputs: readonly string[]): Promise<{ isAlike: boolean; report: string }> {
  const comparer = await Comparer.of(join(project, "original"), project, {});
  for (const input of inputs) {
    const { report, differs } = await comparer.compare({ input });
    if (differs) return { isAlike: false, report: `${report}\nThe port differs from its original with ${input}.` };
  }
  const { reach } = comparer;
  const share = `It plays as its original does with ${plural(inputs.length, "recording")}, which run${inputs.length === 1 ? "s" : ""} ${shareInWords(reach)}.`;
  const advice = "That never gets the movie going. Put a recording of your own in recordings/, or raise --proof-ms.";
  return { isAlike: true, report: getsGoing(reach) ? share : `${share}\n${advice}` };
}
