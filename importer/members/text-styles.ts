import type { TextMemberData } from "../../runtime/movie/data.ts";

export type Run = NonNullable<TextMemberData["runs"]>[number];
export type Style = Omit<Run, "start">;

export const boxTypes = [undefined, "scroll", "fixed", "limit"] as const;

export function fontStyle(bold: number, italic: number, underline: number): ("bold" | "italic" | "underline")[] {
  return (["bold", "italic", "underline"] as const).filter((_, index) => [bold, italic, underline][index]);
}

/** Keeping the height that the author's font gave a line keeps the layout, whichever font stands in for it. */
export function sizes(points: number, lineHeight: number): Pick<Style, "fontSize" | "lineSpacing"> {
  const fontSize = points < 1 ? 12 : Math.min(Math.round(points), 1000);
  return { fontSize, lineSpacing: lineHeight > 0 ? Number((lineHeight / fontSize).toFixed(3)) : undefined };
}

/**
 * Makes the first run's values the member's own, and lists the later runs that differ from the one before.
 * `runs` count bytes of `raw`; the result counts characters.
 */
export function firstAndChanges<T extends { start: number }>(
  runs: T[],
  raw: Uint8Array,
  decode: (bytes: Uint8Array) => string,
): [first: Omit<T, "start"> | undefined, changes: T[] | undefined] {
  const kept: T[] = [];
  let previous = "";
  let bytes = 0;
  let characters = 0;
  for (const run of runs) {
    if (kept.length > 0 && (run.start >= raw.length || run.start < bytes)) break;
    characters += decode(raw.subarray(bytes, run.start)).length;
    bytes = run.start;
    const values = JSON.stringify({ ...run, start: 0 });
    if (values !== previous) kept.push({ ...run, start: characters });
    previous = values;
  }
  const [first, ...changes] = kept;
  if (!first) return [undefined, undefined];
  const { start: _, ...values } = first;
  return [values, changes.length ? changes : undefined];
}
