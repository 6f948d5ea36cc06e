import { LingoError, Player, send } from "exitframe";
import { compileScripts, instantiate, lingoHooks, portScripts } from "exitframe/compiler";
import { expect, it } from "vitest";
import { scriptsOfMovie } from "../../compiler/movie.ts";
import { inStartMovie, lingoMovie, sourcesOf } from "../support/lingo.ts";

it("a port finds the scripts of a cast that can be swapped by name, and the others directly", () => {
  const script = (name, type) => ({ name, type, file: `${name}.ls` });
  const data = {
    cast: [script("main", "movieScript")],
    castLibs: [{ name: "level", fileName: "one.cst", members: [script("rules", "movieScript")] }],
    castFiles: { "two.cst": [script("Foe", "parentScript")] },
    score: [],
  };
  const texts = {
    main: `${inStartMovie("setUp", "greet", 'x = new(script "Foe")')}on greet\nend`,
    rules: "on setUp\nend",
    Foe: "on new me\nreturn me\nend",
  };
  const [{ text }] = portScripts(scriptsOfMovie(data).map((each) => ({ ...each, text: texts[each.name] }))).files;
  expect(text).toContain("handlers<typeof Rules>().setUp()");
  expect(text).toContain('send(script("Foe"), "new")');
  expect(text).toContain("Main.greet()");
});

it("terms that the vocabulary lacks are reported, and still asked for as the movie runs", () => {
  const { files, report } = portScripts(sourcesOf(inStartMovie("put member(1).camera", "member(1).newModel(2)")));
  expect(files[0].text).toContain("props<Data>(member(1)).camera");
  expect(files[0].text).toContain('send(member(1), "newModel", 2)');
  expect(report.unsupported.map(({ term }) => term)).toEqual(["member.camera", "member.newModel()"]);
});

it("compiles a script as the movie plays, which can call the movie's handlers", () => {
  const player = new Player(lingoMovie("on base\nreturn 8\nend"));
  player.advance(0);
  let result;
  player.run(() => {
    const Late = lingoHooks.compile("on nine me\nreturn base() + 1\nend", "parentScript", "Late");
    result = send(new Late(), "nine");
    expect(() => lingoHooks.compile("on a\nx = (\nend", "movieScript", "Bad")).toThrow(LingoError);
  });
  expect(result).toBe(9);
});

it("never runs the start of a line whose end cannot be read", () => {
  const text = inStartMovie('put "before"', 'put "part" )');
  const [compiled] = compileScripts(sourcesOf(text), { directorVersion: 8 });
  const lines = [];
  const movie = { ...lingoMovie(""), scripts: new Map([["main.ls", instantiate(compiled)]]) };
  expect(() => new Player(movie, { onPut: (line) => lines.push(line) }).advance(0)).toThrow("not valid Lingo");
  expect(lines).toEqual(['-- "before"']);
});
