/** Small things that real games count on. */
import { parseRecording } from "exitframe";
import { describe, expect, it } from "vitest";
import { inStartMovie, printed, sourcesOf, ways } from "../../support/lingo.ts";

const tone = {
  name: "tone",
  type: "sound",
  tone: { frequency: 440, ms: 400 },
  cuePoints: [{ name: "hit", time: 100 }],
};
const box = { name: "box", type: "shape", width: 20, height: 20 };

describe.each(ways)("when %s", (way) => {
  /** Its cast is a tone, a box, a field and the scripts. */
  function play(text, { ms = 0, input = "", ...data } = {}) {
    const scripts = sourcesOf(text).map(({ name, kind, file }) => ({ name, type: kind, file }));
    const cast = [tone, box, { name: "note", type: "field", text: "a\rb", editable: true }, ...scripts];
    return printed(text, way, { ms, inputs: parseRecording(input).inputs, data: { cast, ...data } });
  }
  const start = (...lines) => play(inStartMovie(...lines), { ms: 2000 });
  const hold = (ms) => `t = the milliseconds\nrepeat while the milliseconds < t + ${ms}\nend repeat`;
  const span = (channel, behaviors, frames = [1, 1]) => ({ channel, frames, member: "box", loc: [0, 0], behaviors });

  it("a turned sprite touches and holds others by its quad", () => {
    const turned = ["sprite(1).rect = rect(0, 0, 60, 60)", "sprite(1).rotation = 45"];
    const at = (h, v) => `sprite(2).loc = point(${h}, ${v})\nput sprite(2).intersects(1), sprite(2).within(1)`;
    expect(start(...turned, at(22, -2), at(-10, 32), at(20, 32))).toEqual(["0 0", "1 1", "1 0"]);
  });

  it("points map through a quad and back", () => {
    const quad = "sprite(1).quad = [point(0, 0), point(40, 0), point(80, 80), point(0, 40)]";
    const both = "put sprite(1).mapMemberToStage(point(10, 10)), sprite(1).mapStageToMember(point(31, 31))";
    expect(start(quad, both)).toEqual(["point(30, 30) point(10, 10)"]);
  });

  it("a new image is centred, unless centerRegPoint is off", () => {
    const renew = "m.image = image(40, 40, 32)\nput m.regPoint";
    const lines = ["kind = #bitmap", "m = new(kind)", "m.regPoint = point(5, 5)", renew, "m.regPoint = point(5, 5)"];
    expect(start(...lines, "m.centerRegPoint = FALSE", renew)).toEqual(["point(20, 20)", "point(5, 5)"]);
  });

  it("media keeps a picture as it was", () => {
    const made = ["m = new(#bitmap)", "m.image = image(1, 1, 32)", "saved = m.media"];
    expect(start(...made, "m.image.setPixel(0, 0, rgb(1, 2, 3))", "m.media = saved", "put m.getPixel(0, 0)")).toEqual([
      "rgb( 255, 255, 255 )",
    ]);
  });

  it("Lighten mirrors Darken, and a blend replaces either", () => {
    const copy = (options) => `d.copyPixels(s, d.rect, s.rect, [${options}])\nput d.getPixel(0, 0).red`;
    const images = ["d = image(1, 1, 32)", "s = image(1, 1, 32)", "s.fill(s.rect, rgb(100, 100, 100))"];
    const gray = "#bgColor: rgb(128, 128, 128)";
    expect(
      start(...images, copy(`#ink: 41, ${gray}`), copy(`#ink: 40, ${gray}`), copy("#ink: 33, #blend: 50")),
    ).toEqual(["50", "177", "138"]);
  });

  it("dithering keeps the mean colour", () => {
    const images = ["d = image(32, 32, 8)", "s = image(32, 32, 32)", "s.fill(s.rect, rgb(25, 128, 230))"];
    const sum = "n = 0\nrepeat with i = 0 to 1023\nn = n + d.getPixel(i mod 32, i / 32).red\nend repeat";
    const [mean] = start(...images, "d.copyPixels(s, d.rect, s.rect, [#dither: TRUE])", sum, "put n / 1024.0");
    expect(Number(mean)).toBeCloseTo(25, -0.5);
  });

  it("VOID leaves a sprite's blend and colour alone, and an empty text is 0", () => {
    const lines = ["sprite(1).blend = VOID", "sprite(1).color = VOID", "put sprite(1).blend, sprite(1).foreColor"];
    expect(start(...lines, 'put value(""), sprite(1).rollover')).toEqual(["100 255", "0 0"]);
  });

  it("a text in a sum stops only a movie that was not made in Director", () => {
    const text = inStartMovie('debug = "items: " + [1]', 'put "on"');
    expect(play(text, { directorVersion: 10 })).toEqual(['"on"']);
    expect(() => play(text)).toThrow('Expected a number, but found "items: "');
  });

  it("a text's chunks are counted by their plurals too", () => {
    expect(start('s = "a b,c"', "put s.chars.count, s.words.count, s.items.count, s.lines.count")).toEqual(["5 2 2 1"]);
  });

  it("an updateLock that is never taken off does not freeze the stage for good", () => {
    const text = `${inStartMovie("the updateLock = TRUE", "put the updateLock")}on exitFrame\nput the updateLock\nend`;
    expect(play(text, { ms: 100 })).toEqual(["1", "0"]);
  });

  it("a symbol that spells a number finds that key", () => {
    expect(start('put [2: "east", 4: "south"].getProp(symbol("4"))')).toEqual(['"south"']);
  });

  it("an actor that an earlier one takes off the list is not stepped", () => {
    const actor =
      "property n\non new me, a\nn = a\nreturn me\nend\non stepFrame\nput n\nif n = 1 then deleteAt the actorList, 2\nend";
    const main = 'on prepareMovie\nrepeat with i = 1 to 3\nadd the actorList, new(script "A", i)\nend repeat\nend';
    expect(play(`${main}\n-- parentScript: A\n${actor}`)).toEqual(["1", "3"]);
  });

  it("a number is read up to a character 0", () => {
    expect(start('put integer("12" & numToChar(0) & numToChar(0))')).toEqual(["12"]);
  });

  it("play and pause steer what they are given, and not the playhead", () => {
    const status = "put sound(1).status, the pauseState";
    const lines = ["s = sound(1)", 's.play(member("tone"))', "pause(s)", status, "play frame s", status];
    expect(start(...lines)).toEqual(["4 0", "3 0"]);
  });

  it("thousands of texts can be joined", () => {
    const parts = Array.from({ length: 4500 }, (_, index) => index % 10);
    const joined = parts.map((part, index) => `${index % 7 ? "&" : "&&"} ${part} + 0`).join(" ");
    const text = parts.map((part, index) => (index % 7 ? part : ` ${part}`)).join("");
    expect(start(`put "" ${joined}`)).toEqual([`"${text}"`]);
  });

  it("a film loop's sprites keep their own inks", () => {
    const loop = { name: "loop", type: "filmLoop", width: 20, height: 20, score: [span(1)] };
    const text = inStartMovie("sprite(1).ink = 3", "put (the stage).image.getPixel(15, 15)");
    const cast = [box, loop, { name: "main", type: "movieScript", file: "main.ls" }];
    expect(play(text, { cast, score: [{ ...span(1), member: "loop", loc: [15, 15] }] })).toEqual(["rgb( 0, 0, 0 )"]);
  });

  it("the sound after a fade out has the volume back", () => {
    const fade = ["sound(1).volume = 200", 'puppetSound 1, "tone"', "sound fadeOut 1, 6", hold(200)];
    expect(start(...fade, "put sound(1).volume", 'puppetSound "tone", "spare"', "put sound(1).volume")).toEqual([
      "0",
      "200",
    ]);
  });

  it("elapsedTime counts loops, and not pauses", () => {
    const looped = 'sound(1).play([#member: member("tone"), #loopCount: 4])';
    const lines = [looped, hold(500), "sound(1).pause()", hold(500), "sound(1).play()", hold(100)];
    expect(start(...lines, 'put sound(1).elapsedTime, sound(1).isPastCuePoint("hit")')).toEqual(["600.0000 1"]);
  });

  it("a looping sound passes its cue point each time", () => {
    const text = `${inStartMovie('member("tone").loop = 1', 'puppetSound 1, "tone"')}on cuePassed\nput the milliseconds\nend`;
    expect(play(text, { ms: 1100 })).toEqual(["200", "600", "1000"]);
  });

  it("clicks wait out a delay, and keys a loop", () => {
    const text = `${inStartMovie(hold(200), "put the key", "delay 30")}on mouseDown\nput the milliseconds, the key\nend`;
    expect(play(text, { ms: 900, input: "100 key a\n300 click 90 90" })).toEqual(['""', '700 "a"']);
  });

  it("the mouseLine counts beside a line's last letter too", () => {
    const text = `${inStartMovie('member("note").width = 70', 'sprite(2).member = "note"')}on mouseDown\nput the mouseLine\nend`;
    expect(play(text, { ms: 50, input: "10 click 80 42\n20 click 80 90" })).toEqual(["2", "-1"]);
  });

  it("keyboardFocusSprite takes the focus away, and gives it back", () => {
    const focus = (number) => `the keyboardFocusSprite = ${number}\nput the keyboardFocusSprite`;
    expect(start('sprite(2).member = "note"', focus(0), focus(-1))).toEqual(["0", "2"]);
  });

  it("sendAllSprites in beginSprite reaches only the sprites that have begun", () => {
    const text =
      "\n-- behavior: caller\non beginSprite me\nsendAllSprites(#hello, me.spriteNum)\nend\non hello me, from\nput from, me.spriteNum\nend";
    expect(play(text, { score: [span(1, ["caller"]), span(2, ["caller"])] })).toEqual(["1 1", "2 1", "2 2"]);
  });

  it("a sprite's later behaviors hear no more once the first has left its frames", () => {
    const text =
      '\n-- behavior: first\non mouseUp\nput "first"\ngo 2\nend\n-- behavior: second\non mouseUp\nput "second"\nend';
    const lines = (frames) =>
      play(text, { ms: 50, input: "10 click 5 5", frames: 2, score: [span(1, ["first", "second"], frames)] });
    expect([lines([1, 1]), lines([1, 2])]).toEqual([['"first"'], ['"first"', '"second"']]);
  });

  it("a drag's end is the clickOn in Director 4 only", () => {
    const text = "on mouseUp\nput the clickOn\nend\n-- behavior: active\non mouseDown\nend";
    const score = [span(1, ["active"]), { ...span(2, ["active"]), loc: [50, 50] }];
    const input = "10 down 5 5\n20 up 55 55";
    expect([4, 6].map((directorVersion) => play(text, { ms: 50, input, score, directorVersion }))).toEqual([
      ["2"],
      ["1"],
    ]);
  });
});
