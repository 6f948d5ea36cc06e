/** `object.name`, read and set. */

import { isCore } from "../resolve/expressions.ts";
import type { Program } from "../resolve/program.ts";
import type { Node, NodeOf, Variable } from "../resolve/tree.ts";
import { classes, functions, isDirectorTerm, membersNamed, type Term } from "../vocabulary/index.ts";
import { assumePresent, objectTypeOf } from "./assuming.ts";
import { coreType } from "./built-ins.ts";
import { anyCell, type Cell, Use } from "./cell.ts";
import { coordinateType, fieldFor, storeCoordinate } from "./containers.ts";
import type { Inference } from "./inference.ts";
import {
  anyType,
  type Class,
  classesOf,
  classOf,
  integerType,
  isAbsent,
  isAny,
  isShape,
  join,
  Kind,
  letEscape,
  mayBe,
  pendingType,
  sizes,
  type Type,
  typeOfTerm,
  voidType,
} from "./types.ts";

type Property = NodeOf<"property">;

export const coordinateNames = { Point: ["locH", "locV"], Rect: ["left", "top", "right", "bottom"] } as const;

/** That of a point's or a rect's coordinate, or 0. */
export function positionOf(of: Class | undefined, key: string): number {
  return isShape(of) ? coordinateNames[of].findIndex((name) => name.toLowerCase() === key) + 1 : 0;
}

function termOf(of: Class | undefined, key: string): Term | undefined {
  const term = typeof of === "string" ? classes.get(of)?.get(key) : undefined;
  return term?.parameters ? undefined : term;
}

/** The field that every script among a type's values has. They then share a cell, so that one name serves for all. */
function sharedField(inference: Inference, { object, name }: Property): Variable | undefined {
  if (!inference.movie.isWhole && object.kind !== "me") return undefined;
  const fields = classesOf(object.type).map((of) => (typeof of === "object" ? of.properties.get(name.key) : undefined));
  const [first] = fields;
  if (!first || !fields.every((field) => field?.js === first.js)) return undefined;
  if (fields.length > 1 && fields.some((field) => field?.isInherited)) return undefined;
  for (const field of fields.slice(1)) field?.cell.unite(first.cell);
  return first;
}

/** A property list answers for these itself, when it has no such key. */
function isOwnToLists(key: string): boolean {
  return key === "count" || key === "ilk" || key === "listp";
}

/** An imported movie reads VOID as the property of VOID, where any other would stop. */
export function readsThroughVoid({ options }: Program, { type, isPresent }: Node): boolean {
  return !isPresent && mayBe(type, Kind.Void) && options.directorVersion !== undefined;
}

export function propertyType(inference: Inference, node: Property): Type {
  const object = objectTypeOf(inference, node.object);
  assumePresent(inference, node.object);
  const { key } = node.name;
  const owner = classOf(object);
  node.access = { by: "name" };
  if (object.kinds === 0) return pendingType;
  const readCell = (cell: Cell): Type => {
    const type = inference.readInto(node, cell);
    node.isChecked = cell.isAssumed;
    if (!readsThroughVoid(inference.movie.program, node.object) || type.kinds === 0) return type;
    cell.box();
    return join(type, voidType);
  };
  const field = sharedField(inference, node);
  if (field) {
    node.access = { by: "field", js: field.js };
    return readCell(field.cell);
  }
  const position = positionOf(owner, key);
  if (position > 0) {
    node.access = { by: "coordinate", position };
    return coordinateType(inference, object);
  }
  const { propertiesNamed, mentions } = inference.movie.program;
  if (
    key === "count" &&
    (owner === "List" || !(propertiesNamed.has(key) || mentions.symbols.has(key) || mentions.keys.has(key)))
  ) {
    node.access = { by: "count" };
    return integerType(sizes.counter);
  }
  const term = owner === "PropList" ? undefined : termOf(owner, key);
  if (term) {
    node.access = { by: "term", term };
    return typeOfTerm(term);
  }
  if (owner === "PropList" && !isOwnToLists(key)) {
    node.access = { by: "key", key: node.name };
    return readCell(fieldFor(object, node.name));
  }
  const isNamed = propertiesNamed.has(key) || mentions.keys.has(key) || mentions.asData.has(key);
  const mayBeOwn = mayBe(object, Kind.Object) && (isNamed || membersNamed(key).length > 0);
  if (isCore(key) && (!mayBeOwn || key === "ilk")) {
    const core = functions.get(key) as Term;
    node.access = { by: "core", term: core };
    return coreType(inference, core, [node.object]);
  }
  if (isAbsent(object) && !isCore(key) && key !== "count" && inference.movie.isWhole)
    return readsThroughVoid(inference.movie.program, node.object) ? voidType : pendingType;
  if (owner === "Sprite" && isOnlyProperty(inference, key)) {
    node.access = { by: "behavior" };
    return inference.readInto(node, inference.movie.valuesOfProperty(key));
  }
  inference.movie.reachProperty(key);
  // It may be a method that takes nothing, as in `list.getLast`, or a key that is found by name.
  if (isCore(key) || membersNamed(key).some(({ parameters }) => parameters) || isOwnToLists(key)) letEscape(object);
  else if (object.record) object.record.field(node.name).leak();
  return anyType;
}

/** Whether only a behavior can answer when a sprite is asked for a name. */
function isOnlyProperty({ movie: { program, isWhole } }: Inference, key: string): boolean {
  const isKnown =
    isWhole && !program.hasUnknownScripts && !program.foreignWords.has(key) && !program.runText.mayName(key);
  return (
    isKnown &&
    program.propertiesNamed.has(key) &&
    !isDirectorTerm(key) &&
    !isCore(key) &&
    membersNamed(key).length === 0
  );
}

export function storeProperty(inference: Inference, target: Property, value: Node): void {
  const object = objectTypeOf(inference, target.object);
  const { key } = target.name;
  const owner = classOf(object);
  const field = sharedField(inference, target);
  const cell = field?.cell ?? (owner === "PropList" ? fieldFor(object, target.name, true) : undefined);
  const term = termOf(owner, key);
  const position = positionOf(owner, key);
  target.cell = cell;
  target.type = cell ? inference.read(cell) : anyType;
  if (cell) {
    target.access = field ? { by: "field", js: field.js } : { by: "key", key: target.name };
    inference.store(value, cell, inference.stepped(target, value));
  } else if (position > 0) {
    target.access = { by: "coordinate", position };
    storeCoordinate(inference, value);
  } else if (term?.accepts) {
    target.access = { by: "term", term };
    inference.use(value, useOfParameter(term.accepts));
    letEscape(value.type);
  } else if (owner === "Sprite" && isOnlyProperty(inference, key)) {
    target.access = { by: "behavior" };
    inference.store(value, inference.movie.inletOfProperty(key));
  } else {
    target.access = { by: "name" };
    if (isAbsent(object)) return;
    inference.store(value, anyCell);
    const mayBeShape = isAny(object) || object.classes.some(isShape);
    if (mayBeShape && positionOf("Point", key) + positionOf("Rect", key) > 0) storeCoordinate(inference, value);
    fieldFor(object, target.name, true).add(value.type);
    inference.movie.reachProperty(key, value.type);
  }
}

/** How the runtime reads an argument whose parameter the vocabulary spells so. */
export function useOfParameter(spelling: string): number {
  if (spelling === "text" || spelling === "string") return Use.Text;
  return /^(integer|boolean|number|number \| Sprite|(string \| )?number \| Sprite)$/.test(spelling)
    ? Use.Number
    : Use.Other;
}
