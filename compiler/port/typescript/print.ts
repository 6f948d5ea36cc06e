/** A module's text, laid out as a formatter would, with the line of Lingo that each line comes from. */
import { builders, printer } from "prettier/doc";
import { quoted } from "../../quoting.ts";
import { bracketed, type Doc, ExpressionPrinter } from "./print-expression.ts";
import { type Block, blank, type Declaration, type Expr, type Import, type Origin, type Stmt } from "./tree.ts";

const { group, indent, line, softline, ifBreak, join } = builders;
const width = 120;

export interface Printed {
  readonly text: string;
  /** For each line of the text, the line of Lingo that it comes from. */
  readonly lineMap: (number | undefined)[];
}

function laidOut(doc: Doc, printWidth: number): string {
  return typeof doc === "string" ? doc : printer.printDocToString(doc, { printWidth, tabWidth: 2 }).formatted;
}

/** Blank lines are kept as a formatter keeps them: never two, and none just inside a brace. */
function withoutSpareBlanks(body: readonly Stmt[]): Stmt[] {
  const kept = body.filter((each, index) => each.kind !== "blank" || (body[index - 1] ?? blank).kind !== "blank");
  if (kept.at(-1)?.kind === "blank") kept.pop();
  return kept;
}

class Printer {
  readonly lines: string[] = [];
  readonly lineMap: (number | undefined)[] = [];
  readonly expressions = new ExpressionPrinter((doc) => laidOut(doc, Infinity));
  #depth = 0;

  write(doc: Doc, { from, comment }: Origin = {}): void {
    const margin = "  ".repeat(this.#depth);
    for (const [index, text] of laidOut(group(doc), width - margin.length)
      .split("\n")
      .entries()) {
      this.lines.push(text === "" ? "" : `${margin}${text}${index === 0 && comment ? ` ${comment}` : ""}`);
      this.lineMap.push(from);
    }
  }

  statements(body: readonly Stmt[]): void {
    for (const statement of withoutSpareBlanks(body)) this.#statement(statement);
  }

  #indented(print: () => void): void {
    this.#depth += 1;
    print();
    this.#depth -= 1;
  }

  #block(head: Doc, block: Origin & Block, isTight = false): void {
    const isEmpty = isTight && !block.comment && block.body.every(({ kind }) => kind === "blank");
    this.write([head, isEmpty ? "{}" : "{"], isEmpty ? { ...block.end, from: block.from } : block);
    if (isEmpty) return;
    this.#indented(() => this.statements(block.body));
    this.write("}", block.end);
  }

  #parenthesised(keyword: string, inside: Doc): Doc {
    return group([keyword, " (", indent([softline, inside]), softline, ") "]);
  }

  #declaration({ keyword, target, type, value }: Declaration): Doc {
    const { expressions } = this;
    const head = [keyword && `${keyword} `, expressions.print(target), type ? `: ${expressions.type(type)}` : ""];
    return value ? expressions.assigned(head, "=", value) : head;
  }

  #statement(statement: Stmt): void {
    const { expressions } = this;
    const print = (expr: Expr): Doc => expressions.print(expr);
    switch (statement.kind) {
      case "blank":
      case "comment":
        this.write("text" in statement ? statement.text : "", statement);
        break;
      case "expression": {
        const { value } = statement;
        const opensWithBrace = value.kind === "binary" && value.left.kind === "object";
        this.write(opensWithBrace ? ["(", print(value), ");"] : [print(value), ";"], statement);
        break;
      }
      case "declare":
        this.write([this.#declaration(statement), ";"], statement);
        break;
      case "jump": {
        const { keyword, value } = statement;
        const chain =
          value?.kind === "binary" &&
          group([ifBreak("("), indent([softline, expressions.enclosed(value)]), softline, ifBreak(")")]);
        this.write([keyword, value ? [" ", chain || print(value)] : "", ";"], statement);
        break;
      }
      case "guard":
        this.write([this.#parenthesised("if", print(statement.test)), "return;"], statement);
        break;
      case "if":
        for (const [index, branch] of statement.branches.entries()) {
          const test = branch.test ? this.#parenthesised("if", expressions.enclosed(branch.test)) : "";
          this.write([index > 0 ? "} else " : "", test, "{"], branch);
          this.#indented(() => this.statements(branch.body));
        }
        this.write("}", statement.end);
        break;
      case "switch":
        this.write([this.#parenthesised("switch", print(statement.subject)), "{"], statement);
        this.#indented(() => {
          for (const clause of statement.clauses) this.#clause(clause);
        });
        this.write("}", statement.end);
        break;
      case "while":
        this.#block(this.#parenthesised("while", expressions.enclosed(statement.test)), statement);
        break;
      case "for": {
        const { start, test, next } = statement;
        const parts = ["keyword" in start ? this.#declaration(start) : print(start), print(test), print(next)];
        this.#block(this.#parenthesised("for", join([";", line], parts)), statement);
        break;
      }
      case "forOf":
        this.#block(["for (const ", print(statement.target), " of ", print(statement.items), ") "], statement);
        break;
      case "block":
        this.#block(
          statement.head ? `${expressions.type(statement.head)} ` : "",
          statement,
          statement.head !== undefined,
        );
        break;
      case "method": {
        const parameters = statement.parameters.map(({ target, type, isOptional, otherwise }) => [
          print(target),
          isOptional ? "?: " : ": ",
          expressions.type(type),
          otherwise ? [" = ", print(otherwise)] : "",
        ]);
        const head = [
          statement.name,
          bracketed("(", parameters, ")"),
          statement.result ? `: ${expressions.type(statement.result)}` : "",
        ];
        this.#block([head, " "], statement, true);
        break;
      }
      case "alias": {
        const alternatives = join(
          [line, "| "],
          statement.alternatives.map((each) => expressions.type(each)),
        );
        this.write([`export type ${statement.name} =`, indent([line, ifBreak("| "), alternatives]), ";"], statement);
        break;
      }
      case "table":
        this.write([`export const ${statement.name} = `, print(statement.maker), "(() => ({"], statement);
        this.#indented(() => {
          for (const { key, value, type } of statement.entries)
            this.write([expressions.entry(key, value), type ? ` as ${expressions.type(type)}` : "", ","]);
        });
        this.write("}));");
    }
  }

  #clause(clause: Origin & Block & { labels: Expr[] }): void {
    const { labels, body, from } = clause;
    const heads =
      labels.length > 0 ? labels.map((label): Doc => ["case ", this.expressions.print(label), ":"]) : ["default:"];
    const last = heads.pop() as Doc;
    for (const head of heads) this.write(head, { from });
    if (body.some(({ kind }) => kind === "declare")) {
      this.#block([last, " "], clause);
      return;
    }
    this.write(last, clause);
    this.#indented(() => this.statements(body));
  }
}

function importPath(from: string, to: string): string {
  const [here, there] = [from.split("/").slice(0, -1), to.replace(/\.ts$/, "").split("/")];
  while (here.length > 0 && there.length > 1 && here[0] === there[0]) for (const parts of [here, there]) parts.shift();
  return `${"../".repeat(here.length) || "./"}${there.join("/")}`;
}

/** Alphabetical, with a capital before its small letter, as Biome sorts. */
function byName(a: string, b: string): number {
  const rank = (name: string): string =>
    name.replace(/[a-z]/gi, (letter) => letter.toLowerCase() + (letter < "a" ? 0 : 1));
  return rank(a) < rank(b) ? -1 : 1;
}

function importsOf(file: string, imports: readonly Import[]): Doc[] {
  /** For each path, whether each of its names is only a type. */
  const paths = new Map<string, Map<string, boolean>>();
  for (const { name, from, isType = false } of imports) {
    if (from === file) continue;
    const path = from === "exitframe" ? from : importPath(file, from);
    const names = paths.get(path) ?? new Map<string, boolean>();
    paths.set(path, names);
    names.set(name, isType && names.get(name) !== false);
  }
  const rank = (path: string): number => (path === "exitframe" ? -Infinity : -path.split("../").length);
  const sorted = [...paths].sort(([a], [b]) => rank(a) - rank(b) || byName(a, b));
  return sorted.map(([path, names]) => {
    const areTypes = [...names.values()].every((isType) => isType);
    const listed = [...names.keys()].sort(byName).map((name) => (names.get(name) && !areTypes ? `type ${name}` : name));
    return [areTypes ? "import type " : "import ", bracketed("{", listed, "}", line), ` from ${quoted(path)};`];
  });
}

export function printModule(file: string, body: readonly Stmt[]): Printed {
  const [head, rest] = [new Printer(), new Printer()];
  rest.statements(body);
  for (const doc of importsOf(file, rest.expressions.imports)) head.write(doc);
  if (head.lines.length > 0) head.write("");
  return { text: `${[...head.lines, ...rest.lines].join("\n")}\n`, lineMap: [...head.lineMap, ...rest.lineMap] };
}
