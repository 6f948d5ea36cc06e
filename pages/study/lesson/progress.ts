import type { Signal } from "@preact/signals";
import { Stored } from "../../../runtime/web/stored.ts";
import { isString, isStrings, storedSignal } from "../../parts/stored-signal.ts";
import type { Lesson } from "../material.ts";

/** Steps are named by their titles, so that a teacher can add one. */
export interface Progress {
  readonly step: string;
  readonly solved: readonly string[];
  /** The steps whose change has been made. */
  readonly changed: readonly string[];
}

function isProgress(value: unknown): boolean {
  const { step, solved, changed } = Object(value);
  return isString(step) && isStrings(solved) && isStrings(changed);
}

/** Version 0.1.0 had only Simon's lesson, and kept its steps by number. */
function earlierProgress({ steps }: Lesson): Progress {
  const step = new Stored("study:lesson", 1, (value) => typeof value === "number").read() ?? 0;
  const solved = new Stored<number[]>("study:solved", 1, Array.isArray).read() ?? [];
  return { step: steps[step]?.title ?? "", solved: solved.flatMap((each) => steps[each]?.title ?? []), changed: [] };
}

export function keptProgress(name: string, lesson: Lesson): Signal<Progress> {
  const initial = name === "simon-lingo" ? earlierProgress(lesson) : { step: "", solved: [], changed: [] };
  return storedSignal(`study:progress:${name}`, 1, initial, isProgress);
}
