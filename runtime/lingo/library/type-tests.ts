import {
  Color,
  Compound,
  Float,
  isInteger,
  LingoObject,
  LingoSymbol,
  List,
  Point,
  PropList,
  Rect,
  symbol,
  toText,
  type Value,
  Vector,
} from "../../values/index.ts";

/** Whether a value is VOID. */
export function voidP(value: Value): boolean {
  return value === undefined;
}

/** Whether a value is an integer. */
export function integerP(value: Value): boolean {
  return isInteger(value) || typeof value === "boolean";
}

/** Whether a value is a float. */
export function floatP(value: Value): boolean {
  return typeof value === "number" ? !isInteger(value) : value instanceof Float;
}

/** Whether a value is a string. */
export function stringP(value: Value): boolean {
  return typeof value === "string";
}

/** Whether a value is a symbol. */
export function symbolP(value: Value): boolean {
  return value instanceof LingoSymbol;
}

/** Whether a value is a list of either kind, a point or a rect. */
export function listP(value: Value): boolean {
  return value instanceof List || value instanceof PropList || value instanceof Point || value instanceof Rect;
}

/** Whether a value is an object or a list. */
export function objectP(value: Value): boolean {
  return value instanceof LingoObject || value instanceof Compound;
}

/** Whether a value is a picture. */
export function pictureP(value: Value): boolean {
  return typeName(value) === "picture";
}

function typeName(value: Value): string {
  if (value === undefined) return "void";
  if (integerP(value)) return "integer";
  if (floatP(value)) return "float";
  if (typeof value === "string") return "string";
  if (value instanceof LingoSymbol) return "symbol";
  if (value instanceof LingoObject) return value.ilk;
  if (value instanceof List) return "list";
  if (value instanceof PropList) return "propList";
  if (value instanceof Point) return "point";
  if (value instanceof Rect) return "rect";
  if (value instanceof Vector) return "vector";
  return value instanceof Color ? "color" : "date";
}

/** The type of a value, as a symbol. Given a type too, whether the value is of that type. */
export function ilk(value: Value): LingoSymbol;
export function ilk(value: Value, type: Value): boolean;
export function ilk(value: Value, type?: Value): LingoSymbol | boolean {
  if (type === undefined) return symbol(typeName(value));
  const wanted = toText(type).toLowerCase();
  if (wanted === "list") return listP(value);
  if (wanted === "linearlist") return value instanceof List;
  if (wanted === "number") return integerP(value) || floatP(value);
  if (wanted === "object") return value instanceof LingoObject;
  return wanted === typeName(value).toLowerCase();
}
