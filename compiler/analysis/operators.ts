import type { Node, NodeOf } from "../resolve/tree.ts";
import {
  anyType,
  classOf,
  floatType,
  integerKinds,
  integerType,
  isAny,
  isOnly,
  isShape,
  Kind,
  numberKinds,
  numericType,
  numericTypeOf,
  objectType,
  pendingType,
  scalarKinds,
  scalarsOf,
  type Type,
  widest,
} from "./types.ts";

/** Whether an operator works on two integers, on two floats, or on values that must be looked at first. */
export function arithmeticOn(operator: string, left: Type, right: Type): "integers" | "floats" | "values" {
  const kinds = left.kinds | right.kinds;
  if (left.kinds === 0 || right.kinds === 0 || kinds & ~numberKinds) return "values";
  if (operator === "mod" || !(kinds & Kind.Float)) return "integers";
  return left.kinds === Kind.Float || right.kinds === Kind.Float ? "floats" : "values";
}

/** The items of a list that is written beside a point or a rect, if it stands for one: `loc + [1, 0]`. */
export function coordinatesBeside({ left, right }: NodeOf<"arithmetic">): readonly Node[] | undefined {
  const shape = classOf(left.type);
  if (
    !isShape(shape) ||
    !isOnly(left.type, Kind.Object) ||
    right.kind !== "list" ||
    right.items.length !== (shape === "Point" ? 2 : 4)
  )
    return undefined;
  return right.items.every(({ type }) => isOnly(type, numberKinds)) ? right.items : undefined;
}

export function arithmeticType(node: NodeOf<"arithmetic">, left: Type, right: Type): Type {
  const { operator, right: divisor } = node;
  if (left.kinds === 0 || right.kinds === 0) return pendingType;
  const coordinates = coordinatesBeside(node);
  if (coordinates) return coordinates.reduce((all, { type }) => mixedType(operator, all, type), left);
  if (!isOnly(left, numberKinds) || !isOnly(right, numberKinds)) return mixedType(operator, left, right);
  return numberType(operator, left, right, divisor.kind === "literal");
}

function numberType(operator: string, left: Type, right: Type, isRightExact = false): Type {
  const on = arithmeticOn(operator, left, right);
  if (on === "floats") return floatType;
  const sizeOf = (type: Type): number => (isOnly(type, integerKinds) ? type.size : anyType.size);
  if (operator === "mod") return integerType(Math.min(sizeOf(left), sizeOf(right)));
  const quotient = Math.ceil(left.size / (isRightExact ? right.size || 1 : 1));
  const size = operator === "/" ? quotient : operator === "*" ? left.size * right.size : left.size + right.size;
  return on === "integers" ? integerType(size) : numericTypeOf(size);
}

/** Arithmetic stops at a symbol, so one says nothing of the result. */
function isScalarOperand(type: Type): boolean {
  return isOnly(type, scalarKinds | Kind.Object) && type.classes.every((of) => of === "LingoSymbol");
}

function mixedType(operator: string, left: Type, right: Type): Type {
  const [isLeftScalar, isRightScalar] = [isScalarOperand(left), isScalarOperand(right)];
  if (isLeftScalar && isRightScalar) return operator === "mod" ? integerType(anyType.size) : numericType;
  if (isAny(left) || (isAny(right) && !isOnly(left, Kind.Object))) return anyType;
  const objects = objectsType(left, right, isLeftScalar, isRightScalar);
  // An object that is not there is a number.
  const [a, b] = [scalarsOf(left), scalarsOf(right)];
  if (a.kinds === 0 || b.kinds === 0) return objects;
  return widest(objects, (a.kinds | b.kinds) & Kind.String ? numericType : numberType(operator, a, b));
}

function objectsType(left: Type, right: Type, isLeftScalar: boolean, isRightScalar: boolean): Type {
  const shape = classOf(isLeftScalar ? right : left);
  const isAlike = isLeftScalar || isRightScalar || classOf(right) === shape;
  if (!isAlike && !isOnly(left, Kind.Object)) return anyType;
  if (shape === "List") return objectType(shape);
  if (!isShape(shape)) return anyType;
  // With a list that is shorter, it gives a list.
  if (!isAlike) return objectType(shape, { classes: [shape, "List"], hasFractions: true });
  return objectType(shape, { hasFractions: mayHoldFraction(left) || mayHoldFraction(right) });
}

/** Whether a point that is made from a value may have a coordinate that is a float. */
export function mayHoldFraction(type: Type): boolean {
  return type.hasFractions || (type.kinds & (Kind.Float | Kind.String)) !== 0;
}

export function negationType(type: Type): Type {
  if (type.kinds === 0 || type.kinds === Kind.Float) return type;
  if (isOnly(type, numberKinds)) return isOnly(type, integerKinds) ? integerType(type.size) : numericTypeOf(type.size);
  return mixedType("*", type, integerType(1));
}

/** Whether `=` is the same as JavaScript's `===`, for values as Lingo holds them. */
export function isIdentity(a: Type, b: Type): boolean {
  if (a.kinds === 0 || b.kinds === 0) return false;
  const isPlain = ({ classes }: Type, other: Type): boolean =>
    classes.every(
      (each) =>
        typeof each === "object" || each === "LingoSymbol" || other.classes.length === 0 || isUnique(each, other),
    );
  const kinds = a.kinds | b.kinds;
  if (kinds & (Kind.String | Kind.Unknown)) return false;
  const [numbers, others] = [a.kinds & numberKinds, b.kinds & numberKinds];
  // VOID, FALSE, 0 and 0.0 are all equal.
  const areNumbersAlike =
    !numbers || !others || (numbers === others && (numbers === Kind.Integer || numbers === Kind.Void));
  const standsForNumber = ({ classes }: Type): boolean =>
    classes.some((each) => typeof each === "string" && !neverNumbers.has(each));
  const mixes = (others !== 0 && standsForNumber(a)) || (numbers !== 0 && standsForNumber(b));
  return areNumbersAlike && !mixes && isPlain(a, b) && isPlain(b, a);
}

const neverNumbers = new Set(["LingoSymbol", "List", "PropList", "Point", "Rect"]);

/** Whether a value of a class equals nothing of another type but itself. */
function isUnique(of: string, other: Type): boolean {
  const rivals = other.classes.filter((each) => typeof each === "string" && each !== "LingoSymbol");
  return rivals.every((each) => of === "Sprite" && each === of);
}

/** Whether a type has objects, and JavaScript takes just those of its values for false that equal 0. */
export function isTruthyUnlessZero(type: Type): boolean {
  const objects = { ...type, kinds: type.kinds & ~integerKinds };
  return objects.kinds === Kind.Object && isNeverZero(objects);
}

/** Whether no value of a type but VOID itself equals VOID. */
export function isNeverZero({ kinds, classes }: Type): boolean {
  const isObject = (kinds & ~(Kind.Void | Kind.String | Kind.Object)) === 0;
  return kinds !== 0 && isObject && classes.every((each) => typeof each === "object" || neverNumbers.has(each));
}
