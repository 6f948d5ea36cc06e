/** `object.name` and `object[index]`: as JavaScript's own where the types allow, and by the runtime where they do not. */
import { anyCell, type Cell } from "../analysis/cell.ts";
import { coordinateNames, readsThroughVoid } from "../analysis/properties.ts";
import { classOf, hasItems, isShape, Kind, mayBe, type Type } from "../analysis/types.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import type { Name } from "../syntax/tree.ts";
import { core } from "./calls.ts";
import { asInteger, asKnown, asValue, literal } from "./conversions.ts";
import { expression, fromRuntime, symbol } from "./expressions.ts";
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

/** Reads a property of an object that may be missing, if the movie is one that goes on when it is. */
function propertyOf(out: Writer, object: Node, name: string): Expr & { kind: "member" } {
  const isOptional = readsThroughVoid(out.project.analysis.program, object);
  const held = object.isPresent ? objectOf(out, object) : asKnown(out, expression(out, object));
  return { kind: "member", object: held, name, isOptional };
}

export function count(out: Writer, list: Node, type: Type): Code {
  const code = expression(out, list);
  // The runtime counts VOID as empty, with a warning, where the movie may have counted on that.
  const isSure = !code.isLoose && hasItems(list.type) && !readsThroughVoid(out.project.analysis.program, list);
  return { expr: isSure ? member(required(code.expr), "count") : out.call("count", asValue(out, code)), type };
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
  mayBeMissing = false,
): { expr: Expr; cell: Cell } | undefined {
  const { record } = object.type;
  const field = out.project.records.fieldOf(object.type, key);
  if (!field || !record) return undefined;
  const cell = record.field(key);
  const expr: Expr = mayBeMissing
    ? { ...propertyOf(out, object, field.name), ...field }
    : { kind: "member", object: objectOf(out, object), ...field };
  return { expr: out.declared(expr, cell), cell };
}

/** What a property list gives for a key that is not one of its fields. Its type may say what all its values are. */
export function entry(out: Writer, expr: Expr, { record }: Type, type: Type): Code {
  const values = out.project.records.typeOf(record) && record?.knownValues;
  const isDeclared =
    values &&
    out.project.texts.ofCell(values) !== valueText &&
    out.project.texts.of(values.type).text === out.project.texts.of(type).text;
  return isDeclared ? out.reading(expr, values, type) : out.loose(expr, type);
}

function readKey(out: Writer, node: NodeOf<"property" | "index">, key: Name): Code {
  const { object, type } = node;
  const field = recordField(out, object, key, node.kind === "property");
  if (field) return out.reading(field.expr, field.cell, type);
  if (node.kind === "property" && !object.isPresent && mayBe(object.type, Kind.Void))
    return lookUp(out, "getProperty", object, literal(key.text).expr, type);
  return entry(out, call(member(objectOf(out, object), "getaProp"), [symbol(out, key)]), object.type, type);
}

function coordinate(out: Writer, shape: Node, position: number, type: Type): Code {
  const owner = classOf(shape.type);
  const object = objectOf(out, shape);
  const name = isShape(owner) ? coordinateNames[owner][position - 1] : undefined;
  const asNumber = name && member(object, name);
  // Only `getAt` tells a float that is whole from an integer.
  if (asNumber && type.kinds === Kind.Integer) return { expr: asNumber, type };
  const expr = call(member(object, "getAt"), [literal(position).expr]);
  return { expr, type, asNumber, isLoose: type.kinds === Kind.Integer };
}

export function readProperty(out: Writer, node: NodeOf<"property">): Code {
  const { object, name, access, type } = node;
  const ofBehavior = out.project.behaviors.property(out, node);
  if (ofBehavior) return out.reading(ofBehavior.expr, ofBehavior.cell, type);
  switch (access?.by) {
    case "field": {
      const cell = node.cell ?? anyCell;
      return out.reading(out.declared(propertyOf(out, object, access.js), cell), cell, type);
    }
    case "key":
      return readKey(out, node, access.key);
    case "coordinate":
      return coordinate(out, object, access.position, type);
    case "term":
      return fromRuntime(out, member(objectOf(out, object), access.term.name), type);
    case "count":
      return count(out, object, type);
    case "core":
      return core(out, access.term, [object], type);
    default:
      return lookUp(out, "getProperty", object, literal(name.text).expr, type);
  }
}

export function readIndex(out: Writer, node: NodeOf<"index">): Code {
  const { object, index, access, type } = node;
  const owner = classOf(object.type);
  if (access?.by === "key") return readKey(out, node, access.key);
  if (isShape(owner) && index.kind === "literal" && index.type.kinds === Kind.Integer)
    return coordinate(out, object, Number(index.value), type);
  const at = (method: string, key: Expr): Expr => call(member(objectOf(out, object), method), [key]);
  if (access?.by === "position") {
    const expr = at("getAt", asInteger(out, expression(out, index)).expr);
    if (isShape(owner)) return { expr, type, isLoose: type.kinds === Kind.Integer };
    return owner === "List"
      ? out.reading(expr, shownItem(object.type, index), type)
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
