/** Methods that hand a message on to an object's ancestor, so that a call need not look for who has the handler. */
import { quoted } from "../quoting.ts";
import type { Program, ScriptInfo } from "../resolve/program.ts";
import type { Module } from "./emitter.ts";
import { markFor, markOf } from "./marks.ts";
import { whereThere } from "./members.ts";

/** Past this many, a script's messages are looked up. */
const mostRelays = 100;

/** The scripts that one names as its ancestors, and those that they name. Any other may turn up as the movie plays. */
function likelyAncestors(program: Program, script: ScriptInfo): ScriptInfo[] {
  const line = new Set([script]);
  for (const { handlers } of line) {
    for (const { ancestorTitles } of handlers.values())
      for (const title of ancestorTitles) line.add(program.scriptTitled(title) ?? script);
  }
  return [...line].slice(1);
}

export function writeRelays(module: Module, script: ScriptInfo): void {
  const { analysis } = module;
  if (script.kind === "movieScript" || script.properties.get("ancestor")?.js !== "ancestor") return;
  const inherited = likelyAncestors(analysis.program, script)
    .flatMap(({ handlers }) => [...handlers])
    .filter(([key, handler]) => !script.handlers.has(key) && markOf(analysis, handler) === "answer");
  for (const [key, { tree }] of [...new Map(inherited)].slice(0, mostRelays)) {
    const [call, answer] = [markFor("call", key), markFor("answer", key)];
    const slow = `${module.use("send")}($me, ${quoted(tree.name.text)}, ...args)`;
    const relay = `const { ancestor } = this; return ${whereThere("ancestor", answer)} ? ancestor.${answer}($me, ...args) : ${slow};`;
    module.write(`${call}(...args) { const $me = this; ${relay} }`);
    if (script.mayBeAncestor) module.write(`${answer}($me, ...args) { ${relay} }`);
  }
}
