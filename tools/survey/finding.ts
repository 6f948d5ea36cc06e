import type { Share } from "../explore/index.ts";

/** What a survey learns of one movie. */
export interface Finding {
  readonly verdict: "plays" | "stands still" | "stops";
  /** Milliseconds on the movie's clock: the longest that it played, or when it stopped. */
  readonly ms: number;
  /** Where the playhead was in its last picture. `movie` is there if it had gone to another. */
  readonly movie?: string;
  readonly frame?: number;
  readonly marker?: string;
  readonly framesSeen: number;
  /** Of its Lingo. */
  readonly reach?: Share;
  /** Of a stop: the script's line, the message, and the message without the names that are this movie's own. */
  readonly place?: string;
  readonly why?: string;
  readonly cause?: string;
  /** Kinds of member that do not play, files that are missing, and terms that are not supported. */
  readonly lacks: readonly string[];
  readonly warnings: readonly string[];
  /** The other movies that it can go to. */
  readonly opens: readonly string[];
}

export interface Visited {
  readonly finding: Finding;
  /** The input that stops it or else runs the most, and the last new screen as a PNG file. */
  readonly input?: string;
  readonly picture?: Uint8Array;
}

export interface SurveyedMovie extends Finding {
  readonly file: string;
  /** The movie that opens it, and whose globals it may need. */
  readonly openedBy?: string;
  /** Files in the survey's folder: what it was given, and the last new screen that it showed. */
  readonly input?: string;
  readonly screenshot?: string;
}

export interface Tally {
  readonly name: string;
  readonly count: number;
  readonly movies: readonly string[];
}

export interface Survey {
  readonly seed: number;
  readonly ms: number;
  readonly movies: readonly SurveyedMovie[];
  /** The one that blocks the most movies comes first. */
  readonly causes: readonly Tally[];
  readonly lacks: readonly Tally[];
  readonly contactSheets: readonly string[];
}

/** For a movie that never began to play. */
export function failure(why: string): Visited {
  return {
    finding: { verdict: "stops", ms: 0, framesSeen: 0, why, cause: causeOf(why), lacks: [], warnings: [], opens: [] },
  };
}

/** Makes the same fault read the same in every movie. `terms` are names that belong to Lingo, and so stay. */
export function causeOf(message: string, terms: readonly string[] = []): string {
  const isTerm = (name: string): boolean =>
    terms.some((term) => term.toLowerCase().split(/\W/).includes(name.toLowerCase()));
  return (message.split("\n")[0] ?? "")
    .replace(/ Did you mean .*/, "")
    .replace(/"([^"]*)"|-?\b\d+(\.\d+)?\b/g, (whole, name) =>
      name === undefined ? "N" : isTerm(name) ? whole : '"…"',
    );
}

export function tally(movies: readonly SurveyedMovie[], namesOf: (movie: SurveyedMovie) => readonly string[]): Tally[] {
  const files = new Map<string, string[]>();
  for (const movie of movies)
    for (const name of namesOf(movie)) files.set(name, [...(files.get(name) ?? []), movie.file]);
  return [...files]
    .map(([name, all]) => ({ name, count: all.length, movies: all }))
    .sort((a, b) => b.count - a.count || a.name.localeCompare(b.name, "en"));
}
