import { posix } from "node:path";
import * as exitframe from "exitframe";
import { compileScripts, instantiate, lingoHooks, portScripts } from "exitframe/compiler";
import ts from "typescript";
import { SeenTypes } from "../../runtime/lingo/seen-types.ts";
import { painter } from "../../runtime/render/renderer.ts";
import { nodePlatform } from "../../tools/node/screenshot.ts";
import tsconfig from "../../tsconfig.json" with { type: "json" };
import { projectRoot } from "./files.ts";

/** A text holds a movie script, and then any others, each after a line such as `-- parentScript: Ball`. */
export function sourcesOf(text) {
  const [main, ...rest] = text.split(/^-- (behavior|parentScript|movieScript): (.*)\n/m);
  const sources = [{ file: "main.ls", name: "main", kind: "movieScript", text: main }];
  for (let index = 0; index < rest.length; index += 3) {
    const [kind, name, body] = rest.slice(index, index + 3);
    sources.push({ file: `${name}.ls`, name, kind, text: body });
  }
  return sources;
}

function compiledClasses(sources, options) {
  const compiled = compileScripts(sources, options);
  const [error] = compiled.flatMap(({ errors }) => errors);
  if (error) throw new Error(`${error.file}:${error.line}:${error.column}: ${error.message}`);
  return new Map(compiled.map((script) => [script.file, instantiate(script)]));
}

function portedClasses(sources, options) {
  const { files } = portScripts(sources, options);
  const modules = new Map();
  const load = (name) => {
    if (!modules.has(name)) {
      modules.set(name, {});
      const { outputText } = transpiled(files.find(({ file }) => file === name).text);
      const require = (path) =>
        path === "exitframe" ? exitframe : load(`${posix.join(posix.dirname(name), path)}.ts`);
      new Function("exports", "require", outputText)(modules.get(name), require);
    }
    return modules.get(name);
  };
  return new Map(files.flatMap(({ file, source }) => (source ? [[source, Object.values(load(file))[0]]] : [])));
}

function transpiled(text) {
  return ts.transpileModule(text, {
    compilerOptions: { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2023 },
  });
}

/** The types that a program's values have in two seconds of play, up to any error. */
export function typesSeenIn(text, data = {}) {
  const player = new exitframe.Player(lingoMovie(text, "noting", data), { onPut() {}, onScriptError() {} });
  player.advance(2000);
  return new Map([...player.part(SeenTypes).bySite].map(([site, words]) => [site, [...words].sort()]));
}

function classesFor(text, way, data) {
  const options = { directorVersion: data.directorVersion };
  if (way === "learned") return portedClasses(sourcesOf(text), { ...options, learned: typesSeenIn(text, data) });
  if (way === "ported") return portedClasses(sourcesOf(text), options);
  return compiledClasses(sourcesOf(text), { ...options, notesTypes: way === "noting" });
}

export const ways = ["run", "ported"];

/** A movie of one looping frame. It has the field "note", and a box in sprites 1 and 2. Sprite 1 has every behavior. */
export function lingoMovie(text, way = "run", data = {}) {
  const sources = sourcesOf(text);
  const behaviors = sources.filter(({ kind }) => kind === "behavior").map(({ name }) => name);
  return {
    data: {
      format: 1,
      stage: { width: 100, height: 100 },
      tempo: 10,
      loop: true,
      markers: { start: 1 },
      cast: [
        { name: "box", type: "shape", width: 20, height: 20 },
        { name: "note", type: "field", text: "one two\rthree", width: 80 },
        ...sources.map(({ name, kind, file }) => ({ name, type: kind, file })),
        ...(text.includes('field "level"')
          ? [{ name: "level", type: "field", text: "half(5.0)\rgN = 0.5", width: 80 }]
          : []),
      ],
      score: [
        { channel: 1, frames: [1, 1], member: "box", loc: [10, 10], behaviors },
        { channel: 2, frames: [1, 1], member: "box", loc: [20, 20] },
      ],
      ...data,
    },
    pictures: new Map(),
    sounds: new Map(),
    scripts: classesFor(text, way, data),
    lingo: lingoHooks,
    paint: painter(nodePlatform),
  };
}

/** What `put` prints, without its dashes, as the movie plays. */
export function printed(text, way = "run", { ms = 0, inputs, data } = {}) {
  const lines = [];
  const player = new exitframe.Player(lingoMovie(text, way, data), {
    inputs,
    onPut: (line) => lines.push(line.slice(3)),
  });
  player.advance(ms);
  return lines;
}

export function inStartMovie(...statements) {
  return `on startMovie\n${statements.join("\n")}\nend\n`;
}

/** The `ScriptError` that stops a movie. */
export function failureOf(text, way = "run", options = {}) {
  try {
    printed(text, way, options);
  } catch (error) {
    if (error instanceof exitframe.ScriptError) return error;
    throw error;
  }
  throw new Error("The movie did not fail.");
}

/** What strict TypeScript finds wrong with the ports of several programs. */
export function typeErrorsIn(programs, options = {}, way = "ported") {
  const optionsFor = (text) => (way === "learned" ? { ...options, learned: typesSeenIn(text, options) } : options);
  const files = new Map(
    programs.flatMap((text, index) =>
      portScripts(sourcesOf(text), optionsFor(text)).files.map(({ file, text }) => [
        posix.join(projectRoot, `port${index}`, file),
        text,
      ]),
    ),
  );
  const { options: settings } = ts.convertCompilerOptionsFromJson(
    { ...tsconfig.compilerOptions, types: [], baseUrl: "." },
    projectRoot,
  );
  const host = ts.createCompilerHost(settings);
  const { readFile, fileExists } = host;
  host.readFile = (name) => files.get(name) ?? readFile(name);
  host.fileExists = (name) => files.has(name) || fileExists(name);
  host.directoryExists = undefined;
  const program = ts.createProgram([...files.keys()], settings, host);
  return [...files.keys()].flatMap((name) => {
    const file = program.getSourceFile(name);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ start, messageText }) => {
        const { line } = file.getLineAndCharacterOfPosition(start);
        return `${name}:${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, " ")}\n${file.text.split("\n")[line]}`;
      },
    );
  });
}
