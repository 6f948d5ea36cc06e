import { spend } from "./budget.ts";
import { valueState } from "./state.ts";
import { LingoSymbol } from "./symbol.ts";

/** Players share these, since compiled code holds them as constants. They carry nothing of a run. */
const byKey = /* @__PURE__ */ new Map<string, LingoSymbol>();

/**
 * The symbol with a name.
 * @pure
 */
export function symbol(name: string): LingoSymbol {
  return valueState().symbols.get(name) ?? firstUse(name);
}

function firstUse(name: string): LingoSymbol {
  const { symbols, spellings } = valueState();
  const key = name.toLowerCase();
  const found = byKey.get(key) ?? new LingoSymbol(name, key);
  spend(100);
  byKey.set(key, found);
  symbols.set(name, found);
  if (!spellings.has(found)) spellings.set(found, name);
  return found;
}
