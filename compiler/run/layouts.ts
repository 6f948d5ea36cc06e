/** The keys that a movie's property lists are written with, which say where a key is likely to be found. */
import type { Program } from "../resolve/program.ts";
import type { Node } from "../resolve/tree.ts";
import type { Name } from "../syntax/tree.ts";

export type Layout = readonly Name[];

/** A longer list is a table, and not a record. */
const mostKeys = 32;
/** Each that is tried makes the code longer. */
const mostTried = 3;

/** That of a property list that is written out, if its keys are symbols. */
export function layoutIn(keys: readonly Node[]): Layout | undefined {
  const names = keys.flatMap((key) => (key.kind === "symbol" ? key.name : []));
  return names.length === keys.length && names.length > 0 && names.length <= mostKeys ? names : undefined;
}

/** For each key, the layouts to try: those that are written most often. */
export function layoutsByKey({ mentions }: Program): ReadonlyMap<string, readonly Layout[]> {
  const counted = new Map<string, { layout: Layout; count: number }>();
  for (const keys of mentions.keyLists) {
    if (keys.length > mostKeys) continue;
    const name = keys.map(({ key }) => key).join();
    const known = counted.get(name);
    if (known) known.count++;
    else
      counted.set(name, {
        layout: keys.map((each) => ({ ...each, text: mentions.symbols.get(each.key) ?? each.text })),
        count: 1,
      });
  }
  const byKey = new Map<string, Layout[]>();
  for (const { layout } of [...counted.values()].sort((a, b) => b.count - a.count)) {
    for (const { key } of layout) {
      const tried = byKey.get(key) ?? [];
      if (tried.length < mostTried && !tried.includes(layout)) byKey.set(key, [...tried, layout]);
    }
  }
  return byKey;
}
