/** Everything that is proved of a movie's Lingo before any code is written. Both back ends start from this. */

import type { HandlerInfo, Program, ScriptInfo } from "../resolve/program.ts";
import { resolveHandler } from "../resolve/statements.ts";
import type { Body } from "../resolve/tree.ts";
import type { Callee } from "./call-graph.ts";
import { Inference } from "./inference.ts";
import type { Lineage } from "./lineage.ts";
import { MovieTypes } from "./movie-types.ts";
import { blankNotes } from "./notes.ts";
import { seedMovie } from "./seeds.ts";
import { anyType, isOnly, Kind, voidType } from "./types.ts";
import { findWaiting } from "./waiting.ts";

export interface Analysis {
  readonly program: Program;
  readonly bodies: ReadonlyMap<HandlerInfo, Body>;
  readonly types: MovieTypes;
  readonly waiting: ReadonlySet<Callee>;
}

/** In lines. The engine does not optimise a method much longer than this, so types would gain it little. */
const longestTyped = 300;

export function resolveAll(program: Program): Map<HandlerInfo, Body> {
  const resolve = (handler: HandlerInfo): [HandlerInfo, Body] => [
    handler,
    resolveHandler(program, handler, blankNotes),
  ];
  return new Map(program.inSteps("Resolving names", program.handlers(), resolve));
}

/** Each handler may be changed, or called from anywhere, so only its locals have types. */
export function analyseHandlers(program: Program): Analysis {
  const bodies = resolveAll(program);
  const types = new MovieTypes(program, bodies, false);
  for (const body of bodies.values()) inferAlone(types, body);
  types.solver.drain();
  return { program, bodies, types, waiting: findWaiting(program, [...bodies.values()]) };
}

/** The sources are all the Lingo that there is, and types flow between handlers. */
export function analyseMovie(
  program: Program,
  bodies: ReadonlyMap<HandlerInfo, Body>,
  asClasses: ReadonlySet<ScriptInfo>,
  lineage: Lineage,
): Analysis {
  const types = new MovieTypes(program, bodies, true, asClasses, lineage);
  for (const body of bodies.values()) seedLocals(types, body);
  seedMovie(types);
  types.solver.drain();
  // What nothing calls is ported all the same, for whoever may call it one day. Those that it calls get what it gives them.
  const { called } = program.mentions;
  for (const isRoot of [({ tree }: HandlerInfo) => !called.has(tree.name.key), () => true]) {
    for (const handler of types.unreached().filter(isRoot)) {
      const [first, ...rest] = types.parametersOf(handler);
      const isMethod = asClasses.has(handler.owner);
      if (first) types.of(first).add(isMethod ? types.receiverOf(handler.owner) : anyType);
      for (const parameter of rest) types.of(parameter).add(anyType);
      types.reach(handler);
    }
    types.solver.drain();
  }
  // What no script fills is there for something else to: the score of a later version, say.
  for (const variable of [program.globals, ...program.scripts.map(({ properties }) => properties)].flatMap((all) => [
    ...all.values(),
  ]))
    if (isOnly(types.of(variable).type, Kind.Void)) types.byName.fill(types.of(variable), anyType);
  types.solver.drain();
  return { program, bodies, types, waiting: findWaiting(program, [...bodies.values()], lineage) };
}

function seedLocals(types: MovieTypes, { handler, locals }: Body): void {
  for (const local of handler.runsText && !types.isWhole ? [] : locals) {
    const { facts } = local;
    if (facts) types.holders.set(local, types.solver.variable(facts.mayBeUnset ? voidType : undefined));
    // A handler that sets `me` begins with its object there.
    else if (types.isWhole) types.solver.later(() => types.solver.escape(types.receiverOf(handler.owner)));
  }
}

function inferAlone(types: MovieTypes, body: Body): void {
  const { handler, loops, endLine } = body;
  // Alone, a handler gains from types only where it repeats.
  if (loops.length > 0 && endLine - handler.tree.name.line < longestTyped) seedLocals(types, body);
  new Inference(types, body);
}
