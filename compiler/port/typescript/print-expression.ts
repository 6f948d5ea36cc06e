/** Expressions as Prettier's documents, which say where a line may break. */
import { builders } from "prettier/doc";
import { quoted, templateText } from "../../quoting.ts";
import type { Expr, Import, TypeText } from "./tree.ts";

const { group, indent, line, softline, ifBreak, join, indentIfBreak, fill } = builders;

export type Doc = builders.Doc;

/** JavaScript's operators, from those that bind most loosely. */
const levels = ["= += -= *= /= %= yield yield*", "?", "??", "||", "&&", "=== !==", "< <= > >=", "+ -", "* / %", "**"];
const levelOf = new Map(levels.flatMap((operators, level) => operators.split(" ").map((each) => [each, level])));
const unary = levels.length;
const tightest = unary + 1;

function binding(expr: Expr): number {
  if (expr.kind === "binary") return levelOf.get(expr.operator) ?? 0;
  if (expr.kind === "prefix") return expr.operator.startsWith("yield") ? 0 : unary;
  if (expr.kind === "word") return expr.text.startsWith("-") ? unary : tightest;
  return expr.kind === "conditional" ? 1 : tightest;
}

/** Parentheses that JavaScript requires, or that a reader would want, beyond those of precedence. */
function isConfusing(outer: string, inner: Expr): boolean {
  if (inner.kind !== "binary") return outer === "**" && binding(inner) === unary;
  if (outer === "??" || outer === "**" || outer === "===" || outer === "!==")
    return binding(inner) <= Math.max(levelOf.get(outer) ?? 0, 4);
  const isProduct = (operator: string): boolean => /^[*/%]$/.test(operator);
  const mixesProducts = isProduct(outer) && isProduct(inner.operator) && (outer !== inner.operator || outer === "%");
  return (
    mixesProducts || (outer === "||" && inner.operator === "&&") || (inner.operator === "%" && /^[-+]$/.test(outer))
  );
}

export function bracketed(open: string, items: readonly Doc[], close: string, edge: Doc = softline): Doc {
  if (items.length === 0) return open + close;
  return group([open, indent([edge, join([",", line], [...items])]), ifBreak(","), edge, close]);
}

function isNumber(expr: Expr): boolean {
  return expr.kind === "word" && /^-?\d/.test(expr.text);
}

/** A table of numbers or names fills its lines. */
function filled(numbers: readonly Doc[], open = "(", close = ")"): Doc {
  return group([
    open,
    indent([
      softline,
      fill(
        join(
          line,
          numbers.map((each, index) => [each, index < numbers.length - 1 ? "," : ifBreak(",")]),
        ),
      ),
    ]),
    softline,
    close,
  ]);
}

export class ExpressionPrinter {
  /** What the printed code names. */
  readonly imports: Import[] = [];

  constructor(private readonly flat: (doc: Doc) => string) {}

  type({ text, imports }: TypeText): string {
    this.imports.push(...imports);
    return text;
  }

  /** For a place that has brackets of its own, inside which a chain of operators needs no more indentation. */
  enclosed(expr: Expr): Doc {
    return expr.kind === "binary" && binding(expr) > 0 ? this.#chain(expr) : this.print(expr);
  }

  assigned(head: Doc, operator: string, value: Expr): Doc {
    if (value.kind === "binary") return group([head, ` ${operator}`, group(indent([line, this.enclosed(value)]))]);
    if (value.kind !== "template" && value.kind !== "member") return [head, ` ${operator} `, this.print(value)];
    const id = Symbol("assignment");
    return [head, ` ${operator}`, group(indent(line), { id }), indentIfBreak(this.print(value), { groupId: id })];
  }

  print(expr: Expr): Doc {
    switch (expr.kind) {
      case "word":
        return expr.text;
      case "import":
        this.imports.push(expr.source);
        return expr.source.name;
      case "local":
        return expr.binding.name;
      case "member": {
        return [
          this.#operand(expr.object, isNumber(expr.object) ? Infinity : tightest),
          expr.isOptional ? "?." : ".",
          expr.name,
        ];
      }
      case "index":
        return [this.#operand(expr.object, tightest), "[", this.print(expr.index), "]"];
      case "call": {
        const [only] = expr.args;
        const head = [
          expr.isNew ? "new " : "",
          this.#operand(expr.callee, tightest),
          expr.of ? `<${this.type(expr.of)}>` : "",
        ];
        if (expr.args.length > 4 && expr.args.every(isNumber))
          return [head, filled(expr.args.map((arg) => this.print(arg)))];
        const hugs = expr.args.length === 1 && (only?.kind === "object" || only?.kind === "array");
        return [
          head,
          hugs
            ? ["(", this.print(only), ")"]
            : bracketed(
                "(",
                expr.args.map((arg) => this.print(arg)),
                ")",
              ),
        ];
      }
      case "prefix": {
        const { operator, operand } = expr;
        if (operator.startsWith("yield")) return [operator, " ", this.print(operand)];
        return [operator === "void" ? "void " : operator, this.#operand(operand, operator === "-" ? tightest : unary)];
      }
      case "postfix":
        return [this.print(expr.operand), expr.operator];
      case "binary": {
        if (binding(expr) === 0) return this.assigned(this.print(expr.left), expr.operator, expr.right);
        const [first = "", ...rest] = this.#chain(expr);
        return group([first, indent(rest)]);
      }
      case "conditional":
        return group([
          this.#operand(expr.test, 2),
          indent([line, "? ", this.#operand(expr.yes, 2), line, ": ", this.#operand(expr.no, 1)]),
        ]);
      case "template":
        return `\`${expr.parts.map((part) => (typeof part === "string" ? templateText(part) : `\${${this.flat(this.print(part))}}`)).join("")}\``;
      case "array":
        if (expr.items.length > 4 && expr.items.every(({ kind }) => kind === "word"))
          return filled(
            expr.items.map((item) => this.print(item)),
            "[",
            "]",
          );
        return bracketed(
          "[",
          expr.items.map((item) => this.print(item)),
          "]",
        );
      case "object":
        return bracketed(
          "{",
          expr.entries.map(([key, value]) => this.entry(key, value)),
          "}",
          line,
        );
    }
  }

  entry(key: string, value: Expr): Doc {
    const isPlain = /^(?!__proto__$)[a-z_$][\w$]*$/i.test(key);
    if (isPlain && value.kind === "local" && value.binding.name === key) return key;
    return [isPlain ? key : `[${quoted(key)}]`, ": ", this.print(value)];
  }

  #operand(expr: Expr, least: number): Doc {
    return binding(expr) < least ? group(["(", this.print(expr), ")"]) : this.print(expr);
  }

  /** Operators of one level, which break together. */
  #chain(expr: Expr & { kind: "binary" }): Doc[] {
    const { operator, left, right } = expr;
    const level = binding(expr);
    const side = (each: Expr, least: number): Doc =>
      this.#operand(each, isConfusing(operator, each) ? Infinity : least);
    const continues = left.kind === "binary" && binding(left) === level && !isConfusing(operator, left);
    return [...(continues ? this.#chain(left) : [side(left, level)]), ` ${operator}`, line, side(right, level + 1)];
  }
}
