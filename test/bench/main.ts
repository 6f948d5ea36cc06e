/**
 * `npm run bench -- [topic...] [--record]`. Each `topic.bench.ts` here default-exports a generator, which may be async,
 * of `Figure`s. Each topic has a process of its own, so that none inherits another's compiled code or heap.
 */
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { goalOf, isGuarded, isRegression } from "./verdict.ts";

const ENDING = ".bench.ts";
const RECORD = new URL("figures.json", import.meta.url);

const { values: flags, positionals } = parseArgs({ allowPositionals: true, options: { record: { type: "boolean" } } });
const all = readdirSync(new URL(".", import.meta.url)).flatMap((name) =>
  name.endsWith(ENDING) ? name.slice(0, -ENDING.length) : [],
);
const topics = positionals.length > 0 ? positionals : all;
const round = (value) => Number(value.toPrecision(3));
const shown = (value, unit) => `${round(value).toLocaleString("en", { maximumSignificantDigits: 3 })} ${unit}`;

function runApart(topic) {
  const args = [...process.execArgv, process.argv[1], topic, ...(flags.record ? ["--record"] : [])];
  return spawnSync(process.execPath, args, { stdio: "inherit" }).status;
}

async function measure(topic) {
  const { DIRECTOR_FILE } = process.env;
  const { default: figures, readsDirectorFile } = await import(`./${topic}${ENDING}`);
  const section = readsDirectorFile && DIRECTOR_FILE ? `${topic}, with ${basename(DIRECTOR_FILE)}` : topic;
  const record = JSON.parse(readFileSync(RECORD, "utf8"));
  const [recorded, measured, missed] = [record[section] ?? {}, {}, []];
  let heading = "";
  console.log(`\n${section}`);
  for await (const figure of figures()) {
    const { name, value, unit, detail } = figure;
    // An indented line says more about the one above it.
    if (!name.startsWith(" ")) heading = name;
    const key = name === heading ? name : `${heading}: ${name.trim()}`;
    const was = recorded[key];
    const isWorse = !flags.record && was !== undefined && isRegression(figure, was);
    const verdict = was === undefined ? "" : `${isWorse ? "WORSE" : "ok"} (recorded: ${shown(was, unit)})`;
    console.log(`  ${(detail ? `${name} (${detail})` : name).padEnd(72)} ${shown(value, unit).padEnd(18)} ${verdict}`);
    if (isWorse) process.exitCode = 1;
    if (isGuarded(figure)) measured[key] = round(value);
    const goal = goalOf(figure);
    if (goal && !goal.isMet) missed.push(`    ${key}: ${shown(value, unit)}, for ${goal.words}`);
  }
  if (missed.length > 0) console.log(["  Goals not yet met:", ...missed].join("\n"));
  if (!flags.record || Object.keys(measured).length === 0) return;
  writeFileSync(RECORD, `${JSON.stringify({ ...record, [section]: { ...recorded, ...measured } }, undefined, 2)}\n`);
}

const unknown = topics.find((topic) => !all.includes(topic));
if (unknown) {
  console.error(`There is no topic "${unknown}". There are: ${all.join(", ")}.`);
  process.exitCode = 2;
} else if (topics.length > 1) process.exitCode = topics.map(runApart).some((status) => status !== 0) ? 1 : 0;
else await measure(topics[0]);
