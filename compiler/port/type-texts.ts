/** How a port spells the types that the analysis found. */
import { absentKinds, type Class, isAny, Kind, type Type } from "../analysis/types.ts";
import type { ScriptInfo } from "../resolve/program.ts";
import type { Held, Holding } from "./holding.ts";
import { tupleName } from "./lists.ts";
import type { Names } from "./names.ts";
import type { Records } from "./records.ts";
import { type TypesModule, unionKey } from "./types-module.ts";
import { genericType, plainType, runtimeType, type Stmt, type TypeText } from "./typescript/tree.ts";

/** A longer union is harder to read than `Value`, and no more use. */
const mostAlternatives = 3;
const deepestList = 4;

export const valueText = runtimeType("Value");

/** A port declares an object as always there, so its type does not show the kinds that stand for its absence. */
export function shownKinds(type: Type): number {
  return type.kinds & ~absentKinds(type);
}

export function isUnion({ text }: TypeText): boolean {
  return /^(Value|Numeric)$/.test(text) || text.replace(/<.*>/, "").includes("|");
}

export function unionText(all: readonly TypeText[]): TypeText {
  return { text: all.map(({ text }) => text).join(" | "), imports: all.flatMap(({ imports }) => imports) };
}

export class TypeTexts {
  readonly #ofHeld = new Map<Held, TypeText>();
  readonly #ofTypes = new Map<Type | number, TypeText>();
  readonly #open = new Set<Held>();

  constructor(
    private readonly names: Names,
    private readonly module: TypesModule,
    private readonly records: Records,
    readonly holding: Holding,
  ) {}

  declared(root: Held): TypeText {
    // A list that holds itself has no spelling.
    if (this.#open.has(root) || (this.#open.size > deepestList && !this.#ofHeld.has(root)))
      this.#ofHeld.set(root, valueText);
    if (!this.#ofHeld.has(root)) {
      this.#open.add(root);
      const text = root.type.kinds === Kind.Float && root.isBoxed ? runtimeType("Numeric") : this.#spell(root.type);
      this.#open.delete(root);
      const isTooDeep = text.text.split("<").length > deepestList + 1;
      if (!this.#ofHeld.has(root)) this.#ofHeld.set(root, isTooDeep ? valueText : text);
    }
    return this.#ofHeld.get(root) as TypeText;
  }

  of(type: Type): TypeText {
    const key = type.classes.length === 0 ? type.kinds : type;
    const text = this.#ofTypes.get(key) ?? this.#spell(type);
    this.#ofTypes.set(key, text);
    return text;
  }

  script(script: ScriptInfo): TypeText {
    const source = this.names.script(script);
    return { text: source.name, imports: [{ ...source, isType: true }] };
  }

  #spell(type: Type): TypeText {
    const kinds = shownKinds(type);
    if (isAny(type) || (kinds & ~Kind.Void) === 0) return valueText;
    const scripts = type.classes.filter((of) => typeof of === "object");
    const others = type.classes.filter((of) => typeof of === "string");
    const isNumeric = (kinds & Kind.Float) !== 0 && kinds !== Kind.Float;
    const scalars = [
      ...(kinds & (Kind.Integer | Kind.Float) ? [isNumeric ? runtimeType("Numeric") : plainType("number")] : []),
      ...(kinds & Kind.Boolean ? [plainType("boolean")] : []),
      ...(kinds & Kind.String ? [plainType("string")] : []),
    ];
    if (scalars.length + others.length + Math.min(scripts.length, 1) > mostAlternatives) return valueText;
    const all = [
      ...scalars,
      ...others.sort().map((of) => this.#class(of, type)),
      ...(scripts.length > mostAlternatives ? [this.#union(scripts)] : scripts.map((of) => this.script(of))),
      ...(kinds & Kind.Void ? [plainType("undefined")] : []),
    ];
    return unionText(all);
  }

  #union(scripts: readonly ScriptInfo[]): TypeText {
    const alias = (name: string): Stmt[] => [
      { kind: "alias", name, alternatives: scripts.map((of) => this.script(of)) },
    ];
    return this.module.type(this.module.declare(unionKey(scripts), "actor", alias));
  }

  #class(of: Class & string, { list, record }: Type): TypeText {
    if (of === "PropList") return this.records.typeOf(record) ?? runtimeType(of);
    if (of === "List" && list && this.holding.slotsOf(list)) return this.module.type(tupleName(this.module, list));
    const item = of === "List" && list ? this.declared(this.holding.of(list.items)) : valueText;
    return item === valueText ? runtimeType(of) : genericType(runtimeType(of), item);
  }
}
