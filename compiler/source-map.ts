import { addSegment, type EncodedSourceMap, GenMapping, setSourceContent, toEncodedMap } from "@jridgewell/gen-mapping";
import type { CompiledScript } from "./compile.ts";
import { normalizeSource } from "./syntax/scanner.ts";

/** Lets a debugger step through the Lingo, a line at a time. */
export function sourceMapOf({ lineMap }: CompiledScript, source: string, text: string): EncodedSourceMap {
  const map = new GenMapping();
  setSourceContent(map, source, normalizeSource(text));
  for (const [index, from] of lineMap.entries()) if (from !== undefined) addSegment(map, index, 0, source, from - 1, 0);
  return toEncodedMap(map);
}
