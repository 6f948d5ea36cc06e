import { expect, it } from "vitest";
import { Automaton } from "../../../movies/rule-games/engine/automaton.ts";
import { Random } from "../../../runtime/values/index.ts";
import { ourGames } from "../../support/rule-games.ts";

const { game } = ourGames.find(({ name }) => name === "sky-sweeper.js");

it("Sky Sweeper ends before an invader can eat the ground, in 500 random games", () => {
  const automaton = new Automaton(game);
  const eaten = [];
  for (let seed = 1; seed <= 500; seed++) {
    const random = new Random(seed * 7919);
    automaton.restart();
    while (!automaton.over && automaton.steps < 2000) {
      automaton.step(random.next(16) - 1, () => random.next(2 ** 30) / 2 ** 30);
      const ground = Array.from({ length: 16 }, (_, x) => automaton.characterAt(x, 15));
      if (!automaton.over && ground.some((cell) => cell !== "_")) eaten.push(seed);
    }
  }
  expect([...new Set(eaten)]).toEqual([]);
});
