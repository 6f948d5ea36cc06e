import { parseRules } from "../../movies/rule-games/engine/rule-text.ts";

const blankGrid = () => Array.from({ length: 16 }, () => Array(16).fill(null));
const onGrid = (x, y) => x >= 0 && x < 16 && y >= 0 && y < 16;

/** The rules of a step as they are specified, trying each rule at each position: the engine's reference. */
export class PlainMatcher {
  score = 0;
  over = false;
  steps = 0;

  constructor(game) {
    const rows = (game.console ?? "").split("\n").slice(1);
    this.rules = parseRules(game.rules).rules;
    this.read = blankGrid().map((row, y) => row.map((_, x) => rows[y]?.[x] ?? null));
    this.written = blankGrid();
  }

  toString() {
    return this.read
      .map((row) =>
        row
          .map((cell) => cell ?? " ")
          .join("")
          .trimEnd(),
      )
      .join("\n")
      .trimEnd();
  }

  step(pad, roll) {
    for (const rule of this.rules) {
      const holds = rule.commands.every((command) => this.holds(command, pad));
      if (holds && [...rule.before, ...rule.after].every((cell) => cell === " ")) {
        this.fire(rule);
        continue;
      }
      for (let x = -2; holds && x < 16; x++)
        for (let y = -2; y < 16; y++) if (this.matches(rule, x, y, roll)) this.rewrite(rule, x, y);
      if (rule.ending === "===") this.settle();
    }
    this.settle();
    this.steps++;
  }

  at(x, y) {
    return onGrid(x, y) ? this.read[y][x] : null;
  }

  holds({ letter, direction, interval, characters }, pad) {
    if (letter === "p") return pad.includes(direction);
    if (letter === "i") return this.steps % interval === 0;
    if (letter !== "e" && letter !== "n") return true;
    return this.read.some((row) => row.some((cell) => cell !== null && characters.includes(cell))) === (letter === "e");
  }

  matches({ before, commands }, x, y, roll) {
    for (let cell = 0; cell < 9; cell++)
      if (before[cell] !== " " && before[cell] !== this.at(x + (cell % 3), y + ((cell / 3) | 0))) return false;
    for (const { letter, count, characters, odds } of commands) {
      if (letter === "r" && roll > 1 / odds) return false;
      if (letter !== "c") continue;
      let found = 0;
      for (let cell = 0; cell < 9; cell++) {
        const seen = this.at(x + (cell % 3), y + ((cell / 3) | 0));
        if (before[cell] === " " && seen !== null && characters.includes(seen)) found++;
      }
      if (found !== count) return false;
    }
    return true;
  }

  rewrite(rule, left, top) {
    this.fire(rule);
    for (let cell = 0; cell < 9; cell++) {
      const [x, y, before, after] = [left + (cell % 3), top + ((cell / 3) | 0), rule.before[cell], rule.after[cell]];
      if (!onGrid(x, y)) continue;
      if ((before !== " " || after !== " ") && (this.written[y][x] ?? " ") === " ") this.written[y][x] = after;
      if (before !== " " && rule.ending !== "...") this.read[y][x] = null;
    }
  }

  fire({ commands }) {
    if (this.over) return;
    for (const { letter, points } of commands) {
      if (letter === "s") this.score += points;
      if (letter === "o") this.over = true;
    }
  }

  settle() {
    for (let y = 0; y < 16; y++) {
      for (let x = 0; x < 16; x++) {
        this.read[y][x] = this.written[y][x] ?? this.read[y][x];
        this.written[y][x] = null;
      }
    }
  }
}
