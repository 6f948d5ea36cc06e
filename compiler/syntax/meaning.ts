/** A script with its spelling taken away, so that two texts can be tested for meaning the same. */
import { constantNamed } from "../../runtime/values/index.ts";
import { sourceLimits } from "./limits.ts";
import {
  anonymousHandler,
  type Block,
  type Branch,
  type ClassTree,
  type Expression,
  type HandlerTree,
  type Name,
  type ScriptTree,
  type Statement,
  type StatementOf,
} from "./tree.ts";
import { blocksOf } from "./walk.ts";

/** One statement, or one line that opens or closes a block. */
export interface Step {
  readonly line: number;
  readonly text: string;
}

/** The steps of each handler, by its name in lower case. */
export type Meaning = Map<string, Step[]>;

export function meaningOf(script: ScriptTree): Meaning {
  const meaning: Meaning = new Map();
  for (const owner of [script, ...script.factories]) {
    for (const handler of owner.handlers) {
      const key = owner.factory ? `${handler.name.key} of ${owner.factory.key}` : handler.name.key;
      if (!meaning.has(key)) meaning.set(key, new Spelling(script, owner, handler).steps);
    }
  }
  return meaning;
}

function constantText(key: string): string | undefined {
  const constant = constantNamed(key);
  return constant && (JSON.stringify(constant.value) ?? "void");
}

/** Those in inner loops do not count. */
function hasNextRepeat({ statements }: Block): boolean {
  return statements.some(
    (each) =>
      each.kind === "nextRepeat" || ((each.kind === "tell" || !("body" in each)) && blocksOf(each).some(hasNextRepeat)),
  );
}

/** At the end of a loop's body, an `else` and a `next repeat` are the same jump. This always writes the `else`. */
function withoutNextRepeat({ statements, endLine }: Block, depth = 0): Block {
  if (depth > sourceLimits.nesting) return { statements, endLine };
  const inner = (block: Block): Block => withoutNextRepeat(block, depth + 1);
  const skips = ({ body }: Branch): boolean => body.statements.at(-1)?.kind === "nextRepeat";
  const skipping = statements.findIndex((each) => each.kind === "if" && each.branches.every(skips));
  const index = skipping < 0 ? statements.length - 1 : skipping;
  const [last, before, after] = [statements[index], statements.slice(0, index), statements.slice(index + 1)];
  if (last?.kind === "nextRepeat") return inner({ statements: before, endLine });
  if (last?.kind !== "if" && last?.kind !== "case") return { statements, endLine };
  const otherwise = inner({ statements: [...(last.otherwise?.statements ?? []), ...after], endLine });
  const rewritten: Statement =
    last.kind === "if"
      ? { ...last, otherwise, branches: last.branches.map((each) => ({ ...each, body: inner(each.body) })) }
      : { ...last, otherwise, clauses: last.clauses.map((each) => ({ ...each, body: inner(each.body) })) };
  return { statements: [...before, rewritten], endLine };
}

/** Spells one handler in one way, whichever way it was written. */
class Spelling {
  readonly steps: Step[] = [];
  /** How a variable that is not local is marked. */
  readonly #scopes = new Map<string, string>();

  constructor(script: ScriptTree, owner: ClassTree, { name, parameters, globals, body }: HandlerTree) {
    // The decompiler leaves out the declarations of statements that are outside any handler.
    const declared = name.text === anonymousHandler ? [] : [...script.globals, ...globals];
    for (const { key } of declared) this.#scopes.set(key, "global ");
    for (const { key } of owner.properties) this.#scopes.set(key, "property ");
    this.#add(name.line, `on ${name.key} ${parameters.map(({ key }) => key).join(", ")}`);
    this.#block(body);
    // A handler ends by leaving, whether or not it says so.
    while (this.steps.at(-1)?.text === "return") this.steps.pop();
  }

  #add(line: number, text: string): void {
    this.steps.push({ line, text });
  }

  #block({ statements }: Block): void {
    for (const statement of statements) this.#statement(statement);
  }

  #nested(line: number, heading: string, body: Block): void {
    this.#add(line, heading);
    this.#block(body);
    this.#add(body.endLine, "end");
  }

  #statement(node: Statement): void {
    if (node.kind === "if") this.#if(node);
    else if (node.kind === "case") this.#case(node);
    else if (node.kind === "tell") this.#nested(node.line, this.#heading(node), node.body);
    else if ("body" in node) this.#loop(node);
    else this.#add(node.line, this.#simple(node));
  }

  /** The decompiler does not always recognise `repeat with`, and then writes the `repeat while` that it stands for. */
  #loop(node: StatementOf<"while" | "count" | "each">): void {
    const { line } = node;
    const body = withoutNextRepeat(node.body);
    if (node.kind !== "count" || hasNextRepeat(body)) {
      this.#nested(line, this.#heading(node), body);
      return;
    }
    const variable = this.#value(node.variable);
    this.#add(line, this.#assignment(node.variable, node.from));
    this.#add(line, `repeat while (${variable} ${node.down ? ">=" : "<="} ${this.#value(node.to)})`);
    this.#block(body);
    this.#add(body.endLine, `${variable} = (${node.down ? -1 : 1} + ${variable})`);
    this.#add(body.endLine, "end");
  }

  /** `else if` is an `else` that holds an `if`. */
  #if({ branches, otherwise }: StatementOf<"if">): void {
    for (const [index, { line, condition, body }] of branches.entries()) {
      if (index > 0) this.#add(line, "else");
      this.#add(line, `if ${this.#value(condition)}`);
      this.#block(body);
    }
    const { endLine } = (branches.at(-1) as Branch).body;
    if (otherwise?.statements.length) {
      this.#add(endLine, "else");
      this.#block(otherwise);
    }
    for (const _ of branches) this.#add(otherwise?.endLine ?? endLine, "end");
  }

  #case({ line, subject, clauses, otherwise }: StatementOf<"case">): void {
    this.#add(line, `case ${this.#value(subject)}`);
    for (const clause of clauses) this.#nested(clause.line, `${this.#values(clause.labels)}:`, clause.body);
    if (otherwise?.statements.length) this.#nested(line, "otherwise", otherwise);
    this.#add(line, "end");
  }

  #heading(node: Extract<Statement, { body: Block }>): string {
    switch (node.kind) {
      case "while":
        return `repeat while ${this.#value(node.condition)}`;
      case "count":
        return `repeat ${node.down ? "down" : "up"} with ${this.#values([node.variable, node.from, node.to])}`;
      case "each":
        return `repeat with ${this.#value(node.variable)} in ${this.#value(node.items)}`;
      case "tell":
        return `tell ${this.#value(node.target)}`;
    }
  }

  #simple(node: Exclude<Statement, { body: Block } | { kind: "if" | "case" }>): string {
    switch (node.kind) {
      case "assign":
        return this.#assignment(node.target, node.value);
      case "putInto":
        if (node.where === "into") return this.#assignment(node.target, node.value);
        return `put ${this.#value(node.value)} ${node.where} ${this.#value(node.target)}`;
      case "delete":
        return `delete ${this.#value(node.target)}`;
      case "command":
        return this.#value(node.call);
      case "return":
        return node.value ? `return ${this.#value(node.value)}` : "return";
      default:
        return node.kind;
    }
  }

  #assignment(target: Expression, value: Expression): string {
    if (target.kind === "index") return `setat(${this.#values([target.object, target.index, value])})`;
    return `${this.#value(target)} = ${this.#value(value)}`;
  }

  #values(nodes: readonly Expression[]): string {
    return nodes.map((node) => this.#value(node)).join(", ");
  }

  #variable({ key }: Name): string {
    const scope = this.#scopes.get(key);
    return scope === undefined ? (constantText(key) ?? key) : scope + key;
  }

  #value(node: Expression): string {
    switch (node.kind) {
      case "integer":
        return String(node.value);
      case "float":
        return `float ${node.value}`;
      case "string":
        return JSON.stringify(node.value);
      case "invalid":
        return "invalid";
      case "symbol":
        return `#${node.name.key}`;
      case "name":
        return this.#variable(node.name);
      case "the":
        return `the ${node.name.key}`;
      case "list":
        return `[${this.#values(node.items)}]`;
      case "propList":
        return `[${node.keys.map((key) => this.#key(key)).join(", ")}: ${this.#values(node.values)}]`;
      case "negate":
      case "not":
        return `${node.kind}(${this.#value(node.operand)})`;
      case "binary":
        return `(${this.#value(node.left)} ${node.operator} ${this.#value(node.right)})`;
      case "call":
        return (
          (node.args.length === 0 && constantText(node.name.key)) || `${node.name.key}(${this.#values(node.args)})`
        );
      case "method":
        return `${node.name.key}(${this.#values([node.object, ...node.args])})`;
      case "property":
        return `${this.#value(node.object)}.${node.name.key}`;
      case "index":
        return `getat(${this.#values([node.object, node.index])})`;
      case "chunk":
        return `${node.unit}(${this.#values([node.source, node.first, ...(node.last ? [node.last] : [])])})`;
      case "chunkCount":
        return `${node.unit}s(${this.#value(node.source)})`;
    }
  }

  #key(node: Expression): string {
    const text = this.#value(node);
    return node.kind === "name" && text === node.name.key ? `#${text}` : text;
  }
}
