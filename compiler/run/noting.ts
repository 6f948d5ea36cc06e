/** What a run adds when it notes types for a port. A port checks values as they are stored too, so those are noted. */
import { placesOfProperty, placesOfVariable, placesToNote } from "../analysis/places.ts";
import { Kind } from "../analysis/types.ts";
import { quoted } from "../quoting.ts";
import type { ScriptInfo } from "../resolve/program.ts";
import type { Node, Variable } from "../resolve/tree.ts";
import type { Emitter, Module } from "./emitter.ts";

function where(places: readonly string[]): string {
  return quoted(places.join("\n"));
}

function noted({ module }: Emitter, text: string, places: readonly string[]): string {
  return places.length > 0 ? `${module.support("saw")}(${text}, ${where(places)})` : text;
}

export function notedValue(out: Emitter, node: Node, text: string): string {
  // A bare number that is whole would be taken for an integer.
  return node.type.kinds === Kind.Float ? text : noted(out, text, placesToNote(out.body.handler, node));
}

/** A value on its way to a variable. Only a global's needs noting here. */
export function notedStore(out: Emitter, variable: Variable, text: string): string {
  const isNoted = out.module.notesTypes && variable.scope === "global";
  return isNoted ? noted(out, text, placesOfVariable(out.body.handler, variable)) : text;
}

export function notedParameters(out: Emitter): string {
  const { handler, parameters } = out.body;
  return parameters.map((each) => `${noted(out, out.variable(each), placesOfVariable(handler, each))};`).join(" ");
}

export function notingConstructor(module: Module, script: ScriptInfo): string {
  const fields = [...script.properties].flatMap(([key, { js, isInherited }]) =>
    isInherited ? [] : `[${quoted(js)}, ${where(placesOfProperty(script, key))}]`,
  );
  return `constructor() { super(); ${module.support("noteFields")}(this, [${fields.join(", ")}]); }`;
}
