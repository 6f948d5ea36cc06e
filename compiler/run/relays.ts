/** How a message gets to an object's ancestor, so that a call need not look for who has the handler. */
import type { Analysis } from "../analysis/index.ts";
import { quoted } from "../quoting.ts";
import type { Program, ScriptInfo } from "../resolve/program.ts";
import type { Name } from "../syntax/tree.ts";
import type { Module } from "./emitter.ts";
import { markFor, markOf } from "./marks.ts";
import { hasMark } from "./members.ts";

/** Past this many, a script's messages are looked up. */
const mostInherited = 100;

/** The scripts that one names as its ancestors, and those that they name. Any other may turn up as the movie plays. */
function likelyAncestors(program: Program, script: ScriptInfo): ScriptInfo[] {
  const line = new Set([script]);
  for (const { handlers } of line) {
    for (const { ancestorTitles } of handlers.values())
      for (const title of ancestorTitles) line.add(program.scriptTitled(title) ?? script);
  }
  return [...line].slice(1);
}

/** The handlers that a script lacks, and is likely to find in its ancestors. */
export function inheritedBy(analysis: Analysis, script: ScriptInfo): Name[] {
  if (script.kind === "movieScript" || script.properties.get("ancestor")?.js !== "ancestor") return [];
  const inherited = likelyAncestors(analysis.program, script)
    .flatMap(({ handlers }) => [...handlers])
    .filter(([key, handler]) => !script.handlers.has(key) && markOf(analysis, handler) === "answer");
  return [...new Map(inherited).values()].slice(0, mostInherited).map(({ tree }) => tree.name);
}

/** A script that is itself an ancestor hands those messages on. */
export function writeRelays(module: Module, script: ScriptInfo): void {
  for (const { key, text } of script.mayBeAncestor ? module.plan.inheritedBy(script) : []) {
    const answer = markFor("answer", key);
    const slow = `${module.use("send")}($me, ${quoted(text)}, ...args)`;
    const relay = `${hasMark("ancestor", answer)} ? ancestor.${answer}($me, ...args) : ${slow}`;
    module.write(`${answer}($me, ...args) { const { ancestor } = this; return ${relay}; }`);
  }
}
