/** What goes into lists and property lists, and what comes out. */

import type { Node, NodeOf } from "../resolve/tree.ts";
import { isSamePlace, someNode } from "../resolve/walk.ts";
import { type Name, nameAt } from "../syntax/tree.ts";
import { classes } from "../vocabulary/index.ts";
import type { Inference } from "./inference.ts";
import { ListShape } from "./list-shape.ts";
import { mayHoldFraction } from "./operators.ts";
import { RecordShape } from "./record-shape.ts";
import { NUMBER } from "./texts.ts";
import { anyVariable, type TypeVariable } from "./type-variable.ts";
import {
  anyType,
  booleanType,
  classOf,
  integerType,
  isAny,
  isOnly,
  isScript,
  isShape,
  Kind,
  numberKinds,
  numericType,
  objectType,
  partOf,
  pendingType,
  sizes,
  symbolType,
  type Type,
  typeOfTerm,
  voidType,
} from "./types.ts";

/** A longer list is a table, and not a few things that belong together. */
const longestTuple = 12;

export function listType(inference: Inference, node: NodeOf<"list">): Type {
  const { movie } = inference;
  const { items } = node;
  const type = inference.madeBy(node, () => {
    const areIntegers = items.every((item) => item.kind === "literal" && Number.isInteger(item.value) && !item.isFloat);
    const isTuple = items.length > 1 && items.length <= longestTuple && !areIntegers;
    return objectType("List", {
      list: movie.isWhole ? new ListShape(movie.solver, isTuple ? items.length : 0) : undefined,
    });
  });
  for (const [index, item] of items.entries()) {
    inference.type(item);
    type.list?.itemAt(index + 1, inference.reader).add(item.type);
  }
  return type;
}

/** A position that is written out. */
export function positionIn(node: Node | undefined): number | undefined {
  return node?.kind === "literal" && node.type.kinds === Kind.Integer ? Number(node.value) : undefined;
}

/** The key that a literal names. A string finds the symbol that it spells. */
function keyOf(node: Node | undefined): Name | undefined {
  if (node?.kind === "symbol") return node.name;
  // A string that spells a number finds that number too.
  return node?.kind === "literal" && typeof node.value === "string" && /^[a-z_]\w*$/i.test(node.value)
    ? nameAt(node, node.value)
    : undefined;
}

export function propListType(inference: Inference, node: NodeOf<"propList">): Type {
  const { solver, isWhole } = inference.movie;
  const type = inference.madeBy(node, () => {
    const keys = node.keys.flatMap((key) => keyOf(key) ?? []);
    return objectType("PropList", { record: isWhole ? new RecordShape(solver, keys) : undefined });
  });
  for (const [index, key] of node.keys.entries()) {
    const value = node.values[index] as Node;
    inference.type(key);
    inference.store(entryFor(inference, type, key, true), inference.type(value));
  }
  return type;
}

/** Where a property list puts what is stored under a key. */
function entryFor(inference: Inference, { record }: Type, key: Node, mayAdd: boolean): TypeVariable {
  if (mayAdd) inference.store(record?.keys ?? anyVariable, key.type);
  const name = keyOf(key);
  return !record ? anyVariable : name ? record.field(name) : record.computed;
}

export function fieldFor({ record }: Type, name: Name, isStored = false): TypeVariable {
  if (isStored) record?.keys.add({ ...symbolType, texts: [name.key] });
  return record?.field(name) ?? anyVariable;
}

function isPosition({ type }: Node): boolean {
  return isOnly(type, numberKinds & ~Kind.Void);
}

export function coordinateType(inference: Inference, shape: Type): Type {
  const mayBeFloat = shape.hasFractions || inference.read(inference.movie.changedGeometry).kinds !== 0;
  return mayBeFloat ? numericType : integerType(sizes.any);
}

export function storeCoordinate(inference: Inference, { type }: Pick<Node, "type">): void {
  if (mayHoldFraction(type)) inference.movie.changedGeometry.add(booleanType);
}

/** The type of what `repeat with x in list` goes through. */
export function valuesType(inference: Inference, type: Type): Type {
  if (isAny(type)) return anyType;
  return type.classes.reduce((all: Type, of) => {
    if (of === "List") return inference.join(all, inference.read(type.list?.items ?? anyVariable));
    if (of === "PropList") return inference.join(all, inference.read(type.record?.values() ?? anyVariable));
    return inference.join(all, isShape(of) ? numericType : anyType);
  }, pendingType);
}

/** The names that a key may be, unless it may be any, or a position. */
function namesOf({ kinds, classes, texts }: Type): readonly string[] | undefined {
  const isName =
    (kinds & ~(Kind.String | Kind.Object | Kind.Void)) === 0 && classes.every((of) => of === "LingoSymbol");
  return isName && !texts?.some((text) => text.includes(NUMBER)) ? texts : undefined;
}

/** An object of a script that is indexed gives, or takes, the property that the index names. */
export function reachByKey(inference: Inference, object: Type, key: Node | undefined, stored?: Type): Type {
  const { movie } = inference;
  const { byName, lineage } = movie;
  const names = key ? namesOf(key.type) : [];
  const scripts = object.classes.filter(isScript);
  let found = anyType;
  if (stored) movie.solver.escape(stored);
  if (stored && isAny(object)) storeCoordinate(inference, { type: stored });
  if (stored && key) inference.escape(key);
  if (isAny(object) || scripts.some((script) => lineage.hasLooseAncestor(script))) {
    if (!names) byName.anyProperty(stored);
    for (const name of names ?? [])
      found = inference.join(found, inference.read(byName.property(name, stored) ?? anyVariable));
  }
  for (const script of scripts) {
    if (!names || names.includes("ancestor")) byName.anyPropertyOf(script, stored);
    for (const property of (names ?? []).flatMap((name) => lineage.propertyOf(script, name) ?? [])) {
      byName.expose(movie.of(property));
      if (stored) byName.fill(movie.of(property), stored);
      found = inference.join(found, inference.read(movie.of(property)));
    }
  }
  return found;
}

export function indexType(inference: Inference, node: NodeOf<"index">): Type {
  const object = inference.type(node.object);
  inference.type(node.index);
  settleIndex(node);
  if (node.index.type.kinds === 0) return pendingType;
  if (isAny(object) || (object.classes.length === 0 && !inference.movie.isWhole))
    return reachByKey(inference, object, node.index);
  return itemType(inference, node, object, node.index, !isPosition(node.index));
}

/** Where a list or a property list has the item for a key. One that is missing gives VOID. */
function itemHolder(
  inference: Inference,
  { list, record }: Type,
  key: Node | undefined,
  mayMiss: boolean,
): TypeVariable {
  if (!record) return list?.itemAt(positionIn(key), inference.reader) ?? anyVariable;
  const name = keyOf(key);
  if (name) return record.field(name);
  if (mayMiss) record.values().add(voidType);
  return record.values();
}

function itemType(inference: Inference, node: Node, object: Type, key: Node | undefined, mayMiss: boolean): Type {
  let type = pendingType;
  for (const of of object.classes) {
    const holder =
      of === "List" || of === "PropList" ? itemHolder(inference, partOf(object, of), key, mayMiss) : undefined;
    const other = (): Type =>
      isShape(of) ? coordinateType(inference, object) : reachByKey(inference, objectType(of), key);
    node.holder = object.classes.length === 1 ? holder : undefined;
    type = inference.join(type, holder ? inference.read(holder) : other());
  }
  return type;
}

function settleIndex(node: NodeOf<"index">): void {
  const { object, index } = node;
  const owner = classOf(object.type);
  if (owner === "List" || isShape(owner) || (owner === "PropList" && index.type.kinds !== 0 && isPosition(index)))
    node.access = { by: "position" };
  else if (owner === "PropList" && index.kind === "symbol") node.access = { by: "key", key: index.name };
  else node.access = { by: "name" };
}

export function storeAtIndex(inference: Inference, target: NodeOf<"index">, value: Node): void {
  const object = inference.type(target.object);
  inference.type(target.index);
  settleIndex(target);
  // What is read first is there already.
  const isThere =
    classOf(object) === "List" && value.kind === "arithmetic" && !someNode(value, (each) => "args" in each);
  const mayGrow = !isThere || !someNode(value, (each) => isSamePlace(each, target));
  target.holder = storeItem(inference, object, target.index, value, mayGrow);
  target.type = target.holder ? inference.read(target.holder) : anyType;
}

/** Returns what takes the value, if there is just one such place. */
function storeItem(
  inference: Inference,
  object: Type,
  key: Node,
  value: Node,
  mayGrow: boolean,
): TypeVariable | undefined {
  const { list } = object;
  let holder: TypeVariable | undefined;
  if (isAny(object) || object.classes.some(isScript)) reachByKey(inference, object, key, value.type);
  for (const of of object.classes) {
    if (isShape(of) || of === "Vector") storeCoordinate(inference, value);
    if (of !== "List" && of !== "PropList") continue;
    holder =
      of === "List"
        ? (list?.itemAt(positionIn(key), inference.reader) ?? anyVariable)
        : entryFor(inference, object, key, true);
    if (of === "List" && holder === list?.items) {
      list.mix();
      // Setting past the end fills the gap with zeros.
      if (mayGrow && positionIn(key) !== 1) holder.add(integerType(0));
    }
    inference.store(holder, value.type);
  }
  return object.classes.length === 1 ? holder : undefined;
}

/** The type of a method of the lists or property lists among a type's values. Nothing, if they have no such method. */
export function containerMethodType(
  inference: Inference,
  node: NodeOf<"method">,
  of: "List" | "PropList",
): Type | undefined {
  const { key } = node.name;
  const [first, second] = node.args;
  const object = partOf(node.object.type, of);
  const { list, record } = object;
  const term = classes.get(of)?.get(key);
  if (!term?.parameters && !(of === "List" && /^([gs]eta?prop|deleteprop)$/.test(key))) return undefined;
  if (/^(add|append|delete|sort)/.test(key)) list?.mix();
  if (/^get(at|a?prop)$/.test(key)) return itemType(inference, node, object, first, true);
  if (/^(set(at|a?prop)|add(at|prop))$/.test(key)) {
    if (first && second) node.holder = storeItem(inference, object, first, second, true);
    else inference.movie.solver.escape(object);
    return voidType;
  }
  if (key.startsWith("delete") && record) {
    const name = key === "deleteprop" ? keyOf(first) : undefined;
    if (name) record.field(name).add(voidType);
    else record.computed.add(voidType);
  }
  if (key === "add" || key === "append") inference.store(list?.items ?? anyVariable, first?.type ?? voidType);
  if (key === "duplicate") return object;
  if (key === "getlast") return inference.join(valuesType(inference, object), voidType);
  if (of === "PropList" && key === "getpropat") return inference.read(record?.keys ?? anyVariable);
  if (of === "PropList" && key === "getone")
    return inference.join(inference.read(record?.keys ?? anyVariable), integerType(0));
  return term ? typeOfTerm(term) : voidType;
}
