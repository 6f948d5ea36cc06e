/** The state of resolving one handler: what its names stand for, and what has been found in it so far. */
import { constantNamed } from "../../runtime/values/index.ts";
import { anyCell } from "../analysis/cell.ts";
import { pendingType } from "../analysis/types.ts";
import { type Expression, type Name, nameAt, type Place, type Statement } from "../syntax/tree.ts";
import { eventKeys, type Term } from "../vocabulary/index.ts";
import { operations } from "./operations.ts";
import { type HandlerInfo, isGlobalIn, type Program } from "./program.ts";
import type { Body, Finding, Form, Loop, Node, Step, Variable } from "./tree.ts";

export class Scope {
  readonly parameters: Variable[] = [];
  readonly locals: Variable[] = [];
  readonly findings: Finding[] = [];
  readonly calls: Body["calls"][number][] = [];
  readonly loops: Body["loops"][number][] = [];
  /** Expressions whose values have been put in temporaries. */
  readonly computed = new Map<Expression, () => Node>();
  /** The locals whose mentions all follow a statement in its block, or lie inside it. */
  readonly declaredAt = new Map<Statement, Variable[]>();
  /** The block that is being filled, and the loop that it is in. */
  steps: Step[] = [];
  loop: Loop | undefined;
  /** The statement is the last that its handler runs. */
  isLast = false;
  /** How many choices the expression is inside. Each doubles the code, so there is a limit. */
  choices = 0;
  readonly #named = new Map<string, Variable>();

  constructor(
    readonly program: Program,
    readonly handler: HandlerInfo,
  ) {
    const { owner, receiver, locals: survey } = handler;
    // Director compiles a name that is both declared and a parameter as the property or the global.
    const isDeclared = (key: string): boolean =>
      program.options.directorVersion !== undefined && (owner.properties.has(key) || isGlobalIn(handler, key));
    for (const name of handler.parameters) {
      const variable: Variable = { scope: "parameter", name, js: "", facts: survey.get(name.key), cell: anyCell };
      const isHidden = isDeclared(name.key) || this.#named.has(name.key);
      this.parameters.push(variable);
      if (!isHidden) this.#named.set(name.key, variable);
    }
    for (const [key, facts] of survey) {
      if (facts.assignments === 0 || this.#named.has(key) || owner.properties.has(key) || isGlobalIn(handler, key))
        continue;
      if (constantNamed(key) && key !== "space" && key !== "tab" && key !== "pi") continue;
      const own = key === receiver?.key ? undefined : facts;
      const variable: Variable = { scope: "local", name: facts.name, js: "", facts: own, cell: anyCell };
      this.locals.push(variable);
      const first = own?.mayBeUnset ? undefined : own?.path.at(-1)?.statement;
      if (first) this.declaredAt.set(first, [...(this.declaredAt.get(first) ?? []), variable]);
      this.#named.set(key, variable);
    }
  }

  get endsEvent(): boolean {
    const { key } = this.handler.tree.name;
    if (!this.isLast || !eventKeys.has(key)) return false;
    const { mentions, runText, foreignWords, hasUnknownScripts } = this.program;
    const mayBeCalled = mentions.called.has(key) || mentions.asData.has(key) || runText.mayName(key);
    return !mayBeCalled && !foreignWords.has(key) && !hasUnknownScripts;
  }

  isLocal(key: string): boolean {
    return this.#named.has(key);
  }

  /** What a bare name stands for. */
  variable({ key }: Name): Variable | undefined {
    const { handler, program } = this;
    const found = this.#named.get(key) ?? handler.owner.properties.get(key);
    return found ?? (isGlobalIn(handler, key) ? program.globals.get(key) : undefined);
  }

  /** Whether an expression is the object whose handler is running. */
  isReceiver(node: Expression | undefined): boolean {
    const { receiver, owner } = this.handler;
    if (node?.kind !== "name" || owner.kind === "movieScript" || this.#named.has(node.name.key)) return false;
    return node.name.key === receiver?.key || (node.name.key === "me" && !owner.properties.has("me"));
  }

  node<Made extends Form>({ line, column }: Place, form: Made): Made & Node {
    const node = form as Made & Node & { line: number; column: number };
    node.line = line;
    node.column = column;
    node.type = pendingType;
    node.access = undefined;
    node.cell = undefined;
    node.waits = false;
    node.isChecked = false;
    node.isPresent = false;
    return node;
  }

  /** A node that may run a handler. */
  call(place: Place, form: Form): Node {
    const node = this.node(place, form);
    this.calls.push({ node, loop: this.loop });
    return node;
  }

  /** Most nodes are literals and variables. Made whole, they take a fraction of the time and memory that `node` would. */
  literal({ line, column }: Place, value: number | string | boolean | undefined, isFloat = false): Node {
    return {
      kind: "literal",
      value,
      isFloat,
      line,
      column,
      type: pendingType,
      access: undefined,
      cell: undefined,
      waits: false,
      isChecked: false,
      isPresent: false,
    };
  }

  read({ line, column }: Place, variable: Variable): Node {
    return {
      kind: "variable",
      variable,
      line,
      column,
      type: pendingType,
      access: undefined,
      cell: undefined,
      waits: false,
      isChecked: false,
      isPresent: false,
    };
  }

  me(place: Place, isThis = !this.handler.owner.mayBeAncestor): Node {
    return this.node(place, { kind: "me", isThis });
  }

  operation(place: Place, term: Term, args: Node[]): Node {
    return this.node(place, { kind: "builtIn", term, args });
  }

  temporary(place: Place, hint: string): Variable {
    return { scope: "temporary", name: nameAt(place, hint), js: "", cell: anyCell };
  }

  /** Keeps a value for code that needs it more than once. */
  keep(hint: string, value: Node): Variable {
    const variable = this.temporary(value, hint);
    this.steps.push({ kind: "keep", line: value.line, column: value.column, variable, value });
    return variable;
  }

  find(kind: Finding["kind"], term: string, { line, column }: Place): void {
    this.findings.push({ kind, term, line, column });
  }

  /** Stands for what cannot be compiled. It is an error if the movie comes to it. */
  unsupported(place: Place, term: string, operands: Node[] = []): Node {
    this.find("unsupported", term, place);
    return this.failure(place, `${term} is not supported`, operands);
  }

  failure(place: Place, message: string, operands: Node[] = []): Node {
    return this.operation(place, operations.unsupported, [this.literal(place, message), ...operands]);
  }
}
