import { GameError, gameLimits, linesOf } from "../game.ts";
import { type Command, commandText, readCommand } from "./commands.ts";

export type Separator = "===" | "---" | "...";

/** Nine characters, row by row. A space matches anything before, and erases after. */
export type Pattern = readonly string[];

export interface Rule {
  /** The line that opens it, or that opens the rule that it was made from. */
  readonly line: number;
  readonly origin: "written" | "keep" | "turn";
  readonly commands: readonly Command[];
  readonly before: Pattern;
  readonly after: Pattern;
  /** The separator that follows it, which says how it ends. */
  ending: Separator;
}

/** Something that is left out when the game plays. Lines and columns count from 1. */
export interface Mistake {
  readonly line: number;
  readonly column: number;
  readonly length: number;
  readonly message: string;
}

export type LineKind = "comment" | "opening" | "pattern" | "ignored";

export interface RuleText {
  /** With the rules that `d` and `k` add. */
  readonly rules: readonly Rule[];
  readonly mistakes: readonly Mistake[];
  readonly lineKinds: readonly LineKind[];
}

interface Draft {
  readonly line: number;
  readonly commands: Command[];
  readonly rows: string[][];
}

/** For each cell, the cell that moves there in a quarter turn clockwise. */
const QUARTER_TURN = [6, 3, 0, 7, 4, 1, 8, 5, 2];
const MOST_COMMANDS = 32;

/** Reads rule text. It throws only past a limit; other mistakes are listed, and the rest is still read. */
export function parseRules(text = ""): RuleText {
  const rules: Rule[] = [];
  const mistakes: Mistake[] = [];
  let draft: Draft | undefined;
  const close = (ending: Separator): void => {
    if (!draft) return;
    for (const rule of expand(draft)) {
      if (rules.push(rule) <= gameLimits.rules) continue;
      throw new GameError(
        `A game may have at most ${gameLimits.rules} rules, counting those that d and k add.`,
        draft.line,
      );
    }
    (rules.at(-1) as Rule).ending = ending;
  };
  const lineKinds = linesOf(text).map((content, index): LineKind => {
    const line = index + 1;
    if (content.startsWith("///")) return "comment";
    const control = /[^\P{Cc}\t]/u.exec(content);
    if (control) mistakes.push({ line, column: control.index + 1, length: 1, message: "A control character is here." });
    const separator = /^(===|---|\.\.\.)/.exec(content)?.[0] as Separator | undefined;
    if (separator) {
      close(separator);
      draft = { line, commands: readCommands(content, line, mistakes), rows: [] };
      return "opening";
    }
    if (!draft || draft.rows.length === 3) return "ignored";
    const cells = [...content.trimEnd().slice(0, 12)].slice(0, 6);
    const tab = cells.indexOf("\t");
    const message = "A tab is in this pattern. Columns count characters, so line it up with spaces.";
    if (tab >= 0) mistakes.push({ line, column: tab + 1, length: 1, message });
    draft.rows.push(cells.map((cell) => (cell === "\t" ? " " : cell)));
    return "pattern";
  });
  close("===");
  return { rules, mistakes, lineKinds };
}

function readCommands(content: string, line: number, mistakes: Mistake[]): Command[] {
  const commands: Command[] = [];
  const [written = ""] = content.slice(3).split("/", 1);
  for (const { 0: found, index } of written.matchAll(/[^-\s][^-]*/g)) {
    const [text, column] = [found.trimEnd(), index + 4];
    const command = readCommand(text);
    if ("letter" in command) commands.push(command);
    else if (command.pastLimit) throw new GameError(command.message, line, column);
    else mistakes.push({ line, column, length: text.length, message: command.message });
    if (commands.length > MOST_COMMANDS)
      throw new GameError(`A rule may have at most ${MOST_COMMANDS} commands.`, line, column);
  }
  return commands;
}

/** The rules that `k` puts before a rule, the rule, and the turned copies that `d` puts after it. */
function* expand({ line, commands, rows }: Draft): Generator<Rule> {
  const half = (offset: number): Pattern =>
    QUARTER_TURN.map((_, cell) => rows[Math.floor(cell / 3)]?.[offset + (cell % 3)] ?? " ");
  const own = commands.filter(({ letter }) => letter !== "k" && letter !== "d");
  const turns = commands.filter((command) => command.letter === "d");
  const padded = (pads: string, copy: number): Command[] =>
    pads ? [{ letter: "p", direction: pads.charAt(copy) }] : [];

  for (const command of commands) {
    for (const character of command.letter === "k" ? command.characters : "") {
      const alone = [character, ..."        "];
      yield { line, origin: "keep", commands: [], before: alone, after: alone, ending: "---" };
    }
  }
  const [before, after] = [half(0), half(3)];
  yield {
    line,
    origin: "written",
    commands: [...own, ...turns.flatMap(({ pads }) => padded(pads, 0))],
    before,
    after,
    ending: "---",
  };
  for (const { ways, characters, pads } of turns) {
    const cycle = [...characters];
    for (let copy = 1; copy < ways; copy++) {
      const turned = (pattern: Pattern): Pattern =>
        turn(pattern, (copy * 4) / ways).map((cell) =>
          cycle.includes(cell) ? (cycle[(cycle.indexOf(cell) + copy) % ways] as string) : cell,
        );
      yield {
        line,
        origin: "turn",
        commands: [...own, ...padded(pads, copy)],
        before: turned(before),
        after: turned(after),
        ending: "---",
      };
    }
  }
}

function turn(pattern: Pattern, quarters: number): Pattern {
  return quarters === 0
    ? pattern
    : turn(
        QUARTER_TURN.map((from) => pattern[from] as string),
        quarters - 1,
      );
}

export function commandsText({ commands }: Rule): string {
  return commands.map(commandText).join("-");
}
