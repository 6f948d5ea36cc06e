/** Arithmetic on points, rects and lists of numbers, where the whole movie's types say what it gives. */
import type { NodeOf } from "../resolve/tree.ts";
import { newItems, valuesType } from "./containers.ts";
import type { Inference } from "./inference.ts";
import { coordinatesBeside, mayHoldFraction } from "./operators.ts";
import { siteOf } from "./places.ts";
import { mayBeMissing } from "./presence.ts";
import {
  anyType,
  classOf,
  integerKinds,
  integerType,
  isOnly,
  isShape,
  Kind,
  numberKinds,
  numericType,
  objectType,
  pendingType,
  sizes,
  type Type,
} from "./types.ts";

type Arithmetic = NodeOf<"arithmetic">;

export function compoundArithmeticType(inference: Inference, node: Arithmetic): Type | undefined {
  const of = classOf(node.left.type);
  const { kinds } = node.right.type;
  node.access = undefined;
  if (!inference.movie.isWhole || mayBeMissing(node.left) || node.operator === "mod") return undefined;
  if (kinds === 0 || kinds & (Kind.String | Kind.Unknown | Kind.Boolean)) return undefined;
  return isShape(of) ? shapeType(inference, node, of) : of === "List" ? listType(inference, node) : undefined;
}

function itemsIn(inference: Inference, type: Type): Type {
  return type.classes.includes("List") ? valuesType(inference, { ...type, classes: ["List"] }) : pendingType;
}

/** A point or a rect that is sure to give another has a method for it. */
function shapeType(inference: Inference, node: Arithmetic, shape: "Point" | "Rect"): Type | undefined {
  const { left, right } = node;
  // A list that is too short would make a list. The method stops there instead, so only play can allow it.
  const takesLists =
    coordinatesBeside(node) || inference.movie.evidence?.wasNever("list", siteOf(inference.body.handler, node));
  if (!right.type.classes.every((of) => of === shape || (of === "List" && takesLists))) return undefined;
  node.access = { by: "shape" };
  const hasFractions = [left.type, right.type, itemsIn(inference, right.type)].some(mayHoldFraction);
  return objectType(shape, { hasFractions });
}

function listType(inference: Inference, node: Arithmetic): Type | undefined {
  const [left, right] = [node.left.type, node.right.type];
  if (!right.classes.every((of) => of === "List")) return undefined;
  const type = inference.made.get(node) ?? objectType("List", { items: newItems(inference, node) });
  inference.made.set(node, type);
  const operands = [
    itemsIn(inference, left),
    itemsIn(inference, right),
    { ...right, kinds: right.kinds & ~Kind.Object },
  ];
  const all = (kinds: number): boolean => operands.every((each) => isOnly(each, kinds));
  type.items?.add(all(integerKinds) ? integerType(sizes.any) : all(numberKinds) ? numericType : anyType);
  return type;
}
