/** The analysis that a port is written from. Each thing that it tries is kept only if the analysis bears it out. */
import { type Analysis, analyseMovie, resolveAll } from "../analysis/index.ts";
import { isChecked } from "../analysis/probes.ts";
import { isAny } from "../analysis/types.ts";
import type { Program, ScriptInfo } from "../resolve/program.ts";
import { eachNode } from "../resolve/walk.ts";
import { Classes, likelyLineage, movieScriptsAsClasses } from "./classes.ts";

/** `learned` is the program's own table. It loses the types that a check would gain nothing by. */
export function planPort(
  program: Program,
  learned: Map<string, readonly string[]>,
): { analysis: Analysis; classes: Classes } {
  const refused = new Set<ScriptInfo>();
  for (;;) {
    const bodies = resolveAll(program);
    const lineage = likelyLineage(program, bodies, refused);
    const analysis = analyseMovie(program, bodies, movieScriptsAsClasses(program, bodies), lineage);
    const classes = new Classes(analysis);
    const wrong = classes.wronglyExtending();
    for (const script of wrong) refused.add(script);
    if (wrong.length === 0 && !dropUselessChecks(analysis, learned)) return { analysis, classes };
  }
}

function dropUselessChecks({ bodies }: Analysis, learned: Map<string, readonly string[]>): boolean {
  let hasDropped = false;
  for (const body of learned.size > 0 ? bodies.values() : []) {
    eachNode(body, (node) => {
      if (node.kind !== "assign" || node.value.kind !== "probe") return;
      const isUseful = isChecked(node.value) && node.target.holder && !isAny(node.target.holder.type);
      if (!isUseful && learned.delete(node.value.site)) hasDropped = true;
    });
  }
  return hasDropped;
}
