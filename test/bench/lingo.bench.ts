import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { callHandler, Player } from "exitframe";
import { loadFolder } from "../../tools/node/load-movie.ts";
import { workloads } from "./lingo/by-hand.ts";
import { scummvm, timeInScummvm } from "./lingo/scummvm.ts";
import { race } from "./measure.ts";

const root = fileURLToPath(new URL("lingo", import.meta.url));

/** Loaded as `exitframe run` loads it. */
function movieFor(name) {
  const cast = [
    { type: "movieScript", name, file: `${name}.ls` },
    { type: "parentScript", name: "account", file: "account.ls" },
  ];
  const scripts = new Map(cast.map(({ file }) => [file, `${root}/${file}`]));
  return loadFolder({
    root,
    data: { format: 1, stage: { width: 1, height: 1 }, cast, score: [] },
    media: new Map(),
    scripts,
  });
}

export default async function* () {
  let product = 1;
  for (const [name, [byHand, size]] of Object.entries(workloads)) {
    const player = new Player(await movieFor(name));
    const compiled = () => player.run(() => callHandler("work", size));
    // Checking the answer this often also warms both sides up.
    for (let turn = 0; turn < 30; turn++) {
      if (compiled() !== byHand(size))
        throw new Error(`${name}: Lingo gives ${compiled()}, and JavaScript ${byHand(size)}.`);
    }
    const [lingo, javaScript] = race([compiled, () => byHand(size)], 101);
    product *= lingo / javaScript;
    yield {
      name: `${name} (${lingo.toFixed(2)} ms), to hand-written JavaScript`,
      value: lingo / javaScript,
      unit: "x",
    };
  }
  yield { name: "Geometric mean", value: product ** (1 / Object.keys(workloads).length), unit: "x", atMost: 2.5 };

  for (const [name, [byHand, size]] of scummvm ? Object.entries(workloads) : []) {
    const run = name !== "methods" && (await timeInScummvm(readFileSync(`${root}/${name}.ls`, "utf8"), size));
    if (run?.answer === byHand(size)) yield { name: `${name}, in ScummVM`, value: run.ms, unit: "ms" };
  }
}
