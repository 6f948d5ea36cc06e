import { describe, expect, it } from "vitest";
import { forgivesOnce, lightGoesOut, neverRepeats, refusalOf, speedsUp } from "../../../pages/study/lesson/checks.ts";
import { leadTo } from "../../../pages/study/lesson/lead-to.ts";
import { steps } from "../../../pages/study/lesson/steps.ts";
import { Session } from "../../../pages/study/session/session.ts";
import { solutions } from "../../support/simon-solutions.ts";
import { change, projectsOf } from "../../support/study.ts";

const simon = await projectsOf("simon-lingo");

it.each(steps)("the step $title comes to its moment", (step) => {
  const project = simon();
  const session = new Session(project.movie.value, { seed: 1, inputs: [] });
  expect(leadTo(step, session, project)).toBeUndefined();
  const here = session.run.halt?.occurrence;
  if (step.haltsAt) expect(project.textOf(here.file).split("\n")[here.line - 1]).toMatch(step.haltsAt);
  else expect(session.isPlaying.value).toBe(!step.pauses);
});

describe("an exercise", () => {
  it.each([
    ["speedUp", speedsUp],
    ["neverTwice", neverRepeats],
    ["secondChance", forgivesOnce],
  ])("%s refuses the game as it is, and accepts a solution", (name, check) => {
    expect(refusalOf(check, simon().movie.value)).toBeTypeOf("string");
    expect(refusalOf(check, change(simon(), ...solutions[name]))).toBeUndefined();
  });

  it.each([
    ["lights that are fast from the start", speedsUp, ["play", "+ 500", "+ 200"], /in round 1, .* clearly shorter/],
    ["lights that vanish", speedsUp, ["play", "+ 500", "+ 600 - 60 * gPattern.count"], /too short to see/],
    ["a fixed rotation", neverRepeats, ["play", "random(3)", "gPattern.count mod 3 + 1"], /no longer random/],
    ["forgiving every miss", forgivesOnce, ["repeat", 'go to frame "end"', "nothing"], /forgiven too/],
    ["a script that fails", speedsUp, ["play", "+ 500", "+ 1 / 0"], /line 36 of scripts\/play.ls: Cannot divide/],
    ["a game that sticks", speedsUp, ["play", 'go to frame "repeat"', "go to the frame"], /never came to "repeat"/],
    ["the column's slip", lightGoesOut, ["light", /(mouseUpOutside me\s+me.turn\()"off"/, '$1"on"'], /still lit/],
  ])("refuses %s, with the reason", (_, check, edit, reason) => {
    expect(refusalOf(check, change(simon(), ...edit))).toMatch(reason);
  });
});
