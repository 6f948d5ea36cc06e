/** What `externalParamValue` gives, by name. */
export type Params = Record<string, string>;

/** Later values replace earlier ones whose names differ only in case, as Director does not tell those apart. */
export function mergeParams(...all: (Readonly<Params> | undefined)[]): Params | undefined {
  const entries = all.flatMap((params) => Object.entries(params ?? {}));
  const byName = new Map(entries.map((entry) => [entry[0].toLowerCase(), entry]));
  return byName.size > 0 ? Object.fromEntries(byName.values()) : undefined;
}
