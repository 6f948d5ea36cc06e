/** `x[i]`: directly where `x` is known to be a list, and by a function of the runtime where it is not. */
import type { Properties } from "../analysis/namesakes.ts";
import { anyType, classOf, integerKinds, isOnly, Kind, numberKinds, numericType, voidType } from "../analysis/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { lookUp } from "./access.ts";
import { type Code, code, dotted, pending } from "./code.ts";
import type { Context } from "./context.ts";
import { asInteger, asValue, boxed, convert, numberLiteral, returned } from "./conversions.ts";
import { expression, isUnknownYet } from "./expressions.ts";
import { namedAccess } from "./fast-paths.ts";

export function readIndex(cx: Context, objectNode: Expression, indexNode: Expression): Code {
  const object = expression(cx, objectNode);
  const index = expression(cx, indexNode);
  if (isUnknownYet(cx, object) || index.type.kinds === 0) return pending;
  const owner = classOf(object.type);
  if (!cx.isPort && indexNode.kind === "symbol" && !cx.program.handlersNamed.has("getat"))
    return namedAccess(cx, object, indexNode.name, "getAt");
  const at = (method: string, key: Code, type = anyType): Code =>
    code(`${dotted(object)}.${method}(${key.text})`, type);
  if (owner === "List") return at("getAt", asInteger(cx, index), object.type.items?.type);
  if (owner === "Point" || owner === "Rect") return at("getAt", asInteger(cx, index), numericType);
  if (owner === "PropList" && isOnly(index.type, numberKinds & ~Kind.Void)) return at("getAt", asInteger(cx, index));
  if (owner === "PropList" && isName(index)) return at("getaProp", boxed(cx, index));
  propertiesNamedBy(cx, indexNode)?.reach();
  return lookUp(cx, "getAt", object, returned(boxed(cx, index)));
}

/** `object[#name]` reaches a property, as `object.name` does. */
function propertiesNamedBy(cx: Context, index: Expression | undefined): Properties | undefined {
  return index?.kind === "symbol" ? cx.program.propertiesNamed.get(index.name.key) : undefined;
}

function isName({ type }: Code): boolean {
  return type.kinds === Kind.String || classOf(type) === "LingoSymbol";
}

/** Puts an item in a list whose items may have a type. */
export function asItem(cx: Context, list: Code, item: Code): Code {
  const { items } = list.type;
  items?.add(item.type);
  return convert(cx, item, items?.type ?? anyType);
}

export function storeAtIndex(cx: Context, object: Code, index: Code, value: Code, indexNode?: Expression): Code {
  if (isUnknownYet(cx, object) || index.type.kinds === 0) return pending;
  const owner = classOf(object.type);
  if (!cx.isPort && indexNode?.kind === "symbol" && !cx.program.handlersNamed.has("setat"))
    return namedAccess(cx, object, indexNode.name, "setAt", value);
  const at = (method: string, key: Code, item: Code): Code =>
    code(`${dotted(object)}.${method}(${key.text}, ${item.text})`, voidType);
  if (owner === "List") {
    // Setting past the end fills the gap with zeros.
    if (index.constant !== 1) object.type.items?.add(numberLiteral(0).type);
    return at("setAt", asInteger(cx, index), asItem(cx, object, value));
  }
  const stored = returned(asValue(cx, value));
  if (owner === "PropList" && isName(index)) return at("setaProp", boxed(cx, index), stored);
  if ((owner === "Point" || owner === "Rect") && !isOnly(value.type, integerKinds)) cx.program.hasFloatGeometry.raise();
  propertiesNamedBy(cx, indexNode)?.reach(stored.type);
  return cx.call("setAt", [returned(boxed(cx, object)), returned(asValue(cx, index)), stored], voidType);
}
