import { type Game, linesOf } from "../game.ts";
import { Alphabet, type CompiledRule, type Count, compileRule, type GameEvent, type PatternCell } from "./compile.ts";
import { BORDER, cellAt, EMPTY, Grid, SIDE, STRIDE } from "./grid.ts";
import { parseRules, type Rule } from "./rule-text.ts";

export type SoundEvent = Extract<GameEvent, { letter: "f" }>;

/** Told of each place where a rule fires, by its pattern's corner. A rule with no pattern has no place. */
export type FiringObserver = (rule: Rule, place?: readonly [x: number, y: number]) => void;

/** The places that a pattern's corner may take along one side. */
const PLACES = SIDE + BORDER;
const EVERY_PLACE = (1 << PLACES) - 1;

/** One game's rules at work on its grid. It knows no screen, clock or generator. */
export class Automaton {
  score = 0;
  over = false;
  steps = 0;
  /** The sounds of the last step, each once. */
  sounds: SoundEvent[] = [];
  observer: FiringObserver | undefined;

  private readonly alphabet = new Alphabet();
  private readonly rules: readonly CompiledRule[];
  private readonly start: readonly (readonly [cell: number, character: number])[];
  private readonly grid: Grid;
  private readonly nearby = new Int32Array(3);

  constructor(game: Game) {
    this.rules = parseRules(game.rules).rules.map((rule) => compileRule(rule, this.alphabet));
    const rows = linesOf(game.console)
      .slice(1, 1 + SIDE)
      .map((row) => [...row.trimEnd().slice(0, 2 * SIDE)]);
    this.start = Array.from({ length: SIDE * SIDE }, (_, index) => {
      const [x, y] = [index % SIDE, Math.floor(index / SIDE)];
      return [cellAt(x, y), this.alphabet.numberOf(rows[y]?.[x] ?? " ")];
    });
    this.grid = new Grid(this.alphabet.characters.length);
    this.restart();
  }

  restart(): void {
    for (const [cell, character] of this.start) this.grid.set(cell, character);
    this.score = this.steps = 0;
    this.over = false;
  }

  characterAt(x: number, y: number): string {
    return this.alphabet.characters[this.grid.cells[cellAt(x, y)] as number] as string;
  }

  /** The rows, each trimmed on the right, and trimmed at the end. */
  toString(): string {
    const places = Array.from({ length: SIDE }, (_, place) => place);
    return places
      .map((y) =>
        places
          .map((x) => this.characterAt(x, y))
          .join("")
          .trimEnd(),
      )
      .join("\n")
      .trimEnd();
  }

  /** `roll` gives a number from 0 to 1 each time that an `r` is tested. */
  step(pad: number, roll: () => number): void {
    this.sounds = [];
    for (const rule of this.rules) {
      const applies = this.applies(rule, pad);
      if (applies && rule.writes.length === 0) {
        // The original does not settle here, whatever the separator says, and games rely on it.
        this.observer?.(rule.source);
        this.fire(rule);
        continue;
      }
      if (applies) this.scan(rule, roll);
      if (rule.source.ending === "===") this.grid.settle();
    }
    this.grid.settle();
    this.steps++;
  }

  private applies({ pad, intervals, presences, needs }: CompiledRule, pressed: number): boolean {
    const { counts } = this.grid;
    if ((pad & pressed) !== pad) return false;
    for (const { character } of needs) if (counts[character] === 0) return false;
    for (const interval of intervals) if (this.steps % interval > 0) return false;
    for (const { characters, wanted } of presences)
      if (characters.some((each) => counts[each] !== 0) !== wanted) return false;
    return true;
  }

  private scan(rule: CompiledRule, roll: () => number): void {
    for (let column = 0; column < PLACES; column++) {
      let rows = this.matchingRows(rule, column);
      while (rows !== 0) {
        const lowest = rows & -rows;
        const row = 31 - Math.clz32(lowest);
        rows ^= lowest;
        if (rule.chances.length > 0 && !isLucky(rule, roll)) continue;
        this.observer?.(rule.source, [column - BORDER, row - BORDER]);
        this.rewrite(rule, column * STRIDE + row);
        // What it consumed changes what matches below it.
        if (rule.consumes.length > 0) rows = this.matchingRows(rule, column) & -(lowest << 1);
      }
    }
  }

  /** A bit for each row at which the pattern's corner matches in this column. */
  private matchingRows({ needs, wildcards, counts }: CompiledRule, column: number): number {
    const { columns } = this.grid;
    let rows = EVERY_PLACE;
    for (let index = 0; index < needs.length && rows !== 0; index++) {
      const { x, y, character } = needs[index] as PatternCell;
      rows &= (columns[character * STRIDE + column + x] as number) >> y;
    }
    for (let index = 0; index < counts.length && rows !== 0; index++) {
      rows &= this.rowsCounting(counts[index] as Count, wildcards, column);
    }
    return rows;
  }

  /** Counts for every row at once: each of the four numbers holds one binary digit of all the rows' totals. */
  private rowsCounting({ count, characters }: Count, wildcards: readonly PatternCell[], column: number): number {
    const { columns } = this.grid;
    // The three columns under the pattern, with a bit for each cell that holds any of the characters.
    const { nearby } = this;
    for (let x = 0; x < 3; x++) {
      let holding = 0;
      for (const character of characters) holding |= columns[character * STRIDE + column + x] as number;
      nearby[x] = holding;
    }
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let eights = 0;
    for (const { x, y } of wildcards) {
      const found = (nearby[x] as number) >> y;
      eights |= found & ones & twos & fours;
      fours ^= found & ones & twos;
      twos ^= found & ones;
      ones ^= found;
    }
    return (
      (count & 1 ? ones : ~ones) &
      (count & 2 ? twos : ~twos) &
      (count & 4 ? fours : ~fours) &
      (count & 8 ? eights : ~eights)
    );
  }

  private rewrite(rule: CompiledRule, corner: number): void {
    this.fire(rule);
    for (const { offset, character } of rule.writes) this.grid.write(corner + offset, character);
    for (const { offset } of rule.consumes) this.grid.set(corner + offset, EMPTY);
  }

  private fire({ events }: CompiledRule): void {
    if (this.over) return;
    for (const event of events) {
      if (event.letter === "s") this.score += event.points;
      else if (event.letter === "o") this.over = true;
      else if (!this.sounds.some(({ name }) => name === event.name)) this.sounds.push(event);
    }
  }
}

function isLucky({ chances }: CompiledRule, roll: () => number): boolean {
  for (let index = 0; index < chances.length; index++) if (roll() > (chances[index] as number)) return false;
  return true;
}
