/** Properties whose names are written out, for running code. Property lists are the commonest, and so come first. */
import { type LingoSymbol, PropList, type Value } from "../values/index.ts";
import { send } from "./calls.ts";
import { propertyOf, storeProperty } from "./properties.ts";

/** `target.name` if `method` is empty, or else `target.method(#name)`. */
export function getNamed(target: Value, name: LingoSymbol, method: string): Value {
  const found = target instanceof PropList ? target.getaProp(name) : undefined;
  if (found !== undefined) return found;
  return method === "" ? propertyOf(target, name) : send(target, method, name, undefined);
}

/** `target.name = value` if `method` is empty, or else `target.method(#name, value)`. */
export function setNamed(target: Value, name: LingoSymbol, method: string, value: Value): void {
  const position = target instanceof PropList ? target.findPos(name) : undefined;
  if (position) (target as PropList).values[position - 1] = value;
  else if (method === "") storeProperty(target, name, value);
  else send(target, method, name, value);
}
