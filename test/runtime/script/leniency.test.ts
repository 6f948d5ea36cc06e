/** Where Director went on. Each case says how that is known. */
import { Player } from "exitframe";
import { describe, expect, it } from "vitest";
import { failureOf, inStartMovie, lingoMovie, printed, ways } from "../../support/lingo.ts";

const imported = { directorVersion: 8.5 };

function play(text, way, { data = imported, ms = 0, ...options } = {}) {
  const [lines, warnings] = [[], []];
  const onPut = (line) => lines.push(line.slice(3));
  new Player(lingoMovie(text, way, data), { onPut, onWarning: (text) => warnings.push(text), ...options }).advance(ms);
  return { lines, warnings };
}

describe.each(ways)("when %s", (way) => {
  it.each([
    ["Spinball shows members by names that its cast lacks", 'sprite(1).member = "lost"', "sprite(1).memberNum", "0"],
    ["Skybowl empties a sprite with -1", "sprite(1).memberNum = -1", "sprite(1).memberNum", "0"],
    ["Skyworks' loaders set up a member that is not there", 'member("lost").text = "x"', 'member("lost").text', '""'],
    ["Trick or Treat Beat counts past the last channel", "sprite(1001).locH = 5", "sprite(1).locH", "10"],
    ["Ben 10 places a sprite at VOID", 'sprite(1).loc = value("")', "sprite(1).loc", "point(10, 10)"],
  ])("an imported movie goes on, with one warning: %s", (_, statement, question, answer) => {
    const { lines, warnings } = play(inStartMovie(statement, statement, `put ${question}`), way);
    expect(lines).toEqual([answer]);
    expect(new Set(warnings).size).toBe(warnings.length);
    expect(warnings).not.toEqual([]);
  });

  it("a movie that was not imported is told of such a fault, since its author can mend it", () => {
    expect(failureOf(inStartMovie('member("nite").text = "x"'), way).message).toContain('Did you mean "note"?');
  });

  it("a step is compared with a number by its first coordinate that differs, as Summer Resort's scrolling needs", () => {
    const text = inStartMovie("put [point(0, 16) > 0, point(0, -16) < 0, point(-16, 0) > 0, 0 < [0, 0]]");
    expect(printed(text, way)).toEqual(["[1, 1, 0, 0]"]);
  });

  it("a message to many gives the last answer that was not VOID, which Spybot's map asks of all its towers", () => {
    const text = `${inStartMovie(
      'repeat with n = 1 to 2\nsprite(n).scriptInstanceList = [script("tower").new(), script("tower").new()]\nend repeat',
      "sprite(1).scriptInstanceList[1].pLinks = [7]",
      "put [sendAllSprites(#links), sendSprite(1, #links), sprite(1).links()]",
    )}\n-- behavior: tower\nproperty pLinks\non links me\nif listP(pLinks) then return pLinks\nend`;
    expect(play(text, way).lines).toEqual(["[[7], [7], [7]]"]);
  });

  it("a sound is found by a name that an earlier member has too, as 15 Love's start button needs", () => {
    const text = inStartMovie('member(1).name = "beep"', 'new(#sound).name = "beep"', 'puppetSound 1, "beep"');
    expect(play(text, way).warnings).toEqual([]);
  });

  it("a date is made from empty fields, as in the date calculator of Macromedia's lessons", () => {
    expect(printed(inStartMovie('none = integer("")', "put ilk(date(none, none, none))"), way)).toEqual(["#date"]);
  });

  it("a machine with no 3D, speech or menus says so", () => {
    expect(printed(inStartMovie("installMenu 0", "put [voiceInitialize(), voiceCount()]"), way)).toEqual(["[0, 0]"]);
  });

  it("prepareMovie finds the first frame's sprites, and scripts are told the movie's own lastChannel", () => {
    const text = "on prepareMovie\nput sprite(2).member.name && the lastChannel\nend";
    expect(play(text, way, { data: { lastChannel: 150 } }).lines).toEqual(['"box 150"']);
  });

  describe("a script error", () => {
    const faulty = "on exitFrame\nput the milliseconds\nput [][1]\nput 0\nend\n";

    it("ends only its handler, if the host takes it", () => {
      const errors = [];
      expect(play(faulty, way, { ms: 250, onScriptError: (error) => errors.push(error) }).lines).toEqual([
        "100",
        "200",
      ]);
      expect(errors.map(({ message }) => message)).toEqual(Array(2).fill(expect.stringContaining("out of range")));
    });

    it("goes to the alertHook, and the movie goes on only if that takes it", () => {
      const hooked = (answer) =>
        `${inStartMovie('the alertHook = script("Hook")')}${faulty}-- parentScript: Hook\non alertHook me, title\nput title\nreturn ${answer}\nend`;
      expect(play(hooked(1), way, { ms: 150 }).lines).toEqual(["100", '"Script runtime error"']);
      expect(() => play(hooked(0), way, { ms: 150 })).toThrow("out of range");
    });
  });

  it("a preloader finds the movie's own file complete, by its old address", () => {
    const data = { ...imported, movieName: "game.dcr", fileSizes: { "game.dcr": 5000 } };
    const text = inStartMovie(
      'status = getStreamStatus("http://example.org/fun/game.dcr")',
      "put status.state && status.bytesSoFar",
    );
    expect(play(text, way, { data }).lines).toEqual(['"Complete 5000"']);
    expect(play(inStartMovie("put the runMode"), way, { data }).lines).toEqual(['"Plugin"']);
  });
});
