/** Tells the owner of a movie what a command took from beside it, what it did not, and what an import lost. */
import { resolve } from "node:path";
import type { Imported } from "../../importer/index.ts";
import { describeNote } from "../../importer/job.ts";
import { printable } from "../cli/failure.ts";
import { displayPath } from "./input-error.ts";
import { hideProgress } from "./progress.ts";

export interface Beside extends Pick<Imported, "taken" | "mayWant"> {
  /** The files of a movie's own folder that its copy lacks. */
  readonly unused?: readonly string[];
}

const MOST_LEFT = 40;
const imports = new Map<string, Beside & Pick<Imported, "notes">>();

export function noteImport(path: string, { taken, mayWant, notes }: Imported): void {
  imports.set(resolve(path), { taken, mayWant, notes });
}

/** Nothing unless it is a Director file that has been opened. */
export function besideImport(path: string): Beside | undefined {
  return imports.get(resolve(path));
}

/** On standard error, as a movie's own warnings are. */
export function warnOfLosses(path: string): void {
  hideProgress();
  for (const note of imports.get(resolve(path))?.notes ?? [])
    console.error(printable(`${displayPath(path)}: warning: ${describeNote(note)}`));
}

/** Every file that was taken is named, however many there are. */
export function printBeside({ taken, mayWant, unused = [] }: Beside): void {
  const list = (heading: string, paths: readonly string[], most = paths.length): void => {
    const more = paths.length > most ? [`and ${paths.length - most} more`] : [];
    const lines = [heading, ...paths.slice(0, most), ...more].map((line) => line.replace(/\p{Cc}/gu, " "));
    if (paths.length > 0) console.log(lines.join("\n  "));
  };
  hideProgress();
  list("Taken from beside the movie:", taken);
  list("Left behind, though the movie may want them. Add a file or a folder with --include PATH:", mayWant, MOST_LEFT);
  list(
    "Not copied, since the movie does not use them:",
    unused.filter((path) => !mayWant.includes(path)),
    MOST_LEFT,
  );
}
