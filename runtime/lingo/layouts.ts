/**
 * Property lists that are written with the same keys share one array of them, their layout. Code that finds a layout
 * that it knows can go straight to a value. Only code makes layouts, so they are few, and they carry nothing of a run.
 */
import { type LingoSymbol, PropList, type Value } from "../values/index.ts";
import { noteGrowth } from "../values/memory.ts";

const layouts = /* @__PURE__ */ new Map<string, LingoSymbol[]>();

export function layoutOf(keys: LingoSymbol[]): LingoSymbol[] {
  const name = JSON.stringify(keys.map(({ key }) => key));
  const layout = layouts.get(name) ?? [...keys];
  layouts.set(name, layout);
  return layout;
}

export function laidOut(layout: LingoSymbol[], values: Value[]): PropList {
  const made = new PropList(undefined, layout, values);
  for (let index = 0; index < values.length; index++)
    if (typeof values[index] !== "number") noteGrowth(made, index, values[index]);
  return made;
}
