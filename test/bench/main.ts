/**
 * `npm run bench [topic...]`. Each `topic.bench.ts` here default-exports a generator, which may be async, of `Figure`s.
 * Each topic has a process of its own, so that none inherits another's compiled code or heap.
 */
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

const ENDING = ".bench.ts";
const all = readdirSync(new URL(".", import.meta.url)).flatMap((name) =>
  name.endsWith(ENDING) ? name.slice(0, -ENDING.length) : [],
);
const topics = process.argv.length > 2 ? process.argv.slice(2) : all;
const round = (value) => Number(value.toPrecision(3)).toLocaleString("en", { maximumSignificantDigits: 3 });

if (topics.length > 1) {
  const run = (topic) =>
    spawnSync(process.execPath, [...process.execArgv, process.argv[1], topic], { stdio: "inherit" }).status;
  process.exitCode = topics.map(run).some((status) => status !== 0) ? 1 : 0;
} else {
  console.log(`\n${topics[0]}`);
  for await (const { name, value, unit, atMost, atLeast } of (await import(`./${topics[0]}${ENDING}`)).default()) {
    const met = (atMost === undefined || value <= atMost) && (atLeast === undefined || value >= atLeast);
    const target =
      atMost !== undefined ? `at most ${round(atMost)}` : atLeast !== undefined ? `at least ${round(atLeast)}` : "";
    console.log(
      `  ${name.padEnd(68)} ${`${round(value)} ${unit}`.padEnd(18)} ${target && `${met ? "ok" : "MISSED"} (${target})`}`,
    );
    if (!met) process.exitCode = 1;
  }
}
