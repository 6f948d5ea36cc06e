/** The HTML that a text member understands, read into its styles and written back from them. */
import { type INode, type ITag, parse, SyntaxKind, walk } from "html5parser";
import type { TextMemberData } from "../../movie/data.ts";
import { type Run, styleAt, valuesAt } from "../../script/text/styled-text.ts";

type Styled = Pick<TextMemberData, "text" | "runs" | "paragraphs" | "hyperlinks" | "backgroundColor">;
type Style = Omit<Run, "start"> & { alignment?: "left" | "center" | "right"; href?: string };

/** The points that `<font size>` 1 to 7 mean. */
const SIZES = [8, 10, 12, 14, 18, 24, 36];
const FACES = { b: "bold", strong: "bold", i: "italic", em: "italic", u: "underline", a: "underline" } as const;
const NAMED = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0", copy: "©", reg: "®" };
const COLORS = {
  black: "#000000",
  white: "#ffffff",
  red: "#ff0000",
  green: "#008000",
  blue: "#0000ff",
  yellow: "#ffff00",
};
const BLOCK = /^(p|div|center|h[1-6]|li|tr|ul|ol|table)$/;
const UNSEEN = /^(head|title|script|style|!.*)$/;

function lookUp<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

export function fromHtml(html: string): Styled {
  const base: Style = { font: "Times", fontSize: 12, fontStyle: [], color: "#000000", alignment: "left" };
  const result: Required<Omit<Styled, "backgroundColor">> & Styled = {
    text: "",
    runs: [],
    paragraphs: [],
    hyperlinks: [],
  };
  let last = "\r";
  const append = (text: string, styled: Style): void => {
    if (!text) return;
    const { alignment, href, ...style } = styled;
    const start = result.text.length;
    if (last === "\r") result.paragraphs.push({ start, alignment });
    result.runs.push({ start, ...style });
    const link = result.hyperlinks.at(-1);
    if (href !== undefined && link?.end === start && link.data === href) link.end += text.length;
    else if (href !== undefined) result.hyperlinks.push({ start, end: start + text.length, data: href });
    result.text += text;
    last = text.slice(-1);
  };

  const endParagraph = (style: Style): void => append(last === "\r" ? "" : "\r", style);
  const open: { element: ITag; outer: Style; style: Style; isSeen: boolean }[] = [];
  const enter = (node: INode): void => {
    const parent = open.at(-1);
    const { style = base, isSeen = true } = parent ?? {};
    if (node.type === SyntaxKind.Text) {
      const spaced = node.value.replace(/[ \t\r\n]+/g, " ");
      if (isSeen) append(decodeEntities(last === " " || last === "\r" ? spaced.replace(/^ /, "") : spaced), style);
      return;
    }
    const tag = node.name;
    if (tag === "br") append("\r", style);
    if (tag === "body") result.backgroundColor = colorOf(attribute(node, "bgcolor")) ?? result.backgroundColor;
    if (BLOCK.test(tag)) endParagraph(style);
    // A paragraph that was left open ends where the next one starts.
    const outer = (tag === "p" || tag === "li") && parent?.element.name === tag ? parent.outer : style;
    open.push({ element: node, outer, style: restyled(outer, node), isSeen: isSeen && !UNSEEN.test(tag) });
  };
  const leave = (node: INode): void => {
    if (node.type === SyntaxKind.Text) return;
    const { style = base } = open.pop() ?? {};
    if (BLOCK.test(node.name)) endParagraph(style);
    if (node.name === "td" || node.name === "th") append("\t", style);
  };

  walk(parse(html), { enter, leave });
  return { ...result, text: result.text.replace(/[ \r]$/, "") };
}

function restyled(outer: Style, element: ITag): Style {
  const tag = element.name;
  const heading = /^h([1-6])$/.exec(tag)?.[1];
  const face = heading ? "bold" : lookUp(FACES, tag);
  const size = heading ? `${7 - Number(heading)}` : tag === "font" ? attribute(element, "size") : undefined;
  const step = size && Number.parseInt(size, 10) + (/^[+-]/.test(size) ? 3 : 0);
  const align = tag === "center" ? tag : attribute(element, "align")?.toLowerCase();
  return {
    font: attribute(element, "face")?.split(",")[0] ?? outer.font,
    fontSize: step ? SIZES[Math.max(1, Math.min(step, 7)) - 1] : outer.fontSize,
    fontStyle: [...new Set([...(outer.fontStyle ?? []), ...(face ? [face] : [])])],
    color: colorOf(attribute(element, tag === "body" ? "text" : "color")) ?? (tag === "a" ? COLORS.blue : outer.color),
    alignment: (["left", "center", "right"] as const).find((each) => each === align) ?? outer.alignment,
    href: attribute(element, "href") ?? outer.href,
  };
}

function attribute({ attributes }: ITag, wanted: string): string | undefined {
  const found = attributes.find(({ name }) => name.value.toLowerCase() === wanted)?.value;
  return found && decodeEntities(found.value);
}

function colorOf(written = ""): string | undefined {
  return /^#?[\da-f]{6}$/i.test(written)
    ? `#${written.slice(-6).toLowerCase()}`
    : lookUp(COLORS, written.toLowerCase());
}

export function decodeEntities(text: string): string {
  return text.replace(/&(#x[\da-f]{1,4}|#\d{1,5}|[a-z]{2,4});/gi, (entity, name: string) =>
    name.startsWith("#") ? String.fromCharCode(Number(`0${name.slice(1)}`)) : (lookUp(NAMED, name) ?? entity),
  );
}

export function toHtml(data: TextMemberData): string {
  const { text = "", runs = [], hyperlinks = [], backgroundColor = "#ffffff" } = data;
  const escaped = (plain: string): string => plain.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
  const edges = [...runs.map(({ start }) => start), ...hyperlinks.flatMap(({ start, end }) => [start, end])];
  const piece = (start: number, end: number): string => {
    const { font, fontSize, fontStyle, color } = styleAt(data, start);
    const size = SIZES.findLastIndex((points) => points <= fontSize) + 1 || 1;
    const link = hyperlinks.find((each) => each.start <= start && start < each.end);
    const faced = fontStyle.reduce((inner, [tag]) => `<${tag}>${inner}</${tag}>`, escaped(text.slice(start, end)));
    const styled = `<font face="${escaped(font)}" size=${size} color="${color}">${faced}</font>`;
    return link ? `<a href="${escaped(link.data)}">${styled}</a>` : styled;
  };
  const paragraphs = [...text.matchAll(/^.*$/gm)].map(({ index, 0: line }) => {
    const inside = edges.filter((edge) => edge > index && edge < index + line.length);
    const starts = [...new Set([index, ...inside])].sort((a, b) => a - b);
    const pieces = line ? starts.map((start, at) => piece(start, starts[at + 1] ?? index + line.length)) : ["<br>"];
    const { alignment = "left" } = valuesAt(data.paragraphs, index) ?? data;
    return `<p align=${alignment}>${pieces.join("")}</p>`;
  });
  return `<html><body bgcolor="${backgroundColor}">${paragraphs.join("")}</body></html>`;
}
