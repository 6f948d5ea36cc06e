import type { Slot } from "../casts.ts";
import { orSalvage } from "../import-error.ts";
import type { ImportOptions } from "../job.ts";
import { asTextFile, decompiledText } from "./script.ts";

export interface ScriptText {
  text: string;
  /** The author's text, where it is not what Director compiled. */
  distrusted?: { source: string; reason: string };
}

/** The author's own text, with its comments, where the file still has it. Nothing, if it cannot be decompiled. */
export function scriptText({ file, cast, record }: Slot, distrust: ImportOptions["distrust"]): ScriptText | undefined {
  if (typeof record === "string") return undefined;
  const source = asTextFile(record.sourceText);
  if (record.scriptId === 0 || (source && !distrust)) return { text: source };
  const script = orSalvage(
    () => file.decompiled(cast, record.scriptId),
    () => undefined,
  );
  const decompiled = script && asTextFile(file.decodeRaw(decompiledText(script, file.config.version)));
  if (decompiled === undefined) return source ? { text: source } : undefined;
  const reason = source && distrust?.(source, decompiled, file.config.version);
  return reason ? { text: decompiled, distrusted: { source, reason } } : { text: source || decompiled };
}
