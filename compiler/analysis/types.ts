import type { ScriptInfo } from "../resolve/program.ts";
import type { Term } from "../vocabulary/index.ts";
import type { Cell } from "./cell.ts";
import type { RecordShape } from "./record-shape.ts";

/** One bit for each kind of value. A boolean is Lingo's 1 or 0, held as JavaScript's `true` or `false`. */
export const Kind = { Void: 1, Boolean: 2, Integer: 4, Float: 8, String: 16, Object: 32, Unknown: 64 } as const;

export const integerKinds = Kind.Void | Kind.Boolean | Kind.Integer;
export const numberKinds = integerKinds | Kind.Float;
export const scalarKinds = numberKinds | Kind.String;

/** One of the runtime's classes, by name, or a script. */
export type Class = string | ScriptInfo;

/** The values that an expression can have. */
export interface Type {
  readonly kinds: number;
  /** No integer of this type is further from zero. It decides whether a sum can wrap. */
  readonly size: number;
  readonly classes: readonly Class[];
  /** What its lists hold, and its property lists, if every way to them is known. */
  readonly items: Cell | undefined;
  readonly record: RecordShape | undefined;
  /** Its points and rects may have coordinates that are floats. */
  readonly hasFractions: boolean;
}

export const sizes = {
  any: 2 ** 31,
  clock: 2 ** 30,
  /** Of a length, or of a variable that only moves by small steps. */
  counter: 2 ** 24,
  /** Of a coordinate, a channel, a frame. */
  measure: 2 ** 15,
  /** The largest step by which a variable can move and still be a counter. */
  step: 2 ** 10,
} as const;

/** A union of more classes than this tells nobody anything. */
const mostClasses = 32;
const noClasses: readonly Class[] = [];

export function scalarType(kinds: number, size = 0): Type {
  return { kinds, size, classes: noClasses, items: undefined, record: undefined, hasFractions: false };
}

/** No value has been seen. Once the analysis is over, it is the type of code that can never give one. */
export const pendingType = scalarType(0);
export const voidType = scalarType(Kind.Void);
export const booleanType = scalarType(Kind.Boolean, 1);
export const floatType = scalarType(Kind.Float);
export const stringType = scalarType(Kind.String);
export const numericType = scalarType(Kind.Integer | Kind.Float, sizes.any);
export const anyType: Type = { ...scalarType(127, sizes.any), hasFractions: true };
/** A level that is written out as a table can have a million of these. */
const smallIntegers = Array.from({ length: 256 }, (_, size) => scalarType(Kind.Integer, size));
const anyInteger = scalarType(Kind.Integer, sizes.any);

export function integerType(size: number): Type {
  return size >= sizes.any ? anyInteger : (smallIntegers[size] ?? scalarType(Kind.Integer, size));
}

/** Floats, and integers of a size. */
export function numericTypeOf(size: number): Type {
  return size >= sizes.any ? numericType : scalarType(numericType.kinds, size);
}

export function objectType(of: Class, more?: Partial<Type>): Type {
  return { ...scalarType(Kind.Object), classes: [of], ...more };
}

export const symbolType = objectType("LingoSymbol");

/** Whether every value of a type is of these kinds. */
export function isOnly(type: Type, kinds: number): boolean {
  return (type.kinds & ~kinds) === 0;
}

export function mayBe(type: Type, kinds: number): boolean {
  return (type.kinds & kinds) !== 0;
}

export function isAny(type: Type): boolean {
  return mayBe(type, Kind.Unknown);
}

/** The kinds that only say "no object yet": scripts write VOID, 0 or FALSE for that, and use none as an object. */
export function absentKinds({ kinds, size, classes }: Type): number {
  if (classes.length === 0 || kinds & (Kind.Float | Kind.String)) return 0;
  const hasNumber = (kinds & (Kind.Integer | Kind.Boolean)) !== 0;
  return hasNumber && (size > 0 || classes.includes("LingoSymbol")) ? 0 : kinds & integerKinds;
}

/** Whether a type has nothing but those. */
export function isAbsent(type: Type): boolean {
  return isOnly(type, integerKinds) && type.size === 0;
}

/** The classes of a type that is an object whenever it is there at all. */
export function classesOf(type: Type): readonly Class[] {
  return (type.kinds & ~absentKinds(type)) === Kind.Object ? type.classes : noClasses;
}

/** The same, where there is just one. */
export function classOf(type: Type): Class | undefined {
  return type.classes.length === 1 ? classesOf(type)[0] : undefined;
}

export function isShape(of: Class | undefined): of is "Point" | "Rect" {
  return of === "Point" || of === "Rect";
}

/** How many of these a type has: numbers, texts, scripts' objects, and each of the runtime's classes. */
export function sortsIn(type: Type): number {
  const kinds = type.kinds & ~absentKinds(type);
  const classes = new Set(type.classes.map((of) => (typeof of === "string" ? of : "Script")));
  return classes.size + Number((kinds & Kind.String) !== 0) + Number((kinds & (Kind.Integer | Kind.Float)) !== 0);
}

/** The part of a type whose values are of the sorts that another has. A list of unknown contents takes the other's. */
export function alikeIn(type: Type, other: Type): Type {
  const hasScripts = other.classes.some((of) => typeof of === "object");
  const classes = type.classes.filter((of) => (typeof of === "object" ? hasScripts : other.classes.includes(of)));
  const hasNumbers = (other.kinds & ~absentKinds(other) & numberKinds & ~Kind.Void) !== 0;
  // What only may be a float is taken for an integer, if the other has none.
  const mayFloat = mayBe(other, Kind.Float) || !mayBe(type, Kind.Integer);
  const numbers = hasNumbers ? (mayFloat ? numberKinds : integerKinds) : type.size === 0 ? integerKinds : Kind.Void;
  const kinds = type.kinds & (numbers | (other.kinds & Kind.String) | (classes.length > 0 ? Kind.Object : 0));
  const items = classes.includes("List") ? (type.items ?? other.items) : undefined;
  const record = classes.includes("PropList") ? (type.record ?? other.record) : undefined;
  const isWhole = kinds === type.kinds && classes.length === type.classes.length;
  if (isWhole && items === type.items && record === type.record) return type;
  return { kinds, size: hasNumbers ? type.size : 0, classes, items, record, hasFractions: type.hasFractions };
}

/** Whether every object of a type has items to count, and to find by position. */
export function hasItems(type: Type): boolean {
  const all = classesOf(type);
  return all.length > 0 && all.every((of) => of === "List" || of === "PropList" || isShape(of));
}

/** Once a list is held as a mere `Value`, anything may be put in it. */
export function letEscape({ items, record }: Type): void {
  items?.add(anyType);
  record?.open();
}

/** The narrowest type that holds both. It is `a` itself if that will do. Call `reconcile` for each of them next. */
export function widest(a: Type, b: Type): Type {
  if (a === b || isAny(a) || b.kinds === 0) return a;
  if (isAny(b) || a.kinds === 0) return b;
  const [kinds, size] = [a.kinds | b.kinds, Math.max(a.size, b.size)];
  const added = b.classes.length === 0 ? noClasses : b.classes.filter((each) => !a.classes.includes(each));
  if (a.classes.length + added.length > mostClasses) return anyType;
  const isLoose = (of: string, part: "items" | "record"): boolean =>
    (!a[part] && a.classes.includes(of)) || (!b[part] && b.classes.includes(of));
  const items = isLoose("List", "items") ? undefined : (a.items ?? b.items);
  const record = isLoose("PropList", "record") ? undefined : (a.record ?? b.record);
  const hasFractions = a.hasFractions || b.hasFractions;
  const isSame = kinds === a.kinds && size === a.size && added.length === 0 && hasFractions === a.hasFractions;
  if (isSame && items === a.items && record === a.record) return a;
  return { kinds, size, classes: added.length > 0 ? [...a.classes, ...added] : a.classes, items, record, hasFractions };
}

/** Lists that meet in one place must hold one type of item, and property lists one set of fields. */
export function reconcile({ items, record }: Type, whole: Type): void {
  if (items && whole.items) items.unite(whole.items);
  else items?.add(anyType);
  if (record && whole.record) record.unite(whole.record);
  else record?.open();
}

export function isReconciled({ items, record }: Type, whole: Type): boolean {
  return (!items || items.root === whole.items?.root) && (!record || record.root === whole.record?.root);
}

export function join(a: Type, b: Type): Type {
  const whole = widest(a, b);
  reconcile(a, whole);
  reconcile(b, whole);
  return whole;
}

const kindsByName: ReadonlyMap<string, number> = new Map([
  ["void", Kind.Void],
  ["undefined", Kind.Void],
  ["boolean", Kind.Boolean],
  ["number", Kind.Integer],
  ["Float", Kind.Float],
  ["string", Kind.String],
]);

/** The type that the vocabulary spells so. */
export function typeSpelt(spelling: string, size: number = sizes.any): Type {
  if (spelling === "Value" || spelling === "Script") return anyType;
  return spelling.split(" | ").reduce((type: Type, name) => {
    const kinds = kindsByName.get(name);
    const own = kinds === Kind.Integer ? size : Number(kinds === Kind.Boolean);
    return widest(type, kinds ? scalarType(kinds, own) : objectType(name));
  }, pendingType);
}

const termTypes = new Map<Term, Type>();

export function typeOfTerm(term: Term): Type {
  const type = termTypes.get(term) ?? readType(term);
  termTypes.set(term, type);
  return type;
}

function readType({ type, float, range = "" }: Term): Type {
  const size = { any: sizes.any, clock: sizes.clock, count: sizes.counter }[range] ?? sizes.measure;
  if (type === "number") return float ? floatType : integerType(size);
  return float ? widest(typeSpelt(type, size), numericType) : typeSpelt(type, size);
}
