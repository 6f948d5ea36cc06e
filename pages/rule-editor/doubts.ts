/** What is likely a slip, though the format allows it. The game plays as it is written. */
import { type Command, readCommand } from "../../movies/rule-games/engine/commands.ts";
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
  const read = new Set(rules.flatMap(({ before, commands }) => [...before, ...commands.flatMap(charactersOf)]));
  const firstRule = lineKinds.indexOf("opening");
  const doubts: Fault[] = [];
  // Under a separator that was mistyped, every line is out of place through no fault of its own.
  let isAdrift = false;
  let opening = 0;
  const adrift = new Set<number>();
  for (const [index, content] of linesOf(text).entries()) {
    const kind = lineKinds[index] as LineKind;
    if (kind === "opening") [isAdrift, opening] = [false, index + 1];
    const separator = separatorDoubt(content, kind, onGrid, grid);
    const message = separator ?? (isAdrift ? undefined : lineDoubt(content, kind, firstRule >= 0 && index > firstRule));
    if (message) doubts.push(doubt(index + 1, message));
    if (message && kind === "pattern") adrift.add(opening);
    isAdrift ||= separator !== undefined;
  }
  for (const rule of rules.filter(({ origin, line }) => origin === "written" && !adrift.has(line))) {
    const message = ruleDoubt(rule, onGrid);
    const fault = message ? doubt(rule.line, message) : cellDoubt(rule, onGrid, read, lineKinds);
    if (fault) doubts.push(fault);
  }
  return doubts
    .filter(({ line }) => !mistakes.some((mistake) => mistake.line === line))
    .sort((a, b) => a.line - b.line);
}

function charactersOf(command: Command): string[] {
  return "characters" in command ? [...command.characters] : [];
}

function separatorDoubt(
  content: string,
  kind: LineKind,
  onGrid: ReadonlySet<string>,
  grid: string,
): string | undefined {
  if (kind === "opening" || kind === "comment") return undefined;
  const [, indent = "", marks = "", rest = ""] = /^(\s*)(=+|-+|\.+)([^/]*)/.exec(content) ?? [];
  const hasCommands = /\w/.test(rest) && rest.split("-").every((each) => "letter" in readCommand(each.trim()));
  // A pattern can be made of the same marks, but not if it would have to be this long, or is past its third row.
  const mark = marks.charAt(0);
  const isSeparator =
    kind === "ignored" ||
    (hasCommands && (marks.length > 1 || (/[-\d]/.test(rest) && !grid.includes(mark)))) ||
    (/^(==+|--+)$/.test(content.trim()) && !onGrid.has(mark));
  if (!marks || !isSeparator) return undefined;
  return indent && marks.length >= 3
    ? `This does not open a rule. Take out the space before ${marks.slice(0, 3)}.`
    : `This does not open a rule. That takes three: ${mark.repeat(3)}`;
}

function spaceDoubt(content: string): string | undefined {
  return /[^\S \t]|\u200b/.test(content)
    ? "This has a non-breaking or other special space, which counts as a character. Type a plain space in its place."
    : undefined;
}

function lineDoubt(content: string, kind: LineKind, isInRule: boolean): string | undefined {
  if (kind === "opening" || kind === "comment" || content.trim() === "") return undefined;
  if (/^\s+\/\/\/\s*\w\w|^\s*\/\/?\s+\w\w/.test(content)) return "A comment starts with ///, with no space before it.";
  if (kind === "ignored") {
    return isInRule
      ? "A pattern has three rows, so this line is left out."
      : "This line is left out, since no === has opened a rule.";
  }
  const odd = spaceDoubt(content.trimEnd().slice(0, 6));
  // Words that stand apart from the pattern are a remark, but a character or two have strayed from it.
  const hasStrayed = /^.{6}([^\s/]|\s*[^\s/]\S?\s*$)/u.test(content);
  return odd ?? (hasStrayed ? "A pattern has six columns, so the rest of this row is left out." : undefined);
}

/** A letter that is read but never there, or written but never read, while the same letter in the other case is. */
function cellDoubt(
  { line, before, after }: Rule,
  onGrid: ReadonlySet<string>,
  read: ReadonlySet<string>,
  lineKinds: readonly LineKind[],
): Fault | undefined {
  for (const [cells, known, says] of [
    [before, onGrid, "is never on the grid"],
    [after, read, "is read by no rule"],
  ] as const) {
    const cell = cells.findIndex((each) => !known.has(each) && known.has(otherCase(each)));
    const slip = cells[cell];
    if (slip === undefined) continue;
    let row = line;
    for (let rowsLeft = Math.floor(cell / 3) + 1; rowsLeft > 0; row++) if (lineKinds[row] === "pattern") rowsLeft--;
    return doubt(row, `"${slip}" ${says}. Did you mean "${otherCase(slip)}"?`);
  }
  return undefined;
}

function otherCase(character: string): string {
  return character === character.toLowerCase() ? character.toUpperCase() : character.toLowerCase();
}

function ruleDoubt({ commands, before, after }: Rule, onGrid: ReadonlySet<string>): string | undefined {
  for (const command of commands) {
    const characters = charactersOf(command);
    const stray = characters.slice(1).find((each) => !onGrid.has(each) && /[piencrsofdk]/.test(each));
    if (stray)
      return `${command.letter} looks for "${stray}", which is never on the grid. If that is a command, put a - before it.`;
    if (command.letter !== "d" && characters.length > 0 && !characters.some((each) => onGrid.has(each)))
      return `${command.letter} looks for "${characters.join("")}", which is never on the grid.`;
    const [, name, joined] = (command.letter === "f" && /^(\D\d+)([a-z].*)$/.exec(command.name)) || [];
    if (joined && "letter" in readCommand(joined))
      return `This plays a sound named "${name}${joined}". If ${joined} is a command, put a - before it.`;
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
    const odd = spaceDoubt(row.trimEnd());
    if (odd) return doubt(index + 1, odd);
    if (index >= SIDE && length > 0) return doubt(index + 1, `The grid has ${SIDE} rows, so this one is left out.`);
    return length > SIDE ? doubt(index + 1, `The grid has ${SIDE} columns, so the rest is left out.`, SIDE + 1) : [];
  });
}

/** A pattern with nothing in it is how a character is hidden. */
function isDroppedWhole(pattern: string): boolean {
  return pattern.trim() !== "" && linesOf(pattern).length < 3;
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
    ...Object.entries(game.pixel_art ?? {})
      .filter(([, picture]) => isDroppedWhole(typeof picture === "string" ? picture : picture[0]))
      .map(([characters]) =>
        doubt(
          placeOf(["pixel_art", characters])[0],
          `The picture for "${characters}" is empty, since its first and last lines are dropped. Put a line break before and after its rows.`,
        ),
      ),
    ...Object.entries(game.pixel_art ?? {}).flatMap(([characters, picture]) =>
      typeof picture === "string" ? [] : unknown(picture[1], PICTURE_OPTIONS, ["pixel_art", characters, "1"]),
    ),
  ];
}
