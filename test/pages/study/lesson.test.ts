import { signal } from "@preact/signals";
import { describe, expect, it } from "vitest";
import { Course } from "../../../pages/study/lesson/course.ts";
import { refusalOf } from "../../../pages/study/lesson/drive.ts";
import { Session } from "../../../pages/study/session/session.ts";
import { answers, generatedAnswers } from "../../support/lesson-answers.ts";
import { change, projectsOf } from "../../support/study.ts";
import { isThorough } from "../../support/thorough.ts";

const movies = Object.fromEntries(
  await Promise.all(Object.keys(answers).map(async (name) => [name, await projectsOf(name)])),
);

function courseAt(name, title, project = movies[name]()) {
  const session = new Session(project.movie.value, { seed: 1, inputs: [] });
  const applyEdits = () => [project.apply(), session.replaceMovie(project.movie.value)];
  const progress = signal({ step: title, solved: [], changed: [] });
  const course = new Course(movies[name].material.lesson, progress, { project, session, applyEdits });
  const verdict = () => [course.check(), course.verdict.value.text][1];
  return { course, project, session, progress, verdict };
}

describe.each(Object.keys(answers))("the lesson of %s", (name) => {
  const { lesson } = movies[name].material;
  const [project, unedited] = [movies[name](), movies[name]()];

  it.each(lesson.steps)("comes to the moment of $title", (step) => {
    const { course, session } = courseAt(name, step.title, unedited);
    course.show();
    expect(course.verdict.value).toBeUndefined();
    const here = session.run.halt?.occurrence;
    if (step.stop) expect(unedited.textOf(here.file).split("\n")[here.line - 1]).toContain(step.stop);
    else expect(session.isPlaying.value).toBe(!step.pauses);
    for (const [, quoted] of step.showsPort ? step.text.matchAll(/`(yield[^`]*)`/g) : [])
      expect(unedited.portOf(step.file).ported.text).toContain(quoted);
  });

  describe.each(lesson.steps.filter(({ check }) => check))("in $title", (step) => {
    const [right, wrong] = ["right", "wrong"].map((kind) => [
      ...answers[name][step.title][kind],
      ...(generatedAnswers[step.title]?.[kind] ?? []),
    ]);
    function judge(answer) {
      project.edits.kept.value = {};
      const movie = change(project, ...answer);
      expect(project.errors.value).toEqual([]);
      return { answer: answer.slice(1).join(" | "), refusal: refusalOf(movie, lesson, step) };
    }

    it("refuses the movie as it is", () => {
      expect(courseAt(name, step.title, unedited).verdict()).toMatch(/^Not yet\. (?!The lesson's own)/);
    });

    it("accepts right answers, of which there are at least a dozen", () => {
      expect(right.length).toBeGreaterThanOrEqual(12);
      // A right answer is played to the end of the check, which takes far longer than refusing a wrong one.
      const tried = right.filter((_, at) => isThorough || at % 4 === 0);
      expect(tried.map(judge).filter(({ refusal }) => refusal !== undefined)).toEqual([]);
    });

    it("refuses at least a dozen wrong ones, each for what it saw", () => {
      expect(wrong.length).toBeGreaterThanOrEqual(12);
      expect(wrong.map(judge).filter(({ refusal }) => !refusal || refusal.startsWith("The lesson's own"))).toEqual([]);
    });
  });
});

describe("an exercise", () => {
  it.each([
    ["+ 200", /round 2, .* clearly shorter/],
    ["+ 600 - 60 * gPattern.count", /too short to see/],
    ["+ 1 / 0", /line 31 of scripts\/play.ls: Cannot divide/],
    ["+ 9999999", /never came to "repeat"/],
    ["+", /Line 31 of Play has an error/],
  ])("says why it refuses a delay of %s", (delay, reason) => {
    const { project, verdict } = courseAt("simon-lingo", "Exercise: speed up");
    change(project, "play", "+ 500", delay);
    expect(verdict()).toMatch(reason);
  });

  it("with a slip passes only once the slip is put back and mended, and only until the next edit", () => {
    const { course, project, progress, verdict } = courseAt("simon-lingo", "A slip to mend");
    expect(verdict()).toBe('Not yet. Press "Put the slip back" first.');
    course.makeChange();
    expect(verdict()).toMatch(/still lit/);
    change(project, ...answers["simon-lingo"]["A slip to mend"].right[0]);
    expect([verdict(), progress.value.solved]).toEqual([expect.stringMatching(/^That works/), ["A slip to mend"]]);
    project.edit("scripts/light.ls", "-- gone");
    expect([course.verdict.value, progress.value.solved]).toEqual([undefined, []]);
  });
});
