import { Random } from "../../runtime/values/index.ts";

/** Seeded choices. */
export class Dice {
  readonly #random: Random;

  constructor(seed: number) {
    // Neighbouring seeds would give the same numbers, one step apart.
    this.#random = new Random(Math.imul(seed, 0x9e3779b1) ^ 0x5bd1e995);
  }

  /** From 0 up to 1. */
  fraction(): number {
    return (this.#random.next(2 ** 30) - 1) / 2 ** 30;
  }

  chance(share: number): boolean {
    return this.fraction() < share;
  }

  between(least: number, most: number): number {
    return Math.round(least) + Math.floor(this.fraction() * (Math.round(most) - Math.round(least) + 1));
  }

  /** As likely to be from 10 to 100 as from 100 to 1,000. */
  spread(least: number, most: number): number {
    return Math.round(least * (most / least) ** this.fraction());
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)] as T;
  }

  weighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T {
    const weights = choices.map(weightOf);
    let left = this.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    for (const [index, weight] of weights.entries()) {
      left -= weight;
      if (left < 0) return choices[index] as T;
    }
    return choices.at(-1) as T;
  }
}
