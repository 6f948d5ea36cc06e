import type { Game } from "../../movies/rule-games/game.ts";
import { GameError, linesOf } from "../../movies/rule-games/game.ts";
import { literalText, readObject } from "../../movies/rule-games/reading/literal.ts";
import { checkGame, gameOf } from "../../movies/rule-games/reading/read-game.ts";
import type { Fault } from "../parts/code-editor.tsx";
import { doubtsInGrid, doubtsInRules, doubtsInSettings } from "./doubts.ts";

/** A game as it is being typed, mistakes and all. */
export interface Draft {
  readonly id: string;
  readonly title: string;
  readonly rules: string;
  /** Without the first line, which the format skips. */
  readonly grid: string;
  /** The game's other fields, as an object literal. */
  readonly settings: string;
  /** When it was last changed. Version 0.1.0 did not note that. */
  readonly changedAt?: number;
}

export interface Reading {
  /** Nothing, while a fault keeps it from playing. */
  readonly game?: Game;
  /** As much of it as can be played. */
  readonly playable: Game;
  readonly faults: Readonly<Record<"rules" | "grid" | "settings", readonly Fault[]>>;
}

/** Comments may come before the settings' brace. */
const OPENING = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*\{/;

export function draftOf({ title = "", rules, console, ...settings }: Game): Draft {
  return {
    id: Math.random().toString(36).slice(2),
    title,
    rules: linesOf(rules).join("\n").replace(/^\n/, ""),
    grid: linesOf(console).slice(1).join("\n"),
    settings: literalText(settings),
  };
}

/** Each part is read by itself, so that a fault in one does not hide those of another. */
export function readDraft({ title, rules, grid, settings }: Draft): Reading {
  let game: Game | undefined = { title, rules, console: `\n${grid}` };
  let playable = game;
  const faultsOf = (read: () => readonly Fault[]): readonly Fault[] => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      game = undefined;
      return [{ line: error.line, column: error.column, message: error.message }];
    }
  };
  const inRules = faultsOf(() => [...checkGame(playable), ...doubtsInRules(rules, grid)]);
  if (!game) playable = { title };
  const faults = {
    rules: inRules,
    grid: doubtsInGrid(grid),
    settings: faultsOf(() => {
      const literal = readObject(settings);
      const own = gameOf(literal);
      game &&= { ...own, ...game };
      return doubtsInSettings(literal);
    }),
  };
  return { game, playable: game ?? playable, faults };
}

function withFields(settings: string, fields: object): string {
  const [opening = ""] = OPENING.exec(settings) ?? [];
  const added = literalText(fields).slice(1, -2);
  return opening ? `${opening}${added}${settings.slice(opening.length)}` : `{${added}\n${settings}\n}`;
}

/** Changes only the seed's own text, so that comments and layout stay. */
export function withSeed(settings: string, seed: number): string {
  const range = readObject(settings).rangeOf(["seed"]);
  return range ? `${settings.slice(0, range[0])}${seed}${settings.slice(range[1])}` : withFields(settings, { seed });
}

/** As a `cgl.init` script, which the original runs too. The settings go in as they were typed, slips and all. */
export function scriptOf({ title, rules, grid, settings }: Draft): string {
  const object = withFields(settings, { title, rules: `\n${rules}`, console: `\n${grid}` }).trim();
  return `cgl.init(${object}${/\/\/.*$/.test(object) ? "\n" : ""});\n`;
}
