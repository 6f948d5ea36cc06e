/** Splits a lesson's Markdown into its steps, and takes the blocks that are meant for us out of each. */
import { nearestName } from "../../runtime/values/index.ts";

export interface Block {
  /** The number of its opening line. */
  readonly line: number;
  readonly lines: readonly string[];
}

export interface Section {
  readonly line: number;
  readonly title: string;
  readonly text: string[];
  readonly hint: string[];
  readonly blocks: Map<BlockName, Block>;
}

export const BLOCK_NAMES = ["step", "moment", "check", "change"] as const;
export type BlockName = (typeof BLOCK_NAMES)[number];

export type Fail = (problem: string, line: number) => never;

/** What comes before the first step is for whoever reads the file, and is the first of the sections. */
export function sectionsOf(markdown: string, fail: Fail): Section[] {
  const sections: Section[] = [];
  const open = (line: number, title: string): string[] => {
    const section = { line, title, text: [], hint: [], blocks: new Map() };
    sections.push(section);
    return section.text;
  };
  const lines = markdown.split("\n");
  let prose = open(1, "");
  for (let at = 0; at < lines.length; at++) {
    const [text = "", line, section] = [lines[at], at + 1, sections.at(-1) as Section];
    const title = /^ {0,3}##\s+(.*)/.exec(text)?.[1];
    const [, fence, label = ""] = /^ {0,3}(`{3,}|~{3,})([^`]*)$/.exec(text) ?? [];
    if (title !== undefined) prose = open(line, title.trim());
    else if (/^ {0,3}###\s+hint\s*$/i.test(text)) prose = section.hint;
    else if (fence === undefined) prose.push(text);
    else {
      const start = at;
      const isEnd = (each = ""): boolean => each.trim().startsWith(fence) && /^\s*[`~]+\s*$/.test(each);
      do at++;
      while (at < lines.length && !isEnd(lines[at]));
      if (at === lines.length) fail(`This block is never closed. End it with ${fence}.`, line);
      const name = BLOCK_NAMES.find((each) => each === label.trim().toLowerCase());
      const slip = !name && nearestName(label.trim(), BLOCK_NAMES);
      if (slip) fail(`There is no block "${label.trim()}". Did you mean "${slip}"?`, line);
      if (name && section.blocks.has(name)) fail(`This step already has a ${name} block.`, line);
      if (name) section.blocks.set(name, { line, lines: lines.slice(start + 1, at) });
      else prose.push(...lines.slice(start, at + 1));
    }
  }
  return sections;
}
