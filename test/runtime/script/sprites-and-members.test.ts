import {
  getPref,
  globals,
  go,
  list,
  member,
  puppetSound,
  puppetSprite,
  rect,
  setPref,
  sound,
  soundBusy,
  sprite,
} from "exitframe";
import { describe, expect, it } from "vitest";
import { picture, start } from "../../support/stage-set.ts";

const held = { channel: 0, frames: [1, 20], behaviors: ["Loop"] };
const inMovie = (movie, action) => start({ ...movie, score: [held, ...(movie.score ?? [])] }).player.run(action);

describe("a sprite", () => {
  const score = [
    {
      channel: 1,
      frames: [1, 5],
      member: "box",
      loc: [0, 0],
      keyFrames: [{ frame: 5, loc: [40, 80], blend: 0, foreColor: 6 }],
    },
    { channel: 1, frames: [6, 6], member: "box", loc: [7, 7] },
  ];
  const look = () => [sprite(1).locH, sprite(1).locV, sprite(1).blend];

  it("moves between key frames", () => {
    expect(inMovie({ score }, () => [go(2), look()][1])).toEqual([10, 20, 75]);
  });

  it("keeps a script's change to the end of its span, while the rest tweens on", () => {
    inMovie({ score }, () => {
      sprite(1).locH = 99;
      go(3);
      expect(look()).toEqual([99, 40, 50]);
      go(6);
      expect(look()).toEqual([7, 7, 100]);
    });
  });

  it("as a puppet ignores the score until it is let go", () => {
    inMovie({ score }, () => {
      puppetSprite(1, true);
      go(6);
      expect(look()).toEqual([0, 0, 100]);
      puppetSprite(1, false);
      expect(look()).toEqual([7, 7, 100]);
    });
  });

  it("has a rect that follows its registration point, size, flip and rotation", () => {
    inMovie({ cast: [{ name: "bar", type: "shape", width: 40, height: 10, regPoint: [10, 5] }] }, () => {
      const bar = Object.assign(sprite(1000), { member: "bar", locH: 50, locV: 50 });
      expect(`${bar.rect}`).toBe("rect(40, 45, 80, 55)");
      expect(`${Object.assign(bar, { flipH: true }).rect}`).toBe("rect(20, 45, 60, 55)");
      expect(`${Object.assign(bar, { flipH: false, rotation: 90 }).rect}`).toBe("rect(45, 40, 55, 80)");
      expect(`${Object.assign(bar, { rotation: 0, rect: rect(0, 0, 80, 20) }).loc}`).toBe("point(20, 10)");
      expect(() => sprite(1001)).toThrow(/1 to 1000/);
    });
  });

  it("intersects by outline only when both have matte ink", () => {
    const corner = picture("#..", "...", "...");
    const spans = [1, 2].map((channel) => ({ channel, frames: [1, 1], member: "corner", loc: [channel, channel] }));
    inMovie({ pictures: { corner }, score: [...spans, { channel: 3, frames: [1, 1], member: "box" }] }, () => {
      expect([sprite(1).intersects(2), sprite(1).within(2), sprite(1).within(3)]).toEqual([true, false, true]);
      sprite(1).ink = sprite(2).ink = 8;
      expect(sprite(1).intersects(2)).toBe(false);
    });
  });
});

describe("a member", () => {
  const castLibs = [
    { name: "Words", members: [{ name: "Note", number: 5, type: "field", text: "one two three", width: 50 }] },
  ];

  it("is found by name in any case, or by number and library", () => {
    inMovie({ castLibs }, () => {
      expect([member("NOTE"), member(5, "words"), member(member("note").number)].map(String)).toEqual(
        Array(3).fill("(member 5 of castLib 2)"),
      );
    });
  });

  it("that does not exist has the number -1, and any use names the nearest", () => {
    inMovie({ castLibs }, () => {
      expect(member("noet").number).toBe(-1);
      expect(() => member("noet").text).toThrow('There is no cast member named "noet". Did you mean "Note"?');
      expect(() => member("box").text).toThrow('Member "box" has no text');
    });
  });

  it("wraps its text, and grows to fit it", () => {
    inMovie({ castLibs }, () => {
      expect([member("note").lineCount, member("note").height]).toEqual([2, 30]);
      member("note").text = "a\rb\r\nc\nunbreakablewordthatislong";
      expect(member("note").lineCount).toBe(7);
    });
  });
});

describe("sound", () => {
  const cast = [{ name: "beep", type: "sound", file: "beep.wav", duration: 250 }];

  it("keeps its channel busy for as long as it lasts, or until it is stopped", () => {
    const { player } = start({ cast, score: [held] });
    const busy = () => player.run(() => [1, 2, 8].map(soundBusy));
    player.run(() => [puppetSound("beep"), sound(8).play("beep"), puppetSound(2, "beep"), puppetSound(2, 0)]);
    player.advance(249);
    expect(busy()).toEqual([true, false, true]);
    player.advance(1);
    expect(busy()).toEqual([false, false, false]);
  });

  it("in the score starts once with its span, and the tempo can wait for it", () => {
    const { player, trace } = start({
      cast,
      sounds: [{ channel: 2, frames: [2, 3], member: "beep" }],
      tempos: [{ frame: 3, waitForSound: 2 }],
      markers: { end: 4 },
    });
    player.advance(1000);
    expect(
      trace.filter(({ kind, frame }) => kind === "sound" || (kind === "frame" && frame === 4)).map(({ t }) => t),
    ).toEqual([100, 350]);
  });
});

it("gives each player its own globals, cast and preferences", () => {
  const shared = globals(() => ({ scores: list() }));
  const kept = [];
  const movie = { cast: [{ name: "note", type: "field", text: "new" }], score: [held] };
  const first = start(movie, { onPref: (...pair) => kept.push(pair) }).player;
  const second = start(first.movie).player;
  first.run(() => [shared.scores.add(1), setPref("Best", 7), Object.assign(member("note"), { text: "used" })]);
  const state = () => [shared.scores.count, getPref("BEST"), member("note").text];
  expect([first.run(state), second.run(state), kept]).toEqual([
    [1, "7", "used"],
    [0, undefined, "new"],
    [["best", "7"]],
  ]);
  expect(first.globals.get("SCORES").count).toBe(1);
});
