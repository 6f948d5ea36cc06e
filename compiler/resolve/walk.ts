import type { Node, Step, Steps } from "./tree.ts";

const none: readonly never[] = [];

/** The nodes directly inside one. Of a choice that the types have settled, only the side that is taken counts. */
export function nodesIn(node: Node): readonly Node[] {
  switch (node.kind) {
    case "literal":
    case "variable":
    case "symbol":
      return none;
    case "arithmetic":
    case "comparison":
    case "logical":
      return [node.left, node.right];
    case "assign":
    case "setText":
      return [node.target, node.value];
    case "list":
      return node.items;
    case "propList":
      return [...node.keys, ...node.values];
    case "join":
      return node.parts;
    case "builtIn":
    case "call":
      return node.args;
    case "property":
      return [node.object];
    case "index":
      return [node.object, node.index];
    case "method":
      return [node.object, ...node.args];
    case "choice":
      return node.taken ? [node[node.taken]] : [node.yes, node.no];
    default:
      return "operand" in node ? [node.operand] : none;
  }
}

export function someNode(node: Node, test: (node: Node) => boolean): boolean {
  return test(node) || nodesIn(node).some((inner) => someNode(inner, test));
}

/** The nodes that a step holds, outside its blocks. */
function nodesOf(step: Step): readonly Node[] {
  switch (step.kind) {
    case "run":
      return [step.node];
    case "keep":
    case "return":
      return step.value ? [step.value] : none;
    case "if":
      return step.branches.map(({ condition }) => condition);
    case "case":
      return [step.subject, ...step.clauses.flatMap(({ labels }) => labels)];
    case "while":
      return [step.condition];
    case "count":
      return [step.start, step.test];
    case "each":
      return [step.items, step.take];
    default:
      return none;
  }
}

function blocksIn(step: Step): readonly Steps[] {
  if ("body" in step) return [step.body];
  if (step.kind !== "if" && step.kind !== "case") return none;
  const blocks = (step.kind === "if" ? step.branches : step.clauses).map(({ body }) => body);
  return step.otherwise ? [...blocks, step.otherwise] : blocks;
}

export function someStep({ steps }: Steps, test: (step: Step) => boolean): boolean {
  return steps.some((step) => test(step) || blocksIn(step).some((block) => someStep(block, test)));
}

export function eachStep({ steps }: Steps, visit: (step: Step) => void): void {
  for (const step of steps) {
    visit(step);
    for (const block of blocksIn(step)) eachStep(block, visit);
  }
}

function eachNodeIn(node: Node, step: Step, visit: (node: Node, step: Step) => void): void {
  visit(node, step);
  // The commonest nodes are walked without making an array of what is inside them.
  switch (node.kind) {
    case "literal":
    case "variable":
      break;
    case "arithmetic":
    case "comparison":
      eachNodeIn(node.left, step, visit);
      eachNodeIn(node.right, step, visit);
      break;
    case "property":
      eachNodeIn(node.object, step, visit);
      break;
    default:
      for (const each of nodesIn(node)) eachNodeIn(each, step, visit);
  }
}

export function eachNode(block: Steps, visit: (node: Node, step: Step) => void): void {
  for (const step of block.steps) {
    if (step.kind === "run") {
      eachNodeIn(step.node, step, visit);
    } else {
      for (const node of nodesOf(step)) eachNodeIn(node, step, visit);
      for (const inner of blocksIn(step)) eachNode(inner, visit);
    }
  }
}

/** Whether a step has an `exit repeat` for a loop outside it, which inside a `switch` would only leave the `switch`. */
export function exitsLoop(step: Step): boolean {
  if (step.kind === "exitRepeat") return true;
  return !("pauses" in step) && blocksIn(step).some(({ steps }) => steps.some(exitsLoop));
}

/** Whether two nodes name the same place, if nothing changes between them. */
export function isSamePlace(a: Node, b: Node): boolean {
  switch (a.kind) {
    case "variable":
      return b.kind === "variable" && a.variable === b.variable;
    case "literal":
      return b.kind === "literal" && a.value === b.value && a.isFloat === b.isFloat;
    case "me":
    case "ownSprite":
      return b.kind === a.kind;
    case "the":
    case "builtIn":
      return b.kind === a.kind && a.term === b.term && areSame(nodesIn(a), nodesIn(b));
    case "symbol":
    case "property":
      return b.kind === a.kind && a.name.key === b.name.key && areSame(nodesIn(a), nodesIn(b));
    case "index":
      return b.kind === "index" && areSame(nodesIn(a), nodesIn(b));
    case "arithmetic":
      return b.kind === "arithmetic" && a.operator === b.operator && areSame(nodesIn(a), nodesIn(b));
    default:
      return false;
  }
}

function areSame(these: readonly Node[], those: readonly Node[]): boolean {
  return these.length === those.length && these.every((node, index) => isSamePlace(node, those[index] as Node));
}
