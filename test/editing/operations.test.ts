import { describe, expect, it } from "vitest";
import { CastIndex } from "../../editing/cast-index.ts";
import * as behaviors from "../../editing/operations/behaviors.ts";
import * as frames from "../../editing/operations/frames.ts";
import * as keys from "../../editing/operations/key-frames.ts";
import * as members from "../../editing/operations/members.ts";
import * as spans from "../../editing/operations/spans.ts";
import * as sprites from "../../editing/operations/sprites.ts";
import { appearanceAt } from "../../runtime/player/sprite/tween.ts";
import { editing } from "../support/editing.ts";

const cast = [
  { name: "box", type: "shape", width: 10, height: 10 },
  { name: "note", type: "field", text: "one two" },
  { name: "Go", type: "behavior", file: "go.ls" },
  { name: "beep", type: "sound", tone: { frequency: 440, ms: 100 } },
];
const slot = (number) => ({ library: 1, number });
const at = (channel, frame) => ({ channel, frame });
const box = (channel, first, last, rest = {}) => ({
  channel,
  frames: [first, last],
  member: "box",
  loc: [0, 0],
  ...rest,
});
const tween = () => editing({ cast, score: [box(1, 1, 11, { keyFrames: [{ frame: 11, loc: [100, 0] }] })] });
const pathOf = ({ score }) =>
  score.flatMap((span) =>
    Array.from(
      { length: span.frames[1] - span.frames[0] + 1 },
      (_, n) => appearanceAt(span, span.frames[0] + n).loc[0],
    ),
  );

describe("a sprite", () => {
  it.each([
    ["between key frames takes its whole path along", 5, [7, 107]],
    ["on a key frame moves only that", 11, [0, 107]],
    ["in its first frame moves only its start", 1, [7, 100]],
  ])("that is moved %s", (_, frame, ends) => {
    const path = pathOf(tween()(sprites.moveSprites, [{ ...at(1, frame), by: [7, 0] }]));
    expect([path[0], path.at(-1)]).toEqual(ends);
  });

  it("shows the look that it was given in that frame, and says nothing that is usual", () => {
    const edit = tween();
    expect(edit(sprites.setLook, [at(1, 3)], { blend: 40 }).score[0].blend).toBe(40);
    edit(sprites.setLook, [at(1, 11)], { blend: 0 });
    expect(appearanceAt(edit(sprites.setLook, [at(1, 6)], { blend: 90 }).score[0], 6).blend).toBe(90);
    expect(edit(sprites.setLook, [at(1, 1)], { blend: 100 }).score[0]).not.toHaveProperty("blend");
  });

  it("lines up with others, or alone with the stage", () => {
    const edit = editing({ cast, score: [box(1, 1, 1), box(2, 1, 1, { loc: [30, 5] })] });
    const both = [
      { ...at(1, 1), bounds: [0, 0, 10, 10] },
      { ...at(2, 1), bounds: [30, 5, 50, 15] },
    ];
    expect(edit(sprites.alignSprites, both, "right").score.map(({ loc }) => loc)).toEqual([
      [40, 0],
      [30, 5],
    ]);
    expect(edit(sprites.alignSprites, both.slice(1), "middle").score[1].loc).toEqual([30, 45]);
  });
});

describe("a span", () => {
  it("is added where its channel is free, with a member that suits the channel", () => {
    const edit = editing({ cast, score: [box(1, 3, 5)] });
    expect(() => edit(spans.addSpan, { channel: 1, frames: [1, 3] }, slot(1))).toThrow("sprite 1 in frames 3 to 5");
    expect(() => edit(spans.addSpan, { channel: 2, frames: [1, 3] }, slot(4))).toThrow('"beep" is a sound');
    expect(edit(spans.addSpan, { channel: 1, isSound: true, frames: [1, 2] }, slot(4)).sounds).toEqual([
      { channel: 1, frames: [1, 2], member: "beep" },
    ]);
  });

  it("moves with others into one another's places, but not onto one that stays, nor into the script channel", () => {
    const edit = editing({ cast, score: [box(1, 1, 2), box(1, 3, 4), box(1, 6, 6)] });
    expect(edit(spans.shiftSpans, [at(1, 1), at(1, 3)], { first: 1, last: 1 }).score[0].frames).toEqual([2, 3]);
    expect(() => edit(spans.shiftSpans, [at(1, 4)], { last: 1 })).toThrow("in frame 6");
    expect(() => edit(spans.shiftSpans, [at(1, 4)], { channels: -1 })).toThrow("Channels run from 1");
  });

  it("stretches its tween, and is split or given a key frame with no change to its path", () => {
    const edit = tween();
    const stretched = pathOf(edit(spans.shiftSpans, [at(1, 1)], { last: 10 }));
    expect([stretched.length, stretched[10]]).toEqual([21, 50]);
    expect(pathOf(edit(keys.addKeyFrame, at(1, 5)))).toEqual(stretched);
    expect([pathOf(edit(spans.splitSpan, at(1, 9))), edit().score.length]).toEqual([stretched, 2]);
    expect(pathOf(edit(keys.moveKeyFrame, at(1, 5), 3))[2]).toBe(20);
    expect(pathOf(edit(keys.setTweening, at(1, 3), false)).slice(0, 3)).toEqual([0, 0, 20]);
    expect(edit(keys.deleteKeyFrame, at(1, 3)).score[0].keyFrames).toHaveLength(1);
  });
});

describe("a frame", () => {
  const movie = {
    cast,
    frames: 5,
    markers: { a: 2, b: [3, 5] },
    score: [box(1, 1, 2), box(2, 3, 3), box(3, 2, 4, { keyFrames: [{ frame: 3, blend: 5, tween: false }] })],
    sounds: [{ channel: 1, frames: [3, 4], member: "beep" }],
    tempos: [{ frame: 3, rate: 5 }],
    transitions: [{ frame: 4, transitionType: 1, duration: 1 }],
  };

  it("that is inserted moves all that follows, and deleting it moves all back", () => {
    const edit = editing(movie);
    expect(edit(frames.insertFrame, 2)).toMatchObject({
      frames: 6,
      markers: { a: 2, b: [4, 6] },
      score: [{ frames: [1, 3] }, { frames: [4, 4] }, { frames: [2, 5], keyFrames: [{ frame: 4 }] }],
      sounds: [{ frames: [4, 5] }],
      tempos: [{ frame: 4 }],
      transitions: [{ frame: 5 }],
    });
    expect(edit(frames.deleteFrame, 3)).toEqual(editing(movie)());
  });

  it("that is deleted takes what was only in it, and later frames look as they did", () => {
    const { score, markers, tempos } = editing(movie)(frames.deleteFrame, 3);
    expect([score.map(({ channel }) => channel), markers, tempos]).toEqual([[1, 3], { a: 2, b: [4] }, []]);
    expect(appearanceAt(score[1], 3).blend).toBe(5);
  });

  it("has one marker, with a name of its own, and a tempo until its last setting is cleared", () => {
    const edit = editing(movie);
    expect(() => edit(frames.setMarker, 1, "A")).toThrow('Frame 2 has the marker "a"');
    expect(() => edit(frames.moveMarker, 2, 3)).toThrow("has a marker already");
    expect(Object.keys(edit(frames.setMarker, 2, " first ").markers)).toEqual(["first", "b"]);
    expect(edit(frames.setTempo, 1, { waitSeconds: 2 }).tempos.map(({ frame }) => frame)).toEqual([1, 3]);
    expect(edit(frames.setTempo, 3, { rate: undefined }).tempos).toEqual([{ frame: 1, waitSeconds: 2 }]);
    expect(() => edit(frames.setTempo, 1, { rate: 5000 })).toThrow(/^rate: Too big/);
  });
});

it("a behaviour is attached, given parameters, put in order and taken off", () => {
  const edit = editing({ cast, score: [box(1, 1, 1)] });
  edit(behaviors.attachBehavior, [at(1, 1)], slot(3));
  edit(behaviors.attachNewBehavior, [at(1, 1)], { name: "Mine", file: "mine.ls", text: "" });
  edit(behaviors.setParameter, at(1, 1), 1, "pSpeed", 3);
  edit(behaviors.setParameter, at(1, 1), 1, "PSPEED", 4);
  const mine = { script: "Mine", parameters: { pSpeed: 4 } };
  expect(edit(behaviors.raiseBehavior, at(1, 1), 1).score[0].behaviors).toEqual([mine, "Go"]);
  expect(edit(behaviors.setParameter, at(1, 1), 0, "pSpeed", undefined).score[0].behaviors).toEqual(["Mine", "Go"]);
  expect(edit(behaviors.attachBehavior, [at(0, 4)], slot(3)).score[1]).toEqual({
    channel: 0,
    frames: [4, 4],
    behaviors: ["Go"],
  });
  expect(edit(behaviors.detachBehavior, at(0, 4), 0).score).toHaveLength(1);
});

describe("a member", () => {
  const numbers = (data) => CastIndex.of(data).members.map(({ title, number }) => `${number} ${title}`);

  it("keeps its number when another is deleted, and a new one takes no slot that the score refers to", () => {
    const edit = editing({ cast, score: [box(1, 1, 1, { member: 5 })] });
    edit(members.deleteMember, slot(2));
    const data = edit(members.addMembers, [{ name: "new", type: "field" }]);
    expect(numbers(data)).toEqual(["1 box", "3 Go", "4 beep", "6 new"]);
  });

  it("that is used is not deleted, and is followed by all that names it", () => {
    const loop = { name: "loop", type: "filmLoop", width: 9, height: 9, score: [box(1, 1, 1, { member: ["BOX", 0] })] };
    const score = [box(2, 1, 3, { keyFrames: [{ frame: 2, member: 1 }] })];
    const edit = editing({ cast: [...cast, loop], score });
    expect(() => edit(members.deleteMember, slot(1))).toThrow('used in sprite 2, frames 1 to 3; the member "loop".');
    expect(() => edit(members.renameMember, slot(1), "Note")).toThrow('already a member named "note"');
    expect(edit(members.renameMember, slot(1), "crate")).toMatchObject({
      cast: { 4: { score: [{ member: ["crate", 0] }] } },
      score: [{ member: "crate", keyFrames: [{ member: 1 }] }],
    });
  });

  it("whose picture is replaced keeps its registration point, and not the old file's palette", () => {
    const edit = editing({
      cast: [{ type: "bitmap", file: "a.png", depth: 8, palette: "systemMac", regPoint: [1, 2] }],
    });
    const picture = { type: "bitmap", file: "b.png", content: new Uint8Array(1) };
    expect(edit(members.replaceMedium, slot(1), picture).cast).toEqual([
      { type: "bitmap", file: "b.png", regPoint: [1, 2] },
    ]);
    expect(() => edit(members.replaceMedium, slot(1), { ...picture, type: "sound" })).toThrow("is a bitmap");
  });

  it("keeps its styles on their words, and its own line ends, when its text is changed", () => {
    const edit = editing({
      cast: [{ type: "text", text: "one\rtwo", runs: [{ start: 0 }, { start: 4, fontSize: 30 }] }],
    });
    expect(edit(members.setText, slot(1), "only one\ntwo").cast[0]).toMatchObject({
      text: "only one\rtwo",
      runs: [{ start: 0 }, { start: 9, fontSize: 30 }],
    });
  });
});
