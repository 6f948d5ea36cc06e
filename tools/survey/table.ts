/** A survey as text. */
import { basename, dirname, relative, resolve, sep } from "node:path";
import { shareInWords } from "../explore/lines.ts";
import { clockText } from "../explore/report.ts";
import { plural } from "../lingo/print-report.ts";
import type { Survey, SurveyedMovie, Tally } from "./finding.ts";

const VERDICTS = ["plays", "stands still", "stops"] as const;
const VERDICT_WIDTH = 14;
const WIDEST_NAME = 48;
const SHOWN = { lacks: 6, movies: 3, ranked: 15, message: 200 };

export function surveyTable({ movies, causes, lacks }: Survey): string[] {
  const root = commonFolder(movies.map(({ file }) => resolve(file)));
  const nameOf = (file: string): string => {
    const name = relative(root, file);
    return name.length > WIDEST_NAME ? `…${name.slice(1 - WIDEST_NAME)}` : name;
  };
  const width = Math.max(5, ...movies.map(({ file }) => nameOf(file).length));
  const row = (verdict: string, name: string, rest: string): string =>
    `${verdict.padEnd(VERDICT_WIDTH)}${name.padEnd(width)}  ${rest}`;
  const counts = VERDICTS.map((verdict) => movies.filter((movie) => movie.verdict === verdict).length);
  const lines = [
    row("RESULT", "MOVIE", "HOW FAR"),
    ...movies.flatMap((movie) => [
      row(movie.verdict, nameOf(movie.file), whereabouts(movie)),
      ...details(movie).map((line) => `${" ".repeat(VERDICT_WIDTH + 2)}${line}`),
    ]),
    ...ranking("What blocks them, by the number of movies:", causes),
    ...ranking("What they lack, by the number of movies:", lacks),
    "",
    `${plural(movies.length, "movie")}: ${counts[0]} playing, ${counts[1]} standing still, ${counts[2]} stopped.`,
  ];
  // A line break in a movie's text must not pass for a row of the table.
  return lines.map((line) => line.replace(/\s*[\r\n]\s*/g, " ").trimEnd());
}

/** The words that follow a verdict, such as `through 64% of 2,310 lines, 40 frames`. */
export function whereabouts({ verdict, ms, movie, frame, marker, framesSeen, reach }: SurveyedMovie): string {
  if (!reach) return "before it starts";
  const reached = `${reach.lines > 0 ? `${shareInWords(reach)}, ` : ""}${plural(framesSeen, "frame")}`;
  if (verdict === "plays") return `through ${reached}${movie ? `, into ${movie}` : ""}`;
  if (verdict === "stops") return `at ${clockText(ms)}, with ${reached} reached`;
  return `in frame ${frame}${marker ? ` "${marker}"` : ""}${movie ? ` of ${movie}` : ""}, after ${reached}`;
}

function details({ verdict, file, place, why = "", lacks, openedBy }: SurveyedMovie): string[] {
  const line = place?.startsWith(file) ? place.slice(file.length + 1) : place;
  return [
    ...(verdict === "stops" ? [`${line ? `${line}: ` : ""}${why.slice(0, SHOWN.message)}`] : []),
    ...(openedBy ? [`opened by ${basename(openedBy)}, so it may not play alone`] : []),
    ...(lacks.length > 0 ? [`lacks ${some(lacks, SHOWN.lacks)}`] : []),
  ];
}

function ranking(heading: string, tallies: readonly Tally[]): string[] {
  const rows = tallies.slice(0, SHOWN.ranked).map(({ name, count, movies }) => {
    const examples = some(
      movies.map((file) => basename(file)),
      SHOWN.movies,
    );
    return `${String(count).padStart(5)}  ${name.slice(0, SHOWN.message)}  (${examples})`;
  });
  const more = tallies.length > rows.length ? [`       and ${tallies.length - rows.length} more, in survey.json`] : [];
  return rows.length > 0 ? ["", heading, ...rows, ...more] : [];
}

function some(names: readonly string[], most: number): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

function commonFolder(files: readonly string[]): string {
  let folder = dirname(files[0] ?? ".");
  while (dirname(folder) !== folder && !files.every((file) => file.startsWith(folder + sep))) folder = dirname(folder);
  return folder;
}
