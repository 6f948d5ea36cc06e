/** What goes into lists and property lists, and what comes out. */

import type { Node, NodeOf } from "../resolve/tree.ts";
import { isSamePlace, someNode } from "../resolve/walk.ts";
import { type Name, nameAt } from "../syntax/tree.ts";
import { classes } from "../vocabulary/index.ts";
import { narrowToList, objectTypeOf } from "./assuming.ts";
import { anyCell, type Cell, Use } from "./cell.ts";
import type { Inference } from "./inference.ts";
import { mayHoldFraction } from "./operators.ts";
import { placesOf } from "./places.ts";
import { RecordShape } from "./record-shape.ts";
import {
  anyType,
  booleanType,
  classOf,
  integerType,
  isAny,
  isOnly,
  isShape,
  join,
  Kind,
  numberKinds,
  numericType,
  numericTypeOf,
  objectType,
  pendingType,
  sizes,
  symbolType,
  type Type,
  typeOfTerm,
  voidType,
} from "./types.ts";

/** A longer list is a table, and not a few things that belong together. */
const longestTuple = 12;

export function newItems({ movie: { solver, evidence }, body }: Inference, node: Node): Cell {
  const [place = ""] = placesOf(body.handler, node);
  const cell = evidence?.isFromPlay
    ? evidence.cellForItems(`${body.handler.tree.name.text} list ${node.line}`, [place])
    : solver.cell({ isBoxed: true });
  const items = node.kind === "list" ? node.items : [];
  const areIntegers = items.every((item) => item.kind === "literal" && Number.isInteger(item.value) && !item.isFloat);
  if (items.length > 1 && items.length <= longestTuple && !areIntegers)
    cell.divideInto(items.map(() => solver.cell({ isBoxed: true })));
  if (evidence?.isFromPlay) evidence.noteContents(place, cell);
  return cell;
}

function newShape({ movie: { solver, evidence }, body }: Inference, node: NodeOf<"propList">): RecordShape {
  const keys = node.keys.flatMap((key) => keyOf(key) ?? []);
  const shape = new RecordShape(solver, keys, evidence);
  if (evidence?.isFromPlay) evidence.noteContents(placesOf(body.handler, node)[0] ?? "", shape.computed);
  return shape;
}

export function listType(inference: Inference, node: NodeOf<"list">): Type {
  const { movie, made } = inference;
  const type = made.get(node) ?? objectType("List", { items: movie.isWhole ? newItems(inference, node) : undefined });
  made.set(node, type);
  const items = type.items ?? anyCell;
  for (const [index, item] of node.items.entries()) {
    inference.type(item);
    inference.store(item, items.tuple?.slots[index] ?? items);
  }
  return type;
}

/** Where lists have the item at a position. */
export function itemCell({ items = anyCell }: Type, position: Node | undefined): Cell {
  const isWritten = position?.kind === "literal" && position.type.kinds === Kind.Integer;
  return (isWritten && items.tuple?.slots[Number(position.value) - 1]) || items;
}

/** The key that a literal names. A string finds the symbol that it spells. */
function keyOf(node: Node | undefined): Name | undefined {
  if (node?.kind === "symbol") return node.name;
  // A string that spells a number finds that number too.
  return node?.kind === "literal" && /^[a-z_]/i.test(`${node.value}`) && typeof node.value === "string"
    ? nameAt(node, node.value)
    : undefined;
}

export function propListType(inference: Inference, node: NodeOf<"propList">): Type {
  const { movie, made } = inference;
  const type =
    made.get(node) ?? objectType("PropList", { record: movie.isWhole ? newShape(inference, node) : undefined });
  made.set(node, type);
  for (const [index, key] of node.keys.entries()) {
    const value = node.values[index] as Node;
    inference.type(key);
    inference.type(value);
    inference.store(value, entryFor(inference, type, key, true));
  }
  return type;
}

/** Where a property list puts what is stored under a key. */
function entryFor(inference: Inference, { record }: Type, key: Node, mayAdd: boolean): Cell {
  if (mayAdd) inference.store(key, record?.keys ?? anyCell);
  const name = keyOf(key);
  return !record ? anyCell : name ? record.field(name) : record.computed;
}

export function fieldFor({ record }: Type, name: Name, isStored = false): Cell {
  if (isStored) record?.keys.add(symbolType);
  return record?.field(name) ?? anyCell;
}

function isPosition({ type }: Node): boolean {
  return isOnly(type, numberKinds & ~Kind.Void);
}

/** Where a property list finds what is under a key. A key that is missing gives VOID. */
function entryAt({ record }: Type, key: Node | undefined, mayMiss: boolean): Cell {
  const name = keyOf(key);
  if (!record) return anyCell;
  if (name) return record.field(name);
  if (mayMiss) record.values().add(voidType);
  return record.values();
}

export function coordinateType(inference: Inference, shape: Type): Type {
  const mayBeFloat = shape.hasFractions || inference.read(inference.movie.changedGeometry).kinds !== 0;
  return mayBeFloat ? numericTypeOf(sizes.measure) : integerType(sizes.measure);
}

export function storeCoordinate(inference: Inference, value: Node): void {
  inference.use(value, Use.Number);
  if (mayHoldFraction(value.type)) inference.movie.changedGeometry.add(booleanType);
}

function itemsToRead({ items }: Type): Cell {
  items?.noteRead();
  return items ?? anyCell;
}

function itemToRead(inference: Inference, list: Type, position: Node | undefined): Cell {
  const [items, cell] = [itemsToRead(list), itemCell(list, position)];
  // The items may yet turn out to move.
  inference.read(items);
  if (items.tuple && cell !== items) items.tuple.isRead = true;
  return cell;
}

/** The type of what `repeat with x in list` goes through. */
export function valuesType(inference: Inference, type: Type): Type {
  if (isAny(type)) return anyType;
  return type.classes.reduce((all: Type, of) => {
    if (of === "List") return join(all, inference.read(itemsToRead(type)));
    if (of === "PropList") return join(all, inference.read(type.record?.values() ?? anyCell));
    return join(all, isShape(of) ? numericType : anyType);
  }, pendingType);
}

/** An object that is indexed gives the property that the index names. */
export function reachByKey(inference: Inference, object: Type, key: Node | undefined, value?: Node): void {
  const { movie } = inference;
  const name = keyOf(key);
  if (value) inference.release(value);
  if (name) movie.reachProperty(name.key, value?.type);
  else if (key && key.type.kinds !== 0 && !isPosition(key)) movie.reachAnyProperty(value ? "write" : "read");
  for (const of of name ? [] : object.classes) {
    for (const { cell } of typeof of === "object" ? of.properties.values() : []) cell.add(anyType);
  }
}

export function indexType(inference: Inference, node: NodeOf<"index">): Type {
  const object = node.index.kind === "symbol" ? objectTypeOf(inference, node.object) : inference.type(node.object);
  inference.type(node.index, Use.Later);
  settleIndex(inference, node);
  if (node.index.type.kinds === 0) return pendingType;
  if (isAny(object)) reachByKey(inference, object, node.index);
  return isAny(object) || (object.classes.length === 0 && !inference.movie.isWhole)
    ? anyType
    : itemType(inference, node, object, node.index, !isPosition(node.index));
}

function itemType(inference: Inference, node: Node, object: Type, key: Node | undefined, mayMiss: boolean): Type {
  let type = pendingType;
  for (const of of object.classes) {
    const cell =
      of === "List" ? itemToRead(inference, object, key) : of === "PropList" && entryAt(object, key, mayMiss);
    // A list checks its own items.
    node.isChecked ||= cell !== false && of !== "List" && cell.isAssumed;
    if (typeof of === "object") reachByKey(inference, object, key);
    node.cell = cell && object.classes.length === 1 ? cell : undefined;
    type = join(type, cell ? inference.read(cell) : isShape(of) ? coordinateType(inference, object) : anyType);
  }
  return type;
}

function settleIndex(inference: Inference, node: NodeOf<"index">): void {
  const { object, index } = node;
  const owner = classOf(object.type);
  const isByPosition = owner === "List" || isShape(owner);
  inference.use(index, isByPosition ? Use.Number : object.type.kinds === 0 ? Use.Later : Use.Other);
  if (isByPosition || (owner === "PropList" && index.type.kinds !== 0 && isPosition(index)))
    node.access = { by: "position" };
  else if (owner === "PropList" && index.kind === "symbol") node.access = { by: "key", key: index.name };
  else node.access = { by: "name" };
}

export function storeAtIndex(inference: Inference, target: NodeOf<"index">, value: Node): void {
  const { index } = target;
  objectTypeOf(inference, target.object);
  inference.type(index, Use.Later);
  const object = keyOf(index) || isPosition(index) ? target.object.type : narrowToList(inference, target.object);
  settleIndex(inference, target);
  inference.use(value, Use.Other);
  // What is read first is there already.
  const isThere = someNode(value, (each) => isSamePlace(each, target));
  target.cell = storeItem(inference, object, index, value, !isThere, inference.stepped(target, value));
  target.type = target.cell ? inference.read(target.cell) : anyType;
}

/** Returns the cell that takes the value, if there is just one. */
function storeItem(
  inference: Inference,
  object: Type,
  key: Node,
  value: Node,
  mayGrow: boolean,
  type = value.type,
): Cell | undefined {
  let cell: Cell | undefined;
  if (isAny(object)) reachByKey(inference, object, key, value);
  for (const of of object.classes) {
    if (isShape(of)) storeCoordinate(inference, value);
    else if (typeof of === "object") reachByKey(inference, object, key, value);
    else if (of === "List" || of === "PropList") {
      cell = of === "List" ? itemCell(object, key) : entryFor(inference, object, key, mayGrow);
      const mayLeaveGap = mayGrow && cell === object.items && !(key.kind === "literal" && key.value === 1);
      // Setting past the end fills the gap with zeros.
      if (mayLeaveGap) cell.add(integerType(0));
      cell.add(type);
    }
  }
  return object.classes.length === 1 ? cell : undefined;
}

/** The type of a method of the lists or property lists among a type's values. Nothing, if they have no such method. */
export function containerMethodType(
  inference: Inference,
  node: NodeOf<"method">,
  of: "List" | "PropList",
): Type | undefined {
  const { key } = node.name;
  const [first, second] = node.args;
  const object = { ...node.object.type, classes: [of] };
  const { record } = object;
  const items = object.items ?? anyCell;
  if (of === "List" && /^(add|append|delete|sort)/.test(key)) items.mixItems();
  if (/^get(at|a?prop)$/.test(key)) return itemType(inference, node, object, first, true);
  if (/^(set(at|a?prop)|add(at|prop))$/.test(key)) {
    if (first && second) node.cell = storeItem(inference, object, first, second, true);
    else (of === "List" ? items : record?.computed)?.add(anyType);
    return voidType;
  }
  if (key.startsWith("delete") && record) {
    const name = key === "deleteprop" ? keyOf(first) : undefined;
    if (name) record.field(name).add(voidType);
    else record.loosen();
  }
  if (of === "List" && (key === "add" || key === "append")) items.add(first?.type ?? voidType);
  if (key === "duplicate")
    return { ...objectType(of), [of === "List" ? "items" : "record"]: of === "List" ? object.items : record };
  if (key === "getlast") return join(valuesType(inference, object), voidType);
  if (of === "PropList" && key === "getpropat") return inference.read(record?.keys ?? anyCell);
  if (of === "PropList" && key === "getone") return join(inference.read(record?.keys ?? anyCell), integerType(0));
  const term = classes.get(of)?.get(key);
  return term && typeOfTerm(term);
}
