import { LOST_CODE } from "../bytecode/decompile.ts";
import type { Slot } from "../casts.ts";
import { orSalvage } from "../import-error.ts";
import type { ImportOptions } from "../job.ts";
import { asTextFile } from "./script.ts";

export interface ScriptText {
  text: string;
  /** What could not be read, to follow "has". */
  losses?: readonly string[];
  /** The author's text, where it is not what Director compiled. */
  distrusted?: { source: string; reason: string };
}

/** The author's own text, with its comments, where the file still has it. Otherwise, what its bytecode says. */
export function scriptText({ file, cast, record }: Slot, distrust: ImportOptions["distrust"]): ScriptText | undefined {
  if (typeof record === "string") return undefined;
  const source = asTextFile(record.sourceText);
  if (record.scriptId === 0 || (source && !distrust)) return { text: source };
  const decompiled = orSalvage(
    (): ScriptText => {
      const { text, lostHandlers } = file.scriptsOf(cast).decompiled(record.scriptId);
      return { text, losses: lostHandlers.map((handler) => `the handler ${handler}; calling it stops the movie`) };
    },
    (fault) => ({
      text: `-- ${LOST_CODE}: its file ${fault}.\n`,
      losses: ["a script that cannot be decompiled; an empty one keeps its place"],
    }),
  );
  if (!source) return decompiled;
  const reason = !decompiled.losses?.length && distrust?.(source, decompiled.text, file.config.version);
  return reason ? { ...decompiled, distrusted: { source, reason } } : { text: source };
}
