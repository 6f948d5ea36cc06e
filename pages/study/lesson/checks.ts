/** Each check plays a version of Simon, and throws a `Refusal` that says what it saw go wrong. */
import type { Movie } from "exitframe";
import { Refusal, SimonRobot } from "./simon-robot.ts";

export type Check = (movie: Movie) => void;

/** Why a version fails a check, or nothing if it passes. */
export function refusalOf(check: Check, movie: Movie): string | undefined {
  try {
    check(movie);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

function started(movie: Movie, seed = 1): SimonRobot {
  const robot = new SimonRobot(movie, seed);
  robot.start();
  return robot;
}

export const lightGoesOut: Check = (movie) => {
  const robot = started(movie);
  robot.click(2, { slidesOff: true });
  robot.wait(200);
  if (robot.isLit(2)) throw new Refusal("I pressed the green light and let go somewhere else, and it is still lit.");
  if (robot.player.marker !== "repeat")
    throw new Refusal("Letting go somewhere else counted as a click. It should not.");
  robot.winRound();
};

/** The clock is looked at once a frame, so two equal delays can differ by this much. */
const frameMs = 34;

export const speedsUp: Check = (movie) => {
  const robot = started(movie);
  const lit: number[] = [];
  for (let round = 1; round <= 12; round++) {
    const [{ onAt = 0, offAt = onAt } = {}] = robot.flashes;
    lit.push(offAt - onAt);
    if (offAt - onAt < 100)
      throw new Refusal(
        `In round ${round} a light is lit for ${offAt - onAt} ms, too short to see. Keep it to 100 or more.`,
      );
    robot.winRound();
  }
  const [first = 0, , third = 0, , fifth = 0] = lit;
  if (third > first - frameMs || fifth > third - frameMs) {
    throw new Refusal(
      `A light is lit for ${first} ms in round 1, ${third} ms in round 3 and ${fifth} ms in round 5. Each should be clearly shorter.`,
    );
  }
};

export const neverRepeats: Check = (movie) => {
  const steps = new Set<string>();
  for (let seed = 1; seed <= 6; seed++) {
    const robot = started(movie, seed * 101);
    for (let round = 1; round < 10; round++) robot.winRound();
    const { pattern } = robot;
    const twice = pattern.findIndex((light, index) => light === pattern[index + 1]);
    if (twice >= 0)
      throw new Refusal(
        `One game showed [${pattern.slice(0, twice + 2).join(", ")}], with light ${pattern[twice]} twice in a row.`,
      );
    for (const [index, light] of pattern.slice(1).entries()) steps.add(`${pattern[index]} ${light}`);
  }
  if (steps.size < 6)
    throw new Refusal("No light comes twice, but the pattern is no longer random: some lights never follow others.");
};

export const forgivesOnce: Check = (movie) => {
  const robot = new SimonRobot(movie, 1);
  const survivesMiss = (): boolean => {
    robot.click(robot.wrongLight);
    robot.wait(500);
    return robot.player.marker !== "end";
  };
  for (const game of ["The first wrong click", "In the next game, the first wrong click"]) {
    robot.start();
    if (!survivesMiss()) throw new Refusal(`${game} ended the game. It should be forgiven.`);
    robot.waitFor("repeat");
    robot.winRound();
    if (survivesMiss()) {
      throw new Refusal(
        "A second wrong click, one round later, was forgiven too. Remember that each round makes a new instance of the behaviour.",
      );
    }
  }
};
