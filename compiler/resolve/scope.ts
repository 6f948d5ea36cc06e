/** The state of resolving one handler: what its names stand for, and what has been found in it so far. */
import { constantNamed } from "../../runtime/values/index.ts";
import { type Expression, type Name, nameAt, type Place, type Statement } from "../syntax/tree.ts";
import { eventKeys, type Term } from "../vocabulary/index.ts";
import { operations } from "./operations.ts";
import { type HandlerInfo, isGlobalIn, type Program, siteAt } from "./program.ts";
import type { Body, Finding, Form, Loop, Node, Notes, Step, Variable } from "./tree.ts";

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
    private readonly notes: Notes,
  ) {
    const { owner, receiver, locals: survey } = handler;
    // Director compiles a name that is both declared and a parameter as the property or the global.
    const isDeclared = (key: string): boolean =>
      program.options.directorVersion !== undefined && (owner.properties.has(key) || isGlobalIn(handler, key));
    for (const name of handler.parameters) {
      const variable: Variable = { scope: "parameter", name, js: "", facts: survey.get(name.key) };
      const isHidden = isDeclared(name.key) || this.#named.has(name.key);
      this.parameters.push(variable);
      if (!isHidden) this.#named.set(name.key, variable);
      if (!isHidden && name.key !== "me" && !handler.isVariadic && !handler.runsText) this.#probeOnEntry(variable);
    }
    for (const [key, facts] of survey) {
      if (facts.assignments === 0 || this.#named.has(key) || owner.properties.has(key) || isGlobalIn(handler, key))
        continue;
      if (constantNamed(key) && key !== "space" && key !== "tab" && key !== "pi") continue;
      const own = key === receiver?.key ? undefined : facts;
      const variable: Variable = { scope: "local", name: facts.name, js: "", facts: own };
      this.locals.push(variable);
      const first = own?.mayBeUnset ? undefined : own?.path.at(-1)?.statement;
      if (first) this.declaredAt.set(first, [...(this.declaredAt.get(first) ?? []), variable]);
      this.#named.set(key, variable);
    }
  }

  /** A parameter that is probed is handed to a local of its name, and the handler uses that. */
  #probeOnEntry(parameter: Variable): void {
    const { name, facts } = parameter;
    const value = facts && this.probed(name, this.read(name, parameter));
    if (!facts || value?.kind !== "probe") return;
    const own = { ...facts, mayBeUnset: false, belongsToLoops: false, assignments: facts.assignments + 1 };
    const local: Variable = { scope: "local", name, js: "", facts: own };
    const node = this.node(name, { kind: "assign", target: this.read(name, local), value, isPure: true });
    this.locals.push(local);
    this.#named.set(name.key, local);
    this.steps.push({ kind: "run", line: name.line, column: name.column, node, declares: [local] });
  }

  /** A value, with a probe around it if the movie is to learn its type, or has learned it. */
  probed(place: Place, operand: Node, role = "value"): Node {
    const { notesTypes, learned } = this.program.options;
    if (!notesTypes && !learned) return operand;
    const site = siteAt(this.handler.owner, place, role);
    const types = learned?.get(site);
    return notesTypes || types ? this.node(operand, { kind: "probe", operand, site, types }) : operand;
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
    ({ type: node.type, access: node.access, holder: node.holder, waits: node.waits } = this.notes);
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
    const { type, access, holder, waits } = this.notes;
    return { kind: "literal", value, isFloat, line, column, type, access, holder, waits };
  }

  read({ line, column }: Place, variable: Variable): Node {
    const { type, access, holder, waits } = this.notes;
    return { kind: "variable", variable, line, column, type, access, holder, waits };
  }

  me(place: Place, isThis = !this.handler.owner.mayBeAncestor): Node {
    return this.node(place, { kind: "me", isThis });
  }

  operation(place: Place, term: Term, args: Node[]): Node {
    return this.node(place, { kind: "builtIn", term, args });
  }

  temporary(place: Place, hint: string): Variable {
    return { scope: "temporary", name: nameAt(place, hint), js: "" };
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
