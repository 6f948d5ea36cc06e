/** Lays a port's lines out as a formatter would, keeping track of the Lingo line that each came from. */
import type { Line } from "./code.ts";

const width = 120;
const closers: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

interface Group {
  readonly open: number;
  readonly close: number;
}

/** The brackets at the top level of a line, and its text with their insides and its strings blanked out. */
function topLevel(text: string): { groups: Group[]; outline: string } {
  const groups: Group[] = [];
  const stack: { closer: string; open: number }[] = [];
  let outline = "";
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    const closer = stack.at(-1)?.closer;
    const wasTop = stack.length === 0;
    const start = index;
    if (character === closer) {
      const open = stack.pop()?.open ?? 0;
      if (stack.length === 0 && !"\"'`".includes(character)) groups.push({ open, close: index });
    } else if (closer && "\"'`".includes(closer)) {
      if (character === "\\") index += 1;
      else if (closer === "`" && text.startsWith("${", index)) stack.push({ closer: "}", open: ++index });
    } else if (closers[character] || "\"'`".includes(character)) {
      stack.push({ closer: closers[character] ?? character, open: index });
    }
    outline += wasTop ? character : "_".repeat(index - start + 1);
  }
  return { groups, outline };
}

function splitAfter(text: string, separator: RegExp): string[] {
  const ends = [...topLevel(text).outline.matchAll(separator)].map((match) => match.index + match[0].length);
  return [0, ...ends].map((start, index) => text.slice(start, ends[index]).trim());
}

function splitOperators(text: string): string[] {
  for (const operator of [/ \|\| /g, / && /g, / [-+] /g]) {
    const parts = splitAfter(text, operator);
    if (parts.length > 1) return parts;
  }
  return [text];
}

function fit(text: string, depth: number, level = 0): [depth: number, text: string][] {
  if (depth * 2 + text.length <= width || /^(\/[/*]| \*)/.test(text) || level > 20) return [[depth, text]];
  const inner = (part: string, by = 1): [number, string][] => fit(part, depth + by, level + 1);
  const { groups, outline } = topLevel(text);
  const operands = splitOperators(text);
  if (operands.length > 1) {
    const lead = /^(?:return |[^=]* [-+*/%]?= )/.exec(outline)?.[0].length ?? 0;
    if (lead === 0) return operands.flatMap((part) => inner(part, 0));
    const parts = splitOperators(text.slice(lead).replace(/;$/, ""));
    if (outline.startsWith("return "))
      return [[depth, "return ("], ...parts.flatMap((part) => inner(part)), [depth, ");"]];
    return [
      [depth, text.slice(0, lead - 1)],
      ...parts.flatMap((part, index) => inner(index === parts.length - 1 && text.endsWith(";") ? `${part};` : part)),
    ];
  }
  const fitting = groups.filter(({ open, close }) => close > open + 1 && depth * 2 + open < width);
  const group = fitting.findLast(({ open, close }) => close - open > 30) ?? fitting.at(-1);
  if (!group) return [[depth, text]];
  let { open, close } = group;
  // An object or an array that is the only argument stays on the line of its call.
  const [only, ...others] = topLevel(text.slice(open + 1, close)).groups;
  if (only?.open === 0 && only.close === close - open - 2 && others.length === 0 && text[open + 1] !== "(")
    [open, close] = [open + 1, close - 1];
  const head = text.slice(0, open + 1);
  const content = text.slice(open + 1, close).trim();
  const isList = /[\w$>]\($|\{$|(^|[ (])\[$/.test(head);
  const items = head === "for (" ? splitAfter(content, /; /g) : isList ? splitAfter(`${content},`, /, /g) : [content];
  return [[depth, head], ...items.flatMap((item) => inner(item)), ...inner(text.slice(close), 0)];
}

export interface LaidOut {
  readonly text: string;
  /** For each line of the text, the line of Lingo that it comes from. */
  readonly lineMap: (number | undefined)[];
}

/** Blank lines are kept as a formatter keeps them: never two, and none just inside a brace. */
function withoutSpareBlanks(lines: readonly Line[]): Line[] {
  const kept: Line[] = [];
  for (const line of lines) {
    const previous = kept.at(-1);
    const opens = previous && /[{:]$/.test(previous.text) && !previous.text.startsWith("//");
    if (line.text === "" && (!previous || previous.text === "" || opens)) continue;
    if (previous?.text === "" && /^(\}|break;)/.test(line.text)) kept.pop();
    const last = kept.at(-1);
    const isEmptyBody =
      line.text === "}" &&
      last &&
      /^(?!\}|if |for |while |\/\/).* \{$/.test(last.text) &&
      !last.comment &&
      last.depth === line.depth &&
      line.depth < 2;
    if (isEmptyBody) kept[kept.length - 1] = { ...last, text: `${last.text}}` };
    else kept.push(line);
  }
  if (kept.at(-1)?.text === "") kept.pop();
  return kept;
}

/** For people to read. */
export function layOut(lines: readonly Line[]): LaidOut {
  const output: string[] = [];
  const lineMap: (number | undefined)[] = [];
  for (const { depth, text, from, comment } of withoutSpareBlanks(lines)) {
    for (const [index, [level, part]] of fit(text, depth).entries()) {
      const ending = index === 0 && comment !== undefined ? ` ${comment}` : "";
      output.push(part === "" ? "" : `${"  ".repeat(level)}${part}${ending}`);
      lineMap.push(from);
    }
  }
  return { text: `${output.join("\n")}\n`, lineMap };
}
