import type { Block, Expression, Statement } from "./tree.ts";

/** The expressions directly inside one, in the order that they run. */
export function operandsOf(node: Expression): readonly Expression[] {
  switch (node.kind) {
    case "list":
      return node.items;
    case "propList":
      return node.keys.flatMap((key, index) => [key, node.values[index] as Expression]);
    case "negate":
    case "not":
      return [node.operand];
    case "binary":
      return [node.left, node.right];
    case "call":
      return node.args;
    case "method":
      return [node.object, ...node.args];
    case "property":
      return [node.object];
    case "index":
      return [node.object, node.index];
    case "chunk":
      return node.last ? [node.source, node.first, node.last] : [node.source, node.first];
    case "chunkCount":
      return [node.source];
    default:
      return none;
  }
}

const none: readonly never[] = [];

/** The expressions that a statement holds, outside its blocks. */
export function expressionsOf(node: Statement): readonly Expression[] {
  switch (node.kind) {
    case "assign":
    case "putInto":
      return [node.target, node.value];
    case "delete":
    case "tell":
      return [node.target];
    case "command":
      return [node.call];
    case "if":
      return node.branches.map((branch) => branch.condition);
    case "case":
      return [node.subject, ...node.clauses.flatMap((clause) => clause.labels)];
    case "while":
      return [node.condition];
    case "count":
      return [node.variable, node.from, node.to];
    case "each":
      return [node.variable, node.items];
    case "return":
      return node.value ? [node.value] : none;
    default:
      return none;
  }
}

export function blocksOf(node: Statement): readonly Block[] {
  switch (node.kind) {
    case "if":
    case "case": {
      const blocks = (node.kind === "if" ? node.branches : node.clauses).map((part) => part.body);
      if (node.otherwise) blocks.push(node.otherwise);
      return blocks;
    }
    case "while":
    case "count":
    case "each":
    case "tell":
      return [node.body];
    default:
      return none;
  }
}

export function someExpression(node: Expression, test: (node: Expression) => boolean): boolean {
  return test(node) || operandsOf(node).some((operand) => someExpression(operand, test));
}

export function someStatement(block: Block, test: (node: Statement) => boolean): boolean {
  return block.statements.some((node) => test(node) || blocksOf(node).some((inner) => someStatement(inner, test)));
}

export function eachStatement(block: Block, visit: (node: Statement) => void): void {
  for (const node of block.statements) {
    visit(node);
    const blocks = blocksOf(node);
    if (blocks !== none) for (const inner of blocks) eachStatement(inner, visit);
  }
}

export function eachWithin(node: Expression, visit: (node: Expression) => void): void {
  visit(node);
  const { kind } = node;
  // The commonest nodes are walked without making an array of their operands.
  if (kind === "name" || kind === "integer") return;
  if (kind === "binary") {
    eachWithin(node.left, visit);
    eachWithin(node.right, visit);
  } else if (kind === "property") {
    eachWithin(node.object, visit);
  } else if (kind === "index") {
    eachWithin(node.object, visit);
    eachWithin(node.index, visit);
  } else if (kind === "propList") {
    for (let index = 0; index < node.keys.length; index++) {
      eachWithin(node.keys[index] as Expression, visit);
      eachWithin(node.values[index] as Expression, visit);
    }
  } else {
    const operands = operandsOf(node);
    if (operands !== none) for (const operand of operands) eachWithin(operand, visit);
  }
}

export function eachExpression(block: Block, visit: (node: Expression) => void): void {
  eachStatement(block, (statement) => {
    for (const node of expressionsOf(statement)) eachWithin(node, visit);
  });
}

/** What a statement assigns to. For a chunk, that is the text that holds it. */
export function targetOf(node: Statement): Expression | undefined {
  if (node.kind === "count" || node.kind === "each") return node.variable;
  if (node.kind !== "assign" && node.kind !== "putInto" && node.kind !== "delete") return undefined;
  let { target } = node;
  while (target.kind === "chunk") target = target.source;
  return target;
}
