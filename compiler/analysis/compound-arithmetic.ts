/** Arithmetic on points, rects and lists of numbers, where the whole movie's types say what it gives. */
import type { NodeOf } from "../resolve/tree.ts";
import { valuesType } from "./containers.ts";
import type { Inference } from "./inference.ts";
import { ListShape } from "./list-shape.ts";
import { coordinatesBeside, mayHoldFraction } from "./operators.ts";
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
  partOf,
  pendingType,
  scalarsOf,
  sizes,
  type Type,
} from "./types.ts";

type Arithmetic = NodeOf<"arithmetic">;

export function compoundArithmeticType(inference: Inference, node: Arithmetic): Type | undefined {
  const of = classOf(node.left.type);
  const { kinds } = node.right.type;
  node.access = undefined;
  if (!inference.movie.isWhole || !isOnly(node.left.type, Kind.Object) || node.operator === "mod") return undefined;
  if (kinds === 0 || kinds & (Kind.String | Kind.Unknown | Kind.Boolean)) return undefined;
  return isShape(of) ? shapeType(inference, node, of) : of === "List" ? listType(inference, node) : undefined;
}

function itemsIn(inference: Inference, type: Type): Type {
  return type.classes.includes("List") ? valuesType(inference, partOf(type, "List")) : pendingType;
}

/** A point or a rect that is sure to give another has a method for it. */
function shapeType(inference: Inference, node: Arithmetic, shape: "Point" | "Rect"): Type | undefined {
  const { left, right } = node;
  // A list that is too short would make a list.
  if (!coordinatesBeside(node) && !right.type.classes.every((of) => of === shape)) return undefined;
  node.access = { by: "shape" };
  const hasFractions = [left.type, right.type, itemsIn(inference, right.type)].some(mayHoldFraction);
  return objectType(shape, { hasFractions });
}

function listType(inference: Inference, node: Arithmetic): Type | undefined {
  const [left, right] = [node.left.type, node.right.type];
  if (!right.classes.every((of) => of === "List")) return undefined;
  const type = inference.madeBy(node, () => objectType("List", { list: new ListShape(inference.movie.solver) }));
  const operands = [itemsIn(inference, left), itemsIn(inference, right), scalarsOf(right)];
  const all = (kinds: number): boolean => operands.every((each) => isOnly(each, kinds));
  type.list?.add(all(integerKinds) ? integerType(sizes.any) : all(numberKinds) ? numericType : anyType);
  return type;
}
