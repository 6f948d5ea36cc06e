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

const excused = new Set(Object.values(excuses).flat());
const counts = { played: 0, compiled: 0, excused: 0, failed: 0 };
for (const { heading, examples } of entriesInScope(readFileSync(resolve(process.env.INIT_CWD ?? ".", file), "utf8"))) {
  for (const example of examples) {
    const outcome = tryExample(example);
    const verdict = outcome.verdict === "failed" && excused.has(heading) ? "excused" : outcome.verdict;
    counts[verdict] += 1;
    if (verdict === "failed" && "why" in outcome)
      console.log(`${heading}: ${outcome.why}\n${example.replace(/^/gm, "    ")}`);
  }
}
console.log(
  `${counts.played} examples played, ${counts.compiled} only compiled, ${counts.excused} excused, ${counts.failed} failed`,
);
process.exitCode = counts.failed > 0 ? 1 : 0;
