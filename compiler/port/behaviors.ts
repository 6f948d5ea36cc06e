/** `sprite(n).name`, where the name is a behavior's. One interface lists all that a movie's scripts use. */
import { anyCell, type Cell } from "../analysis/cell.ts";
import type { Analysis } from "../analysis/index.ts";
import { classOf, Kind, mayBe } from "../analysis/types.ts";
import { variableName } from "../resolve/names.ts";
import type { Node, NodeOf, Variable } from "../resolve/tree.ts";
import { membersNamed, spriteKindTerms } from "../vocabulary/index.ts";
import { docComment } from "./comments.ts";
import { stored } from "./conversions.ts";
import { expression } from "./expressions.ts";
import { objectOf } from "./members.ts";
import type { Names } from "./names.ts";
import { type TypeTexts, valueText } from "./type-texts.ts";
import { blank, call, type Expr, member, plainType, runtimeValue, type Stmt, word } from "./typescript/tree.ts";
import type { Code, Writer } from "./writer.ts";

type Use =
  | { readonly role: "property"; readonly name: string; readonly cell: Cell }
  | { readonly role: "handler"; readonly name: string; readonly parameters: readonly Variable[]; required: number };

export class Behaviors {
  readonly #uses = new Map<string, Use>();
  #file: string | undefined;

  constructor(
    private readonly analysis: Analysis,
    private readonly names: Names,
  ) {}

  /** The place that a property is, to read or to set. */
  property(out: Writer, { object, name, access }: NodeOf<"property">): { expr: Expr; cell: Cell } | undefined {
    if (access?.by !== "behavior" || !isNameOfSprite(object, name.key)) return undefined;
    const cell = this.analysis.types.valuesOfProperty(name.key);
    const use = this.#noted(name.key, { role: "property", name: name.text, cell });
    return use.role === "property" ? { expr: member(this.#of(out, object), use.name), cell } : undefined;
  }

  call(out: Writer, { object, name, args, needed, type }: NodeOf<"method">): Code | undefined {
    const { program, types } = this.analysis;
    const handlers = program.handlersNamed.get(name.key)?.all ?? [];
    const isPlain = handlers.every(({ owner, isVariadic }) => owner.kind !== "movieScript" && !isVariadic);
    const isOwn = handlers.length > 0 && !program.foreignWords.has(name.key) && !program.hasUnknownScripts;
    if (!isPlain || !isOwn || !isNameOfSprite(object, name.key)) return undefined;
    const parameters = handlers.map((each) => types.parametersOf(each)).reduce((a, b) => (b.length > a.length ? b : a));
    if (needed > parameters.length) return undefined;
    const use = this.#noted(name.key, { role: "handler", name: name.text, parameters, required: args.length });
    if (use.role !== "handler") return undefined;
    use.required = Math.min(use.required, args.length);
    const callee = member(this.#of(out, object), use.name);
    const cells = types.argumentsOf(name.key);
    const passed = args
      .slice(0, cells.length)
      .map((arg, index) => stored(out, expression(out, arg), cells[index] ?? anyCell).expr);
    return out.loose(call(callee, passed), type);
  }

  #noted(key: string, use: Use): Use {
    const first = this.#uses.get(key) ?? use;
    this.#uses.set(key, first);
    return first;
  }

  #of(out: Writer, sprite: Node): Expr {
    this.#file ??= this.names.file("behaviors");
    const expr = objectOf(out, sprite);
    const isByNumber = sprite.kind === "builtIn" && sprite.term.name === "sprite" && expr.kind === "call";
    const [which] = isByNumber ? expr.args : [];
    const isCast = which?.kind === "call" && which.callee.kind === "import" && which.callee.source.name === "coerced";
    return call(out.import({ name: "behaviorsOf", from: this.#file }), [which && !isCast ? which : expr]);
  }

  module(texts: TypeTexts): { file: string; body: Stmt[] } | undefined {
    if (this.#file === undefined) return undefined;
    const name = this.names.type("sprite behaviors");
    const members = [...this.#uses].map(([key, use]): Stmt => {
      if (use.role === "property")
        return { kind: "declare", keyword: "", target: word(use.name), type: texts.ofCell(use.cell) };
      const names = parameterNames(use.parameters);
      const parameters = this.analysis.types.argumentsOf(key).map((cell, index) => ({
        target: word(names[index] as string),
        type: texts.ofCell(cell),
        isOptional: index >= use.required,
      }));
      return { kind: "signature", name: use.name, parameters, result: valueText };
    });
    const entries = [...this.#uses.values()].map((use) => [use.name, word(`"${use.role}"`)] as const);
    const maker = runtimeValue("behaviorsType");
    const value = call(maker, [{ kind: "object", entries }], plainType(name));
    const body: Stmt[] = [
      ...docComment(["What scripts ask of a sprite's behaviors. To add a name, put it in both lists."]),
      { kind: "block", head: plainType(`export interface ${name}`), body: members },
      blank,
      { kind: "declare", keyword: "export const", target: word("behaviorsOf"), value },
    ];
    return { file: this.#file, body };
  }
}

function parameterNames(parameters: readonly Variable[]): string[] {
  const names: string[] = [];
  for (const { name } of parameters) names.push(variableName(name.text, (each) => names.includes(each)));
  return names;
}

/** Whether an object is a sprite that has nothing of its own by a name. */
function isNameOfSprite({ type }: Node, key: string): boolean {
  const isSprite = classOf(type) === "Sprite" && !mayBe(type, Kind.Integer | Kind.Boolean);
  return isSprite && /^(?!new$)[a-z]\w*$/.test(key) && membersNamed(key).length === 0 && !spriteKindTerms.has(key);
}
