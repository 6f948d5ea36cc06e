import { constantNamed } from "../../runtime/values/index.ts";
import { callAt, type Expression, type ExpressionOf, type Name } from "../syntax/tree.ts";
import { functions, isDirectorTerm, membersNamed, renamedProperties, theProperties } from "../vocabulary/index.ts";
import { builtInCall, functionCall, methodCall } from "./calls.ts";
import { chunkBounds, chunkOrProperty } from "./chunks.ts";
import { isPure } from "./effects.ts";
import { operations } from "./operations.ts";
import type { Scope } from "./scope.ts";
import { plainSpelling, systemObjects } from "./spellings.ts";
import type { Node } from "./tree.ts";

export function expression(scope: Scope, written: Expression): Node {
  const ready = scope.computed.size > 0 && scope.computed.get(written);
  if (ready) return ready();
  const node = plainSpelling(scope, written);
  switch (node.kind) {
    case "integer":
    case "float":
    case "string":
      return scope.literal(node, node.value, node.kind === "float");
    case "symbol":
      return symbol(scope, node.name);
    case "list":
      return scope.node(node, { kind: "list", items: expressions(scope, node.items) });
    case "propList":
      return propList(scope, node);
    case "name":
      return readName(scope, node);
    case "the":
      return readThe(scope, node.name);
    case "negate":
    case "not":
      return scope.node(node, { kind: node.kind, operand: expression(scope, node.operand) });
    case "binary":
      return binary(scope, node);
    case "call":
      return functionCall(scope, node);
    case "method":
      return methodCall(scope, node.object, node.name, node.args);
    case "property":
      return property(scope, node);
    case "index":
      return index(scope, node.object, node.index);
    case "chunk":
    case "chunkCount":
      return chunkOrProperty(
        scope,
        node,
        () => chunk(scope, node),
        (item) => expression(scope, item),
      );
    case "invalid":
      scope.find("invalid", `line ${node.line} is not valid Lingo`, node);
      return scope.failure(node, `Line ${node.line} is not valid Lingo: ${node.message}`);
  }
}

export function expressions(scope: Scope, nodes: readonly Expression[]): Node[] {
  return nodes.map((node) => expression(scope, node));
}

/** A name, in the spelling that its symbol has throughout the movie. */
function spelt(scope: Scope, name: Name): Name {
  const text = scope.program.mentions.symbols.get(name.key);
  return text === undefined || text === name.text ? name : { ...name, text };
}

function symbol(scope: Scope, name: Name): Node {
  return scope.node(name, { kind: "symbol", name: spelt(scope, name) });
}

export function propList(scope: Scope, node: Omit<ExpressionOf<"propList">, "kind">): Node {
  // A bare word before the colon is a symbol, unless it is a variable.
  const keys = node.keys.map((key) =>
    key.kind === "name" && !scope.variable(key.name) && !constantNamed(key.name.key)
      ? symbol(scope, key.name)
      : expression(scope, key),
  );
  return scope.node(node, { kind: "propList", keys, values: expressions(scope, node.values) });
}

export function index(scope: Scope, object: Expression, position: Expression): Node {
  return scope.node(object, { kind: "index", object: expression(scope, object), index: expression(scope, position) });
}

function chunk(scope: Scope, node: ExpressionOf<"chunk" | "chunkCount">): Node {
  const source = expression(scope, node.source);
  return node.kind === "chunk"
    ? scope.operation(node, operations.readChunk[node.unit], [source, ...chunkBounds(scope, node)])
    : scope.operation(node, operations.chunkCount, [source, scope.literal(node, node.unit)]);
}

function binary(scope: Scope, node: ExpressionOf<"binary">): Node {
  const { operator } = node;
  if (operator === "&" || operator === "&&") return scope.node(node, { kind: "join", parts: parts(scope, node, []) });
  const left = expression(scope, node.left);
  const right = expression(scope, node.right);
  switch (operator) {
    case "and":
    case "or":
      return scope.node(node, { kind: "logical", operator, left, right, isPure: isPure(node.right, scope.program) });
    case "contains":
    case "starts":
      return scope.operation(node, operations[operator], [left, right]);
    case "+":
    case "-":
    case "*":
    case "/":
    case "mod":
      return scope.node(node, { kind: "arithmetic", operator, left, right });
    default:
      return scope.node(node, { kind: "comparison", operator, left, right });
  }
}

function parts(scope: Scope, node: Expression, found: Node[]): Node[] {
  if (node.kind === "binary" && (node.operator === "&" || node.operator === "&&")) {
    parts(scope, node.left, found);
    if (node.operator === "&&") found.push(scope.literal(node, " "));
    return parts(scope, node.right, found);
  }
  const isConversion = node.kind === "call" && node.name.key === "string" && !scope.program.handlersNamed.has("string");
  found.push(expression(scope, (isConversion && node.args[0]) || node));
  return found;
}

export function constant(scope: Scope, name: Name): Node | undefined {
  const { key } = name;
  if (key === "true" || key === "false") return scope.literal(name, key === "true");
  if (key === "pi") return scope.literal(name, Math.PI, true);
  const found = constantNamed(key);
  return found && scope.literal(name, typeof found.value === "string" ? found.value : undefined);
}

function takesNothing(key: string): boolean {
  return functions.get(key)?.parameters?.length === 0;
}

function readName(scope: Scope, node: ExpressionOf<"name">): Node {
  const { name } = node;
  if (scope.isReceiver(node)) return scope.me(node);
  const variable = scope.variable(name);
  const known = variable ? scope.read(node, variable) : constant(scope, name);
  if (known) return known;
  const { key } = name;
  if (scope.handler.owner.handlers.has(key) || scope.program.movieHandlers.has(key) || takesNothing(key))
    return expression(scope, callAt(name, name.text, []));
  if (systemObjects.has(key)) return scope.unsupported(name, `${name.text} as a value`);
  scope.find("variable", name.text, name);
  return scope.literal(node, undefined);
}

function readThe(scope: Scope, name: Name): Node {
  const { key } = name;
  const term = theProperties.get(key);
  if (term) return scope.node(name, { kind: "the", term });
  if (key === "paramcount") return scope.node(name, { kind: "paramCount" });
  if (key === "pi" || takesNothing(key)) return expression(scope, callAt(name, name.text, []));
  // In a behavior, `the spriteNum` and the like are its own properties.
  const isOwn = (!isDirectorTerm(key) || key === "spritenum") && scope.handler.owner.properties.has(key);
  return isOwn
    ? readName(scope, { kind: "name", line: name.line, column: name.column, name })
    : scope.unsupported(name, `the ${name.text}`);
}

/** Whether any value has a property of this name, as in `x.abs`. */
export function isCore(key: string): boolean {
  return functions.get(key)?.core === true || key === "value" || key === "symbol";
}

function modernName({ program }: Scope, name: Name): Name {
  const text = renamedProperties.get(name.key);
  if (!text || program.propertiesNamed.has(name.key) || program.mentions.symbols.has(name.key)) return name;
  return membersNamed(name.key).length > 0 ? name : { ...name, text, key: text.toLowerCase() };
}

export function property(scope: Scope, node: ExpressionOf<"property">): Node {
  const name = spelt(scope, modernName(scope, node.name));
  if (node.object.kind === "name" && node.object.name.key === "_global")
    return scope.read(node, scope.program.declareGlobal(name));
  if (scope.handler.shown?.has(node.name))
    return builtInCall(scope, { ...node, kind: "call", args: [node.object] }) as Node;
  const form = { kind: "property", object: objectOf(scope, node.object, name), name } as const;
  return name.key === "value" ? scope.call(name, form) : scope.node(name, form);
}

/** Whether no other script has a handler or a property of this name, so that no descendant can answer instead. */
function isOnlyOwn({ program, handler: { owner } }: Scope, { key }: Name): boolean {
  const rivals = (program.handlersNamed.get(key)?.all.length ?? 0) + (program.propertiesNamed.get(key)?.length ?? 0);
  const isOwn = owner.handlers.has(key) || (owner.properties.has(key) && key !== "spritenum");
  return isOwn && rivals === 1 && !program.foreignWords.has(key);
}

/** The object before a dot. `field "x"` is then the member, and a member's chunk is a range of its text. */
export function objectOf(scope: Scope, node: Expression, name: Name): Node {
  const { key } = name;
  if (scope.isReceiver(node) && isOnlyOwn(scope, name)) return scope.me(node, true);
  if (node.kind === "call" && node.name.key === "field" && !isCore(key))
    return expression(scope, { ...node, name: { ...node.name, key: "member" } });
  if (node.kind !== "chunk" || (isCore(key) && key !== "color") || /^(count|char|word|item|line)$/.test(key))
    return expression(scope, node);
  const range = (): Node =>
    scope.operation(node, operations.textRange, [
      objectOf(scope, node.source, name),
      scope.literal(node, node.unit),
      ...chunkBounds(scope, node),
    ]);
  return chunkOrProperty(scope, node, range, (item) => expression(scope, item));
}
