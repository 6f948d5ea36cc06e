/** Everything that is known of a movie's Lingo before any code is written. Both back ends start from this. */

import type { HandlerInfo, Program } from "../resolve/program.ts";
import { resolveHandler } from "../resolve/statements.ts";
import type { Body } from "../resolve/tree.ts";
import { useBareNumbers } from "./bare-numbers.ts";
import type { Callee } from "./call-graph.ts";
import { Cell } from "./cell.ts";
import { Inference } from "./inference.ts";
import { MovieTypes } from "./movie-types.ts";
import { seedCells } from "./seeds.ts";
import { anyType, type Type } from "./types.ts";
import { findWaiting } from "./waiting.ts";

export interface Analysis {
  readonly program: Program;
  readonly bodies: ReadonlyMap<HandlerInfo, Body>;
  readonly types: MovieTypes;
  readonly waiting: ReadonlySet<Callee>;
}

/** In lines. The engine does not optimise a method much longer than this, so types would gain it little. */
const longestTyped = 300;

/**
 * With the reach of a `movie`, the sources are taken to be all the Lingo that there is, and types flow between
 * handlers. With that of a `handler`, each may be changed or called from anywhere, so only its locals have types.
 */
export function analyse(program: Program, reach: "movie" | "handler"): Analysis {
  const types = typesIn(program, reach);
  if (types.isWhole) useBareNumbers(types);
  const { bodies } = types;
  return { program, bodies, types, waiting: findWaiting(program, [...bodies.values()]) };
}

/** As much of the analysis as a report needs. */
export function typesIn(program: Program, reach: "movie" | "handler"): MovieTypes {
  const types = typesOf(program, reach === "movie");
  // Types only grow, so whatever is to be assumed must be known before anything is stored in its place.
  return types.evidence?.isFromPlay ? typesOf(program, true, types.evidence.unprovedContents()) : types;
}

function typesOf(program: Program, isWhole: boolean, unproved?: ReadonlySet<string>): MovieTypes {
  const bodies = new Map(
    program.inSteps(
      "Resolving names",
      program.handlers(),
      (handler) => [handler, resolveHandler(program, handler)] as const,
    ),
  );
  const types = new MovieTypes(program, bodies, isWhole, unproved);
  if (types.isWhole) seedCells(types);
  for (const body of bodies.values()) infer(types, body);
  do types.solver.drain();
  while (types.evidence?.dropUncheckedItems());
  // What no script fills must come from somewhere else.
  const shared = [
    ...program.globals.values(),
    ...program.scripts.flatMap(({ properties }) => [...properties.values()]),
  ];
  for (const { cell } of shared) if (cell.isEmpty) cell.add(anyType);
  types.solver.finish();
  while (types.evidence?.dropUncheckedItems()) types.solver.finish();
  return types;
}

function infer(types: MovieTypes, body: Body): void {
  const { handler, loops, endLine } = body;
  // Alone, a handler gains from types only where it repeats.
  const isWorthTyping = types.isWhole || (loops.length > 0 && endLine - handler.tree.name.line < longestTyped);
  for (const local of isWorthTyping && !handler.runsText ? body.locals : []) {
    if (local.facts) local.cell = types.solver.cell({ startsVoid: local.facts.mayBeUnset, isCoarse: !types.isWhole });
  }
  new Inference(types, body);
}

/** A second tree for a handler, typed for calls in which the parameters of these names have these types. */
export function withTypes({ program, bodies }: Analysis, handler: HandlerInfo, given: ReadonlyMap<string, Type>): Body {
  const [general, body] = [bodies.get(handler) as Body, resolveHandler(program, handler)];
  for (const parameter of body.parameters) {
    const type = given.get(parameter.name.key);
    if (type) parameter.cell = Cell.fixed(type);
  }
  const types = new MovieTypes(program, bodies, false);
  infer(types, body);
  types.solver.finish();
  for (const [index, { node }] of body.calls.entries()) node.waits = general.calls[index]?.node.waits === true;
  for (const [index, loop] of body.loops.entries()) loop.pauses = general.loops[index]?.pauses ?? false;
  return body;
}
