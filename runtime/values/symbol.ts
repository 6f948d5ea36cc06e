import { spend, valueState } from "./state.ts";

/** A name used as a value: `#left`. There is one for each name, whatever its case, so `===` compares them. */
export class LingoSymbol {
  /** For a symbol that was made while no movie ran, as a TypeScript module's constant is. */
  readonly #ownSpelling: string;

  constructor(
    name: string,
    /** In lower case. */
    readonly key: string,
  ) {
    this.#ownSpelling = name;
  }

  /** As the movie that is running first spelt it. */
  get name(): string {
    return valueState().spellings.get(this) ?? this.#ownSpelling;
  }

  toString(): string {
    return this.name;
  }
}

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
