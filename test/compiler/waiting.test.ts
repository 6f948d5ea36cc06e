import { Player } from "exitframe";
import { portScripts } from "exitframe/compiler";
import { describe, expect, it } from "vitest";
import { inStartMovie, lingoMovie, printed, sourcesOf, ways } from "../support/lingo.ts";

const at = (t, kind, x = 15, y = 15) => ({ t, kind, x, y });

describe.each(ways)("when %s", (way) => {
  it("a loop on the timer lets the clock move, and its callers wait for it", () => {
    const text = `${inStartMovie("put rest(30) + 1", "put the milliseconds")}
      on rest ticks
        startTimer
        repeat while the timer < ticks
        end repeat
        return ticks
      end`;
    expect(printed(text, way, { ms: 499 })).toEqual([]);
    expect(printed(text, way, { ms: 600 })).toEqual(["31", "500"]);
  });

  it("a sprite can be dragged inside one handler", () => {
    const text = `-- behavior: Drag
      on mouseDown me
        repeat while the stillDown
          sprite(1).loc = the mouseLoc
          updateStage
        end repeat
        put sprite(1).loc
      end`;
    const player = new Player(lingoMovie(text, way), { inputs: [at(10, "down"), at(100, "move", 60, 70)] });
    player.advance(200);
    expect(player.displayList().find(({ number }) => number === 1)).toMatchObject({ locH: 60, locV: 70 });
    expect(
      printed(text, way, { ms: 400, inputs: [at(10, "down"), at(100, "move", 60, 70), at(300, "up", 60, 70)] }),
    ).toEqual(["point(60, 70)"]);
  });

  it.each([
    ["a variable", "repeat while not pressed\npressed = the mouseDown\nend repeat"],
    ["an exit", "repeat while TRUE\nif the mouseDown then exit repeat\nnext repeat\nend repeat"],
    ["a handler", "repeat while isUp()\nnothing\nend repeat"],
    ["_mouse", "repeat while not _mouse.mouseDown\nend repeat"],
  ])("a loop that watches the mouse through %s waits", (_, loop) => {
    const text = `${inStartMovie(loop, "put the milliseconds")}on isUp\nreturn the mouseUp\nend`;
    const [ended] = printed(text, way, { ms: 400, inputs: [at(245, "down")] });
    expect(["250", "266"]).toContain(ended);
  });

  it("a loop that only reads the clock takes no time", () => {
    const loop = "n = 0\nrepeat while n < 100\nn = n + 1\nseen = the milliseconds\nend repeat";
    expect(printed(inStartMovie(loop, "put seen"), way)).toEqual(["0"]);
  });

  it("each updateStage in a loop is seen, even from a handler that the loop calls", () => {
    const text = `${inStartMovie("repeat with i = 1 to 6\ndraw\nend repeat", "put the ticks")}on draw\nupdateStage\nend`;
    expect(printed(text, way, { ms: 200 })).toEqual(["6"]);
  });

  it("a message to an object or a sprite gives its result once the handler has waited", () => {
    const slow = "on slow me\nstart = the ticks\nrepeat while the ticks < start + 3\nend repeat\nreturn the ticks\nend";
    const main = inStartMovie(
      'things = [script("P").new(), 0]',
      "put things[1].slow()",
      "put sendSprite(1, #slow)",
      "put call(#slow, things[1])",
    );
    expect(printed(`${main}-- parentScript: P\n${slow}\n-- behavior: B\n${slow}`, way, { ms: 200 })).toEqual([
      "3",
      "6",
      "9",
    ]);
  });
});

it("only the handlers that can wait become generators", () => {
  const text = "on a\nb\nend\non b\nrepeat while soundBusy(1)\nend repeat\nend\non c\nupdateStage\ngo 1\nend";
  const [{ text: ported }] = portScripts(sourcesOf(text)).files;
  expect(ported.match(/static \*?\w/g)).toEqual(["static *a", "static *b", "static c"]);
});
