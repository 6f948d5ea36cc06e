/** Which of a handler's local variables can be read before they are set, and where each is best declared. */
import type { Block, Expression, Name, Statement } from "../syntax/tree.ts";
import { blocksOf, eachWithin, expressionsOf, targetOf } from "../syntax/walk.ts";
import type { ShownLocals } from "./shown-locals.ts";

export interface LocalFacts {
  readonly name: Name;
  assignments: number;
  mayBeUnset: boolean;
  /** The statements that lead to its first mention, from the handler's body down, as far as all mentions share blocks. */
  path: Passage[];
  /** It is mentioned only inside loops that it is the variable of. */
  belongsToLoops: boolean;
  /** Something other than its loop assigns to it. */
  assignedInLoop: boolean;
}

interface Passage {
  readonly block: Block;
  readonly statement: Statement;
}

/** The names that a block is sure to set. After a statement that leaves the block, nothing runs, so all are. */
type Assigned = readonly string[] | "unreachable";

class Survey {
  readonly locals = new Map<string, LocalFacts>();
  readonly #path: Passage[] = [];
  readonly #loopVariables: string[] = [];
  /** The names that are sure to be set by now. */
  readonly #assigned = new Set<string>();

  constructor(private readonly shown: ShownLocals | undefined) {}

  block(block: Block): Assigned {
    const added: string[] = [];
    let isReachable = true;
    for (const statement of block.statements) {
      this.#path.push({ block, statement });
      if (!this.#statement(statement, added)) isReachable = false;
      this.#path.pop();
    }
    for (const key of added) this.#assigned.delete(key);
    return isReachable ? added : "unreachable";
  }

  #set(key: string, added: string[]): void {
    if (this.#assigned.has(key)) return;
    this.#assigned.add(key);
    added.push(key);
  }

  #mention(name: Name): LocalFacts {
    let local = this.locals.get(name.key);
    if (!local) {
      const path = [...this.#path];
      local = { name, assignments: 0, mayBeUnset: false, path, belongsToLoops: true, assignedInLoop: false };
      this.locals.set(name.key, local);
    }
    const { path } = local;
    let shared = 1;
    while (shared < path.length && path[shared]?.block === this.#path[shared]?.block) shared += 1;
    if (shared < path.length) path.length = shared;
    local.belongsToLoops &&= this.#loopVariables.includes(name.key);
    return local;
  }

  #read(root: Expression): void {
    eachWithin(root, this.#readName);
  }

  readonly #readName = (node: Expression): void => {
    if (node.kind === "name") this.#use(node.name);
    if (node.kind !== "call" && node.kind !== "property") return;
    // Director 4 calls an object's method as `object(mMethod)`.
    if (node.kind === "call" && this.locals.get(node.name.key)?.assignments) this.#use(node.name);
    for (const name of this.shown?.get(node.name) ?? []) this.#use(name);
  };

  #use(name: Name): void {
    const local = this.#mention(name);
    local.mayBeUnset ||= !this.#assigned.has(name.key);
  }

  /** Notes in `added` the names that the statement is the first to be sure to set. Says whether anything can follow it. */
  #statement(statement: Statement, added: string[]): boolean {
    const { kind } = statement;
    const target = targetOf(statement);
    const name = target?.kind === "name" ? target.name : undefined;
    if (name && (kind === "count" || kind === "each")) {
      this.#loop(statement, name);
      if (kind === "count") this.#set(name.key, added);
      return true;
    }
    if (name && kind === "assign" && statement.target === target) this.#read(statement.value);
    else for (const node of expressionsOf(statement)) this.#read(node);
    if (name) {
      const local = this.#mention(name);
      local.assignments += 1;
      local.assignedInLoop ||= this.#loopVariables.includes(name.key);
      this.#set(name.key, added);
      return true;
    }
    if (kind === "return" || kind === "exitRepeat" || kind === "nextRepeat") return false;
    if (kind === "command" || kind === "assign") return true;
    const outcomes = blocksOf(statement).map((block) => this.block(block));
    if ((kind !== "if" && kind !== "case") || !statement.otherwise) return true;
    const [first, ...rest] = outcomes.filter((outcome) => outcome !== "unreachable");
    const others = rest.map((outcome) => new Set(outcome));
    for (const key of first ?? []) if (others.every((other) => other.has(key))) this.#set(key, added);
    return first !== undefined;
  }

  #loop(loop: Statement & { kind: "count" | "each" }, name: Name): void {
    const { key } = name;
    const wasAssigned = this.#assigned.has(key);
    this.#read(loop.kind === "count" ? loop.from : loop.items);
    const isNested = this.#loopVariables.includes(key);
    this.#loopVariables.push(key);
    const local = this.#mention(name);
    local.assignments += 2;
    if (isNested) local.belongsToLoops = false;
    this.#assigned.add(key);
    if (loop.kind === "count") this.#read(loop.to);
    this.block(loop.body);
    if (!wasAssigned) this.#assigned.delete(key);
    this.#loopVariables.pop();
  }
}

/** Facts about every bare name in a handler, whether or not it turns out to be a local. */
export function surveyLocals(body: Block, shown?: ShownLocals): ReadonlyMap<string, LocalFacts> {
  const survey = new Survey(shown);
  survey.block(body);
  return survey.locals;
}
