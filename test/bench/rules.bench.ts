import { Automaton } from "../../movies/rule-games/engine/automaton.ts";
import { padOf } from "../../movies/rule-games/engine/compile.ts";
import { PlainMatcher } from "../support/plain-matcher.ts";
import { ourGames } from "../support/rule-games.ts";
import { race } from "./measure.ts";

const PADS = ["", ">", "v", "<", "^", "", ">"];
const STEPS = Array.from({ length: 300 }, (_, step) => ({
  pad: PADS[(step >> 2) % PADS.length],
  roll: ((step * 37) % 101) / 100 + 0.001,
}));

function withEngine(game) {
  const automaton = new Automaton(game);
  const steps = STEPS.map(({ pad, roll }) => [padOf(pad), () => roll]);
  return () => {
    automaton.restart();
    for (const [pad, roll] of steps) automaton.step(pad, roll);
    return `${automaton}`;
  };
}

function withPlainMatcher(game) {
  const matcher = new PlainMatcher(game);
  const start = structuredClone(matcher.read);
  return () => {
    Object.assign(matcher, { read: structuredClone(start), steps: 0, over: false });
    for (const { pad, roll } of STEPS) matcher.step(pad, roll);
    return `${matcher}`;
  };
}

export default function* () {
  for (const { name, game } of ourGames) {
    const jobs = [withEngine(game), withPlainMatcher(game)];
    if (jobs[0]() !== jobs[1]()) throw new Error(`The engine and the plain matcher disagree on ${name}.`);
    const [ours, plain] = race(jobs);
    yield {
      name: `A step of ${name}, to the plain matcher's speed`,
      detail: `${((ours * 1000) / STEPS.length).toFixed(0)} µs`,
      value: plain / ours,
      unit: "x",
      atLeast: 5,
    };
  }
  const { game } = ourGames.find(({ name }) => name === "deep-pockets.js");
  const [few, many] = race(
    [5, 50].map((copies) => withEngine({ ...game, rules: game.rules.repeat(copies) })),
    21,
  );
  yield { name: "Ten times the rules", value: many / few, unit: "x", atMost: 12 };
}
