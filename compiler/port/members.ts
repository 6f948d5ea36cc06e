/** `object.name` and `object[index]`: as JavaScript's own where the types allow, and by the runtime where they do not. */
import { coordinateNames, readsThroughVoid } from "../analysis/properties.ts";
import { classOf, hasItems, isShape, Kind, mayBe, type Type } from "../analysis/types.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import type { Name } from "../syntax/tree.ts";
import { core } from "./calls.ts";
import { asInteger, asKnown, asValue, literal } from "./conversions.ts";
import { expression, fromRuntime, symbol } from "./expressions.ts";
import type { Held } from "./holding.ts";
import { shownItem } from "./lists.ts";
import { valueText } from "./type-texts.ts";
import { call, type Expr, member } from "./typescript/tree.ts";
import type { Code, Writer } from "./writer.ts";

/** An object that must be there, as Lingo's must be to be set, indexed or sent a message. */
export function objectOf(out: Writer, node: Node): Expr {
  return required(asKnown(out, expression(out, node)));
}

export function required(expr: Expr): Expr {
  return expr.kind === "member" ? { ...expr, object: required(expr.object), isOptional: false } : expr;
}

/** An object to read from. JavaScript would read from 0 too, where Lingo stops. */
function readable(out: Writer, node: Node, expr: Expr): Expr {
  return mayBe(node.type, Kind.Integer | Kind.Boolean) ? out.call("present", expr) : expr;
}

/** Reads a property of an object that may be missing, if the movie is one that goes on when it is. */
function propertyOf(out: Writer, object: Node, name: string): Expr & { kind: "member" } {
  const isOptional = readsThroughVoid(out.project.analysis.program, object);
  return { kind: "member", object: readable(out, object, asKnown(out, expression(out, object))), name, isOptional };
}

/** `props<Unit>(x).name`, which looks the name up as Lingo does. */
export function viewedProperty(out: Writer, { object, name }: NodeOf<"property">): Expr | undefined {
  const view = out.project.views.property(object, name);
  return view && member(call(out.use("props"), [asValue(out, expression(out, object))], view.of), view.name);
}

function lookedUp(out: Writer, node: NodeOf<"property">): Code {
  const viewed = viewedProperty(out, node);
  return viewed
    ? out.loose(viewed, node.type)
    : lookUp(out, "getProperty", node.object, literal(node.name.text).expr, node.type);
}

export function count(out: Writer, list: Node, type: Type): Code {
  const code = expression(out, list);
  // The runtime counts VOID as empty, with a warning, where the movie may have counted on that.
  const isSure = !code.isLoose && hasItems(list.type) && !readsThroughVoid(out.project.analysis.program, list);
  return {
    expr: isSure ? member(readable(out, list, required(code.expr)), "count") : out.call("count", asValue(out, code)),
    type,
  };
}

/** One look-up by name. A chain of them is one call. */
function lookUp(out: Writer, helper: string, object: Node, key: Expr, type: Type): Code {
  const expr = asValue(out, expression(out, object));
  const follows = expr.kind === "call" && expr.callee.kind === "import" && expr.callee.source.name === helper;
  const isInert = key.kind !== "call" || (key.callee.kind === "import" && key.callee.source.name === "symbol");
  return out.loose(follows && isInert ? call(expr.callee, [...expr.args, key]) : out.call(helper, expr, key), type);
}

/** The field for a key of a record, to read or to set. */
export function recordField(
  out: Writer,
  object: Node,
  key: Name,
  use: "set" | "read" | "readIfThere" = "set",
): { expr: Expr; held: Held } | undefined {
  const { record } = object.type;
  const field = out.project.records.fieldOf(object.type, key);
  if (!field || !record) return undefined;
  const held = out.held(record.field(key));
  const there = (): Expr => (use === "read" ? readable(out, object, objectOf(out, object)) : objectOf(out, object));
  const expr = use === "readIfThere" ? propertyOf(out, object, field) : member(there(), field);
  return { expr: out.declared(expr, held), held };
}

/** What a property list gives for a key that is not one of its fields. Its type may say what all its values are. */
export function entry(out: Writer, expr: Expr, { record }: Type, type: Type): Code {
  const values = out.project.records.typeOf(record) && record?.knownValues && out.held(record.knownValues);
  const isDeclared =
    values &&
    out.project.texts.declared(values) !== valueText &&
    out.project.texts.of(values.type).text === out.project.texts.of(type).text;
  return isDeclared ? out.reading(expr, values, type) : out.loose(expr, type);
}

function readKey(out: Writer, node: NodeOf<"property" | "index">, key: Name): Code {
  const { object, type } = node;
  const field = recordField(out, object, key, node.kind === "property" ? "readIfThere" : "read");
  if (field) return out.reading(field.expr, field.held, type);
  if (node.kind === "property" && mayBe(object.type, Kind.Void)) return lookedUp(out, node);
  return entry(out, call(member(objectOf(out, object), "getaProp"), [symbol(out, key)]), object.type, type);
}

function coordinate(out: Writer, node: NodeOf<"property" | "index">, position: number): Code {
  const { object: shape, type } = node;
  const owner = classOf(shape.type);
  const name = isShape(owner) ? coordinateNames[owner][position - 1] : undefined;
  const read = (key: string): Expr =>
    node.kind === "property" ? propertyOf(out, shape, key) : member(readable(out, shape, objectOf(out, shape)), key);
  const isInteger = (type.kinds & ~Kind.Void) === Kind.Integer;
  // Only `getAt` tells a float that is whole from an integer.
  if (name && isInteger) return { expr: read(name), type };
  const getAt = read("getAt");
  const isSure = name && getAt.kind === "member" && !mayBe(type, Kind.Void);
  return {
    expr: call(getAt, [literal(position).expr]),
    type,
    asNumber: isSure ? { ...getAt, name } : undefined,
    isLoose: isInteger,
  };
}

export function readProperty(out: Writer, node: NodeOf<"property">): Code {
  const { object, access, type } = node;
  switch (access?.by) {
    case "field": {
      const held = out.held(node.holder);
      if (access.js === "spriteNum" && held.type.kinds !== Kind.Integer)
        return out.loose(propertyOf(out, object, access.js), type);
      return out.reading(out.declared(propertyOf(out, object, access.js), held), held, type);
    }
    case "key":
      return readKey(out, node, access.key);
    case "coordinate":
      return coordinate(out, node, access.position);
    case "term":
      return fromRuntime(out, propertyOf(out, object, access.term.name), type);
    case "count":
      return count(out, object, type);
    case "core":
      return core(out, access.term, [object], type);
    default:
      return lookedUp(out, node);
  }
}

export function readIndex(out: Writer, node: NodeOf<"index">): Code {
  const { object, index, access, type } = node;
  const owner = classOf(object.type);
  if (access?.by === "key") return readKey(out, node, access.key);
  if (isShape(owner) && index.kind === "literal" && index.type.kinds === Kind.Integer)
    return coordinate(out, node, Number(index.value));
  const at = (method: string, key: Expr): Expr => call(member(objectOf(out, object), method), [key]);
  if (access?.by === "position") {
    const expr = at("getAt", asInteger(out, expression(out, index)).expr);
    if (isShape(owner)) return { expr, type, isLoose: type.kinds === Kind.Integer };
    return owner === "List"
      ? out.reading(expr, shownItem(out, object.type, index), type)
      : entry(out, expr, object.type, type);
  }
  const isPosition = !object.type.classes.includes("PropList") || index.type.kinds === Kind.Integer;
  if (hasItems(object.type) && isPosition && out.project.texts.of(object.type) !== valueText)
    return out.loose(at("getAt", asInteger(out, expression(out, index)).expr), type);
  const key = asValue(out, expression(out, index));
  return owner === "PropList" && isName(index)
    ? entry(out, at("getaProp", key), object.type, type)
    : lookUp(out, "getAt", object, key, type);
}

/** Whether an index cannot be a position. */
export function isName({ type }: Node): boolean {
  return type.kinds !== 0 && !mayBe(type, Kind.Boolean | Kind.Integer | Kind.Float);
}
