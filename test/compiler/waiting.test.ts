import { readdirSync, readFileSync } from "node:fs";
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

  it.each([
    ["draw", "repeat with i = 1 to 200\nstep i\nend repeat", "updateStage"],
    ["poll", "i = 0\nrepeat while i < 200\ni = i + 1\nif step(i) then exit repeat\nend repeat", "return the mouseDown"],
  ])("a loop takes time only on the turns that %s", (_, loop, rare) => {
    const text = `${inStartMovie(loop, "put the ticks")}on step i\nif i mod 100 = 0 then ${rare}\nend`;
    expect(printed(text, way, { ms: 200 })).toEqual(["2"]);
  });

  const hold = "on hold\nstart = the ticks\nrepeat while the ticks < start + 3\nend repeat\nreturn the ticks\nend\n";

  it.each([
    ["do", 'do "got = hold()"\nreturn got', "got = 0"],
    ["do, of a loop", 'do "repeat while the ticks < 3" & RETURN & "end repeat"\nreturn the ticks'],
    ["do inside do", 'do "do " & QUOTE & "hold" & QUOTE\nreturn the ticks'],
    ["a loop on value", 'repeat while value("the ticks < 3")\nend repeat\nreturn the ticks'],
    [
      "a loop in do on a handler",
      'do "repeat while isEarly()" & RETURN & "end repeat"\nreturn 3\nend\non isEarly\nreturn the ticks < 3',
    ],
    ["value", 'return value("hold() + 0")'],
    ["value after a dot", "return name.value", 'name = "hold()"'],
    ["a message with a computed name", 'return sendSprite(1, symbol("ho" & "ld"))'],
    ["a message to all sprites", "return sendAllSprites(message)", "message = #hold"],
    ["call", 'return call(message, script("main"))', "message = #hold"],
  ])("a handler gets its result through %s, and its caller waits", (_, body, before = "") => {
    const text = `${inStartMovie("put relay()", "put the ticks")}on relay\n${before}\n${body}\nend\n${hold}`;
    expect(printed(text, way, { ms: 200 })).toEqual(["3", "3"]);
  });

  it("a caller waits for a message that is its callee's last statement", () => {
    const text = `${inStartMovie("relay #hold", "put the ticks")}on relay message\nsendSprite 1, message\nend\n${hold}`;
    expect(printed(text, way, { ms: 200 })).toEqual(["3"]);
  });

  it("callAncestor waits for a handler whose name is in a variable", () => {
    const child = 'property ancestor\non new me\nancestor = script("Base").new()\nreturn me\nend';
    const main = inStartMovie("message = #hold", 'put callAncestor(message, script("Child").new())');
    const text = `${main}-- parentScript: Child\n${child}\n-- parentScript: Base\n${hold}`;
    expect(printed(text, way, { ms: 200 })).toEqual(["3"]);
  });

  it("a behavior's defaults arrive at once, though its descriptions use value", () => {
    const behavior = `property pace
      on getPropertyDescriptionList me
        return [#pace: [#default: usual()]]
      end
      on beginSprite me
        put pace
      end`;
    const text = `on usual\nreturn value("2 + 2")\nend\n${hold}-- behavior: B\n${behavior}`;
    expect(printed(text, way)).toEqual(["4"]);
  });

  it("a loop that reads a sprite's member, or an object's status, takes no time", () => {
    const loop = "repeat while not isDone(things, n)\nn = n + 1\nend repeat";
    const main = inStartMovie("c = sound(1)", "things = [sprite(1), [#status: 0]]", "n = 0", loop, "put the ticks");
    const test = "on isDone things, n\nreturn things[1].member.number + things[2].status + n > 20\nend";
    expect(printed(main + test, way)).toEqual(["0"]);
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

it.each([
  ["a variable", "c = sound(1)\nrepeat while c.member <> VOID\nend repeat"],
  ["a list", "all = []\nall.add(sound(2))\nrepeat while all[1].member <> VOID\nend repeat"],
  ["a property list", "p = [#out: sound(2)]\nrepeat while p.out.volume > 0\nend repeat"],
  ["a parameter", "repeat while plays(_sound.channel(1))\nend repeat"],
])("a loop that watches a sound channel held in %s waits", (_, body) => {
  const [{ text }] = portScripts(sourcesOf(`on a\n${body}\nend\non plays it\nreturn it.member\nend`)).files;
  expect(text).toContain("yield waitIfPolled()");
});

it("every term that is tagged @polls says when it is read", () => {
  const files = readdirSync("runtime", { recursive: true }).filter((file) => file.endsWith(".ts"));
  const terms = files.flatMap((file) => [
    ...readFileSync(`runtime/${file}`, "utf8").matchAll(/@polls\b.*?\*\/\n([^\n]*)\n([^\n]*)/gs),
  ]);
  expect(terms.length).toBeGreaterThan(50);
  expect(terms.filter(([, , first]) => first.trim() !== "notePoll();").map(([, head]) => head)).toEqual([]);
});
