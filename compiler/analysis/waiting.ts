/**
 * Which handlers can wait, and at which calls. Where time passes is decided from names alone, so that a movie and its
 * port keep the same time. Types then only spare a handler from being ready for a wait that cannot come.
 */
import { describingHandler, senders } from "../resolve/mentions.ts";
import type { Program } from "../resolve/program.ts";
import type { Body, Node, Steps } from "../resolve/tree.ts";
import { someStep } from "../resolve/walk.ts";
import { messageOf } from "./built-ins.ts";
import { type Callee, CallGraph, calleesOf } from "./call-graph.ts";
import type { Lineage } from "./lineage.ts";
import { Polling } from "./polling.ts";

/** The player asks for a behavior's descriptions as it attaches it, and needs the answer at once. */
function canWait({ handler }: Body): boolean {
  return handler.tree.name.key !== describingHandler;
}

function isCallOf(node: Node, name: string): boolean {
  return node.kind === "builtIn" && node.term.name === name;
}

function drawsEachTurn({ steps }: Steps): boolean {
  const index = steps.findIndex((step) => {
    const node = step.kind === "run" && (step.node.kind === "keepResult" ? step.node.operand : step.node);
    return node && isCallOf(node, "updateStage");
  });
  const earlier = { steps: steps.slice(0, index), endLine: 0, leaves: false };
  return index >= 0 && !someStep(earlier, ({ kind }) => kind === "nextRepeat");
}

/** Marks the calls that take time themselves, and returns whether there are any. */
function markOwnWaits({ calls }: Body): boolean {
  let expectsTransition = false;
  let found = false;
  for (const { node, loop } of calls) {
    if (node.kind === "do") node.waits = !node.endsEvent;
    else if (node.kind === "method") node.waits = node.access?.by === "term" && node.access.term.waits === true;
    else if (node.kind === "builtIn") {
      const { name, waits = false } = node.term;
      expectsTransition ||= name === "puppetTransition";
      node.waits =
        name === "updateStage"
          ? loop !== undefined || expectsTransition
          : waits || (name === "go" && expectsTransition);
    }
    found ||= node.waits;
  }
  return found;
}

/** A caller draws, and follows the clock, if a handler that it names does. */
function namedCallees(program: Program, node: Node): readonly Callee[] {
  const isNamed =
    node.kind === "builtIn" ? senders.has(node.term.name.toLowerCase()) && messageOf(node) : "args" in node;
  return isNamed ? calleesOf(program, node, false) : [];
}

/** Marks the nodes that wait and the loops that pause. Returns the handlers that can wait. */
export function findWaiting(program: Program, bodies: readonly Body[], lineage?: Lineage): ReadonlySet<Callee> {
  const free = bodies.filter(canWait);
  const starts = new Set<Callee>(["unknown"]);
  for (const body of free) if (markOwnWaits(body)) starts.add(body.handler);
  markPauses(program, bodies, starts);
  const graph = new CallGraph(program, free, (node) => calleesOf(program, node, true));
  // A method and the one that it overrides are generators alike.
  for (const [script, base] of lineage?.bases ?? []) {
    for (const [key, handler] of script.handlers) {
      const overridden = key === "new" ? undefined : lineage?.handlerOf(base, key);
      if (overridden) graph.link(handler, overridden);
      if (overridden) graph.link(overridden, handler);
    }
  }
  const waiting = graph.reaching(starts);
  for (const { calls } of free) {
    for (const { node } of calls) node.waits ||= calleesOf(program, node, true).some((each) => waiting.has(each));
  }
  return waiting;
}

/** A loop may pause if only time can end it, or if it calls what draws the stage. Whether a turn does is found as it runs. */
function markPauses(program: Program, bodies: readonly Body[], starts: Set<Callee>): void {
  const looping = bodies.filter((body) => body.loops.length > 0 && canWait(body));
  if (looping.length === 0) return;
  const named = new CallGraph(program, bodies, (node) => namedCallees(program, node));
  const polling = new Polling(program, named);
  for (const { loops, handler } of looping) {
    for (const loop of loops) {
      const polls = loop.kind === "while" && !drawsEachTurn(loop.body) && polling.watchesTime(loop.written, handler);
      loop.pauses = polls && "waitIfPolled";
      if (loop.pauses) starts.add(handler);
    }
  }
  const drawers = bodies.filter(({ calls }) => calls.some(({ node }) => isCallOf(node, "updateStage")));
  const drawing = named.reaching(drawers.map(({ handler }) => handler));
  for (const { calls, handler } of looping) {
    for (const { node, loop } of calls) {
      if (!loop || loop.pauses || drawsEachTurn(loop.body)) continue;
      loop.pauses = namedCallees(program, node).some((each) => drawing.has(each)) && "waitIfDrawn";
      if (loop.pauses) starts.add(handler);
    }
  }
}
