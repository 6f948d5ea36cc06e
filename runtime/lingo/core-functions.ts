import { LingoSymbol, symbol, toText, type Value } from "../values/index.ts";
import { value } from "./evaluation.ts";
import * as library from "./library/index.ts";

type CoreFunction = (...args: Value[]) => Value;

let table: Map<string, CoreFunction> | undefined;

/** The function behind a property or method that any value has, as in `x.abs` and `area.inflate(2, 2)`. */
export function coreFunction(key: string): CoreFunction | undefined {
  if (!table) {
    const { contains: _contains, starts: _starts, positionIn: _positionIn, color: _color, ...functions } = library;
    const all: Record<string, CoreFunction> = { ...functions, value: (text) => value(text), symbol: toSymbol };
    table = new Map(Object.entries(all).map(([name, each]) => [name.toLowerCase(), each]));
  }
  return table.get(key);
}

function toSymbol(name: Value): LingoSymbol {
  return name instanceof LingoSymbol ? name : symbol(toText(name));
}
