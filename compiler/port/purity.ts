/** The handlers that only work something out, so that a call of one can be skipped with no difference but its errors. */

import { type Callee, CallGraph } from "../analysis/call-graph.ts";
import type { Analysis } from "../analysis/index.ts";
import type { HandlerInfo } from "../resolve/program.ts";
import type { Body, Node } from "../resolve/tree.ts";
import { eachNode, someNode } from "../resolve/walk.ts";

function directCallees({ access }: Node): readonly HandlerInfo[] {
  return access?.by === "handler" ? access.callees : [];
}

/** Whether a node may itself change anything that outlasts its handler. The handlers that it calls are left aside. */
function hasEffect(node: Node): boolean {
  const { access } = node;
  if (node.waits) return true;
  switch (node.kind) {
    case "assign":
    case "setText": {
      const scope = node.kind === "assign" && node.target.kind === "variable" ? node.target.variable.scope : "global";
      return scope === "global" || scope === "property";
    }
    case "builtIn":
      return !(node.term.pure || node.term.core);
    case "the":
      return node.term.polls === true;
    case "call":
    case "method":
      if (access?.by === "term") return !access.term.pure;
      return access?.by === "handler" ? access.makes !== undefined : access?.by !== "core" && access?.by !== "count";
    case "property":
      return node.name.key === "value" || (access?.by === "term" && access.term.polls === true);
    default:
      return node.kind === "do" || node.kind === "keepResult";
  }
}

function bodyHasEffect(body: Body): boolean {
  let found = false;
  eachNode(body, (node) => {
    found ||= hasEffect(node);
  });
  return found;
}

export class Purity {
  readonly #impure: ReadonlySet<Callee>;

  constructor({ program, bodies, waiting }: Analysis) {
    const graph = new CallGraph(program, bodies.values(), directCallees);
    const changing = [...bodies].flatMap(([handler, body]) =>
      waiting.has(handler) || bodyHasEffect(body) ? handler : [],
    );
    this.#impure = graph.reaching(changing);
  }

  /** Whether a node may itself change any list, or what a variable that holds one is. */
  mayChangeList(node: Node, list: Node): boolean {
    if (node.kind === "assign" || node.kind === "setText") {
      const { target } = node;
      const isOfRuntime = target.access?.by === "term" || target.access?.by === "coordinate";
      const isNamed = target.kind === "variable" || target.access?.by === "field" || target.access?.by === "key";
      return !isOfRuntime && (!isNamed || target.holder?.root === list.holder?.root);
    }
    if (node.kind === "builtIn" && !node.waits)
      return node.term.sends === true || /^(value|updateStage|callAncestor|clearGlobals)$/.test(node.term.name);
    return hasEffect(node) || directCallees(node).some((each) => this.#impure.has(each));
  }

  canSkip(root: Node): boolean {
    return !someNode(root, (node) => hasEffect(node) || directCallees(node).some((each) => this.#impure.has(each)));
  }
}
