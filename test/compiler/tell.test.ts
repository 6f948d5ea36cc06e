import { describe, expect, it } from "vitest";
import { failureOf, inStartMovie, printed, ways } from "../support/lingo.ts";

const cast = [
  { name: "box", type: "shape", width: 20, height: 20 },
  { name: "spin", type: "filmLoop", width: 20, height: 20, score: [{ channel: 1, frames: [1, 3], member: "box" }] },
  { name: "main", type: "movieScript", file: "main.ls" },
];
const data = { cast, score: [{ channel: 1, frames: [1, 1], member: "spin" }] };

describe.each(ways)("when %s", (way) => {
  it("a film loop that is told gives its own frame and last frame", () => {
    const text = "on exitFrame\ntell sprite(1)\nat = [the frame, the lastFrame]\nend tell\nput at, the frame\nend";
    expect(printed(text, way, { ms: 450, data })).toEqual(["[1, 3] 1", "[2, 3] 1", "[3, 3] 1", "[1, 3] 1"]);
  });

  it("anything else that it is told is named as unsupported", () => {
    const { message } = failureOf(inStartMovie("tell sprite(1) to go 2"), way, { data });
    expect(message).toContain("tell is not supported");
  });
});
