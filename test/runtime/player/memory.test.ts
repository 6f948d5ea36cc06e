import { join } from "node:path";
import { Player } from "exitframe";
import { loadMovie } from "exitframe/node";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../support/files.ts";

/** Plays 100 frames of these statements, with a budget of 8 MB. */
async function play(statements) {
  const script = `global g, s
    on startMovie
      g = []
      s = "x"
      repeat with i = 1 to 17
        s = s & s
      end repeat
    end
    on exitFrame
      ${statements.replaceAll("; ", "\n")}
      go 1
    end`;
  const player = new Player(await loadMovie(join(scratchFolder({ "a.ls": script }), "a.ls")), { frames: 100 });
  Object.assign(player.valueState, { mostMemory: 8 << 20, memoryLeft: 1 << 20 });
  player.advance(60_000);
  return player;
}

const often = (statement) => `repeat with i = 1 to 20000; ${statement}; end repeat`;

describe("a movie that keeps too much is stopped", () => {
  it.each([
    ["numbers", often("g.add(i)")],
    ["small lists", often("g.append([i, i])")],
    ["property lists", often("g.addAt(g.count + 1, [#a: i])")],
    ["points", often("g[g.count + 1] = point(i, i)")],
    ["a chain of lists", often("g = [g]")],
    ["strings", "g.add(s & g.count)"],
    ["images", "g.add(image(256, 256, 32))"],
    [
      "copies that are drawn on",
      "if g = [] then g.add(image(256, 256, 32)); c = g[1].duplicate(); c.setPixel(0, 0, 3); g.add(c)",
    ],
    ["masks", "g.add(image(512, 512, 32).createMask())"],
    ["members", "m = new(#bitmap); m.image = image(256, 256, 32)"],
    ["text in members", "m = new(#field); m.text = s"],
    ["images in a local list", `l = []; ${often("l.add(image(256, 256, 32))")}`],
    ["images in a waiting handler's list", `l = []; ${often("l.add(image(256, 256, 32)); updateStage")}`],
  ])("%s", async (_, statements) => {
    await expect(play(statements)).rejects.toThrow(/lists, strings, images and sounds take over 8 MB of memory/);
  });
});

describe("what a movie lets go of, or shares, does not count", () => {
  it.each([
    ["images", "g = image(512, 512, 32)"],
    ["lists", `g = []; ${often("g.add(i)")}`],
    ["lists of one handler", "repeat with i = 1 to 20; l = []; l.add(image(256, 256, 32)); end repeat"],
    ["copies that are not drawn on", "if g = [] then g.add(image(512, 512, 32)); g.add(g[1].duplicate())"],
    ["a list that holds itself", "g.add(g); x = image(256, 256, 32)"],
  ])("%s", async (_, statements) => {
    expect((await play(statements)).finished).toBe(true);
  });
});
