/** What is likely a slip, though the format allows it. The game plays as it is written. */
import { readCommand } from "../../movies/rule-games/engine/commands.ts";
import { SIDE } from "../../movies/rule-games/engine/grid.ts";
import { type LineKind, parseRules, type Rule } from "../../movies/rule-games/engine/rule-text.ts";
import { type Game, linesOf } from "../../movies/rule-games/game.ts";
import type { Literal } from "../../movies/rule-games/reading/literal.ts";
import { GAME_FIELDS, PICTURE_OPTIONS } from "../../movies/rule-games/reading/read-game.ts";
import { nearestName } from "../../runtime/values/index.ts";
import type { Fault } from "../parts/code-editor.tsx";

/** These have places of their own in the editor. */
const OWN_TABS = ["title", "rules", "console"];

function doubt(line: number, message: string, column = 1): Fault {
  return { line, column, message, severity: "warning" };
}

export function doubtsInRules(text: string, grid: string): Fault[] {
  const { rules, lineKinds, mistakes } = parseRules(text);
  const onGrid = new Set([...grid, ...rules.flatMap(({ after }) => after)]);
  const firstRule = lineKinds.indexOf("opening");
  const doubts = [
    ...linesOf(text).map((content, index) => {
      const message = lineDoubt(content, lineKinds[index] as LineKind, firstRule >= 0 && index > firstRule, onGrid);
      return message && doubt(index + 1, message);
    }),
    ...rules.map((rule) => {
      const message = rule.origin === "written" && ruleDoubt(rule, onGrid);
      return message && doubt(rule.line, message);
    }),
  ];
  return doubts
    .flatMap((each) => each || [])
    .filter(({ line }) => !mistakes.some((mistake) => mistake.line === line))
    .sort((a, b) => a.line - b.line);
}

function lineDoubt(
  content: string,
  kind: LineKind,
  isInRule: boolean,
  onGrid: ReadonlySet<string>,
): string | undefined {
  if (kind === "opening" || kind === "comment" || content.trim() === "") return undefined;
  const [, indent = "", marks = "", rest = ""] = /^(\s*)(=+|--+|\.\.+)([^/]*)/.exec(content) ?? [];
  const hasCommands = /\w/.test(rest) && rest.split("-").every((each) => "letter" in readCommand(each.trim()));
  // A pattern can be made of the same marks, but not if it would have to be this long, or is past its third row.
  const isSeparator =
    kind === "ignored" || (hasCommands && marks.length > 1) || (/^==+$/.test(content.trim()) && !onGrid.has("="));
  if (marks && isSeparator) {
    return indent && marks.length >= 3
      ? `This does not open a rule. Take out the space before ${marks.slice(0, 3)}.`
      : `This does not open a rule. That takes three: ${marks.charAt(0).repeat(3)}`;
  }
  if (/^\s+\/\/\/\s*\w\w|^\s*\/\/?\s+\w\w/.test(content)) return "A comment starts with ///, with no space before it.";
  if (kind === "ignored") {
    return isInRule
      ? "A pattern has three rows, so this line is left out."
      : "This line is left out, since no === has opened a rule.";
  }
  return /^.{6}[^\s/]/u.test(content) ? "A pattern has six columns, so the rest of this row is left out." : undefined;
}

function ruleDoubt({ commands, before, after }: Rule, onGrid: ReadonlySet<string>): string | undefined {
  for (const command of commands) {
    const characters = "characters" in command ? [...command.characters] : [];
    const stray = characters.slice(1).find((each) => !onGrid.has(each) && /[piencrsofdk]/.test(each));
    if (stray)
      return `${command.letter} looks for "${stray}", which is never on the grid. If that is a command, put a - before it.`;
  }
  const isBlank = [...before, ...after].every((cell) => cell === " ");
  const hasEffect = commands.some(({ letter }) => "sof".includes(letter));
  if (isBlank && commands.length > 0 && !hasEffect)
    return "This rule has no pattern, and no s, o or f, so it does nothing. Commands need a - between them.";
  return undefined;
}

export function doubtsInGrid(grid: string): Fault[] {
  return linesOf(grid).flatMap((row, index) => {
    const { length } = [...row.trimEnd()];
    if (index >= SIDE && length > 0) return doubt(index + 1, `The grid has ${SIDE} rows, so this one is left out.`);
    return length > SIDE ? doubt(index + 1, `The grid has ${SIDE} columns, so the rest is left out.`, SIDE + 1) : [];
  });
}

export function doubtsInSettings({ value, placeOf }: Literal): Fault[] {
  const game = value as Game;
  const unknown = (fields: object | undefined, known: readonly string[], path: readonly string[]): Fault[] =>
    Object.keys(fields ?? {})
      .filter((name) => !known.includes(name))
      .map((name) => {
        const nearest = nearestName(name, known);
        const [line] = placeOf([...path, name]);
        return doubt(line, `There is no setting "${name}" here.${nearest ? ` Did you mean "${nearest}"?` : ""}`);
      });
  const settings = GAME_FIELDS.filter((name) => !OWN_TABS.includes(name));
  return [
    ...unknown(game, settings, []),
    ...unknown(game.pixel_art_options, PICTURE_OPTIONS, ["pixel_art_options"]),
    ...Object.entries(game.pixel_art ?? {}).flatMap(([characters, picture]) =>
      typeof picture === "string" ? [] : unknown(picture[1], PICTURE_OPTIONS, ["pixel_art", characters, "1"]),
    ),
  ];
}
