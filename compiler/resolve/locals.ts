/** Which of a handler's local variables can be read before they are set, and where each is best declared. */
import type { Block, Expression, Name, Statement } from "../syntax/tree.ts";
import { blocksOf, eachWithin, expressionsOf, targetOf } from "../syntax/walk.ts";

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

/** The names that are sure to be set. After a statement that leaves the block, nothing runs, so all are. */
type Assigned = Set<string> | "unreachable";

const noNames = new Set<string>();

class Survey {
  readonly locals = new Map<string, LocalFacts>();
  readonly #path: Passage[] = [];
  readonly #loopVariables: string[] = [];

  block(block: Block, assigned: Set<string>): Assigned {
    const added: string[] = [];
    let reachable = true;
    for (const statement of block.statements) {
      this.#path.push({ block, statement });
      const result = this.#statement(statement, assigned);
      this.#path.pop();
      if (result === "unreachable") reachable = false;
      for (const key of result === "unreachable" ? [] : result) {
        if (!assigned.has(key)) added.push(key);
        assigned.add(key);
      }
    }
    for (const key of added) assigned.delete(key);
    if (!reachable) return "unreachable";
    return added.length > 0 ? new Set(added) : noNames;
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
    if (!this.#loopVariables.includes(name.key)) local.belongsToLoops = false;
    return local;
  }

  #read(root: Expression, assigned: Set<string>): void {
    eachWithin(root, (node) => {
      // Director 4 calls an object's method as `object(mMethod)`.
      if (node.kind !== "name" && !(node.kind === "call" && this.locals.get(node.name.key)?.assignments)) return;
      const local = this.#mention(node.name);
      if (!assigned.has(node.name.key)) local.mayBeUnset = true;
    });
  }

  /** Returns the names that the statement is sure to set. */
  #statement(statement: Statement, assigned: Set<string>): Assigned {
    const target = targetOf(statement);
    const name = target?.kind === "name" ? target.name : undefined;
    if (name && (statement.kind === "count" || statement.kind === "each")) return this.#loop(statement, name, assigned);
    const replaced = statement.kind === "assign" && statement.target === target && name ? target : undefined;
    for (const node of expressionsOf(statement)) if (node !== replaced) this.#read(node, assigned);
    if (name) {
      const local = this.#mention(name);
      local.assignments += 1;
      local.assignedInLoop ||= this.#loopVariables.includes(name.key);
      return new Set([name.key]);
    }
    if (statement.kind === "return" || statement.kind === "exitRepeat" || statement.kind === "nextRepeat") {
      return "unreachable";
    }
    const outcomes = blocksOf(statement).map((block) => this.block(block, assigned));
    const exhaustive = (statement.kind === "if" || statement.kind === "case") && statement.otherwise;
    return exhaustive ? intersection(outcomes) : noNames;
  }

  #loop(loop: Statement & { kind: "count" | "each" }, name: Name, assigned: Set<string>): Assigned {
    const { key } = name;
    const wasAssigned = assigned.has(key);
    this.#read(loop.kind === "count" ? loop.from : loop.items, assigned);
    const isNested = this.#loopVariables.includes(key);
    this.#loopVariables.push(key);
    const local = this.#mention(name);
    local.assignments += 2;
    if (isNested) local.belongsToLoops = false;
    assigned.add(key);
    if (loop.kind === "count") this.#read(loop.to, assigned);
    this.block(loop.body, assigned);
    if (!wasAssigned) assigned.delete(key);
    this.#loopVariables.pop();
    return new Set(loop.kind === "count" ? [key] : []);
  }
}

function intersection(outcomes: Assigned[]): Assigned {
  const [first, ...rest] = outcomes.filter((outcome) => outcome !== "unreachable");
  return first ? new Set([...first].filter((key) => rest.every((other) => other.has(key)))) : "unreachable";
}

/** Facts about every bare name in a handler, whether or not it turns out to be a local. */
export function surveyLocals(body: Block): ReadonlyMap<string, LocalFacts> {
  const survey = new Survey();
  survey.block(body, new Set());
  return survey.locals;
}
