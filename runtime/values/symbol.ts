/** A name used as a value: `#left`. There is one for each name, whatever its case, so `===` compares them. */
export class LingoSymbol {
  /** @internal Where a property list last had it. It is only ever a guess. */
  lastIndex = 0;

  constructor(
    /** As it was first spelt. */
    readonly name: string,
    /** In lower case. */
    readonly key: string,
  ) {}

  toString(): string {
    return this.name;
  }
}

const bySpelling = /* @__PURE__ */ new Map<string, LingoSymbol>();

/** The symbol with a name. */
export function symbol(name: string): LingoSymbol {
  const known = bySpelling.get(name);
  if (known) return known;
  const key = name.toLowerCase();
  const found = bySpelling.get(key) ?? new LingoSymbol(name, key);
  bySpelling.set(key, found).set(name, found);
  return found;
}
