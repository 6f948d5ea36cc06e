import type { ScriptInfo } from "../resolve/program.ts";
import { type Term, theProperties } from "../vocabulary/index.ts";
import type { ListShape } from "./list-shape.ts";
import type { RecordShape } from "./record-shape.ts";
import { eitherText, noTexts, type Texts } from "./texts.ts";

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
  readonly list: ListShape | undefined;
  readonly record: RecordShape | undefined;
  /** Its points and rects may have coordinates that are floats. */
  readonly hasFractions: boolean;
  /** How each of its strings and symbols is spelt, if that is known. */
  readonly texts: Texts;
  /** Where nothing is known, the classes that have been seen to come here. It proves nothing, and only helps to name things. */
  readonly likely: readonly Class[];
}

export const sizes = {
  any: 2 ** 31,
  /** Of a length or a position, which the limits on lists and strings keep below this. */
  count: 2 ** 26,
  /** Of what the player measures and no script can set: a channel, the mouse's place. */
  measure: 2 ** 20,
} as const;

/** A union of more classes than this tells nobody anything. */
const mostClasses = 32;
const noClasses: readonly Class[] = [];

export function scalarType(kinds: number, size = 0): Type {
  const texts = kinds & Kind.String ? undefined : noTexts;
  return {
    kinds,
    size,
    classes: noClasses,
    list: undefined,
    record: undefined,
    hasFractions: false,
    texts,
    likely: noClasses,
  };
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
  return { ...scalarType(Kind.Object), classes: [of], texts: of === "LingoSymbol" ? undefined : noTexts, ...more };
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

/** Whether every object of a type has items to count, and to find by position. */
export function hasItems(type: Type): boolean {
  const all = classesOf(type);
  return all.length > 0 && all.every((of) => of === "List" || of === "PropList" || isShape(of));
}

/** The numbers and texts among a type's values. */
export function scalarsOf({ kinds, size }: Type): Type {
  return scalarType(kinds & scalarKinds, size);
}

/** Those of a type's values that are of one of its classes. */
export function partOf(type: Type, of: Class): Type {
  const list = of === "List" ? type.list : undefined;
  const record = of === "PropList" ? type.record : undefined;
  return objectType(of, { list, record, hasFractions: isShape(of) && type.hasFractions });
}

export function isScript(of: Class | undefined): of is ScriptInfo {
  return typeof of === "object";
}

function union(these: readonly Class[], those: readonly Class[]): readonly Class[] {
  const added = those.length === 0 || these === those ? noClasses : those.filter((each) => !these.includes(each));
  return added.length > 0 ? [...these, ...added] : these;
}

/** The classes that a type's values are known, or likely, to have. */
export function likelyClasses(type: Type): readonly Class[] {
  return isAny(type) ? type.likely : type.classes;
}

function unknownOf(a: Type, b: Type): Type {
  const known = likelyClasses(a);
  const likely = known.length < mostClasses ? union(known, likelyClasses(b)) : known;
  return isAny(a) && likely === a.likely ? a : likely.length > 0 ? { ...anyType, likely } : anyType;
}

/** The narrowest type that holds both. It is `a` itself if that will do. A solver must then `reconcile` each with it. */
export function widest(a: Type, b: Type): Type {
  if (a === b || b.kinds === 0) return a;
  if (a.kinds === 0) return b;
  const classes = union(a.classes, b.classes);
  if (isAny(a) || isAny(b) || classes.length > mostClasses) return unknownOf(a, b);
  const [kinds, size] = [a.kinds | b.kinds, Math.max(a.size, b.size)];
  const isLoose = (of: string, part: "list" | "record"): boolean =>
    (!a[part] && a.classes.includes(of)) || (!b[part] && b.classes.includes(of));
  const list = isLoose("List", "list") ? undefined : (a.list ?? b.list);
  const record = isLoose("PropList", "record") ? undefined : (a.record ?? b.record);
  const hasFractions = a.hasFractions || b.hasFractions;
  const texts = eitherText(a.texts, b.texts);
  const isSame = kinds === a.kinds && size === a.size && classes === a.classes && hasFractions === a.hasFractions;
  if (isSame && list === a.list && record === a.record && texts === a.texts) return a;
  return { kinds, size, classes, list, record, hasFractions, texts, likely: noClasses };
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
function typeSpelt(spelling: string, size: number = sizes.any): Type {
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

/** The numbers that the player measures, besides those of `the` that no script can set. */
const measured = new Set(["spriteNum", "rollover"]);

/** A script can put any integer in what it can set, and most other numbers follow from those. */
function sizeOf(term: Term): number {
  if (term.accepts) return sizes.any;
  if (term.range) return term.range === "count" ? sizes.count : sizes.any;
  return measured.has(term.name) || theProperties.get(term.name.toLowerCase()) === term ? sizes.measure : sizes.any;
}

function readType(term: Term): Type {
  const { type, float } = term;
  const size = sizeOf(term);
  if (type === "number") return float ? floatType : integerType(size);
  return float ? widest(typeSpelt(type, size), numericType) : typeSpelt(type, size);
}
