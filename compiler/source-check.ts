/** Whether the source that a Director file kept says what its bytecode does. */
import { meaningOf } from "./syntax/meaning.ts";
import { parseScript } from "./syntax/parse.ts";

const longestQuoted = 200;

/**
 * Why a script's source cannot stand for its decompilation: it does not parse, or it was edited after Director last
 * compiled it. Nothing, if the two mean the same, or if the decompilation is no better.
 */
export function whySourceDiffers(source: string, decompiled: string, version = 8): string | undefined {
  const [written, compiled] = [parseScript(source, version), parseScript(decompiled, version)];
  if (compiled.problems.length > 0) return undefined;
  const [problem] = written.problems;
  if (problem) return `line ${problem.line} is not valid Lingo: ${problem.message}`;
  const [ours, theirs] = [meaningOf(written), meaningOf(compiled)];
  for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
    const [steps, expected] = [ours.get(key), theirs.get(key)];
    if (!steps || !expected) return `only the ${steps ? "source" : "bytecode"} has the handler ${key}`;
    for (let index = 0; index < Math.max(steps.length, expected.length); index++) {
      const [step, other] = [steps[index], expected[index]];
      if (step?.text === other?.text) continue;
      const line = (step ?? steps.at(-1))?.line;
      return `line ${line} means ${quoted(step?.text)}, but its bytecode means ${quoted(other?.text)}`;
    }
  }
  return undefined;
}

function quoted(text: string | undefined): string {
  return text === undefined ? "nothing more" : `\`${text.slice(0, longestQuoted)}\``;
}
