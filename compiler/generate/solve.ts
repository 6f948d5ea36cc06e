import { type Task, whileGenerating } from "../analysis/facts.ts";
import type { HandlerInfo, Program } from "../analysis/program.ts";
import type { Slot } from "../analysis/slot.ts";
import { anyType, Kind } from "../analysis/types.ts";
import { type Mode, Needs } from "./context.ts";
import { HandlerOutput } from "./handler.ts";

/** Generates every handler, again and again while what is known of types and waiting still grows. */
export function solve(program: Program, mode: Mode): ReadonlyMap<HandlerInfo, HandlerOutput> {
  const handlers = program.handlers();
  const outputs = new Map<HandlerInfo, HandlerOutput>();
  for (const script of program.scripts) {
    const needs = new Needs();
    for (const handler of script.handlers.values())
      outputs.set(handler, new HandlerOutput(program, handler, mode, needs));
  }
  const queue = new Set(outputs.values());
  const tasks = new Map(
    [...queue].map((output): [HandlerOutput, Task] => [output, { requeue: () => void queue.add(output) }]),
  );
  const drain = (): void => {
    for (const output of queue) {
      queue.delete(output);
      whileGenerating(tasks.get(output) as Task, () => output.generate());
    }
  };
  const giveUpOn = (slots: Iterable<Slot>): void => {
    for (const slot of slots) if (slot.isEmpty) slot.add(anyType);
    drain();
  };
  const results = new Set(handlers.map(({ result }) => result));
  const fields = [
    ...program.globals.values(),
    ...program.scripts.flatMap(({ properties }) => [...properties.values()]),
  ];
  drain();
  // What nothing fills is a `Value`. Sources go first, since knowing them may still tell the rest something narrower.
  giveUpOn(handlers.flatMap(({ parameters }) => parameters.map(({ slot }) => slot)));
  giveUpOn(program.slots.filter((slot) => slot.holdsItems));
  giveUpOn(fields.map(({ slot }) => slot));
  program.isSettled.raise();
  drain();
  for (let done = 0; done < program.slots.length; ) {
    const slots = program.slots.slice(done);
    done = program.slots.length;
    giveUpOn(slots.filter((slot) => !results.has(slot) || slot.type.kinds !== Kind.Void));
  }
  return outputs;
}
