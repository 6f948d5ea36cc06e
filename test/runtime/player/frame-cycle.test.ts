import {
  Behavior,
  go,
  goLoop,
  goNext,
  goPrevious,
  halt,
  MovieScript,
  ParentScript,
  play,
  playDone,
  puppetTempo,
  put,
  sprite,
  the,
  updateStage,
} from "exitframe";
import { describe, expect, it } from "vitest";
import { handlersIn, listener, looping, start } from "../../support/stage-set.ts";

const SPRITE_EVENTS = ["beginSprite", "prepareFrame", "enterFrame", "exitFrame", "endSprite"];
const Hears = listener(Behavior, ...SPRITE_EVENTS);
const frames = (trace) => trace.filter(({ kind }) => kind === "frame").map(({ t, frame }) => [t, frame]);
const story = (trace) =>
  trace.flatMap((event) =>
    event.kind === "put" ? JSON.parse(event.text) : event.kind === "event" ? `${event.event}@${event.frame}` : [],
  );
const spanOf = (channel, first, last, ...behaviors) => ({
  channel,
  frames: [first, last],
  behaviors,
  ...(channel && { member: "box" }),
});

describe("the order of events", () => {
  it("is Director's, from prepareMovie to stopMovie", () => {
    const Actor = listener(ParentScript, "stepFrame");
    class Main extends listener(MovieScript, "prepareMovie", "stopMovie") {
      startMovie() {
        the.actorList.add(new Actor());
      }
    }
    const { player, trace } = start({
      behaviors: { Hears },
      movieScripts: { Main },
      score: [spanOf(2, 1, 2, "Hears"), spanOf(1, 1, 1, "Hears"), spanOf(0, 1, 2, "Hears")],
    });
    player.advance(1000);
    expect(handlersIn(trace).join(", ")).toBe(
      [
        "prepareMovie movie, beginSprite 0, beginSprite 1, beginSprite 2, prepareFrame 1, prepareFrame 2, prepareFrame 0",
        "startMovie movie, enterFrame 1, enterFrame 2, enterFrame 0, exitFrame 1, exitFrame 2, exitFrame 0, endSprite 1",
        "stepFrame object, prepareFrame 2, prepareFrame 0, enterFrame 2, enterFrame 0, exitFrame 2, exitFrame 0",
        "endSprite 0, endSprite 2, stopMovie movie",
      ].join(", "),
    );
    expect(player.finished).toBe(true);
  });

  it("gives a movie script the frame events that the frame script lacks, and idle during the wait", () => {
    const Main = listener(MovieScript, "enterFrame", "idle", "exitFrame");
    const { player, trace } = start({ movieScripts: { Main }, score: [looping()], tempo: 30 });
    player.advance(34);
    expect(handlersIn(trace)).toEqual([
      "enterFrame movie",
      "idle movie",
      "idle movie",
      "exitFrame 0",
      "enterFrame movie",
      "idle movie",
    ]);
  });

  it("keeps an instance while its frame loops, and makes a new one on coming back", () => {
    const { player, trace } = start({ behaviors: { Hears }, score: [looping(), looping(2), spanOf(1, 1, 1, "Hears")] });
    const births = () => handlersIn(trace).filter((name) => name === "beginSprite 1").length;
    player.advance(1000);
    expect(births()).toBe(1);
    player.run(() => [go(2), go(1)]);
    expect(births()).toBe(2);
  });
});

it("sends frame events to a behavior that a script adds, whose class is in no cast", () => {
  const { player, trace } = start({ score: [looping()] });
  player.run(() => sprite(7).scriptInstanceList.add(new (listener(Behavior, "prepareFrame", "enterFrame"))()));
  player.advance(100);
  expect(handlersIn(trace)).toEqual(["exitFrame 0", "prepareFrame 7", "enterFrame 7"]);
});

describe("go", () => {
  const withHandler = (name, body, channel = 0) => {
    class Goes extends Behavior {}
    Goes.prototype[name] = body;
    return start({
      behaviors: { Goes, Arrives: listener(Behavior, "enterFrame") },
      score: [spanOf(channel, 1, 1, "Goes"), spanOf(0, 3, 3, "Arrives", "Loop")],
    });
  };

  it("enters the new frame, and then its handler goes on", () => {
    const { player, trace } = withHandler("exitFrame", () => [go(3), put("after")]);
    player.advance(100);
    expect(story(trace)).toEqual(["exitFrame@1", "enterFrame@3", "after"]);
  });

  it("does nothing in beginSprite, and says so", () => {
    const { player, trace } = withHandler("beginSprite", () => go(3));
    expect(player.frame).toBe(1);
    expect(trace.find(({ kind }) => kind === "warning").text).toMatch(/go does nothing in beginSprite/);
  });

  it("to the same frame in enterFrame loops at the tempo instead of for ever", () => {
    const { player, trace } = withHandler("enterFrame", () => go(the.frame));
    player.advance(250);
    expect(story(trace)).toEqual(["enterFrame@1", "enterFrame@1", "enterFrame@1"]);
  });

  it("to the same frame from several sprites plays that frame once", () => {
    const score = [spanOf(1, 1, 1, "Loop"), spanOf(2, 1, 1, "Loop", "Enters"), looping()];
    const { player, trace } = start({ behaviors: { Enters: listener(Behavior, "enterFrame") }, score });
    player.advance(100);
    expect(handlersIn(trace)).toEqual(["enterFrame 2", "exitFrame 1", "exitFrame 2", "exitFrame 0", "enterFrame 2"]);
  });

  it("finds markers by name in any case, and by where the playhead is", () => {
    const { player } = start({ markers: { One: 2, Two: 5, Three: 8 }, score: [spanOf(0, 1, 9, "Loop")] });
    const after = (move) => player.run(() => [move(), the.frame][1]);
    expect([() => go("TWO"), goNext, () => go(6), goLoop, goPrevious].map(after)).toEqual([5, 8, 6, 5, 2]);
  });

  it("names a wrong marker, its nearest match and where it was asked for", () => {
    class Slips extends Behavior {
      exitFrame() {
        go("repaet");
      }
    }
    const { player } = start({ behaviors: { Slips }, markers: { repeat: 2 }, score: [spanOf(3, 1, 1, "Slips")] });
    expect(() => player.advance(100)).toThrow('There is no marker named "repaet". Did you mean "repeat"?');
    expect(player.error.report).toContain('in exitFrame of "Slips" (sprite 3)\n  in frame 1');
    expect(player.finished).toBe(true);
  });
});

it("play suspends its handler until playDone", () => {
  class Plays extends Behavior {
    *exitFrame() {
      yield play(4);
      put("back");
    }
  }
  class Done extends Behavior {
    exitFrame() {
      playDone();
    }
  }
  const { player, trace } = start({
    behaviors: { Plays, Done },
    score: [spanOf(0, 1, 1, "Plays"), looping(2), spanOf(0, 5, 5, "Done")],
  });
  player.advance(350);
  expect(frames(trace)).toEqual([
    [0, 1],
    [100, 4],
    [200, 5],
    [300, 2],
  ]);
  expect(trace.find(({ kind }) => kind === "put").t).toBe(300);
});

it("updateStage sends prepareFrame, and halt ends the movie at once", () => {
  class Main extends listener(MovieScript, "prepareFrame", "stopMovie", "enterFrame") {
    startMovie() {
      updateStage();
      halt();
    }
  }
  const { player, trace } = start({ movieScripts: { Main } });
  expect(story(trace)).toEqual(["prepareFrame@1", "startMovie@1", "prepareFrame@1", "stopMovie@1"]);
  expect(player.finished).toBe(true);
});

describe("the tempo channel", () => {
  it("changes the rate, waits for seconds, and waits for a click", () => {
    const tempos = [
      { frame: 2, rate: 20 },
      { frame: 3, waitSeconds: 2 },
      { frame: 4, waitForClick: true },
    ];
    const { player, trace } = start(
      { tempos, score: [looping(5)] },
      {
        inputs: [
          { t: 500, kind: "click", x: 1, y: 1 },
          { t: 9000, kind: "key", key: "a" },
        ],
      },
    );
    player.advance(10_000);
    expect(frames(trace)).toEqual([
      [0, 1],
      [100, 2],
      [150, 3],
      [2150, 4],
      [9000, 5],
    ]);
  });

  it("gives way to puppetTempo until it next sets a rate", () => {
    const { player, trace } = start({ tempos: [{ frame: 3, rate: 5 }], score: [looping(4)] });
    player.run(() => puppetTempo(50));
    player.advance(1000);
    expect(frames(trace)).toEqual([
      [0, 1],
      [20, 2],
      [40, 3],
      [240, 4],
    ]);
  });

  it("goes round again in a movie that loops", () => {
    const { player, trace } = start({ loop: true, score: [spanOf(1, 1, 2)] });
    player.advance(200);
    expect(frames(trace)).toEqual([
      [0, 1],
      [100, 2],
      [200, 1],
    ]);
  });
});
