import { readFileSync } from "node:fs";
import { compileScripts, portScripts } from "exitframe/compiler";
import { sourcesOf } from "../support/lingo.ts";
import { bundled } from "./bundled.ts";
import { scummvm, timeInScummvm } from "./lingo/scummvm.ts";
import { race } from "./measure.ts";

/** The argument that each workload's Lingo and its JavaScript are given. */
const sizes = {
  arithmetic: 2000,
  calls: 24,
  chunks: 20_000,
  floats: 60,
  lists: 50_000,
  properties: 30_000,
  methods: 3000,
  sorting: 1500,
  records: 1000,
  sprites: 500,
  handlers: 30_000,
  ancestors: 2000,
  parsing: 3000,
};

const lingoOf = (name) => readFileSync(new URL(`lingo/${name}.ls`, import.meta.url), "utf8");
const geometricMean = (values) => values.reduce((a, b) => a * b) ** (1 / values.length);

const SMALL_SIZE = 10;
const caller = (handler, size) => `on ${handler}\n  return work(${size})\nend\n`;

const texts = new Map([
  ...Object.entries(sizes).map(([name, size]) => [
    name,
    caller("measure", size) + caller("warmUp", SMALL_SIZE) + lingoOf(name),
  ]),
  ["reading", lingoOf("reading")],
]);

/** One runtime serves every workload, so the engine has seen as many types in it as it would in a game. */
function bundleAll() {
  const modules = new Map();
  for (const [name, text] of texts) {
    for (const { file, text: code } of portScripts(sourcesOf(text)).files) modules.set(`/made/${name}/${file}`, code);
  }
  const paths = [...modules.keys()];
  const entry = `export { Player, sendSprite } from "exitframe";
    export { instantiate } from "~/compiler/compile.ts";
    export * from "~/test/bench/lingo/small-loops.ts";
    export * from "~/test/bench/lingo/game-shapes.ts";
    ${paths.map((path, index) => `import * as module${index} from "${path}";`).join("\n")}
    export const modules = { ${paths.map((path, index) => `"${path}": module${index}`).join(", ")} };`;
  return bundled(entry, modules);
}

const { Player, sendSprite, instantiate, modules, ...inJavaScript } = await bundleAll();

/** A player for a workload's Lingo, and one for its port. */
function playersFor(workload) {
  const sources = sourcesOf(texts.get(workload));
  const cast = sources.map(({ name, kind, file }) => ({ name, type: kind, file }));
  const data = { format: 1, stage: { width: 640, height: 480 }, cast, score: [] };
  const compiled = compileScripts(sources).map((script) => [script.file, instantiate(script)]);
  const ported = sources.map(({ name, file }) => [file, Object.values(modules[`/made/${workload}/${name}.ts`])[0]]);
  return [compiled, ported].map(
    (scripts) => new Player({ data, pictures: new Map(), sounds: new Map(), scripts: new Map(scripts) }),
  );
}

/** A job that sends a message to the movie, and moves the clock on so that each has a whole loop budget. */
function sending(player, message, ...args) {
  return () => {
    player.advance(1);
    return player.run(() => sendSprite(0, message, ...args));
  };
}

function* speeds() {
  const [ratios, portRatios] = [[], []];
  for (const [name, size] of Object.entries(sizes)) {
    if (process.env.WORKLOADS?.includes(name) === false) continue;
    const [players, byHand] = [playersFor(name), inJavaScript[name]];
    const jobs = [...players.map((player) => sending(player, "measure")), () => players[0].run(() => byHand(size))];
    // An engine that first meets a function in a long loop compiles that loop alone, and may never compile the whole.
    for (let turn = 0; turn < 30; turn++) {
      for (const player of players) sending(player, "warmUp")();
      players[0].run(() => byHand(SMALL_SIZE));
    }
    // Checking the answer this often also warms each side up.
    for (let turn = 0; turn < 30; turn++) {
      const answers = jobs.map((job) => job());
      if (new Set(answers).size > 1) throw new Error(`${name}: Lingo, its port and JavaScript give ${answers}.`);
    }
    const [lingo, port, javaScript] = race(jobs, 31);
    ratios.push(lingo / javaScript);
    portRatios.push(port / javaScript);
    const detail = `${lingo.toFixed(2)} ms`;
    yield { name: `${name}, to hand-written JavaScript`, detail, value: lingo / javaScript, unit: "x" };
    yield { name: "  Its port", value: port / javaScript, unit: "x" };
  }
  if (process.env.WORKLOADS) return;
  yield { name: "Geometric mean of the Lingo, to JavaScript", value: geometricMean(ratios), unit: "x" };
  yield { name: "  Of the ports", value: geometricMean(portRatios), unit: "x" };
}

const splitters = { Lines: "\r", Items: ",", Words: /\s+/, Chars: "" };

function* growth() {
  const [player] = playersFor("reading");
  const textOf = (lines, mark) => Array.from({ length: lines }, (_, n) => `${mark} ${n % 10},coin, 12 40`).join("\r");
  // No text is met again soon, so nothing that was learned of one helps in the next round.
  const textsOf = (count, lines) => Array.from({ length: count }, (_, n) => textOf(lines, 100 + n));
  const [small, large] = [textsOf(100, 400), textsOf(10, 4000)];
  for (const [unit, splitter] of Object.entries(splitters)) {
    const read = (texts) => texts.map((text) => sending(player, `read${unit}`, text)());
    const expected = 2 * large[0].split(splitter).join("").length;
    if (read(large)[0] !== expected) throw new Error(`Lingo reads the wrong ${unit.toLowerCase()}.`);
    const [manySmall, fewLarge] = race([() => read(small), () => read(large)], 7);
    const name = `Reading the ${unit.toLowerCase()} of 68 kB in order, to those of 6.8 kB`;
    yield { name, value: (10 * fewLarge) / manySmall, unit: "x", atMost: 12 };
  }
}

/** The workloads that Director 4 can run. */
async function* inScummvm() {
  for (const name of ["arithmetic", "calls", "chunks", "floats", "lists", "properties"]) {
    const run = await timeInScummvm(lingoOf(name), sizes[name]);
    if (run?.answer === inJavaScript[name](sizes[name]))
      yield { name: `${name}, in ScummVM`, value: run.ms, unit: "ms" };
  }
}

export default async function* () {
  yield* speeds();
  if (process.env.WORKLOADS) return;
  yield* growth();
  if (scummvm) yield* inScummvm();
}
