/** The checks on the types that a port only assumes. */
import { wordsFor } from "../analysis/evidence.ts";
import { Kind, type Type } from "../analysis/types.ts";
import { quoted } from "../quoting.ts";
import type { Variable } from "../resolve/tree.ts";
import { docComment } from "./comments.ts";
import { asValue, literal } from "./conversions.ts";
import type { Records } from "./records.ts";
import { valueText } from "./type-texts.ts";
import type { TypesModule } from "./types-module.ts";
import {
  blank,
  call,
  type Expr,
  type Import,
  member,
  runtimeType,
  runtimeValue,
  type Stmt,
  word,
} from "./typescript/tree.ts";
import type { Code, Project, Writer } from "./writer.ts";

export class Checks {
  /** How many values the port checks, besides fields. */
  #values = 0;

  constructor(
    private readonly isFromPlay: boolean,
    private readonly module: TypesModule,
    private readonly records: Records,
  ) {}

  /** How many types the port assumes. */
  get count(): number {
    return this.#values + this.records.assumedFields().length;
  }

  /** The function that checks assumed types, for this many more. */
  checker(count = 1): Import {
    this.#values += count;
    return this.module.value("expected");
  }

  declaration(): Stmt[] {
    if (!this.isFromPlay && this.#values === 0) return [];
    const entries = this.records.assumedFields().map(([name, types]) => [name, word(quoted(types))] as const);
    const value = call(runtimeValue("assumptions"), [{ kind: "object", entries }]);
    const about = this.isFromPlay
      ? [
          "These fields' types were seen in play, and not proved. Each is checked whenever it is read, as is",
          "each value that goes through `expected`. One that differs stops the movie, and says so.",
        ]
      : ["Checks a type that was judged by how a value is used. One that differs stops the movie, and says so."];
    return [...docComment(about), { kind: "declare", keyword: "export const", target: word("expected"), value }, blank];
  }
}

/** Stops the movie unless a value has the type that is assumed of it. */
export function checked(out: Writer, code: Code, type: Type): Code {
  const { texts, checks, analysis } = out.project;
  const isFloat = type.kinds === Kind.Float;
  const of = isFloat ? runtimeType("Numeric") : texts.of(type);
  const words = wordsFor(analysis.program, type);
  if (!words) return out.loose(code.expr, type);
  const expr = call(out.import(checks.checker()), [asValue(out, code), literal(words.join(" | ")).expr], of);
  return { expr, type, isLoose: isFloat || of === valueText, isNumeric: isFloat };
}

/** The checks on those of some properties or globals that code outside the port can set. */
export function checksOnVariables({ analysis, checks }: Project, variables: Iterable<Variable>): Expr | undefined {
  const entries = [...variables].flatMap(({ js, cell }) => {
    const words = cell.isGuarded ? wordsFor(analysis.program, cell.type) : undefined;
    return words ? [[js, word(quoted(words.join(" | ")))] as const] : [];
  });
  if (entries.length === 0) return undefined;
  const checker: Expr = { kind: "import", source: checks.checker(entries.length) };
  return call(member(checker, "named"), [{ kind: "object", entries }]);
}
