import type { Movie, SourcePlace } from "../../runtime/movie/movie.ts";

/** Deep enough to get out of the runtime, and back to the script that called it. */
const CALLS_SEARCHED = 40;

/** The line of the movie's scripts that led to this call, if one did. */
export function runningLine(movie: Movie): SourcePlace | undefined {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = CALLS_SEARCHED;
  const here = new Error();
  Error.stackTraceLimit = limit;
  return movie.locate?.(here)[0];
}

export function placeText({ file, line, column = 1 }: SourcePlace): string {
  return `${file}:${line}:${column}`;
}
