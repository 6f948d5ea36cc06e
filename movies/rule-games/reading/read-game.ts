import * as z from "zod/mini";
import { Automaton } from "../engine/automaton.ts";
import { type Mistake, parseRules } from "../engine/rule-text.ts";
import { type Game, GameError, gameLimits, linesOf } from "../game.ts";
import { designOf } from "../media/pixel-art.ts";
import { isLink, jsonOfLink } from "./link.ts";
import { type Literal, readObject, readScript } from "./literal.ts";

export interface ReadGame {
  readonly game: Game;
  /** Placed in the text that was read, where that keeps the rules' own lines. The game plays without these parts. */
  readonly mistakes: readonly Mistake[];
}

const number = z.optional(z.number("expected a number"));
const scale = z.number("expected a number").check(z.positive("expected a number above 0"));
const truth = z.optional(z.boolean("expected true or false"));
const text = z.string("expected text");

const options = z.looseObject(
  {
    ...{ scale: z.optional(scale), scaleX: z.nullish(scale), scaleY: z.nullish(scale), hue: z.nullable(number) },
    ...{
      saturation: number,
      value: number,
      colorNoise: number,
      colorLighting: number,
      edgeDarkness: number,
      seed: number,
    },
    ...{ isMirrorX: truth, isMirrorY: truth, isShowingEdge: truth, isShowingBody: truth },
  },
  "expected an object",
);
const picture = z.union([text, z.tuple([text, z.optional(options)])], "expected a pattern, or [pattern, options]");

/** Fields that we do not know are kept, as the original keeps them. */
const gameSchema = z.looseObject({
  ...{ title: z.optional(text), description: z.optional(text), rules: z.optional(text), console: z.optional(text) },
  pixel_art: z.optional(z.record(z.string(), picture, "expected an object")),
  pixel_art_options: z.optional(options),
  ...{ seed: number, se: truth, bgm: truth, dev: truth },
});

export const GAME_FIELDS: readonly string[] = Object.keys(gameSchema.shape);
export const PICTURE_OPTIONS: readonly string[] = Object.keys(options.shape);

export function formOf(source: string): "object" | "script" | "rules" | "link" | undefined {
  const lines = linesOf(source);
  const firstRule = lines.findIndex((line) => /^(===|---|\.\.\.)/.test(line));
  const opening = lines
    .slice(0, firstRule < 0 ? undefined : firstRule)
    .filter((line) => !line.startsWith("///"))
    .join("\n");
  if (opening.trimStart().startsWith("{")) return "object";
  if (/\bcgl\s*\.\s*init\b/.test(opening) || opening.includes("`")) return "script";
  if (firstRule >= 0) return "rules";
  return isLink(lines.join("\n")) ? "link" : undefined;
}

/** Reads whatever an author has: a link, a `cgl.init` script, JSON, or bare rule text. Throws a `GameError`. */
export function readGame(source: string): ReadGame {
  if (source.length > gameLimits.characters)
    throw new GameError(`A game may have at most ${gameLimits.characters} characters.`);
  const lines = linesOf(source);
  const clean = lines.join("\n");
  const form = formOf(clean);
  if (form === "object") return fromLiteral(readObject(clean), lines);
  if (form === "script") return fromLiteral(readScript(clean), lines);
  if (form === "rules") return { game: { rules: clean }, mistakes: checkGame({ rules: clean }) };
  if (form === "link") return fromLiteral({ ...readObject(jsonOfLink(clean)), placeOf: () => [1, 1] }, []);
  throw new GameError(
    "This is not a rule game: expected a link, cgl.init({ ... }), JSON, or rules that start with ===.",
  );
}

function fromLiteral(literal: Literal, lines: readonly string[]): ReadGame {
  const game = gameOf(literal);
  const [firstLine, column] = literal.placeOf(["rules"]);
  const verbatim = lines[firstLine - 1]?.[column - 1] === "`";
  const placed = <T extends Omit<Mistake, "length">>(fault: T): T =>
    verbatim
      ? { ...fault, line: firstLine + fault.line - 1 }
      : { ...fault, line: firstLine, column, message: `Line ${fault.line} of the rules: ${fault.message}` };
  try {
    return { game, mistakes: checkGame(game).map(placed) };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const fault = placed({ line: error.line, column: error.column, message: error.message });
    throw new GameError(fault.message, fault.line, fault.column);
  }
}

/** Checks each field's type, and the size of the pictures. */
export function gameOf({ value, placeOf }: Literal): Game {
  const [issue] = gameSchema.safeParse(value).error?.issues ?? [];
  if (issue) throw new GameError(`${issue.path.join(".")}: ${issue.message}.`, ...placeOf(issue.path));
  const game = value as Game;
  for (const [characters, each] of Object.entries(game.pixel_art ?? {})) {
    const { width, height } = designOf(each, game);
    if (Math.max(width, height) <= gameLimits.pictureSide) continue;
    const message = `The picture for "${characters}" is ${width} by ${height} pixels. The limit is ${gameLimits.pictureSide} on a side.`;
    throw new GameError(message, ...placeOf(["pixel_art", characters]));
  }
  return game;
}

/** The mistakes in a game's rules, by the rules' own lines. Throws past a limit. */
export function checkGame(game: Game): readonly Mistake[] {
  const { rules, mistakes } = parseRules(game.rules);
  const sounds = new Set<string>();
  for (const { commands, line } of rules) {
    for (const command of commands) if (command.letter === "f") sounds.add(`${command.name},${command.voices}`);
    if (sounds.size > gameLimits.sounds)
      throw new GameError(`A game may have at most ${gameLimits.sounds} sounds.`, line);
  }
  // It refuses a game with too many different characters.
  new Automaton(game);
  return mistakes;
}
