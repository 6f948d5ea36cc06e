import type { MemberData, TextMemberData } from "../../runtime/movie/data.ts";
import { limits } from "../../runtime/movie/limits.ts";
import { type Bytes, hex } from "../bytes.ts";
import type { CharacterSet, Decode } from "../container/character-set.ts";
import { ImportError } from "../import-error.ts";
import { checkedSize, type MemberContext } from "./context.ts";
import { decodePaige, type Section } from "./paige.ts";
import { boxTypes, firstAndChanges, fontStyle, type Style, sizes } from "./text-styles.ts";

type Paragraph = Omit<NonNullable<TextMemberData["paragraphs"]>[number], "start">;

const keys = { document: 0, text: 2, styleRuns: 4, paragraphRuns: 5, styles: 6, paragraphs: 7, fonts: 8, links: 0x128 };
const tabCountAt = 29;
const noWrapFlag = 1;
const noSection: Section = { count: 0, numbers: [], strings: new Map() };

/** A text member of Director 7 and later. `settings` are its Xtra's own fields. */
export function decodeText({ chunk, config }: MemberContext, settings: Bytes): MemberData {
  const setting = (index: number): number => settings.i32(index * 4);
  const boxType = boxTypes[setting(1)];
  // A text that holds a game's data can be thousands of lines tall, and is never shown.
  const { width, height } = checkedSize({ width: setting(10), height: Math.min(setting(9), limits.side) });
  return {
    type: "text",
    ...decodeDocument(chunk("XMED", "text"), config.characters),
    width,
    height: boxType && height,
    boxType,
    editable: setting(0) !== 0 || undefined,
    scrollTop: Math.max(0, setting(2)) || undefined,
    autoTab: setting(3) !== 0 || undefined,
    regPoint: setting(14) || setting(15) ? [setting(15), setting(14)] : undefined,
  };
}

export function decodeDocument(document: Bytes | undefined, characters: CharacterSet): Omit<TextMemberData, "type"> {
  const sections = document && decodePaige(document);
  if (!sections?.has(keys.document)) throw new ImportError("has no text");
  const section = (key: number): Section => sections.get(key)?.[0] ?? noSection;
  const raw = Uint8Array.from(sections.get(keys.text)?.flatMap(({ strings }) => [...(strings.get(0) ?? [])]) ?? []);
  const decode = characters.forText(raw);
  const fonts = decodeFonts(section(keys.fonts), (name) => characters.forText(name)(name));
  const styles = decodeStyles(section(keys.styles), fonts);
  const [style, runs] = firstAndChanges(applied(section(keys.styleRuns), styles), raw, decode);
  const formats = decodeParagraphs(section(keys.paragraphs));
  const [format, paragraphs] = firstAndChanges(applied(section(keys.paragraphRuns), formats), raw, decode);
  return {
    text: decode(raw),
    ...style,
    ...format,
    runs,
    paragraphs,
    hyperlinks: decodeLinks(section(keys.links), raw, decode),
    wordWrap: (section(keys.document).numbers[2] ?? 0) & noWrapFlag ? false : undefined,
    backgroundColor: colorAt(section(keys.document).numbers, 30),
  };
}

/** Runs are pairs: where each starts, and which entry of `table` it uses. */
function applied<T>({ numbers }: Section, table: T[]): (T & { start: number })[] {
  return numbers.flatMap((start, index) => {
    const entry = index % 2 === 0 && start >= 0 && table[numbers[index + 1] ?? 0];
    return entry ? [{ start, ...entry }] : [];
  });
}

/** Each font has a name, a second name and some numbers. */
function decodeFonts({ strings }: Section, decode: Decode): string[] {
  return [...strings.values()]
    .filter((_, index) => index % 2 === 0)
    .map((name) => decode(name.subarray(1, 1 + (name[0] ?? 0))));
}

/** Records grew from one version of Paige to the next, but only at their ends. */
function records(numbers: number[], count: number): number[][] {
  const size = Math.floor(numbers.length / count);
  return size > 0 && count > 0
    ? Array.from({ length: count }, (_, index) => numbers.slice(index * size, (index + 1) * size))
    : [];
}

function decodeStyles({ numbers, count }: Section, fonts: string[]): Style[] {
  return records(numbers.slice(1), count).map((style) => ({
    font: fonts[style[0] ?? 0],
    ...sizes((style[18] ?? 0) / 0x10000, (style[3] ?? 0) + (style[4] ?? 0) + (style[5] ?? 0)),
    fontStyle: fontStyle(style[39] ?? 0, style[40] ?? 0, style[41] ?? 0),
    color: colorAt(style, 9),
    charSpacing: Math.round((style[24] ?? 0) / 0x10000) || undefined,
  }));
}

function decodeParagraphs({ numbers, count }: Section): Paragraph[] {
  const positive = (value = 0): number | undefined => (value > 0 ? value : undefined);
  return paragraphRecords(numbers, count).map((format) => ({
    alignment: ([undefined, "center", "right", "full"] as const)[format[0] ?? 0],
    leftIndent: positive(format[3]),
    rightIndent: positive(format[4]),
    firstIndent: format[5] || undefined,
    lineHeight: positive(format[8]),
    topSpacing: positive(format[10]),
    bottomSpacing: positive(format[11]),
    tabs: decodeTabs(format),
  }));
}

function decodeTabs(format: number[]): Paragraph["tabs"] {
  const tabs = Array.from({ length: Math.max(0, format[tabCountAt] ?? 0) }, (_, index) => {
    const [type = 0, position = 0] = format.slice(tabCountAt + 1 + index * 4);
    return { type: ([undefined, undefined, "center", "right", "decimal"] as const)[type], position };
  });
  return tabs.length > 0 ? tabs : undefined;
}

/** Each tab stop adds four numbers to a record whose size depends on the version: this finds the size that fits. */
function paragraphRecords(numbers: number[], count: number): number[][] {
  for (let size = tabCountAt + 1; size < 80; size++) {
    const starts: number[] = [];
    let at = 0;
    for (; at < numbers.length; at += size + 4 * Math.max(0, numbers[at + tabCountAt] ?? 0)) starts.push(at);
    if (at === numbers.length && starts.length === count)
      return starts.map((start, index) => numbers.slice(start, starts[index + 1]));
  }
  return [];
}

function decodeLinks({ numbers, strings }: Section, raw: Uint8Array, decode: Decode): TextMemberData["hyperlinks"] {
  const characters = (bytes = 0): number => decode(raw.subarray(0, Math.max(0, bytes))).length;
  // The text of a link follows the eleven numbers that describe it.
  const links = [...strings].slice(0, 1000).map(([at, data]) => ({
    start: characters(numbers[at - 11]),
    end: characters(numbers[at - 10]),
    data: decode(data).replaceAll("\0", ""),
  }));
  return links.length ? links : undefined;
}

function colorAt(numbers: number[], at: number): string {
  return hex(numbers.slice(at, at + 3).reduce((color, channel) => (color << 8) | ((channel >> 8) & 255), 0));
}
