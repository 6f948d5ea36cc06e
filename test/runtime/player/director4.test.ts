import {
  Behavior,
  delay,
  go,
  MovieScript,
  Player,
  pause,
  play,
  playDone,
  resume,
  Script,
  sprite,
  the,
  timeout,
  xtra,
} from "exitframe";
import { describe, expect, it } from "vitest";
import { lingoMovie, printed } from "../../support/lingo.ts";
import { listener, looping, movieOf, start } from "../../support/stage-set.ts";

const story = (trace) => trace.filter(({ kind }) => kind === "event").map(({ event, frame }) => `${event}@${frame}`);
const inFrames = (first, last, name) => ({ channel: 0, frames: [first, last], behaviors: [name] });
const box = (rest) => ({ channel: 1, frames: [1, 1], member: "box", ...rest });

describe("a Director 4 movie", () => {
  const early = (movie) => start({ directorVersion: 4, ...movie });

  it("has stepMovie, and none of the events that came with behaviors", () => {
    const All = listener(Behavior, "beginSprite", "prepareFrame", "enterFrame");
    const Main = listener(MovieScript, "prepareMovie", "startMovie", "stepMovie", "prepareFrame", "enterFrame");
    const { trace } = early({ behaviors: { All }, movieScripts: { Main }, score: [box({ behaviors: ["All"] })] });
    expect(story(trace)).toEqual(["startMovie@1", "stepMovie@1", "enterFrame@1"]);
  });

  it("stops sending enterFrame once two are under way, and still moves the playhead", () => {
    class Hurry extends Behavior {
      enterFrame() {
        go(the.frame + 1);
      }
    }
    const { player, trace } = early({ behaviors: { Hurry }, score: [inFrames(1, 9, "Hurry")] });
    expect([story(trace), player.frame]).toEqual([["enterFrame@1", "enterFrame@2"], 3]);
  });

  it("runs statements outside any handler as a frame ends or a sprite is clicked, unless a handler takes that", () => {
    const Bare = listener(Behavior, "anonymousHandler");
    const Both = listener(Behavior, "exitFrame");
    Both.prototype.anonymousHandler = () => expect.unreachable();
    const score = [inFrames(1, 1, "Bare"), inFrames(2, 2, "Both"), box({ behaviors: ["Bare"] })];
    const { player, trace } = early({ behaviors: { Bare, Both }, score });
    player.input({ kind: "click", sprite: 1 });
    player.advance(100);
    expect(story(trace)).toEqual(["mouseUp@1", "exitFrame@1"]);
    player.advance(100);
    expect(story(trace).at(-1)).toBe("exitFrame@2");
  });

  it("gives mouseUp to the member that was pressed, though its sprite has gone", () => {
    class Leave extends Behavior {
      mouseDown() {
        go(2);
      }
      mouseUp() {}
    }
    const cast = [{ name: "key", type: "shape", width: 20, height: 20, script: "Leave" }];
    const { player, trace } = early({ behaviors: { Leave }, cast, score: [box({ member: "key" }), looping(2)] });
    player.input({ kind: "click", x: 5, y: 5 });
    expect(story(trace)).toEqual(["mouseDown@1", "mouseUp@2"]);
  });

  it("takes back a script's changes at the next frame, except from a puppet", () => {
    const { player } = early({ score: [looping(), box(), box({ channel: 2 })] });
    player.run(() => {
      sprite(2).puppet = true;
      sprite(1).locH = sprite(2).locH = 50;
    });
    player.advance(100);
    expect(player.run(() => [sprite(1).locH, sprite(2).locH])).toEqual([0, 50]);
  });

  it("tells the perFrameHook of each frame", () => {
    const lingo =
      "on startMovie\nset the perFrameHook to hook(mNew)\nend\nfactory hook\nmethod mAtFrame n\nput n\nend\n";
    expect(printed(lingo, "run", { ms: 250, data: { directorVersion: 4 } })).toEqual(["1", "1"]);
  });
});

describe("a primary handler", () => {
  const clicked = (primary) => {
    const lingo = `on startMovie\nthe mouseDownScript = "${primary}"\nend\non mouseDown\nput #movie\nend\n`;
    return printed(lingo, "run", { ms: 50, inputs: [{ t: 10, kind: "click", x: 90, y: 90 }] });
  };

  it("comes first, and passes the event on by itself", () => expect(clicked("put 1")).toEqual(["1", "#movie"]));
  it("can keep the event", () => expect(clicked("dontPassEvent")).toEqual([]));

  it("is told of a timeOut", () => {
    const lingo = 'on startMovie\nthe timeoutLength = 6\nthe timeoutScript = "put the ticks"\nend\n';
    expect(printed(lingo, "run", { ms: 150 })).toEqual(["6"]);
  });
});

describe("holding the playhead", () => {
  it("pause keeps taking clicks, and continue moves on without a second exitFrame", () => {
    class Wait extends Behavior {
      exitFrame() {
        pause();
      }
      mouseDown() {
        resume();
      }
    }
    const { player, trace } = start({ behaviors: { Wait }, score: [inFrames(1, 1, "Wait"), looping(2)] });
    player.advance(5000);
    expect(player.run(() => [the.frame, the.pauseState])).toEqual([1, true]);
    player.input({ kind: "click", x: 1, y: 1 });
    expect([story(trace), player.frame]).toEqual([["exitFrame@1", "mouseDown@1"], 2]);
  });

  it("delay holds it for that many ticks", () => {
    const { player, trace } = start({ score: [looping(2)] });
    player.run(() => delay(30));
    player.advance(1000);
    expect(trace.findLast(({ kind }) => kind === "frame")).toMatchObject({ frame: 2, t: 500 });
  });
});

it("go in stepFrame brings the new frame's sprites at once, and that frame is entered once", () => {
  let seen;
  class Actor extends Script {
    stepFrame() {
      go(3);
      seen ??= sprite(1).member.name;
    }
  }
  const Main = listener(MovieScript, "enterFrame");
  const { player, trace } = start({ movieScripts: { Main }, score: [box({ frames: [3, 3] })] });
  player.run(() => the.actorList.add(new Actor()));
  player.advance(100);
  expect([seen, story(trace)]).toEqual(["box", ["enterFrame@1", "stepFrame@2", "enterFrame@3"]]);
});

describe("another movie", () => {
  function twoMovies(leave, arrive = () => {}) {
    const said = [];
    const tell = (name) =>
      class extends MovieScript {
        startMovie() {
          said.push(`${name} starts at ${the.frame}`);
        }
        stopMovie() {
          said.push(`${name} stops`);
        }
      };
    class Leave extends Behavior {
      *exitFrame() {
        yield leave();
        said.push("the handler goes on");
      }
    }
    class Arrive extends Behavior {
      exitFrame() {
        arrive();
        go(the.frame);
      }
    }
    const other = movieOf({
      movieScripts: { Main: tell("B") },
      behaviors: { Arrive },
      markers: { there: 4 },
      score: [inFrames(4, 4, "Arrive")],
    });
    const first = movieOf({
      title: "A",
      movieScripts: { Main: tell("A") },
      behaviors: { Leave },
      score: [inFrames(1, 1, "Leave"), looping(2)],
    });
    const { player } = start({ ...first, movies: new Map([["Second", other]]) });
    player.globals.set("score", 7);
    player.advance(500);
    return { said, player };
  }

  it("starts inside go, is found by any path and case, and keeps the globals", () => {
    const { said, player } = twoMovies(() => go("there", "HD:Games:SECOND.dxr"));
    expect(said).toEqual(["A starts at 1", "A stops", "B starts at 4", "the handler goes on"]);
    expect(player.globals.get("score")).toBe(7);
  });

  it("keeps only the persistent timeouts", () => {
    const { player } = twoMovies(() => {
      timeout("brief").new(9000, "tick");
      timeout("lasting").new(9000, "tick").persistent = true;
      return go(4, "second");
    });
    expect(player.run(() => the.timeoutList.items.map(({ name }) => name))).toEqual(["lasting"]);
  });

  it("is left by play done once the handler that played it has ended", () => {
    const { said } = twoMovies(() => play(4, "second"), playDone);
    expect(said.slice(2)).toEqual(["B starts at 4", "the handler goes on", "B stops", "A starts at 2"]);
  });

  it("that is missing is named, with the nearest match", () => {
    expect(() => twoMovies(() => go(1, "Secnod"))).toThrow(/movie.*"Secnod".*"Second"/);
  });
});

describe("a plug-in", () => {
  class Dice extends Script {
    sides = 0;
    new(sides) {
      this.sides = sides;
      return this;
    }
    highest() {
      return this.sides;
    }
    static diceVersion() {
      return 2;
    }
  }

  it("gives Lingo an Xtra with methods, and commands of its own", () => {
    const lines = [];
    const movie = lingoMovie('on startMovie\nput new(xtra "dice", 6).highest() && diceVersion()\nend\n');
    new Player(movie, { xtras: { Dice }, onPut: (line) => lines.push(line) }).advance(0);
    expect(lines).toEqual(['-- "6 2"']);
  });

  it("can be a parent script of the Xtra's name, and is an error where there is neither", () => {
    const lingo = 'on startMovie\nput new(xtra "Dice").roll()\nend\n-- parentScript: Dice\non roll me\nreturn 4\nend\n';
    expect(printed(lingo)).toEqual(["4"]);
    expect(() => start({}).player.run(() => xtra("Dice"))).toThrow('There is no Xtra or XObject "Dice"');
  });
});
