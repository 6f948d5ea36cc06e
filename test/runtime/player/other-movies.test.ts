import { Player, parseRecording } from "exitframe";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stagePixels } from "../../../tools/node/screenshot.ts";
import { lingoMovie, ways } from "../../support/lingo.ts";

function withOther(text, other, way = "run", data = {}) {
  const stage = { width: 40, height: 40, color: "#ff0000" };
  return {
    ...lingoMovie(text, way, data),
    movies: new Map([["Other", lingoMovie(other, way, { title: "Other", stage, tempo: 25 })]]),
  };
}

function play(movie, input = "", steps = [300]) {
  const lines = [];
  const player = new Player(movie, { ...parseRecording(input), onPut: (line) => lines.push(line.slice(3)) });
  for (const step of steps) player.advance(step);
  return { player, lines };
}

const colorAt = (player, x, y) => [...stagePixels(player).data.subarray((y * 100 + x) * 4, (y * 100 + x) * 4 + 3)];
const opening = 'on startMovie\nwindow("Other").rect = rect(50, 50, 70, 70)\nopen window "Other"\nend\n';

describe.each(ways)("a movie in a window, when %s,", (way) => {
  it("is drawn over the stage, and takes the clicks there in its own coordinates", () => {
    const clicked = (who) => `on mouseUp\nput "${who}" && the mouseLoc\nend\n`;
    const { player, lines } = play(
      withOther(opening + clicked("stage"), clicked("window"), way),
      "50 click 60 55\n150 click 5 90",
    );
    expect(lines).toEqual(['"window point(20, 10)"', '"stage point(5, 90)"']);
    expect([colorAt(player, 51, 51), colorAt(player, 71, 71)]).toEqual([
      [255, 0, 0],
      [255, 255, 255],
    ]);
  });

  it("shares the globals, tells the stage, and can forget itself", () => {
    const other =
      'global gCount\non openWindow\nput "open"\nend\non exitFrame\ngCount = gCount + 1\ntell the stage to report gCount\nif gCount = 2 then forget(the activeWindow)\nend';
    const { player, lines } = play(withOther(`${opening}on report n\nput n && the milliseconds\nend`, other, way));
    expect(lines).toEqual(['"open"', '"1 40"', '"2 80"']);
    expect(colorAt(player, 51, 51)).toEqual([255, 255, 255]);
  });
});

it("two movies take turns in one order, however the clock is moved on", () => {
  const counting = (who) => `on exitFrame\nput "${who}" && the milliseconds && random(100)\nend\n`;
  const movie = withOther(opening + counting("stage"), counting("window"));
  const whole = play(movie, "", [600]).lines;
  expect(whole.slice(0, 4).map((line) => line.split(" ", 2).join(" "))).toEqual([
    '"window 40',
    '"window 80',
    '"stage 100',
    '"window 120',
  ]);
  const cuts = fc.array(fc.integer({ min: 0, max: 50 }), { maxLength: 12 });
  const isSame = (steps) => {
    expect(play(movie, "", [...steps, steps.reduce((left, step) => left - step, 600)]).lines).toEqual(whole);
  };
  fc.assert(fc.property(cuts, isSame), { seed: 1, numRuns: 20 });
});

it("a movie that opens itself without end is stopped", () => {
  const endless = 'on startMovie\nw = window("w" & random(99999))\nw.fileName = "Other"\nw.open()\nend';
  expect(() => play(withOther(endless, endless))).toThrow("At most 32 other movies");
});

it("a linked movie plays in its sprite until the sprite ends, with its scripts only if they are enabled", () => {
  const linked = (scriptsEnabled) => {
    const movie = withOther("", 'on startMovie\nput "start"\nend\non stopMovie\nput "stop"\nend', "run", {
      frames: 3,
      loop: false,
    });
    movie.data.cast.push({
      name: "inner",
      type: "linkedMovie",
      fileName: "Other.dir",
      width: 40,
      height: 40,
      scriptsEnabled,
    });
    movie.data.score.push({ channel: 3, frames: [1, 1], member: "inner", loc: [70, 70] });
    return movie;
  };
  expect(colorAt(play(linked(true), "", [50]).player, 52, 52)).toEqual([255, 0, 0]);
  expect(play(linked(true), "", [150]).lines).toEqual(['"start"', '"stop"']);
  expect(play(linked(false), "", [150]).lines).toEqual([]);
});

it("a sprite hears no more of the mouse once the playhead has gone to another movie", () => {
  const text = '-- behavior: Door\non mouseUp\ngo 1, "Other"\nend\non mouseLeave\nput "left"\nend';
  const { player, lines } = play(withOther(text, ""), "50 click 12 12\n150 move 90 90");
  expect([player.movie.data.title, lines]).toEqual(["Other", []]);
});

it("a member's own script hears the frame's events, unless its sprite's behavior takes them", () => {
  const movie = lingoMovie(
    "-- behavior: Taker\non enterFrame\nend\n-- parentScript: Own\non enterFrame\nput the currentSpriteNum\nend",
  );
  movie.data.cast[0].script = "Own.ls";
  expect(play(movie, "", [0]).lines).toEqual(["2"]);
});

it("two players that take turns each give the trace that they give alone", () => {
  const text = (word, precision) => `global gSeen
on exitFrame
  if voidP(gSeen) then gSeen = []
  gSeen.add(random(50))
  the floatPrecision = ${precision}
  member("note").text = string(#${word}) && symbol("${word}s") && gSeen && 1 / 3.0 && item 2 of "a,b;c"
  the itemDelimiter = "${precision === 2 ? ";" : ","}"
  timeout("t").new(30 * ${precision}, #ring)
  sprite(1).locH = gSeen.count
end
on ring
  put value("#${word}") && sprite(1).locH
end
on mouseDown
  repeat while the stillDown
  end repeat
end`;
  const movies = [lingoMovie(text("ZORK", 2)), lingoMovie(text("zork", 3), "ported")];
  const begin = (movie) => {
    const [player, trace] = [new Player(movie, parseRecording("130 down 5 5\n320 up 5 5")), []];
    player.observe((event) => trace.push(event));
    return { player, trace };
  };
  const alone = movies.map(begin).map(({ player, trace }) => player.advance(1000) ?? trace);
  expect(alone.map((trace) => trace.find(({ kind }) => kind === "text").text.slice(0, 10))).toEqual([
    "ZORK ZORKs",
    "zork zorks",
  ]);
  const turns = fc.array(fc.tuple(fc.constantFrom(0, 1), fc.integer({ min: 0, max: 50 })), {
    maxLength: 20,
    size: "max",
  });
  const isUnmoved = (steps) => {
    const [runs, left] = [movies.map(begin), [1000, 1000]];
    for (const [which, step] of steps) {
      runs[which].player.advance(step);
      left[which] -= step;
    }
    expect(runs.map(({ player, trace }, which) => player.advance(left[which]) ?? trace)).toEqual(alone);
  };
  fc.assert(fc.property(turns, isUnmoved), { seed: 1, numRuns: 30 });
});

it("a handler that outlasts its movie calls the next movie's handlers", () => {
  const who = (name) => `on who\nreturn "${name}"\nend\n`;
  const first = `on exitFrame\nput who()\nput who()\nleave\nput who()\nend\n-- movieScript: rest\non leave\ngo 1, "Other"\nend\n${who("first")}`;
  expect(play(withOther(first, who("second"))).lines).toEqual(['"first"', '"first"', '"second"']);
});
