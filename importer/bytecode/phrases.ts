/** Pieces of Lingo text, which know when they need parentheses. */
import type { Literal } from "./compiled-script.ts";
import type { Op } from "./instructions.ts";

/** How tightly a piece holds together. `words` is such as `the mouseH`, `char 1 of x` or `-1`. */
const Level = { logic: 0, comparison: 1, joining: 2, sum: 3, product: 4, words: 5, atom: 6 } as const;

export interface Phrase {
  readonly text: string;
  readonly level: number;
  /** Of a literal, or of a variable that is named rather than read. */
  readonly integer?: number;
  readonly string?: string;
  readonly symbol?: string;
  readonly reference?: string;
  readonly operator?: string;
  /** Of a list of arguments, and whether its call is a statement. */
  readonly items?: readonly Phrase[];
  readonly isStatement?: boolean;
}

// biome-ignore format: a table.
export const operators: Partial<Record<Op, readonly [text: string, level: number]>> = {
  and: ["and", Level.logic], or: ["or", Level.logic],
  lt: ["<", Level.comparison], ltEq: ["<=", Level.comparison], ntEq: ["<>", Level.comparison], eq: ["=", Level.comparison],
  gt: [">", Level.comparison], gtEq: [">=", Level.comparison],
  containsStr: ["contains", Level.comparison], startsStr: ["starts", Level.comparison],
  joinStr: ["&", Level.joining], joinPadStr: ["&&", Level.joining],
  add: ["+", Level.sum], sub: ["-", Level.sum], mul: ["*", Level.product], div: ["/", Level.product], mod: ["mod", Level.product],
};

export const atom = (text: string): Phrase => ({ text, level: Level.atom });
export const words = (text: string): Phrase => ({ text, level: Level.words });

/** As it must be written before a dot, or between two words of a longer phrase. */
export const tight = ({ text, level }: Phrase): string => (level === Level.atom ? text : `(${text})`);
/** As it must be written at the end of a longer phrase. */
export const trailing = ({ text, level }: Phrase): string => (level >= Level.words ? text : `(${text})`);
export const listed = (items: readonly Phrase[]): string => items.map(({ text }) => text).join(", ");

/** Only a chain of one kind goes without parentheses, since few people know Lingo's order of operators. */
export function binary(left: Phrase, [operator, level]: readonly [string, number], right: Phrase): Phrase {
  const isChain =
    left.level === level && level !== Level.comparison && (level !== Level.logic || left.operator === operator);
  return { text: `${isChain ? left.text : trailing(left)} ${operator} ${trailing(right)}`, level, operator };
}

const NAMED_CHARACTERS = new Map([
  ['"', "QUOTE"],
  ["\r", "RETURN"],
  ["\t", "TAB"],
  ["\b", "BACKSPACE"],
  ["\x03", "ENTER"],
  ["\n", "numToChar(10)"],
]);

export function literal(value: Literal): Phrase {
  if (value === undefined) return atom("VOID");
  if (typeof value === "string") return { ...quoted(value), string: value };
  const text = "float" in value ? floatText(value.float) : String(value.integer);
  return { ...(text.startsWith("-") ? words(text) : atom(text)), ...("integer" in value && value) };
}

/** Lingo has no escapes, so a quote or a line break is joined on. */
function quoted(value: string): Phrase {
  const parts = value.split(/(["\r\n])/).filter(Boolean);
  const texts = parts.map((part) => NAMED_CHARACTERS.get(part) ?? `"${part}"`);
  return texts.length > 1 ? { text: texts.join(" & "), level: Level.joining } : atom(texts[0] ?? "EMPTY");
}

function floatText(value: number): string {
  if (!Number.isFinite(value)) return `${value < 0 ? "-" : ""}1.0e999`;
  return String(value).replace(/^(-?\d+)(?=e|$)/, "$1.0");
}
