import type { Analysis } from "../analysis/index.ts";
import { anyType, Kind, type Type } from "../analysis/types.ts";
import { variableName } from "../resolve/names.ts";
import type { ScriptInfo } from "../resolve/program.ts";
import type { Body, Loop, Node, Variable } from "../resolve/tree.ts";
import type { Classes } from "./classes.ts";
import type { Held, Holding } from "./holding.ts";
import type { Names } from "./names.ts";
import type { Purity } from "./purity.ts";
import type { Records } from "./records.ts";
import type { States } from "./states.ts";
import { isUnion, type TypeTexts, valueText } from "./type-texts.ts";
import type { TypesModule } from "./types-module.ts";
import { type Binding, call, type Expr, type Import, member, word } from "./typescript/tree.ts";
import type { Views } from "./views.ts";

/** What all the modules of a port share. */
export interface Project {
  readonly analysis: Analysis;
  readonly purity: Purity;
  readonly names: Names;
  readonly texts: TypeTexts;
  readonly typesModule: TypesModule;
  readonly records: Records;
  readonly holding: Holding;
  readonly classes: Classes;
  readonly states: States;
  readonly views: Views;
  /** The checks that it has written, on what a run showed. */
  readonly checks: Set<Node>;
  readonly globalsFile: string;
  /** The script that hands the runtime the spellings of symbols, and the module that lists those. */
  readonly spelling: { readonly script: ScriptInfo; readonly from: string } | undefined;
}

/** An expression of the port. Where its type is `Float` alone, it is a bare number, unless it is loose. */
export interface Code {
  readonly expr: Expr;
  readonly type: Type;
  /** TypeScript knows less of it than its type says. */
  readonly isLoose?: boolean;
  /** It is loose only in that TypeScript takes it for a `Numeric`. */
  readonly isNumeric?: boolean;
  /** TypeScript takes it for `void`, which is not a value. */
  readonly isCommand?: boolean;
  /** The value of a literal. */
  readonly constant?: number | string | boolean;
  /** A plainer way to write it, where only its magnitude matters. */
  readonly asNumber?: Expr;
}

/** The state of porting one handler. */
export class Writer {
  loop: Loop | undefined;
  /** The expression being written reads something whose type TypeScript narrows. */
  readsUnion = false;
  /** `me`, where it may be a descendant. */
  me: Binding | undefined;
  readonly #bindings = new Map<Variable | symbol, Binding>();
  readonly #outerNames = new Set(["Math", "Number", "Boolean"]);
  /** Temporaries and nodes that other code stands for. */
  readonly substitutes = new Map<Variable | Node, Code>();

  constructor(
    readonly project: Project,
    readonly body: Body,
  ) {
    if (body.handler.isVariadic) this.#outerNames.add("args");
    const me = project.classes.meOf(body.handler);
    // A parameter that is checked leaves its name to the local that it is put in.
    const isChecked = ({ name }: Variable): boolean => body.locals.some((local) => local.name === name);
    for (const each of body.parameters.filter(isChecked)) this.#bindings.set(each, { name: `${each.name.text}Given` });
    for (const variable of [...body.parameters, ...body.locals]) if (variable !== me) this.place(variable);
  }

  import(source: Import): Expr {
    this.#outerNames.add(source.name);
    return { kind: "import", source };
  }

  /** One of the runtime's exports. */
  use(name: string): Expr {
    return this.import({ name, from: "exitframe" });
  }

  call(name: string, ...args: Expr[]): Expr {
    return call(this.use(name), args);
  }

  /** A call that gives a `Value`, though more may be known of it. */
  loose(expr: Expr, type: Type = anyType): Code {
    return { expr, type: type.kinds === 0 ? anyType : type, isLoose: true };
  }

  temporary(name: string): Expr {
    const binding = { name };
    this.#bindings.set(Symbol(name), binding);
    return { kind: "local", binding };
  }

  held(place: Parameters<Holding["of"]>[0]): Held {
    return this.project.holding.of(place);
  }

  /** Where a variable is, to read or to set. */
  place(variable: Variable): Expr {
    const { scope, js, name } = variable;
    const held = this.held(variable);
    if (scope === "property") return this.declared(member(word("this"), js), held);
    if (scope === "global")
      return this.declared(member(this.import({ name: "game", from: this.project.globalsFile }), js), held);
    const binding = this.#bindings.get(variable) ?? { name: name.text };
    this.#bindings.set(variable, binding);
    return this.declared({ kind: "local", binding }, held);
  }

  /** Notes whether TypeScript can narrow a reference to a held. */
  declared(expr: Expr, held: Held): Expr {
    const canNarrow = isUnion(this.project.texts.declared(held));
    this.readsUnion ||= canNarrow;
    expr.narrowing = { sorts: 0, isUnion: canNarrow };
    return expr;
  }

  /** An expression that TypeScript knows by the declaration of a held. */
  reading(expr: Expr, held: Held, type: Type = held.type): Code {
    if (this.project.texts.declared(held) === valueText) return this.loose(expr, type);
    const isBoxedFloat = held.type.kinds === Kind.Float && held.isBoxed;
    return isBoxedFloat ? { ...this.loose(expr, type), isNumeric: type.kinds === Kind.Float } : { expr, type };
  }

  /** Gives each local a name that hides nothing which the handler uses. */
  nameLocals(): void {
    const taken = new Set([...this.#outerNames, ...(this.me ? ["me"] : [])]);
    const counts = new Map<string, number>();
    for (const [key, binding] of this.#bindings) {
      const hint = binding.name;
      const isTemporary = typeof key === "symbol" || key.scope === "temporary";
      while (isTemporary && taken.has(binding.name)) {
        counts.set(hint, (counts.get(hint) ?? 1) + 1);
        binding.name = `${hint}${counts.get(hint)}`;
      }
      binding.name = variableName(binding.name, (name) => taken.has(name));
      taken.add(binding.name);
    }
  }
}
