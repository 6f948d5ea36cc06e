import { Behavior, go, keyPressed, the } from "exitframe";
import { describe, expect, it } from "vitest";
import { start } from "../../support/stage-set.ts";

/** Notes each time that a poll finds a press: once a frame if `isPolling`, and in each release's handler. */
function polling(poll, isPolling = () => true) {
  const seen = [];
  const note = (where) => poll() && seen.push(`${where} ${the.milliseconds}`);
  class Poller extends Behavior {
    exitFrame() {
      if (isPolling()) note("frame");
      go(the.frame);
    }
    mouseUp() {
      note("release");
    }
    rightMouseUp() {
      note("release");
    }
    keyUp() {
      note("release");
    }
  }
  const { player } = start({ behaviors: { Poller }, score: [{ channel: 0, frames: [1, 1], behaviors: ["Poller"] }] });
  player.advance(250);
  return { player, seen };
}

describe.each([
  ["the mouseDown", () => the.mouseDown, { kind: "click", x: 1, y: 1 }],
  ["the rightMouseDown", () => the.rightMouseDown, { kind: "rightclick", x: 1, y: 1 }],
  ["keyPressed", () => keyPressed("a"), { kind: "key", key: "a" }],
  ["the keyPressed", () => the.keyPressed === "a", { kind: "key", key: "a" }],
])("%s", (_, poll, tap) => {
  it("finds a tap that came between two polls, once", () => {
    const { player, seen } = polling(poll);
    player.input(tap);
    player.advance(1000);
    expect(seen).toEqual(["frame 300"]);
  });

  it("does not find a tap from before the movie began to poll", () => {
    const { player, seen } = polling(poll, () => the.milliseconds > 250);
    player.input(tap);
    player.advance(1000);
    expect(seen).toEqual([]);
  });
});

it("a press that a poll has seen is over when it is released", () => {
  const { player, seen } = polling(() => the.mouseDown);
  player.input({ kind: "down", x: 1, y: 1 });
  player.advance(100);
  player.input({ kind: "up", x: 1, y: 1 });
  player.advance(1000);
  expect(seen).toEqual(["frame 300"]);
});

it("a cancelled press lets go of the right button", () => {
  const { player, seen } = polling(() => the.rightMouseDown);
  player.input({ kind: "rightdown", x: 1, y: 1 });
  player.input({ kind: "cancel" });
  player.advance(1000);
  expect(seen).toEqual([]);
});
