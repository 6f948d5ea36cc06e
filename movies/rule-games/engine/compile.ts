import { GameError, gameLimits } from "../game.ts";
import { type Command, DIRECTIONS } from "./commands.ts";
import { EMPTY, STRIDE } from "./grid.ts";
import type { Rule } from "./rule-text.ts";

export type GameEvent = Extract<Command, { letter: "s" | "o" | "f" }>;

/** One cell of a pattern. `offset` leads from the pattern's corner to it, in the grid. */
export interface PatternCell {
  readonly x: number;
  readonly y: number;
  readonly offset: number;
  readonly character: number;
}

export interface Count {
  readonly count: number;
  readonly characters: readonly number[];
}

/** A rule, sorted into what each part of a step needs. */
export interface CompiledRule {
  readonly source: Rule;
  readonly pad: number;
  readonly intervals: readonly number[];
  readonly presences: readonly { readonly characters: readonly number[]; readonly wanted: boolean }[];
  readonly needs: readonly PatternCell[];
  readonly consumes: readonly PatternCell[];
  readonly wildcards: readonly PatternCell[];
  readonly counts: readonly Count[];
  readonly chances: readonly number[];
  readonly writes: readonly PatternCell[];
  readonly events: readonly GameEvent[];
}

/** Numbers the characters of one game. */
export class Alphabet {
  readonly characters = [" "];
  private readonly numbers = new Map([[" ", EMPTY]]);

  numberOf(character: string): number {
    const known = this.numbers.get(character);
    if (known !== undefined) return known;
    if (this.characters.length > gameLimits.alphabet) {
      throw new GameError(`A game may use at most ${gameLimits.alphabet} different characters.`);
    }
    this.numbers.set(character, this.characters.length);
    return this.characters.push(character) - 1;
  }
}

export function padOf(directions: string): number {
  return [...DIRECTIONS].reduce((pad, direction, bit) => (directions.includes(direction) ? pad | (1 << bit) : pad), 0);
}

export function compileRule(source: Rule, alphabet: Alphabet): CompiledRule {
  const { before, after, commands } = source;
  const cellsOf = (pattern: readonly string[]): PatternCell[] =>
    pattern.map((character, index) => {
      const [x, y] = [index % 3, Math.floor(index / 3)];
      return { x, y, offset: x * STRIDE + y, character: alphabet.numberOf(character) };
    });
  const setOf = (characters: string): number[] =>
    [...new Set(characters.replaceAll(" ", ""))].map((each) => alphabet.numberOf(each));
  const reads = cellsOf(before);
  const needs = reads.filter(({ character }) => character !== EMPTY);
  return {
    source,
    pad: padOf(commands.map((each) => (each.letter === "p" ? each.direction : "")).join("")),
    intervals: commands.flatMap((each) => (each.letter === "i" ? each.interval : [])),
    presences: commands.flatMap((each) =>
      each.letter === "e" || each.letter === "n"
        ? { characters: setOf(each.characters), wanted: each.letter === "e" }
        : [],
    ),
    needs,
    consumes: source.ending === "..." ? [] : needs,
    wildcards: reads.filter(({ character }) => character === EMPTY),
    counts: commands.flatMap((each) =>
      each.letter === "c" ? { count: each.count, characters: setOf(each.characters) } : [],
    ),
    chances: commands.flatMap((each) => (each.letter === "r" ? 1 / each.odds : [])),
    writes: cellsOf(after).filter(({ character }, index) => character !== EMPTY || before[index] !== " "),
    events: commands.filter((each) => each.letter === "s" || each.letter === "o" || each.letter === "f"),
  };
}
