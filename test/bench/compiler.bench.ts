import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { rolldown } from "rolldown";
import { heapUsed, race } from "./measure.ts";

/** As the package ships it. The loader that runs this source names every closure as it is made, which slows a compiler. */
async function builtCompiler() {
  const modules = ["index.ts", "resolve/program.ts", "analysis/index.ts"];
  const entry = modules.map((name) => `export * from ${JSON.stringify(resolve("compiler", name))};`).join("\n");
  const plugin = {
    name: "entry",
    resolveId: (id) => (id === "entry" ? id : null),
    load: (id) => (id === "entry" ? entry : null),
  };
  const { output } = await (await rolldown({ input: "entry", plugins: [plugin] })).generate({ format: "cjs" });
  const exports = {};
  new Function("exports", output[0].code)(exports);
  return exports;
}

const { compileScripts, portScripts, Program, analyse } = await builtCompiler();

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
  const held = [analyse(new Program(sources), "handler"), compileScripts(sources)];
  const after = heapUsed();
  return held.length > 0 ? after - before : Number.NaN;
}

export default function* () {
  const [small, large] = [sourcesOf(10_000), sourcesOf(100_000)];
  const [tenSmall, oneLarge] = race(
    [() => Array.from({ length: 10 }, () => compileScripts(small)), () => compileScripts(large)],
    5,
  );
  yield { name: "Compiling 100,000 lines", value: 100_000 / (oneLarge / 1000), unit: "lines/s", atLeast: 50_000 };
  yield { name: "Its time, to that of 10,000 lines", value: oneLarge / (tenSmall / 10), unit: "x", atMost: 12 };
  yield { name: "Its memory, to that of 10,000 lines", value: heapFor(large) / heapFor(small), unit: "x", atMost: 12 };
  const [portSmall, portLarge] = race([() => portScripts(small), () => portScripts(large)], 3);
  yield { name: "Porting 100,000 lines", value: 100_000 / (portLarge / 1000), unit: "lines/s" };
  yield { name: "Its time, to that of 10,000 lines", value: portLarge / portSmall, unit: "x" };
}
