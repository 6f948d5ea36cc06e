/**
 * The runtime's functions for what Lingo writes as syntax. They are not in the vocabulary, since no script can name
 * them. A parameter of the type `integer` is rounded, and one of the type `text` takes any value and reads it as text.
 */
import type { ChunkKind } from "../../runtime/values/index.ts";
import type { Term } from "../vocabulary/index.ts";

function operation(name: string, type: string, ...types: string[]): Term {
  const parameters = types.map((each) => ({
    name: "",
    type: each.replace(/[?.]+$/, ""),
    optional: each.endsWith("?"),
    rest: each.endsWith("..."),
  }));
  return { name, doc: "", type, parameters, pure: true, range: "count" };
}

function forEachUnit(make: (unit: string) => Term): Readonly<Record<ChunkKind, Term>> {
  return { char: make("Char"), word: make("Word"), item: make("Item"), line: make("Line") };
}

export const operations = {
  readChunk: forEachUnit((unit) => operation(unit.toLowerCase(), "string", "text", "integer", "integer?")),
  withChunk: forEachUnit((unit) => operation(`with${unit}`, "string", "text", "integer", "text", "integer?")),
  withoutChunk: operation("withoutChunk", "string", "text", "string", "integer", "integer?"),
  chunkCount: operation("chunkCount", "number", "text", "string"),
  textRange: operation("textRange", "TextRange", "Member | TextRange", "string", "integer", "integer?"),
  contains: operation("contains", "boolean", "text", "text"),
  starts: operation("starts", "boolean", "text", "text"),
  positionIn: operation("positionIn", "number", "text", "text"),
  xObject: operation("xObject", "Value", "string"),
  toldFrames: operation("toldFrames", "Value", "Value"),
  unsupported: operation("unsupported", "Value", "string", "Value..."),
} as const;
