import type { ScriptInfo } from "./program.ts";
import type { Slot } from "./slot.ts";

/** One bit for each kind of value. A boolean is Lingo's 1 or 0, held as JavaScript's `true` or `false`. */
export const Kind = { Void: 1, Boolean: 2, Integer: 4, Float: 8, String: 16, Object: 32 } as const;

export const integerKinds = Kind.Void | Kind.Boolean | Kind.Integer;
export const numberKinds = integerKinds | Kind.Float;

/**
 * The values that an expression can have. Where `kinds` is `Float` alone, the value is held as a bare number, and is
 * boxed on its way to any wider type.
 */
export interface Type {
  readonly kinds: number;
  /** No integer of this type is further from zero. It decides whether a port needs to wrap a sum. */
  readonly size: number;
  /** The class of an object: one of the runtime's, by name, or a script. */
  readonly of?: string | ScriptInfo;
  /** The items of a list, where they are known. */
  readonly items?: Slot;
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

/** Nothing is known yet. */
export const pendingType: Type = { kinds: 0, size: 0 };
export const voidType: Type = { kinds: Kind.Void, size: 0 };
export const booleanType: Type = { kinds: Kind.Boolean, size: 1 };
export const floatType: Type = { kinds: Kind.Float, size: 0 };
export const stringType: Type = { kinds: Kind.String, size: 0 };
export const numericType: Type = { kinds: Kind.Integer | Kind.Float, size: sizes.any };
export const anyType: Type = { kinds: 63, size: sizes.any };

export function integerType(size: number): Type {
  return { kinds: Kind.Integer, size: Math.min(size, sizes.any) };
}

export function objectType(of: string | ScriptInfo, items?: Slot): Type {
  return { kinds: Kind.Object, size: 0, of, items };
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
  return type.kinds === anyType.kinds;
}

/** The class of a type that is sure to be an object. */
export function classOf(type: Type): string | ScriptInfo | undefined {
  return type.kinds === Kind.Object ? type.of : undefined;
}

/** Once a list is held as a mere `Value`, anything may be put in it. */
export function letEscape(type: Type): void {
  type.items?.add(anyType);
}

/** The narrowest type that holds both. */
export function join(a: Type, b: Type): Type {
  const kinds = a.kinds | b.kinds;
  const size = Math.max(a.size, b.size);
  if (!(kinds & Kind.Object)) return kinds === a.kinds && size === a.size ? a : { kinds, size };
  if (kinds & ~(Kind.Object | Kind.Void) || (a.of && b.of && a.of !== b.of)) {
    letEscape(a);
    letEscape(b);
    return anyType;
  }
  if (a.items && b.items) {
    a.items.unite(b.items);
  } else if (a.of && b.of) {
    letEscape(a);
    letEscape(b);
  }
  return kinds === a.kinds ? a : { kinds, size, of: a.of ?? b.of, items: a.items ?? b.items };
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
export function typeSpelt(spelling: string, size: number): Type {
  if (spelling === "Value") return anyType;
  return spelling.split(" | ").reduce((type: Type, name) => {
    const kinds = kindsByName.get(name);
    return join(type, kinds ? { kinds, size: kinds === Kind.Integer ? size : 1 } : objectType(name));
  }, pendingType);
}

/** A type in TypeScript. `mention` hears of each name that needs importing. */
export function spellType(type: Type, mention: (name: string | ScriptInfo) => string): string {
  if (isAny(type) || type.kinds === 0) return mention("Value");
  if (type.of) {
    const items = type.items?.type;
    return mention(type.of) + (items && !isAny(items) ? `<${spellType(items, mention)}>` : "");
  }
  if (type.kinds === Kind.Float) return "number";
  const number = mayBe(type, Kind.Float) ? mention("Numeric") : mayBe(type, Kind.Integer) && "number";
  const others = [mayBe(type, Kind.Boolean) && "boolean", mayBe(type, Kind.String) && "string"];
  return [number, ...others, mayBe(type, Kind.Void) && "undefined"].filter(Boolean).join(" | ");
}

export function nameOf(of: string | ScriptInfo): string {
  return typeof of === "string" ? of : of.js;
}
