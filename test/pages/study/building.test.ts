import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { CastIndex } from "../../../editing/cast-index.ts";
import { attachBehavior, attachNewBehavior } from "../../../editing/operations/behaviors.ts";
import { moveMarker, setMarker } from "../../../editing/operations/frames.ts";
import { addMembers } from "../../../editing/operations/members.ts";
import { addSpan, deleteSpans, splitSpan } from "../../../editing/operations/spans.ts";
import { placeSprites, setLook } from "../../../editing/operations/sprites.ts";
import { refusalOf } from "../../../pages/study/lesson/drive.ts";
import { Editor } from "../../../pages/study/session/editor.ts";
import { lacksShared, sharedRoot } from "../../support/files.ts";
import { projectsOf } from "../../support/study.ts";

const empty = await projectsOf("build-simon");
const { lesson } = empty.material;
const quoted = (step) => /```lingo\n(.*?)```/s.exec(lesson.steps[step].text)[1];
const stock = (file) => readFileSync(`cast/stock-lingo/${file}.ls`, "utf8");
const LESSONS = { Start: quoted(3), Play: quoted(4), Repeat: quoted(5), Light: quoted(6), End: stock("loop-on-frame") };
const at = (channel, frame) => ({ channel, frame });
const named = (data, name) => CastIndex.of(data).find(name);
const attach = (cells, name, text) => (data) => attachNewBehavior(data, cells, { name, text, file: `${name}.ls` });

/** The edits of each step. */
const stepsWith = (scripts) => [
  ["start", "play", "repeat", "end"].map((name, index) => (data) => setMarker(data, index + 1, name)),
  [..."ABC"].map(
    (letter, index) => (data) =>
      addSpan(data, { channel: index + 1, frames: [2, 3] }, named(data, `light${letter} off`), [
        100 + 150 * index,
        150,
      ]),
  ),
  Object.entries({ rules: 1, score: 4 }).flatMap(([name, frame]) => [
    (data) => addMembers(data, [{ name, type: "field", text: "Text" }]),
    (data) => addSpan(data, { channel: 4, frames: [frame, frame] }, named(data, name), [90, 90]),
  ]),
  ...["Start", "Play", "Repeat"].map((name, index) => [attach([at(0, index + 1)], name, scripts[name])]),
  [
    ...[1, 2, 3].map((light) => (data) => splitSpan(data, at(light, 3))),
    attach([at(1, 3), at(2, 3), at(3, 3)], "Light", scripts.Light),
  ],
  [attach([at(0, 4)], "End", scripts.End), attach([at(0, 4)], "Again", stock("go-to-marker"))],
  [],
];

function built(steps, scripts = LESSONS, ...more) {
  const project = empty();
  const editor = new Editor(project, { write: async () => undefined });
  for (const operation of [...stepsWith(scripts).slice(0, steps).flat(), ...more])
    expect([editor.edit(operation), editor.note.value]).toEqual([true, undefined]);
  return project.movie.value;
}

const refusals = (movie, steps = lesson.steps) => steps.flatMap((step) => refusalOf(movie, lesson, step) ?? []);

describe("the lesson that builds Simon", () => {
  it.each(lesson.steps.slice(0, -1).map(({ title }, index) => [title, index]))(
    "refuses %s until it is done",
    (_, index) => {
      expect(refusalOf(built(index), lesson, lesson.steps[index])).toMatch(
        /^(?!The lesson's own|Asking for|A script failed).{20}/,
      );
      expect(refusalOf(built(index + 1), lesson, lesson.steps[index])).toBeUndefined();
    },
  );

  it("passes every step of the finished game", () => {
    expect(refusals(built(9))).toEqual([]);
  });

  it.skipIf(lacksShared("simon-column"))("passes the column's own scripts", () => {
    const printed = (name) => readFileSync(`${sharedRoot}/simon-column/scripts/${name.toLowerCase()}.ls`, "utf8");
    expect(refusals(built(9, Object.fromEntries(Object.keys(LESSONS).map((name) => [name, printed(name)]))))).toEqual(
      [],
    );
  });

  it.each([
    [0, (data) => moveMarker(data, 2, 5), "in this order"],
    [1, (data) => placeSprites(data, [at(2, 2)], 0, 130), "covers another"],
    [1, (data) => setLook(data, [at(3, 2)], { member: "lightC on" }), 'should show "lightC off"'],
    [2, (data) => deleteSpans(data, [at(4, 4)]), '"score" is not on the stage'],
    [6, (data) => attachBehavior(data, [at(2, 2)], named(data, "Light")), "Sprite 2 takes clicks in the play frame"],
  ])("names a slip in the score of step %i", (index, slip, reason) => {
    expect(refusalOf(built(index + 1, LESSONS, slip), lesson, lesson.steps[index])).toContain(reason);
  });

  it.each([
    [3, "Start", "gPattern = []", "", "empty list"],
    [4, "Play", "random(3)", "random(2)", "only ever one of"],
    [4, "Play", "puppetSound", "put", "no sound"],
    [5, "Repeat", "pPosition = gPattern.count", "TRUE", "before the whole pattern"],
    [5, "Repeat", " - 1", "", 'reads "Score: 4"'],
    [6, "Light", "sendSprite", "--", "did not lead back"],
    [7, "End", "go to the frame", "", "did not wait"],
    [8, "Start", "gPattern = []", "if voidP(gPattern) then gPattern = []", "A second game began with 2"],
  ])("names a slip in step %i's %s", (index, name, right, wrong, reason) => {
    const movie = built(index + 1, { ...LESSONS, [name]: LESSONS[name].replace(right, wrong) });
    expect(refusalOf(movie, lesson, lesson.steps[index])).toContain(reason);
  });
});
