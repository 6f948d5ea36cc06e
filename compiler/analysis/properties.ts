/** `object.name`, read and set. */

import { isCore } from "../resolve/expressions.ts";
import type { Program } from "../resolve/program.ts";
import type { Node, NodeOf, Variable } from "../resolve/tree.ts";
import { classes, functions, membersNamed, type Term } from "../vocabulary/index.ts";
import { coreType, noteTerm } from "./built-ins.ts";
import { coordinateType, fieldFor, storeCoordinate } from "./containers.ts";
import type { Inference } from "./inference.ts";
import { anyVariable, type TypeVariable } from "./type-variable.ts";
import {
  anyType,
  type Class,
  classesOf,
  classOf,
  isAny,
  isOnly,
  isScript,
  isShape,
  Kind,
  mayBe,
  partOf,
  pendingType,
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
  const term = typeof of === "string" && of !== "PropList" ? classes.get(of)?.get(key) : undefined;
  return term?.parameters ? undefined : term;
}

/** The field that every script among a type's values has. They then share a type, so that one name serves for all. */
function sharedField({ movie }: Inference, { object, name }: Property): Variable | undefined {
  if ((!movie.isWhole && object.kind !== "me") || (name.key === "ancestor" && movie.lineage.bases.size > 0))
    return undefined;
  const fields = classesOf(object.type).map((of) =>
    isScript(of) ? movie.lineage.propertyOf(of, name.key) : undefined,
  );
  const [first] = fields;
  if (!first || !fields.every((field) => field?.js === first.js && field.isInherited === first.isInherited))
    return undefined;
  for (const field of fields.slice(1)) movie.of(field as Variable).unite(movie.of(first));
  return first;
}

/** A property list answers for these itself, when it has no such key. */
function isOwnToLists(key: string): boolean {
  return key === "count" || key === "ilk" || key === "listp";
}

/** An imported movie reads VOID as the property of VOID, where any other would stop. */
export function readsThroughVoid({ options }: Program, { type }: Node): boolean {
  return mayBe(type, Kind.Void) && options.directorVersion !== undefined;
}

/** Whether a script has a property or a key of a name, which then comes before any function of the runtime. */
function isNamed({ propertiesNamed, mentions }: Program, key: string): boolean {
  return propertiesNamed.has(key) || mentions.keys.has(key) || mentions.asData.has(key) || mentions.setByDot.has(key);
}

export function propertyType(inference: Inference, node: Property): Type {
  const object = inference.type(node.object);
  const { program } = inference.movie;
  const { key } = node.name;
  node.access = { by: "name" };
  if (object.kinds === 0) return pendingType;
  const mayBeOwn = mayBe(object, Kind.Object) && (isNamed(program, key) || membersNamed(key).length > 0);
  if (
    key === "count" &&
    (classOf(object) === "List" || !(isNamed(program, key) || program.mentions.symbols.has(key)))
  ) {
    node.access = { by: "count" };
    return inference.countOf(object);
  }
  if (isCore(key) && (!mayBeOwn || (key === "ilk" && !isNamed(program, key)))) {
    const core = functions.get(key) as Term;
    node.access = { by: "core", term: core };
    return coreType(inference, node, core, [node.object]);
  }
  // VOID and 0 have these too.
  const isDirect = isOnly(object, Kind.Object) || !(isCore(key) || key === "count");
  const known = isDirect ? directType(inference, node) : undefined;
  if (!known) return lookedUpType(inference, node);
  return readsThroughVoid(program, node.object) && known.kinds !== 0 ? inference.join(known, voidType) : known;
}

/** The type of a property that JavaScript can read as its own. */
function directType(inference: Inference, node: Property): Type | undefined {
  const { type: object } = node.object;
  const { key } = node.name;
  const owner = classOf(object);
  const field = sharedField(inference, node);
  if (field) {
    node.access = { by: "field", js: field.js };
    return inference.readInto(node, inference.movie.of(field));
  }
  const position = positionOf(owner, key);
  const term = termOf(owner, key);
  if (position > 0) node.access = { by: "coordinate", position };
  // A float that may be VOID must be boxed, which only a look-up does.
  else if (term && !(term.float && readsThroughVoid(inference.movie.program, node.object)))
    node.access = { by: "term", term };
  else if (owner === "PropList" && !isOwnToLists(key)) node.access = { by: "key", key: node.name };
  else return undefined;
  if (isShape(owner) && key !== "count") return coordinateType(inference, object);
  if (term) noteTerm(inference, node, key);
  return term ? typeOfTerm(term) : inference.readInto(node, fieldFor(object, node.name));
}

function lookedUpType(inference: Inference, node: Property): Type {
  const { type: object } = node.object;
  const { movie } = inference;
  const { key } = node.name;
  if (!movie.isWhole) return anyType;
  const isDerived = isCore(key) || key === "count" || /^(char|word|item|line)$/.test(key);
  // Anything else is an error or VOID, for now: the object may yet turn out to be there.
  if (!isAny(object) && object.classes.length === 0 && !isDerived)
    return readsThroughVoid(movie.program, node.object) ? voidType : pendingType;
  noteTerm(inference, node, key);
  if (key === "value") inference.runs(node, object, "expression");
  if (key === "count") inference.countOf(object);
  // It may be a function of the object, or a method that takes nothing, as in `list.getLast`.
  if (isDerived || membersNamed(key).some(({ parameters }) => parameters)) movie.solver.escape(object);
  if (key === "script") {
    movie.solver.escape(object);
    movie.byName.forEscaped("raw", (script) => movie.useRaw(script));
  }
  return holdersOf(inference, object, node).reduce((all, holder) => {
    movie.byName.expose(holder);
    return inference.join(all, inference.read(holder));
  }, anyType);
}

/** The places that a look-up may find a property in. Given a type, each takes it. */
function holdersOf({ movie }: Inference, object: Type, { name }: Property, stored?: Type): TypeVariable[] {
  const { byName, lineage } = movie;
  const holders: TypeVariable[] = [];
  let isUnknown = isAny(object) || object.classes.includes("Sprite");
  for (const of of object.classes) {
    const property = isScript(of) ? lineage.propertyOf(of, name.key) : undefined;
    if (property) holders.push(movie.of(property));
    if (of === "PropList") holders.push(fieldFor(partOf(object, of), name, stored !== undefined));
    if (isScript(of) && name.key === "ancestor") byName.inspected.add(of);
    isUnknown ||= isScript(of) && !property && lineage.hasLooseAncestor(of);
  }
  for (const holder of stored ? holders : []) byName.fill(holder, stored as Type);
  return isUnknown ? [...holders, byName.property(name.key, stored) ?? anyVariable] : holders;
}

export function storeProperty(inference: Inference, target: Property, value: Node): void {
  const object = inference.type(target.object);
  const { key } = target.name;
  const owner = classOf(object);
  const field = sharedField(inference, target);
  const holder = field
    ? inference.movie.of(field)
    : owner === "PropList"
      ? fieldFor(object, target.name, true)
      : undefined;
  const term = termOf(owner, key);
  const position = positionOf(owner, key);
  target.holder = holder;
  target.type = holder ? inference.read(holder) : anyType;
  if (holder) {
    target.access = field ? { by: "field", js: field.js } : { by: "key", key: target.name };
    inference.store(holder, value.type);
  } else if (position > 0) {
    target.access = { by: "coordinate", position };
    storeCoordinate(inference, value);
  } else {
    target.access = term?.accepts ? { by: "term", term } : { by: "name" };
    // Anything else is an error, for now.
    if (!isAny(object) && object.classes.length === 0) return;
    inference.escape(value);
    noteTerm(inference, target, key, value);
    const mayBeShape = isAny(object) || object.classes.some(isShape);
    if (mayBeShape && positionOf("Point", key) + positionOf("Rect", key) > 0) storeCoordinate(inference, value);
    if (!term?.accepts) holdersOf(inference, object, target, value.type);
  }
}
