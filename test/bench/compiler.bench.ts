/** With LINGO_SOURCES, a list of Director files and folders laid out as PATH is, also `check` and `port` on those. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, delimiter, join, resolve } from "node:path";
import ts from "typescript";
import { isLooseFolder } from "../../tools/lingo/port-movie.ts";
import { lingoOf, looseLingo } from "../../tools/lingo/sources.ts";
import { everyMovie } from "../../tools/node/every-movie.ts";
import { openMovie } from "../../tools/node/open-movie.ts";
import { compilerOptions } from "../../tools/project/type-check.ts";
import { bundled } from "./bundled.ts";
import { heapUsed, race } from "./measure.ts";

const { checkScripts, compileScripts, portScripts, parseScript, Program, analyseHandlers } = await bundled(
  ["index.ts", "resolve/program.ts", "analysis/index.ts", "syntax/parse.ts"]
    .map((name) => `export * from "~/compiler/${name}";`)
    .join("\n"),
);

/** The gallery's Lingo, over and over, each copy with handlers and globals of its own. */
function sourcesOf(lines) {
  const files = readdirSync("movies", { recursive: true }).filter((name) => name.endsWith(".ls"));
  const texts = files.map((name) => readFileSync(join("movies", name), "utf8"));
  const sources = [];
  for (let index = 0, total = 0; total < lines; index++) {
    const text = texts[index % texts.length].replace(/\bg[A-Z]\w+/g, `$&${Math.floor(index / texts.length)}`);
    sources.push({ file: `script${index}.ls`, text });
    total += text.split("\n").length;
  }
  return sources;
}

/** Everything that compiling holds at once: the trees, the analysis and the code. */
function heapFor(sources) {
  const before = heapUsed();
  const held = [analyseHandlers(new Program(sources)), compileScripts(sources)];
  const after = heapUsed();
  return held.length > 0 ? after - before : Number.NaN;
}

/** The Lingo of a movie, and of each that it can go to. */
async function programsAt(path) {
  if (isLooseFolder(path)) return [{ sources: looseLingo(path), options: {} }];
  return everyMovie(await openMovie(path)).map(lingoOf);
}

const readBefore = new Map();

/** TypeScript reads and checks the port's own files. Its libraries and the runtime are read only once, and not checked. */
function typeCheck({ files }) {
  const texts = new Map(files.map(({ file, text }) => [resolve("port", file), text]));
  const paths = { exitframe: [resolve("runtime/index.ts")] };
  const { options } = ts.convertCompilerOptionsFromJson({ ...compilerOptions, paths }, ".");
  const host = ts.createCompilerHost(options);
  const { getSourceFile, fileExists } = host;
  host.getSourceFile = (name, version) => {
    if (texts.has(name)) return ts.createSourceFile(name, texts.get(name), version);
    if (!readBefore.has(name)) readBefore.set(name, getSourceFile(name, version));
    return readBefore.get(name);
  };
  host.fileExists = (name) => texts.has(name) || fileExists(name);
  host.directoryExists = undefined;
  const program = ts.createProgram([...texts.keys()], options, host);
  for (const name of texts.keys()) program.getSemanticDiagnostics(program.getSourceFile(name));
}

function timed(job) {
  const start = performance.now();
  const result = job();
  return [performance.now() - start, result];
}

function timesOfTools(programs) {
  const each = (job) => () => programs.map(({ sources, options }) => job(sources, options));
  const parseAll = (sources, { directorVersion }) => sources.map(({ text }) => parseScript(text, directorVersion));
  const [parse, check] = race([each(parseAll), each(checkScripts)], 3);
  // These take many seconds for a large game, so each is timed once.
  const [port, ports] = timed(each(portScripts));
  const [tsc] = timed(() => ports.forEach(typeCheck));
  return { parse, check, port, tsc };
}

async function* tools() {
  const paths = process.env.LINGO_SOURCES?.split(delimiter).filter(Boolean) ?? [];
  const all = [];
  const madeUp = [{ sources: sourcesOf(10_000), options: {} }];
  // This warms both sides up, and has TypeScript read its libraries.
  timesOfTools(madeUp);
  for (const path of paths) {
    const times = timesOfTools(await programsAt(path));
    all.push(times);
    yield { name: `${basename(path)}: check, to parsing`, value: times.check / times.parse, unit: "x" };
    yield { name: "  port, to tsc", value: times.port / times.tsc, unit: "x" };
  }
  if (all.length === 0) all.push(timesOfTools(madeUp));
  const total = (job) => all.reduce((sum, times) => sum + times[job], 0);
  const whose = paths.length > 0 ? `those ${paths.length}` : "10,000 lines";
  const [check, port] = [total("check"), total("port")];
  yield { name: `Checking ${whose}, to parsing alone`, value: check / total("parse"), unit: "x", atMost: 3 };
  yield { name: `Porting ${whose}, to tsc checking the port`, value: port / total("tsc"), unit: "x", atMost: 1 };
}

export default async function* () {
  yield* tools();
  const [small, large] = [sourcesOf(10_000), sourcesOf(100_000)];
  const [tenSmall, oneLarge] = race(
    [() => Array.from({ length: 10 }, () => compileScripts(small)), () => compileScripts(large)],
    5,
  );
  yield { name: "Compiling 100,000 lines", value: 100_000 / (oneLarge / 1000), unit: "lines/s", atLeast: 50_000 };
  yield { name: "  Its time, to that of 10,000 lines", value: oneLarge / (tenSmall / 10), unit: "x", atMost: 12 };
  yield {
    name: "  Its memory, to that of 10,000 lines",
    value: heapFor(large) / heapFor(small),
    unit: "x",
    atMost: 12,
  };
  const [portSmall, portLarge] = race([() => portScripts(small), () => portScripts(large)], 3);
  yield { name: "Porting 100,000 lines", value: 100_000 / (portLarge / 1000), unit: "lines/s" };
  yield { name: "  Its time, to that of 10,000 lines", value: portLarge / portSmall, unit: "x" };
}
