import fc from "fast-check";
import { expect, test } from "vitest";
import { compactKeyFrames } from "../../importer/score/key-frames.ts";
import { appearanceAt } from "../../runtime/player/sprite/tween.ts";
import { ascii, imported, script, shape, sprite8, u16, u32, zeros } from "./director-file.ts";
import { everything, macSound } from "./samples.ts";

const members = [shape("box"), script("press", "on mouseUp\rend", 1), macSound];

test.each(["mac", "win"])("a Director 4 score from a %s becomes spans and effect channels", async (platform) => {
  const sprite = [0, 1, 35, 0, 0, 0x48, ...u16(1, 6, 5, 8, 16, 2), 0x80, 0];
  const frames = [
    { 40: sprite, 4: [20, 0] },
    { 2: [0x82, 4, 254, 9], 6: u16(3), 16: u16(2), 20: u16(-2) },
    { 0: zeros(60) },
  ];
  const { data } = await imported({ version: 4, platform, members, frames });
  expect(data).toMatchObject({
    directorVersion: 4,
    frames: 3,
    score: [
      { channel: 0, frames: [2, 2], behaviors: ["press"] },
      {
        channel: 1,
        frames: [1, 2],
        member: "box",
        loc: [5, 6],
        size: [16, 8],
        ink: "matte",
        foreColor: 35,
        trails: true,
        moveable: true,
        behaviors: ["press"],
      },
    ],
    tempos: [
      { frame: 1, rate: 20 },
      { frame: 2, waitSeconds: 2 },
    ],
    sounds: [{ channel: 1, frames: [2, 2], member: "beep" }],
    transitions: [{ frame: 2, transitionType: 9, duration: 500, chunkSize: 4, changeArea: true }],
    paletteChanges: [{ frame: 2, palette: "rainbow" }],
  });
  expect(data.palettes.rainbow.split(" ")).toHaveLength(256);
});

test("a Director 5 sprite starts a new span when its script changes", async () => {
  const sprite = [16, 32, ...u16(1, 1, 0, 0), 255, 0, ...u16(6, 5, 8, 16), 0, 191, 0, 0];
  const { data } = await imported({ version: 5, members, frames: [{ 48: sprite, 21: [128] }, { 54: u16(1, 2) }] });
  expect(data.score).toMatchObject([
    { frames: [1, 1], ink: "blend", blend: 25, behaviors: undefined },
    { frames: [2, 2], behaviors: ["press"] },
  ]);
  expect(data.tempos[0]).toEqual({ frame: 1, waitForClick: true });
});

test("a later score has behaviors with parameters, and transition members", async () => {
  const parameters = '[#n: -3, #text: "a, [b", #side: #left, #at: point(1, 2), #share: 1.0000]\0';
  const { data } = await imported({ ...everything, scoreEntries: everything.scoreEntries.with(3, ascii(parameters)) });
  expect(data.score[0].behaviors).toEqual([
    {
      script: "mover",
      parameters: {
        n: -3,
        text: "a, [b",
        side: { lingo: "#left" },
        at: { lingo: "point(1, 2)" },
        share: { lingo: "1.0000" },
      },
    },
  ]);
  expect(data.transitions[0]).toEqual({ frame: 1, transitionType: 1, duration: 500, chunkSize: 4, changeArea: false });
  expect(data.sounds).toEqual([{ channel: 1, frames: [2, 2], member: "beep" }]);
});

test("Director 7 adds RGB colours, flips and rotation", async () => {
  const extra = [0x10, 0, 0x20, 0, 0x34, 0, 0x56, 0, ...u32(-4550, 0)];
  const { data } = await imported({ members, frames: [{ 288: [...sprite8(1, 0, 0, 0), ...extra] }] });
  expect(data.score[0]).toMatchObject({ foreColor: "#ff3456", flipH: true, rotation: -45.5 });
});

test("a straight move is stored as one key frame", async () => {
  const frames = Array.from({ length: 20 }, (_, step) => ({ 288: sprite8(1, 0, step * 3, 7) }));
  expect((await imported({ members, frames })).data.score[0].keyFrames).toEqual([{ frame: 20, loc: [57, 7] }]);
});

test("key frames play back exactly the frames that they were made from", () => {
  const moves = fc.array(fc.tuple(fc.integer({ min: -2, max: 2 }), fc.integer({ min: 0, max: 1 })), {
    minLength: 1,
    maxLength: 40,
  });
  fc.assert(
    fc.property(moves, (deltas) => {
      let [h, v] = [0, 0];
      const steps = deltas.map(([right, down], index) => {
        [h, v] = [h + right, v + down];
        return { frame: index + 1, appearance: { loc: [h, v] } };
      });
      const span = {
        channel: 1,
        frames: [1, steps.length],
        ...steps[0].appearance,
        keyFrames: compactKeyFrames(steps),
      };
      for (const { frame, appearance } of steps)
        expect(String(appearanceAt(span, frame).loc)).toBe(String(appearance.loc));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("markers lose their comments, and may share a name", async () => {
  const markers = [
    ["Start\rthe title", 1],
    ["New Marker", 2],
    ["New Marker", 5],
  ];
  expect((await imported({ markers })).data.markers).toEqual({ Start: 1, "New Marker": [2, 5] });
});
