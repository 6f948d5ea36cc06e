import {
  Behavior,
  formatRecording,
  keyPressed,
  MovieScript,
  member,
  parseRecording,
  pass,
  sprite,
  the,
} from "exitframe";
import { describe, expect, it } from "vitest";
import { handlersIn, listener, looping, picture, start } from "../../support/stage-set.ts";

const play = (player, text) => {
  for (const input of parseRecording(text.replace(/^|, /g, "\n0 ")).inputs) player.input(input);
};
const at = (channel, member, loc, more) => ({ channel, frames: [1, 1], member, loc, ...more });

describe("the mouse", () => {
  const Hears = listener(
    Behavior,
    "mouseDown",
    "mouseUp",
    "mouseUpOutside",
    "mouseEnter",
    "mouseLeave",
    "rightMouseDown",
    "rightMouseUp",
  );
  const two = () =>
    start({
      behaviors: { Hears },
      score: [
        looping(),
        at(1, "box", [0, 0], { behaviors: ["Hears"] }),
        at(2, "box", [50, 0], { behaviors: ["Hears"] }),
        at(3, "box", [0, 0]),
      ],
    });

  it.each([
    ["a click passes through a sprite with no scripts", "click 5 5", "mouseEnter 1, mouseDown 1, mouseUp 1"],
    [
      "a release elsewhere sends mouseUpOutside",
      "down 5 5, up 55 5",
      "mouseEnter 1, mouseDown 1, mouseLeave 1, mouseEnter 2, mouseUpOutside 1, mouseUp 2",
    ],
    ["a cancelled press ends outside", "down 5 5, cancel", "mouseEnter 1, mouseDown 1, mouseUpOutside 1, mouseLeave 1"],
    ["the right button has its own messages", "rightclick sprite 2", "mouseEnter 2, rightMouseDown 2, rightMouseUp 2"],
  ])("%s", (_title, inputs, expected) => {
    const { player, trace } = two();
    play(player, inputs);
    expect(handlersIn(trace).join(", ")).toBe(expected);
  });

  it("keeps each finger's press apart", () => {
    const { player, trace } = two();
    play(player, "down sprite 1, down sprite 2 pointer 1, up sprite 1, up sprite 2 pointer 1");
    expect(handlersIn(trace).filter((name) => /Down|Up/.test(name))).toEqual([
      "mouseDown 1",
      "mouseDown 2",
      "mouseUp 1",
      "mouseUp 2",
    ]);
  });

  it("sends mouseWithin once a frame", () => {
    const { player, trace } = start({
      behaviors: { Within: listener(Behavior, "mouseWithin") },
      score: [looping(), at(1, "box", [0, 0], { behaviors: ["Within"] })],
    });
    play(player, "move 5 5");
    player.advance(300);
    expect(handlersIn(trace).filter((name) => name === "mouseWithin 1")).toHaveLength(3);
  });

  it.each([
    ["copy", {}, "11111 11111 11110"],
    ["matte", { ink: "matte" }, "01110 01110 01110"],
    ["flipped", { flipH: true, loc: [5, 0] }, "11111 11111 01111"],
  ])("hits a bitmap with %s ink by its alpha and outline", (_title, look, expected) => {
    const ring = picture(".###.", ".#.#.", ".### ");
    const { player } = start({
      behaviors: { Hears },
      pictures: { ring },
      score: [looping(), at(1, "ring", [0, 0], { behaviors: ["Hears"], ...look })],
    });
    const hit = (x, y) => [player.input({ kind: "click", x, y }), player.run(() => the.clickOn)][1];
    expect([0, 1, 2].map((y) => [0, 1, 2, 3, 4].map((x) => hit(x, y)).join("")).join(" ")).toBe(expected);
  });

  it("drags a moveable sprite, within its constraint", () => {
    const { player } = start({
      score: [looping(), at(1, "box", [0, 0], { size: [60, 60] }), at(2, "box", [10, 10], { moveable: true })],
    });
    player.run(() => Object.assign(sprite(2), { constraint: 1 }));
    play(player, "down 15 15, move 35 95, up 35 95, move 0 0");
    expect(player.run(() => `${sprite(2).loc}`)).toBe("point(30, 60)");
  });

  it("toggles a check box", () => {
    const { player } = start({
      cast: [{ name: "agree", type: "button", buttonType: "checkBox", text: "Yes" }],
      score: [looping(), at(1, "agree", [0, 0])],
    });
    play(player, "click sprite 1");
    expect(player.run(() => member("agree").hilite)).toBe(true);
  });
});

describe("the keys", () => {
  it("have Director's characters and codes, and know an auto-repeat", () => {
    const seen = [];
    class Main extends MovieScript {
      keyDown() {
        seen.push([the.key, the.keyCode, the.keyRepeated, the.shiftDown]);
      }
    }
    const { player } = start({ movieScripts: { Main }, score: [looping()] });
    play(player, "key Space, keydown left, keydown left, keydown shift, key Z");
    expect(seen).toEqual([
      [" ", 49, false, false],
      ["\x1c", 123, false, false],
      ["\x1c", 123, true, false],
      ["Z", 6, false, true],
    ]);
    expect(player.run(() => [keyPressed(123), keyPressed("z")])).toEqual([true, false]);
  });

  it("type into an editable field, unless a handler keeps them", () => {
    class Digits extends Behavior {
      keyDown() {
        if (!/[a-z]/.test(the.key)) pass();
      }
    }
    const { player } = start({
      behaviors: { Digits },
      cast: [{ name: "age", type: "field", editable: true }],
      score: [looping(), at(1, "age", [0, 0], { behaviors: ["Digits"] })],
    });
    play(player, "key 1, key x, key 2, key 9, key backspace, key left, key 5");
    expect(player.run(() => member("age").text)).toBe("152");
  });
});

describe("an input file", () => {
  const clean = "100 click 160 120\n2500 click sprite 2\n5000 key space\n";

  it("reads the same however it was typed", () => {
    expect(
      parseRecording("\ufeff-- hello\r\n\r\n5000\tKEY space-- go\r100  Click 160 120\r\n2500 CLICK Sprite 2 "),
    ).toEqual(parseRecording(clean));
  });

  it("comes back from a recording whole", () => {
    const inputs = [
      { t: 1, kind: "key", key: '"' },
      { t: 1, kind: "keyup", key: "-" },
      { t: 2, kind: "down", x: -3, y: 4, pointer: 2 },
      { t: 3, kind: "command", text: 'put "a" -- b\nput 2' },
      { t: 4, kind: "param", name: "a b", value: "" },
    ];
    const recording = { seed: -7, prefs: { best: "1\r2" }, params: { x: "y" }, inputs };
    expect(parseRecording(formatRecording(recording))).toEqual(recording);
  });

  it.each([
    ["\n10 clik 1 2", 2, 4, /Did you mean "click"/],
    ["10 click 1", 1, 11, /Expected a vertical position/],
    ["soon click 1 2", 1, 1, /Expected a time/],
    ["10 key spcae", 1, 8, /Did you mean "space"/],
    ["10 key a b", 1, 10, /Did not expect "b"/],
    ["format 2", 1, 8, /newer exitframe/],
  ])("places the mistake in %j", (text, line, column, message) => {
    expect(() => parseRecording(text)).toThrow(
      expect.objectContaining({ line, column, message: expect.stringMatching(message) }),
    );
  });
});
