import { spawnSync } from "node:child_process";
import {
  Behavior,
  call,
  go,
  list,
  MovieScript,
  ParentScript,
  pass,
  point,
  put,
  sendAllSprites,
  sendSprite,
  sprite,
  stopEvent,
  symbol,
  the,
  timeout,
  wait,
} from "exitframe";
import { describe, expect, it } from "vitest";
import { projectRoot, TSX } from "../../support/files.ts";
import { handlersIn, listener, looping, movieOf, start } from "../../support/stage-set.ts";

const responding = (Base, body) => {
  class Responds extends Base {}
  if (body) Responds.prototype.mouseUp = Responds.prototype.ping = body;
  return Responds;
};
const handle = () => {};

/** A sprite with two behaviors and a member script, under a frame script and a movie script. */
function path({ first, second, member, frame, movie }) {
  const made = movieOf({
    behaviors: {
      First: responding(Behavior, first),
      Second: responding(Behavior, second),
      Frame: responding(Behavior, frame),
    },
    movieScripts: { Main: responding(MovieScript, movie) },
    cast: [{ name: "scripted", type: "shape", width: 20, height: 20, script: "member" }],
    score: [
      { channel: 0, frames: [1, 1], behaviors: ["Frame", "Loop"] },
      { channel: 1, frames: [1, 1], member: "scripted", behaviors: ["First", "Second"] },
    ],
  });
  made.scripts.set("member", responding(Behavior, member));
  return start(made);
}

describe.each([
  ["mouseUp", (player) => player.input({ kind: "click", x: 5, y: 5 })],
  ["ping", (player) => player.run(() => sendSprite(1, symbol("ping")))],
])("the path of %s", (message, send) => {
  it.each([
    [
      "ends after all of the sprite's behaviors",
      { first: handle, second: handle, member: handle, frame: handle },
      [1, 1],
    ],
    ["skips the levels with no handler", { first: pass, movie: handle }, [1, "movie"]],
    [
      "goes to the end when each level passes",
      { first: pass, member: pass, frame: pass, movie: handle },
      [1, "member", 0, "movie"],
    ],
    ["ends at the member's script", { member: handle, frame: handle }, ["member"]],
    ["ends between behaviors on stopEvent", { first: stopEvent, second: handle, frame: handle }, [1]],
  ])("%s", (_title, handlers, expected) => {
    const { player, trace } = path(handlers);
    send(player);
    expect(handlersIn(trace)).toEqual(expected.map((place) => `${message} ${place}`));
  });
});

describe("messages from scripts", () => {
  it("reach the frame script as sprite 0, in any case, and bring back a result", () => {
    const { player } = path({ first: handle, frame: (a, b) => a + b });
    expect(player.run(() => sendSprite(0, "PING", 2, 3))).toBe(5);
  });

  it("reach every sprite, then the frame, with sendAllSprites", () => {
    const { player, trace } = path({ first: handle, second: handle, frame: handle, movie: handle });
    player.run(() => sendAllSprites("ping"));
    expect(handlersIn(trace)).toEqual(["ping 1", "ping 1", "ping 0"]);
  });

  it("go to an ancestor, and call complains only of a lone object with no handler", () => {
    const child = Object.assign(new (responding(ParentScript))(), {
      ancestor: new (responding(ParentScript, () => 7))(),
    });
    const { player } = path({});
    expect(player.run(() => call("ping", child))).toBe(7);
    expect(player.run(() => call("pong", list(child)))).toBeUndefined();
    expect(() => player.run(() => call("pong", child))).toThrow(/has no handler pong/);
  });

  it("cannot reach JavaScript's own methods", () => {
    const { player, trace } = path({ first: handle });
    for (const name of ["constructor", "__proto__", "hasOwnProperty", "valueOf"]) player.run(() => sendSprite(1, name));
    expect(handlersIn(trace)).toEqual([]);
  });

  it("that never stop calling each other end in a readable error", () => {
    const { player } = path({ first: () => sendSprite(1, "ping") });
    expect(() => player.input({ kind: "click", x: 5, y: 5 })).toThrow(/too deeply/);
  });

  it("can be explained at the very end of the stack, by a process that has met no error before", () => {
    const program = `import { ScriptError } from "./runtime/player/scripts/script-error.ts";
      new ScriptError("Only its code is ready.", 1);
      const deeper = () => { try { return deeper(); } catch (error) { return new ScriptError(error, 1); } };
      console.log(deeper().message);`;
    const options = { cwd: projectRoot, encoding: "utf8", input: program };
    expect(spawnSync(process.execPath, [...TSX, "--input-type=module"], options).stdout).toContain("too deeply");
  });
});

it("gives each sprite its own parameters from the score", () => {
  class Mover extends Behavior {
    speed = 1;
    home;
  }
  const attached = { script: "Mover", parameters: { SPEED: 5, home: { lingo: "point(1, 2)" }, sped: 1 } };
  const score = [attached, "Mover"].map((behavior, index) => ({
    channel: index + 1,
    frames: [1, 1],
    behaviors: [behavior],
  }));
  const { player, trace } = start({ behaviors: { Mover }, score });
  const [first, second] = player.run(() => [1, 2].map((n) => sprite(n).scriptInstanceList.getAt(1)));
  expect([first.speed, first.spriteNum, `${first.home}`, second.speed]).toEqual([5, 1, `${point(1, 2)}`, 1]);
  expect(trace.find(({ kind }) => kind === "warning").text).toMatch(/no property named "sped". Did you mean "speed"/);
});

describe("a handler that waits", () => {
  const puts = (trace) => trace.filter(({ kind }) => kind === "put").map(({ t, text }) => `${t} ${text}`);

  it("holds the movie while it watches the mouse, and events queue behind it", () => {
    class Holds extends Behavior {
      *mouseDown() {
        while (the.stillDown) yield wait();
        put(the.mouseH);
      }
      mouseUp() {
        put("up");
      }
    }
    const inputs = [
      { t: 50, kind: "down", x: 1, y: 1 },
      { t: 495, kind: "up", x: 42, y: 1 },
    ];
    const { player, trace } = start(
      { behaviors: { Holds }, score: [{ channel: 0, frames: [1, 1], behaviors: ["Holds", "Loop"] }] },
      { inputs },
    );
    player.advance(500);
    expect(puts(trace)).toEqual(["500 42", '500 "up"']);
    expect(handlersIn(trace).slice(0, 3)).toEqual(["mouseDown 0", "mouseUp 0", "exitFrame 0"]);
  });

  it("finishes before a caller that yields to it, and gives it its result", () => {
    class Slow extends Behavior {
      *answer() {
        yield wait(300);
        return 42;
      }
      *mouseUp() {
        put(yield sendSprite(0, "answer"));
      }
    }
    const { player, trace } = start({
      behaviors: { Slow },
      score: [{ channel: 0, frames: [1, 1], behaviors: ["Slow", "Loop"] }],
    });
    player.input({ kind: "click", x: 1, y: 1 });
    player.advance(400);
    expect(puts(trace)).toEqual(["300 42"]);
  });

  it("under a plain go still finishes before the movie goes on", () => {
    class Goes extends Behavior {
      exitFrame() {
        go(2);
      }
    }
    class Slow extends Behavior {
      *enterFrame() {
        yield wait(500);
        put(1);
      }
      exitFrame() {
        put(2);
      }
    }
    const score = ["Goes", "Slow"].map((name, index) => ({
      channel: 0,
      frames: [index + 1, index + 1],
      behaviors: [name],
    }));
    const { player, trace } = start({ behaviors: { Goes, Slow }, score });
    player.advance(1000);
    expect(puts(trace).map((line) => line.replace("601", "600"))).toEqual(["600 1", "600 2"]);
  });
});

describe("timeouts", () => {
  it("call their handler each period until forgotten", () => {
    const { player, trace } = start({ movieScripts: { Main: listener(MovieScript, "tick") }, score: [looping()] });
    player.run(() => timeout("Clock").new(250, "tick"));
    player.advance(800);
    player.run(() => timeout("clock").forget());
    player.advance(800);
    expect(trace.filter(({ event }) => event === "tick").map(({ t }) => t)).toEqual([250, 500, 750]);
  });

  it("send timeOut after a spell with no input", () => {
    const { player, trace } = start(
      { movieScripts: { Main: listener(MovieScript, "timeOut") }, score: [looping()] },
      { inputs: [{ t: 500, kind: "key", key: "a" }] },
    );
    player.run(() => {
      the.timeoutLength = 60;
    });
    player.advance(2000);
    expect(trace.filter(({ event }) => event === "timeOut").map(({ t }) => t)).toEqual([1500]);
  });
});
