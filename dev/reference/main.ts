/** `npm run -s reference -- FILE` plays each example in the text of the Scripting Reference, and prints those that fail. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { entriesInScope } from "./entries.ts";
import excuses from "./excuses.json" with { type: "json" };
import { tryExample } from "./try-example.ts";

const [file] = process.argv.slice(2);
if (!file) {
  console.error("Usage: npm run -s reference -- FILE");
  process.exit(2);
}

const excuseOf = new Map(
  Object.entries(excuses).flatMap(([excuse, headings]) => headings.map((each) => [each, excuse])),
);
const counts = new Map<string, number>();
for (const { heading, examples } of entriesInScope(readFileSync(resolve(process.env.INIT_CWD ?? ".", file), "utf8"))) {
  for (const example of examples) {
    const outcome = tryExample(example);
    const verdict = (outcome.verdict === "failed" && excuseOf.get(heading)) || outcome.verdict;
    counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
    if (verdict === "failed" && "why" in outcome)
      console.log(`${heading}: ${outcome.why}\n${example.replace(/^/gm, "    ")}`);
  }
}
for (const [verdict, count] of counts) console.log(`${String(count).padStart(4)} ${verdict}`);
process.exitCode = counts.has("failed") ? 1 : 0;
