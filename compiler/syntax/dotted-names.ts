/** Before Director 7 brought dot syntax, a dot was one of a name's letters: `global score.left`, `on os.beep`. */
import type { Token } from "./scanner.ts";

const declaring = new Set(["global", "property", "instance", "on", "method"]);
const assigning = new Set(["set", "into", "with"]);

/** Tokens from `start` up to `end` that touch one another, and would be one name if dots were letters. */
interface Run {
  readonly start: number;
  readonly end: number;
  readonly head: Token;
  readonly text: string;
  readonly isDeclared: boolean;
}

export function isBeforeDotSyntax(directorVersion: number | undefined): boolean {
  return directorVersion !== undefined && directorVersion < 7;
}

export function touches(before: Token, after: Token): boolean {
  return before.line === after.line && before.column + before.length === after.column;
}

function runsIn(tokens: readonly Token[]): Run[] {
  const runs: Run[] = [];
  let isDeclared = false;
  for (let start = 0; start < tokens.length; start++) {
    const head = tokens[start] as Token;
    const before = tokens[start - 1];
    if (!before || before.kind === "newline")
      isDeclared = declaring.has(head.key) && tokens[start + 1]?.kind === "word";
    if ((head.kind !== "word" && head.kind !== "symbol") || before?.key === ".") continue;
    let { text } = head;
    let end = start + 1;
    for (let next = tokens[end]; next && touches(tokens[end - 1] as Token, next); next = tokens[++end]) {
      if (next.key !== "." && next.kind !== "word" && next.kind !== "number") break;
      text += next.text;
    }
    runs.push({ start, end, head, text, isDeclared });
    start = end - 1;
  }
  return runs;
}

/**
 * Makes one token of each name with a dot that the script declares. In an older movie every such run is a name, unless
 * it starts with a variable and is never set: that is dot syntax which someone has added since.
 */
export function joinDottedNames(tokens: Token[], directorVersion: number | undefined): Token[] {
  const isOlder = isBeforeDotSyntax(directorVersion);
  if (!tokens.some(({ key, text, kind }) => key === "." || (kind === "number" && text.startsWith(".")))) return tokens;
  const runs = runsIn(tokens);
  const names = new Set<string>(["me"]);
  for (const { start, end, text, isDeclared } of runs) {
    const isSet = assigning.has(tokens[start - 1]?.key ?? "") || (end === start + 1 && tokens[end]?.key === "=");
    if (isDeclared || (isOlder && isSet)) names.add(text.toLowerCase());
  }
  const joined: Token[] = [];
  let done = 0;
  for (const { start, end, head, text } of runs) {
    const isObject = names.has(head.key) || head.key.startsWith("_");
    if (end === start + 1 || !(names.has(text.toLowerCase()) || (isOlder && !isObject))) continue;
    for (; done < start; done++) joined.push(tokens[done] as Token);
    const length = head.length + text.length - head.text.length;
    joined.push({ ...head, text, length, key: head.kind === "word" ? text.toLowerCase() : "" });
    done = end;
  }
  return done === 0 ? tokens : joined.concat(tokens.slice(done));
}
