import { codeFrame, type FilePlace, type Problem } from "../../compiler/diagnostics.ts";
import type { MissingName, Report } from "../../compiler/report.ts";
import { displayPath } from "../node/input-error.ts";

const placesShown = 3;

function placeText({ file, line, column }: FilePlace): string {
  return `${displayPath(file)}:${line}:${column}`;
}

/** Each error as `file:line:column: message`, over its line of the script. */
export function syntaxErrors(errors: readonly Problem[], textOf: (file: string) => string): string[] {
  return errors.map((error) => `${placeText(error)}: ${error.message}\n${codeFrame(textOf(error.file), error)}`);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function placesText(places: readonly FilePlace[]): string {
  const more = places.length > placesShown ? [`and ${places.length - placesShown} more`] : [];
  return [...places.slice(0, placesShown).map(placeText), ...more].map((text) => `\n      ${text}`).join("");
}

const remarks: Partial<Record<MissingName["kind"], string>> = {
  variable: " is never set",
  parameter: " is in the score, but its behavior has no such property",
  event:
    " is never sent at this directorVersion. A behavior gets the sprite's events with `static hasSpriteEvents = true`",
};

/** The porting report: what the runtime lacks, and what the movie lacks. */
export function portingReport({ unsupported, remembered, missing }: Report): string[] {
  const listed = (heading: string, terms: Report["unsupported"]): string[] => {
    const lines = terms.map(({ term, count, places }) => `  ${term} (${plural(count, "use")})${placesText(places)}`);
    return lines.length > 0 ? [heading, ...lines, ""] : [];
  };
  const names = missing.map(({ kind, name, count, places, nearest }) => {
    if (kind === "cast") return `  the members of the linked cast "${name}"`;
    const what = `${kind} "${name}"${remarks[kind] ?? ""}`;
    return `  ${what} (${plural(count, "use")})${nearest ? `. Did you mean "${nearest}"?` : ""}${placesText(places)}`;
  });
  return [
    ...listed("Not supported:", unsupported),
    ...listed("Only remembered, so the movie may play or look different:", remembered),
    ...(names.length > 0 ? ["Missing:", ...names, ""] : []),
  ];
}

/** The same report, with each file named by its path. */
export function located(report: Report, pathOf: (file: string) => string): Report {
  const move = <T extends FilePlace>(place: T): T => ({ ...place, file: pathOf(place.file) });
  return {
    scripts: report.scripts,
    errors: report.errors.map(move),
    unsupported: report.unsupported.map((each) => ({ ...each, places: each.places.map(move) })),
    remembered: report.remembered.map((each) => ({ ...each, places: each.places.map(move) })),
    missing: report.missing.map((each) => ({ ...each, places: each.places.map(move) })),
  };
}

export function merged(reports: readonly Report[]): Report {
  const group = <T extends { count: number; places: FilePlace[] }>(items: T[], keyOf: (item: T) => string): T[] => {
    const groups = new Map<string, T>();
    for (const item of items) {
      const key = keyOf(item).toLowerCase();
      const places = [...(groups.get(key)?.places ?? []), ...item.places];
      groups.set(key, { ...item, count: places.length, places });
    }
    return [...groups.values()].sort((a, b) => b.count - a.count);
  };
  return {
    scripts: reports.reduce((sum, { scripts }) => sum + scripts, 0),
    errors: reports.flatMap(({ errors }) => errors),
    unsupported: group(
      reports.flatMap(({ unsupported }) => unsupported),
      ({ term }) => term,
    ),
    remembered: group(
      reports.flatMap(({ remembered }) => remembered),
      ({ term }) => term,
    ),
    missing: group(
      reports.flatMap(({ missing }) => missing),
      ({ kind, name }) => `${kind} ${name}`,
    ),
  };
}
