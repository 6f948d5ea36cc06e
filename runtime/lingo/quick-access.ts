/**
 * Property lists used as records, for running code. A symbol remembers where it was last found, and lists that are made
 * by the same code have it in the same place. No other value can hold a symbol at an index of
 * `distinctKeys`, which spares an `instanceof`.
 */
import { type LingoSymbol, PropList, type Value } from "../values/index.ts";
import { send } from "./calls.ts";
import { getProperty, setProperty } from "./properties.ts";

/** `target.name` if `method` is empty, or else `target.method(#name)`. */
export function getNamed(target: Value, name: LingoSymbol, method: string): Value {
  const list = target as Partial<PropList> | undefined;
  if (list?.distinctKeys?.[name.lastIndex] === name) return (list as PropList).values[name.lastIndex];
  return slowly(target, name, method, false, undefined);
}

/** `target.name = value` if `method` is empty, or else `target.method(#name, value)`. */
export function setNamed(target: Value, name: LingoSymbol, method: string, value: Value): void {
  const list = target as Partial<PropList> | undefined;
  if (list?.distinctKeys?.[name.lastIndex] === name) (list as PropList).values[name.lastIndex] = value;
  else slowly(target, name, method, true, value);
}

function slowly(target: Value, name: LingoSymbol, method: string, sets: boolean, value: Value): Value {
  if (target instanceof PropList) name.lastIndex = Math.max(0, target.distinctKeys.indexOf(name));
  if (method !== "") return send(target, method, name, value);
  if (!sets) return getProperty(target, name.name);
  setProperty(target, name.name, value);
  return undefined;
}
