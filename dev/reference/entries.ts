/** Reads the entries out of the text of Director MX 2004's Scripting Reference. */
import { families, leftOut } from "./families.ts";

export interface Entry {
  /** With what tells it from others of the same name: "rect (Sprite)". */
  readonly heading: string;
  /** Each run of Lingo in its example. */
  readonly examples: string[];
}

const PAGE_FURNITURE = /^(===== PAGE|\d+ Chapter \d+:|\s*$)/;
const OTHER_MEDIA = /3D|DVD|RealMedia|Windows Media|QuickTime|Flash|digital video/i;
/** A sentence starts with a capital and two more words. Any line that ends as one does is the end of one. */
const SENTENCE_START = /^([A-Z][a-z’ ]*|#\w+)[ ,] ?[a-zA-Z]+,? [a-zA-Z0-9]|^(Note:|•|\w+ syntax:)/;
const SENTENCE_END = /[.:]\)?$/;
/** The page is too narrow for some statements. */
const WRAPPED = /([,&\\]) *\n/g;

const inScope = new Set(
  Object.entries(families).flatMap(([family, terms]) => (leftOut[family] ? [] : terms.toLowerCase().split(/\s+/))),
);

/** Those of the families and the media that exitframe sets out to play. */
export function entriesInScope(text: string): Entry[] {
  const lines = text.split(/\r\n?|\n/).filter((line) => !PAGE_FURNITURE.test(line));
  const starts = lines.flatMap((line, index) => (line.trim() === "Usage" ? index - 1 : []));
  const headings = new Set(starts.map((start) => lines[start]?.trim()));
  const isPageFoot = (line: string): boolean => / \d{3,4}$/.test(line) && headings.has(line.replace(/ \d+$/, ""));
  return starts.flatMap((start, index) => {
    const [heading = "", ...body] = lines.slice(start, starts[index + 1]).map((line) => line.trim());
    const term = heading.replace(/\(\)| \(.*|^on /g, "").toLowerCase();
    const opening = body[body.indexOf("Description") + 1]?.slice(0, 40);
    if (!inScope.has(term) || OTHER_MEDIA.test(heading + opening) || !body.includes("Example")) return [];
    const end = body.includes("See also") ? body.indexOf("See also") : undefined;
    const example = body.slice(body.indexOf("Example") + 1, end).filter((line) => !isPageFoot(line));
    return [{ heading, examples: lingoIn(example) }];
  });
}

function lingoIn(lines: string[]): string[] {
  const runs: string[][] = [];
  let reading: "prose" | "Lingo" | "JavaScript" = "prose";
  for (const line of lines) {
    if (["Example", "Description", "Parameters"].includes(line)) break;
    const isComment = /^(--|\/\/)/.test(line);
    const startsSentence = !isComment && SENTENCE_START.test(line) && !line.endsWith(";");
    if (/^(--|\/\/) ?(Lingo|JavaScript)/i.test(line)) {
      reading = line.startsWith("//") ? "JavaScript" : "Lingo";
      runs.push([]);
    } else if (reading === "prose" || startsSentence || (line.endsWith(".") && !isComment)) {
      reading = SENTENCE_END.test(line) ? "Lingo" : "prose";
      runs.push([]);
    } else if (reading === "Lingo") {
      runs.at(-1)?.push(line.replace(/[“”]/g, '"').replace(/[–−]/g, "-"));
    }
  }
  return runs
    .filter((run) => run.some((line) => !line.startsWith("--")) && !run.some((line) => /[;{]$|^</.test(line)))
    .map((run) => run.join("\n").replace(WRAPPED, (_, last) => (last === "\\" ? " " : `${last} `)));
}
