/** The analysis that a port is written from. Each thing that it tries is kept only if the analysis bears it out. */
import { type Analysis, analyseMovie, resolveAll } from "../analysis/index.ts";
import { Lineage } from "../analysis/lineage.ts";
import { isChecked } from "../analysis/probes.ts";
import { isAny } from "../analysis/types.ts";
import { type LingoSource, Program, type ProgramOptions, type ScriptInfo } from "../resolve/program.ts";
import { eachNode } from "../resolve/walk.ts";
import { parseScript } from "../syntax/parse.ts";
import { Classes, likelyLineage, movieScriptsAsClasses } from "./classes.ts";
import { ReusedVariables } from "./reused-variables.ts";

export function planPort(
  given: readonly LingoSource[],
  options: ProgramOptions,
): { analysis: Analysis; classes: Classes } {
  const sources = given.map((source) => ({ ...source, tree: parseScript(source.text, options.directorVersion) }));
  const learned = new Map(options.learned);
  const programNow = (): Program =>
    new Program(sources, { ...options, learned: options.learned && learned, isClosed: true });
  const analyse = (program: Program, refused?: ReadonlySet<ScriptInfo>): Analysis => {
    const bodies = resolveAll(program);
    const lineage = refused ? likelyLineage(program, bodies, refused) : new Lineage();
    return analyseMovie(program, bodies, movieScriptsAsClasses(program, bodies), lineage);
  };
  const reused = new ReusedVariables(programNow().handlers());
  if (reused.areAny) reused.joinAlike(analyse(programNow()));
  const [program, refused] = [programNow(), new Set<ScriptInfo>()];
  for (;;) {
    const analysis = analyse(program, refused);
    const classes = new Classes(analysis);
    const wrong = classes.wronglyExtending();
    for (const script of wrong) refused.add(script);
    if (wrong.length === 0 && !dropUselessChecks(analysis, learned)) return { analysis, classes };
  }
}

/** Forgets each learned type that a check would gain nothing by. */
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

function countUnknown({ types }: Analysis): number {
  return [...types.holders].filter(
    ([place, { type }]) => "scope" in place && place.scope !== "temporary" && isAny(type),
  ).length;
}

/** How many more variables would have a type, if unknown text and computed messages reached nothing. */
export function typesLostToOpenings(analysis: Analysis): number {
  const { openings, outside } = analysis.types.unknownCode;
  if (openings.size + outside.size === 0) return 0;
  const sources = analysis.program.files().map(({ script }) => script.source);
  const program = new Program(sources, { ...analysis.program.options, ignoresOpenings: true });
  const bodies = resolveAll(program);
  const closed = analyseMovie(program, bodies, movieScriptsAsClasses(program, bodies), new Lineage());
  return Math.max(0, countUnknown(analysis) - countUnknown(closed));
}
