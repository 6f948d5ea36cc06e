/** An exploration as the files of a folder, and as text. */
import { formatRecording, type Recording } from "../../runtime/player/input/recording.ts";
import { plural } from "../lingo/print-report.ts";
import { canvasOf, contactSheets } from "./contact-sheet.ts";
import type { DeadControl, MovieGaps } from "./gaps.ts";
import type { Exploration } from "./index.ts";
import { type Reach, shareInWords } from "./lines.ts";

export const REPORT_FILE = "report.json";

interface Problem {
  readonly place?: string;
  readonly message: string;
  /** The input file that shows it, and when. */
  readonly input?: string;
  readonly ms: number;
}

export interface Report {
  readonly format: 1;
  readonly reach: Reach;
  readonly inputs: readonly string[];
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
  readonly movies: readonly MovieGaps[];
  readonly contactSheets: readonly string[];
}

const SHOWN = { scripts: 12, names: 12, problems: 20, controls: 12, message: 200 };

export function endOf({ inputs }: Recording): number {
  return inputs.at(-1)?.t ?? 0;
}

export function clockText(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, "0")}`;
}

export function filesOf(exploration: Exploration): { report: Report; files: Map<string, string | Buffer> } {
  const { recordings, reach, gaps } = exploration;
  const files = new Map<string, string | Buffer>();
  const keep = (name: string, recording: Recording, comment = ""): string => {
    files.set(name, (comment && `-- ${comment.replace(/\s+/g, " ")}\n`) + formatRecording(recording));
    return name;
  };
  const inputs = recordings.map((recording, index) => keep(`play-${index + 1}.txt`, recording));
  const [taken, warnings] = [true, false].map((isError) =>
    exploration.warnings.filter((each) => each.isError === isError),
  );
  const errors = [
    ...exploration.errors,
    ...(taken ?? []).map((each) => ({ ...each, message: `Its alertHook took: ${each.message}` })),
  ].map(({ place, message, recording }, index) => ({
    place,
    message,
    input: keep(`error-${index + 1}.txt`, recording, message.slice(0, SHOWN.message)),
    ms: endOf(recording),
  }));
  const screens = exploration.screens.toSorted(
    (a, b) => a.scene.localeCompare(b.scene, "en", { numeric: true }) || endOf(a.recording) - endOf(b.recording),
  );
  const sheets = contactSheets(
    screens.map(({ picture, marker, frame, scene, recording }) => ({
      picture: canvasOf(picture),
      title: marker ?? `Frame ${frame}`,
      aside: gaps.length > 1 ? scene.split("\t")[0] : undefined,
      caption: `frame ${frame}, at ${clockText(endOf(recording))}`,
    })),
  );
  const report: Report = {
    format: 1,
    reach,
    inputs,
    errors,
    warnings: (warnings ?? []).map(({ place, message, recording }, index) => ({
      place,
      message,
      input: keep(`warning-${index + 1}.txt`, recording, message.slice(0, SHOWN.message)),
      ms: endOf(recording),
    })),
    movies: gaps,
    contactSheets: [...sheets.keys()],
  };
  return { report, files: new Map([...files, ...sheets, [REPORT_FILE, `${JSON.stringify(report, undefined, 2)}\n`]]) };
}

export function reportText({ reach, errors, warnings, movies }: Report, path: string): string[] {
  const short = (file: string): string => (file.startsWith(`${path}/`) ? file.slice(path.length + 1) : file);
  const unfinished = reach.scripts
    .filter(({ run, lines }) => run < lines)
    .sort((a, b) => b.lines - b.run - (a.lines - a.run));
  const scripts = unfinished.map(({ file, run, lines }) => `${`${run} of ${lines}`.padStart(13)}  ${short(file)}`);
  const problem = ({ place, message, input }: Problem): string =>
    `${place ? `${place}: ` : ""}${message.slice(0, SHOWN.message)}${input ? ` (${input})` : ""}`;
  const apart =
    reach.uncallable > 0 ? ` Handlers that nothing can call have ${reach.uncallable.toLocaleString("en")} more.` : "";
  const lines = [
    ...section("Lines that ran, in the scripts that have most left to run:", scripts, SHOWN.scripts),
    ...movies.flatMap((gaps) => gapsText(gaps, movies.length > 1 ? ` in ${gaps.movie}` : "")),
    ...section("Warnings:", warnings.map(problem), SHOWN.problems),
    ...section("Errors:", errors.map(problem), SHOWN.problems),
    `${reach.lines > 0 ? `It ran ${shareInWords(reach)}` : "It has no Lingo whose lines could be counted"}, with ${plural(errors.length, "error")}.${apart}`,
  ];
  // A line break in a movie's text must not pass for a line of the report.
  return lines.map((line) => line.replace(/\s*[\r\n]\s*/g, " "));
}

function gapsText(gaps: MovieGaps, where: string): string[] {
  if (!gaps.isReached) return where ? [`It never went to ${gaps.movie}.`, ""] : [];
  const list = (heading: string, names: readonly string[]): string[] => {
    const more = names.length > SHOWN.names ? `, and ${names.length - SHOWN.names} more` : "";
    return names.length > 0 ? [`${heading}${where}:`, `  ${names.slice(0, SHOWN.names).join(", ")}${more}`, ""] : [];
  };
  // A board of tiles with one behavior would fill the list.
  const scriptsOf = ({ control }: DeadControl): string => /, with .*/.exec(control)?.[0] ?? control;
  const controls = [...new Set(gaps.deadControls.map(scriptsOf))].map((scripts) => {
    const alike = gaps.deadControls.filter((each) => scriptsOf(each) === scripts);
    const { control, frame, tries, makesSound } = alike[0] as DeadControl;
    const others = alike.length > 1 ? `, and ${alike.length - 1} more with the same scripts` : "";
    return `frame ${frame}, ${control}: ${makesSound ? "only a sound" : "nothing"} in ${tries} ${tries === 1 ? "try" : "tries"}${others}`;
  });
  return [
    ...list("Markers never reached", gaps.markersNotReached),
    ...list("Members never shown", gaps.membersNotShown),
    ...list("Sounds never played", gaps.soundsNotPlayed),
    ...section(`Controls that never changed anything${where}:`, controls, SHOWN.controls),
  ];
}

function section(heading: string, rows: readonly string[], most: number): string[] {
  const more = rows.length > most ? [`and ${rows.length - most} more`] : [];
  return rows.length > 0 ? [heading, ...[...rows.slice(0, most), ...more].map((row) => `  ${row}`), ""] : [];
}
