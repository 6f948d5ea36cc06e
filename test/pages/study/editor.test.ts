import { describe, expect, it, onTestFinished, vi } from "vitest";
import { CastIndex } from "../../../editing/cast-index.ts";
import { setParameter } from "../../../editing/operations/behaviors.ts";
import { insertFrame, setMarker } from "../../../editing/operations/frames.ts";
import { renameMember, setText } from "../../../editing/operations/members.ts";
import { deleteSpans } from "../../../editing/operations/spans.ts";
import { moveSprites } from "../../../editing/operations/sprites.ts";
import { Editor } from "../../../pages/study/session/editor.ts";
import { editKey, fingerprint } from "../../../pages/study/session/edits.ts";
import { formOf, settingFrom } from "../../../pages/study/session/parameters.ts";
import { Project } from "../../../pages/study/session/project.ts";
import { Session } from "../../../pages/study/session/session.ts";
import { keptEdits } from "../../../pages/study/stores/kept-edits.ts";
import { Workbench } from "../../../pages/study/workbench.ts";
import { openMovie } from "../../../tools/node/open-movie.ts";
import { servedFolder } from "../../../tools/site/write-back.ts";
import { scratchFolder } from "../../support/files.ts";
import { change, projectsOf } from "../../support/study.ts";

const simon = await projectsOf("simon-lingo");
const stage = { width: 99, height: 99 };

function studyOf(project = simon(), write = async () => undefined) {
  const session = new Session(project.movie.value, { seed: 1, inputs: [] });
  project.movie.subscribe((movie) => movie === session.movie || session.replaceMovie(movie));
  const editor = new Editor(project, { isFolder: true, write });
  return { project, session, editor, bench: new Workbench(project, session, editor) };
}

function start(session) {
  session.input({ kind: "click", sprite: 5 });
  session.advance(2500);
}

describe("an edit", () => {
  it("keeps the moment, takes a click along with its sprite, says when the input leads elsewhere, and is undone back to the moment", () => {
    const { session, editor, bench } = studyOf();
    start(session);
    const { locH } = session.player.channels.get(1);
    bench.preview([{ channel: 1, frame: 3, by: [3, 0] }]);
    bench.preview([{ channel: 1, frame: 3, by: [7, 0] }]);
    bench.commitPreview();
    bench.edit((data) => insertFrame(data, 1));
    expect([session.player.marker, session.player.channels.get(1).locH, session.detour]).toEqual([
      "repeat",
      locH + 7,
      undefined,
    ]);
    const light = session.player.channels.get(session.player.globals.get("gPattern").getAt(1));
    session.input({ kind: "click", x: light.locH, y: light.locV });
    session.advance(100);
    bench.edit((data) => moveSprites(data, [{ channel: light.number, frame: 4, by: [0, -130] }]));
    expect([session.player.marker, session.detour, session.recording.inputs[1].y]).toEqual([
      "play",
      undefined,
      light.locV - 130,
    ]);
    bench.edit((data) => deleteSpans(data, [{ channel: light.number, frame: 4 }]));
    const elsewhere = 'Your input now leads to frame 4 ("repeat"). The movie was at frame 3 ("play").';
    expect(session.detour).toEqual({ isElsewhere: true, text: elsewhere });
    editor.undo();
    editor.undo();
    expect([session.player.marker, session.run.clock, session.detour]).toEqual(["play", 2600, undefined]);
  });

  it("of a script says which value the replay has changed", () => {
    const { session, project } = studyOf();
    start(session);
    change(project, "play", "random(3)", "3");
    expect(session.detour.text).toMatch(/same frame, but gPattern is \[3\], and was \[[12]\]/);
  });

  it("keeps what was measured of a sound, and compiles nothing again", async () => {
    const { original, material } = simon();
    const project = new Project(original, material, servedFolder(await openMovie("movies/simon-lingo")));
    const { compiled } = project.first;
    const sound = () => CastIndex.of(project.movie.value.data).members.find(({ data }) => data.type === "sound");
    const { duration } = sound().data;
    studyOf(project).bench.edit((data) => renameMember(data, sound(), "mine"));
    expect([sound().data, project.first.compiled]).toEqual([
      expect.objectContaining({ name: "mine", duration }),
      compiled,
    ]);
  });

  it("that the folder refuses is taken back with those after it, and what was typed is kept", async () => {
    const write = vi.fn().mockResolvedValueOnce().mockRejectedValue(new Error("No."));
    const { project, editor, bench } = studyOf(simon(), write);
    for (const name of ["kept", "refused"]) bench.edit((data) => setMarker(data, 4, name));
    change(project, "play", "+ 500", "+ 111");
    editor.saveScript("scripts/play.ls");
    change(project, "play", "+ 111", "+ 222");
    await editor.saved;
    expect([bench.index.score.markerAt(4), editor.history.value.done.length, write.mock.calls.length]).toEqual([
      "kept",
      1,
      2,
    ]);
    expect([project.textOf("scripts/play.ls"), project.edits.earlier]).toEqual([expect.stringContaining("+ 222"), []]);
  });
});

it("a frame is looked at as the score has it, until the movie moves", () => {
  const { session, bench } = studyOf();
  start(session);
  bench.pickSpan({ channel: 1, frame: 3 });
  expect(bench.player).toBe(session.player);
  bench.pickSpan({ channel: 5, frame: 1 });
  expect([bench.frame, bench.sprites[0].member.name, session.player.frame]).toEqual([1, "start up", 3]);
  session.stepFrame();
  expect(bench.player).toBe(session.player);
});

it("the scripts of a movie that a loader goes to are read, stopped in and edited, as is its cast", async () => {
  const cast = [
    { type: "movieScript", name: "Main", file: "a.ls" },
    { type: "field", name: "note", text: "old" },
  ];
  const movie = { format: 1, stage, cast, score: [] };
  const title = await projectsOf(
    scratchFolder({
      "movie.json": { ...movie, movies: { game: "more/game" } },
      "a.ls": 'on exitFrame\n go to movie "game"\nend',
      "more/game/movie.json": movie,
      "more/game/a.ls": 'on exitFrame\n put field "note" && 1\n go to the frame\nend',
    }),
  );
  const { project, session, bench } = studyOf(title());
  const file = "more/game/a.ls";
  expect(project.scripts.map(({ title }) => title)).toEqual(["Main", "Main, in game"]);
  session.runUntil((each) => each.file === file && each.line === 3);
  expect([session.run.halt.places[0], project.portOf(file).ported.text]).toEqual([
    expect.objectContaining({ file, line: 3 }),
    expect.stringContaining("note"),
  ]);
  project.edit(file, project.textOf(file).replace("1", "2"));
  bench.edit((data) => setText(data, { library: 1, number: 2 }, "new"));
  expect([session.printed[0].text, [...project.changedFiles.keys()]]).toEqual([
    '"new 2"',
    ["more/game/movie.json", file],
  ]);
  project.edit(file, "on broken(");
  project.apply();
  expect(project.editError).toMatch(/^Line 1 of Main, in game has an error/);
});

it("a behaviour's form follows its descriptions, and each setting reaches it as its own type", async () => {
  const descriptions = `property pA, pB, pC, pD, pE, pHidden
on getPropertyDescriptionList
  return [#pA: [#comment: "Speed:", #format: #float, #default: 1.0], #pB: [#format: #symbol, #default: #up], ¬
    #pC: [#format: #string, #range: ["x", "y"]], #pD: [#format: #field], #pE: [#default: sprite(the currentSpriteNum).loc]]
end
on beginSprite me
  put [pA, pB, pE]
end`;
  const cast = [
    { type: "behavior", file: "a.ls" },
    { type: "field", name: "note" },
    { type: "behavior", file: "b.ls" },
  ];
  const score = [{ channel: 4, frames: [1, 1], member: 2, loc: [3, 4], behaviors: [1, 3] }];
  const failing = "property pF\non getPropertyDescriptionList\n repeat while 1\n end repeat\nend";
  const files = {
    "movie.json": { format: 1, stage, cast, score: [{ ...score[0], behaviors: [1] }] },
    "a.ls": descriptions,
    "b.ls": failing,
  };
  const { project, session, bench } = studyOf((await projectsOf(scratchFolder(files)))());
  const cell = { channel: 4, frame: 1 };
  const { parameters } = formOf(project.movie.value, cell, 1);
  expect(parameters).toMatchObject([
    { comment: "Speed", format: "float", fallback: { lingo: "1.0" } },
    { format: "symbol" },
    { choices: ["x", "y"] },
    { choices: ["note"] },
    { format: "lingo", fallback: { lingo: "point(3, 4)" } },
  ]);
  for (const [at, text] of [
    [0, "2"],
    [1, "down"],
    [4, "[1, #a]"],
  ])
    bench.edit((data) =>
      setParameter(data, cell, 0, parameters[at].name, settingFrom(text, parameters[at], bench.still)),
    );
  expect(session.printed.at(-1).text).toBe("[2.0000, #down, [1, #a]]");
  expect(() => settingFrom("[1,", parameters[4], bench.still)).toThrow("takes a Lingo value");
  expect(formOf(project.movie.value, cell, 3)).toMatchObject({
    parameters: [{ name: "pF" }],
    fault: expect.stringContaining("endless"),
  });
});

it("two games with one name keep their own edits, and each takes its own from the release that mixed them", () => {
  const storage = {};
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => Object.assign(storage, { [key]: value }),
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(storage, methods));
  vi.stubGlobal("addEventListener", () => undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  const { original, material } = simon();
  const [play, end] = ["scripts/play.ls", "scripts/end.ls"];
  const [first, second] = ["", "-- Another game\n"].map((head) => ({
    ...material.texts,
    [play]: head + material.texts[play],
  }));
  const value = {
    [editKey(fingerprint(first[play]), play)]: "-- First",
    [editKey(fingerprint(second[play]), play)]: "-- Second",
  };
  storage["exitframe:study:script-edits:game"] = JSON.stringify({ format: 1, value });
  const open = (identity, texts) => new Project(original, { texts }, { kept: keptEdits(identity, "game", texts) });

  const one = open("id:1", first);
  expect([one.textOf(play), one.edits.earlier.map(({ text }) => text)]).toEqual(["-- First", ["-- Second"]]);
  one.edit(end, "-- Only the first's");
  const two = open("id:2", second);
  expect([two.textOf(play), two.editedFiles, two.edits.earlier]).toEqual(["-- Second", [play], []]);
  const again = open("id:1", first);
  expect([again.editedFiles, again.edits.earlier]).toEqual([[play, end], []]);
});
