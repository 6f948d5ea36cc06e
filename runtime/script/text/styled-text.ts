/** Reading and changing the runs of style and the paragraph formats of a text. */
import type { TextMemberData } from "../../movie/data.ts";
import { DEFAULT_FONT, DEFAULT_FONT_SIZE } from "../../player/text/styles.ts";
import { type LingoSymbol, List, symbol, toText, type Value } from "../../values/index.ts";

export type Run = NonNullable<TextMemberData["runs"]>[number];
export type Style = Required<Omit<Run, "start" | "lineSpacing">> & Pick<Run, "lineSpacing">;
export type Format = Omit<NonNullable<TextMemberData["paragraphs"]>[number], "start">;

const FONT_STYLES = ["bold", "italic", "underline", "shadow", "outline"] as const;

export function valuesAt<T extends { start: number }>(
  changes: readonly T[] | undefined,
  offset: number,
): T | undefined {
  return changes?.findLast(({ start }) => start <= offset);
}

export function styleAt(data: TextMemberData, offset: number): Style {
  const run = valuesAt(data.runs, offset);
  return {
    font: run?.font ?? data.font ?? DEFAULT_FONT,
    fontSize: run?.fontSize ?? data.fontSize ?? DEFAULT_FONT_SIZE,
    fontStyle: run?.fontStyle ?? data.fontStyle ?? [],
    color: run?.color ?? data.color ?? "#000000",
    lineSpacing: (run ?? data).lineSpacing,
    charSpacing: (run ?? data).charSpacing ?? 0,
  };
}

/** A paragraph that has a format of its own takes nothing from the member's. */
export function formatAt(data: TextMemberData, offset: number): Format {
  const { alignment, lineHeight, leftIndent, rightIndent, firstIndent, topSpacing, bottomSpacing, tabs } =
    valuesAt(data.paragraphs, offset) ?? data;
  return { alignment, lineHeight, leftIndent, rightIndent, firstIndent, topSpacing, bottomSpacing, tabs };
}

/** A list of changes with `update` applied from `start` up to `end`. `at` gives what holds at an offset now. */
export function updated<T extends object>(
  changes: readonly { start: number }[] | undefined,
  at: (offset: number) => T,
  [start, end]: readonly [number, number],
  update: Partial<T>,
): (T & { start: number })[] {
  const edges = [...new Set([...(changes ?? []).map((change) => change.start), start, end])].sort((a, b) => a - b);
  const values = edges.map((edge) => ({ ...at(edge), ...(edge >= start && edge < end && update) }));
  return values.flatMap((value, index) =>
    JSON.stringify(value) === JSON.stringify(values[index - 1]) ? [] : [{ ...value, start: edges[index] as number }],
  );
}

/** A field gives its styles as text, and a text member as a list of symbols. */
export function fontStyleValue({ type }: TextMemberData, styles: readonly string[]): string | List<LingoSymbol> {
  const names = styles.length > 0 ? styles : ["plain"];
  return type === "text" ? new List(names.map((name) => symbol(name))) : names.join(",");
}

export function fontStylesIn(value: Value): Style["fontStyle"] {
  const written = toText(value).toLowerCase();
  return FONT_STYLES.filter((style) => written.includes(style));
}
