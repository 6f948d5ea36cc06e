/** `object.name` and `object[index]`. */
import { coordinateNames } from "../analysis/properties.ts";
import { classOf, isShape, Kind } from "../analysis/types.ts";
import { quoted } from "../quoting.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import { core } from "./calls.ts";
import { asArgument, asInteger, boxed, type Operand, operand, value } from "./conversions.ts";
import type { Emitter } from "./emitter.ts";
import { expression } from "./expressions.ts";

/** Whether a node is an object for certain, so that JavaScript can be asked for its properties. */
function isThere({ type }: Node): boolean {
  return type.kinds === Kind.Object;
}

function isList(node: Node): boolean {
  return isThere(node) && classOf(node.type) === "List";
}

export function count(out: Emitter, list: Node): string {
  return isList(list) ? `${expression(out, list)}.count` : out.call("count", value(out, list));
}

/** What `repeat with x in list` goes through. */
export function parts(out: Emitter, list: Node): string {
  return isList(list) ? `${expression(out, list)}.items` : `${out.module.support("partsOf")}(${value(out, list)})`;
}

export function property(out: Emitter, { object, name, access, type }: NodeOf<"property">): string {
  if (access?.by === "field") return `${expression(out, object)}.${access.js}`;
  if (access?.by === "term" && (isThere(object) || type.kinds === Kind.Float))
    return `${expression(out, object)}.${access.term.name}`;
  if (access?.by === "coordinate" && isThere(object)) return `${expression(out, object)}.at${access.position}`;
  if (access?.by === "count") return count(out, object);
  if (access?.by === "core") return core(out, access.term, [object]);
  return out.call("getProperty", value(out, object), quoted(name.text));
}

export function setProperty(out: Emitter, { object, name, access }: NodeOf<"property">, given: Operand): string {
  const owner = classOf(object.type);
  const set = (js: string | undefined, text: string): string => `(${expression(out, object)}.${js} = ${text})`;
  if (access?.by === "field") return set(access.js, boxed(out, given));
  if (access?.by === "term") return set(access.term.name, asArgument(out, given, access.term.accepts ?? "Value"));
  if (access?.by === "coordinate" && isShape(owner))
    return set(coordinateNames[owner][access.position - 1], boxed(out, given));
  return out.call("setProperty", value(out, object), quoted(name.text), boxed(out, given));
}

export function item(out: Emitter, { object, index, access }: NodeOf<"index">): string {
  if (access?.by !== "position") return out.call("getAt", value(out, object), value(out, index));
  return `${expression(out, object)}.getAt(${asInteger(out, operand(out, index))})`;
}

export function setItem(out: Emitter, { object, index, access }: NodeOf<"index">, given: Operand): string {
  if (access?.by !== "position") return out.call("setAt", value(out, object), value(out, index), boxed(out, given));
  return `${expression(out, object)}.setAt(${asInteger(out, operand(out, index))}, ${boxed(out, given)})`;
}
