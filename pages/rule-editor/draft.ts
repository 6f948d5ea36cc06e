import type { Game } from "../../movies/rule-games/game.ts";
import { GameError, linesOf } from "../../movies/rule-games/game.ts";
import { literalText, readObject } from "../../movies/rule-games/reading/literal.ts";
import { checkGame, gameOf } from "../../movies/rule-games/reading/read-game.ts";
import { Stored } from "../../runtime/web/stored.ts";
import type { Fault } from "../parts/code-editor.tsx";

/** A game as it is being typed, mistakes and all. */
export interface Draft {
  readonly id: string;
  readonly title: string;
  readonly rules: string;
  /** Without the first line, which the format skips. */
  readonly grid: string;
  /** The game's other fields, as an object literal. */
  readonly settings: string;
}

export interface Reading {
  /** Nothing, while a fault keeps it from playing. */
  readonly game?: Game;
  readonly faults: Readonly<Record<"rules" | "settings", readonly Fault[]>>;
}

const FIELDS = ["id", "title", "rules", "grid", "settings"] as const;

const stored = new Stored(
  "rule-drafts",
  1,
  (value): value is Draft[] =>
    Array.isArray(value) && value.every((draft) => FIELDS.every((field) => typeof draft?.[field] === "string")),
);

/** The latest first. */
export function savedDrafts(): Draft[] {
  return stored.read() ?? [];
}

/** Reads the list again first, since another tab may have added to it. Says whether it was kept. */
export function saveDraft(draft: Draft): boolean {
  return stored.write([draft, ...savedDrafts().filter(({ id }) => id !== draft.id)]);
}

export function deleteDraft({ id }: Draft): void {
  stored.write(savedDrafts().filter((other) => other.id !== id));
}

export function draftOf({ title = "", rules, console, ...settings }: Game): Draft {
  return {
    id: Math.random().toString(36).slice(2),
    title,
    rules: linesOf(rules).join("\n").replace(/^\n/, ""),
    grid: linesOf(console).slice(1).join("\n"),
    settings: literalText(settings),
  };
}

export function readDraft({ title, rules, grid, settings }: Draft): Reading {
  let part: keyof Reading["faults"] = "settings";
  try {
    const game = { ...gameOf(readObject(settings)), title, rules, console: `\n${grid}` };
    part = "rules";
    return { game, faults: { rules: checkGame(game), settings: [] } };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return {
      faults: { rules: [], settings: [], [part]: [{ line: error.line, column: error.column, message: error.message }] },
    };
  }
}

/** As a `cgl.init` script, which the original runs too. */
export function scriptOf({ title, rules = "", console, ...settings }: Game): string {
  return `cgl.init(${literalText({ title, rules: `\n${rules}`, console, ...settings })});\n`;
}
