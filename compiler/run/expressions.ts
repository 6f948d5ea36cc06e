import { placesOf } from "../analysis/evidence.ts";
import { coordinateNames } from "../analysis/properties.ts";
import { anyType, classOf, isShape, Kind, mayBe } from "../analysis/types.ts";
import { quoted, templateText } from "../quoting.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import { someNode } from "../resolve/walk.ts";
import type { Name } from "../syntax/tree.ts";
import { builtIn, core, handlerCall, method, runText } from "./calls.ts";
import {
  asArgument,
  asBoolean,
  asInteger,
  asText,
  boxed,
  converted,
  type Operand,
  operand,
  value,
  values,
} from "./conversions.ts";
import type { Emitter } from "./emitter.ts";
import { arithmetic, comparison, negation } from "./operators.ts";

export function expression(out: Emitter, node: Node): string {
  const text = written(out, node);
  const places = out.module.notesTypes && node.type.kinds !== Kind.Float ? placesOf(out.body.handler, node) : undefined;
  return places?.length ? `${out.module.support("saw")}(${text}, ${places.map(quoted).join(", ")})` : text;
}

function written(out: Emitter, node: Node): string {
  switch (node.kind) {
    case "literal":
      return literal(node.value);
    case "symbol":
      return out.module.symbol(node.name);
    case "list":
      return `${out.module.use("list")}(${values(out, node.items).join(", ")})`;
    case "propList": {
      const entries = node.keys.map((key, index) => `[${value(out, key)}, ${value(out, node.values[index])}]`);
      return `new ${out.module.use("PropList")}([${entries.join(", ")}])`;
    }
    case "variable":
      return out.variable(node.variable);
    case "me":
      return node.isThis ? "this" : receiver(out);
    case "ownSprite":
      return "this.sprite";
    case "the":
      return `${out.module.use("the")}.${node.term.name}`;
    case "paramCount":
      return out.body.handler.receiver ? "(args.length + 1)" : "args.length";
    case "param":
      return `${out.body.handler.receiver ? `[${receiver(out)}, ...args]` : "args"}[${asInteger(out, operand(out, node.operand))} - 1]`;
    case "toldFrame":
      return `${expression(out, node.operand)}.${node.js}`;
    case "count":
      return count(out, node.operand);
    case "negate":
      return negation(out, operand(out, node.operand));
    case "not":
      return `(!${condition(out, node.operand)})`;
    case "arithmetic":
      return arithmetic(out, node.operator, operand(out, node.left), operand(out, node.right));
    case "comparison":
      return comparison(out, node.operator, operand(out, node.left), operand(out, node.right));
    case "logical":
      return logical(out, node);
    case "join":
      return joined(out, node.parts);
    case "builtIn":
      return awaited(node, builtIn(out, node));
    case "do":
      return runText(out, node);
    case "keepResult":
      return node.operand.type.kinds === Kind.Void
        ? expression(out, node.operand)
        : out.call("keepResult", value(out, node.operand));
    case "property":
      return awaited(node, property(out, node));
    case "index":
      return index(out, node);
    case "method":
      return method(out, node);
    case "call":
      return handlerCall(out, node);
    case "choice":
      return choice(out, node);
    case "assign":
      return assignment(out, node.target, operand(out, node.value));
    case "setText":
      return setText(out, node);
  }
}

function literal(constant: NodeOf<"literal">["value"]): string {
  if (typeof constant === "string") return quoted(constant);
  return typeof constant === "number" && constant < 0 ? `(${constant})` : String(constant);
}

/** Lets whatever a call has begun to wait for finish first. */
export function awaited({ waits }: Node, call: string): string {
  return waits ? `(yield ${call})` : call;
}

export function receiver(out: Emitter): string {
  if (!out.body.handler.owner.mayBeAncestor) return "this";
  out.usesMe = true;
  return "$me";
}

export function condition(out: Emitter, node: Node): string {
  return asBoolean(out, operand(out, node));
}

export function count(out: Emitter, list: Node): string {
  const isSure = classOf(list.type) === "List" && list.type.kinds === Kind.Object;
  return isSure ? `${expression(out, list)}.count` : out.call("count", value(out, list));
}

/** Lingo evaluates both sides, so the right one is skipped only where it can neither do anything nor fail. */
function logical(out: Emitter, { operator, left, right, isPure }: NodeOf<"logical">): string {
  const [a, b] = [condition(out, left), condition(out, right)];
  const mayFail = (node: Node): boolean => "object" in node || "args" in node || node.kind === "count";
  if (isPure && !someNode(right, mayFail)) return `(${a} ${operator === "and" ? "&&" : "||"} ${b})`;
  return out.call(operator === "and" ? "both" : "either", a, b);
}

function joined(out: Emitter, parts: readonly Node[]): string {
  let template = "";
  for (const part of parts) {
    if (part.kind === "literal" && typeof part.value === "string") template += templateText(part.value);
    else
      template += `\${${part.type.kinds === Kind.Integer ? expression(out, part) : asText(out, operand(out, part))}}`;
  }
  return `${out.module.support("sized")}(\`${template}\`)`;
}

function choice(out: Emitter, node: NodeOf<"choice">): string {
  const side = (each: Node): string => (node.type.kinds === Kind.Float ? expression(out, each) : value(out, each));
  if (node.taken) return side(node[node.taken]);
  const subject = value(out, node.subject);
  const test = node.name ? out.call("handles", subject, quoted(node.name.text)) : out.call("holdsText", subject);
  return `(${test} ? ${side(node.yes)} : ${side(node.no)})`;
}

/** `object.name`, or a list's method with a literal symbol. With a value, it sets. */
export function namedAccess(out: Emitter, object: Node, name: Name, methodName: string, stored?: string): string {
  const args = [value(out, object), out.module.symbol(name), quoted(methodName), ...(stored ? [stored] : [])];
  return `${out.module.support(stored ? "setNamed" : "getNamed")}(${args.join(", ")})`;
}

/** Whether a node is an object for certain, so that JavaScript can be asked for its properties. */
function isThere({ type }: Node): boolean {
  return type.kinds === Kind.Object;
}

function property(out: Emitter, { object, name, access, type }: NodeOf<"property">): string {
  if (access?.by === "field") return `${expression(out, object)}.${access.js}`;
  if (access?.by === "term" && (isThere(object) || type.kinds === Kind.Float))
    return `${expression(out, object)}.${access.term.name}`;
  if (access?.by === "coordinate" && isThere(object)) return `${expression(out, object)}.getAt(${access.position})`;
  if (access?.by === "count") return count(out, object);
  if (access?.by === "core") return core(out, access.term, [object]);
  const { propertiesNamed, mentions } = out.module.analysis.program;
  const likely = access?.by === "name" ? propertiesNamed.get(name.key)?.[0] : undefined;
  if (!likely && mentions.keys.has(name.key)) return namedAccess(out, object, name, "");
  if (!likely) return out.call("getProperty", value(out, object), quoted(name.text));
  out.scratch.add("$it");
  const slow = out.call("getProperty", "$it", quoted(name.text));
  return `(($it = ${value(out, object)})?.$has$${likely.js} ? $it.${likely.js} : ${slow})`;
}

function index(out: Emitter, { object, index: key, access }: NodeOf<"index">): string {
  if (access?.by === "position") return `${expression(out, object)}.getAt(${asInteger(out, operand(out, key))})`;
  if (key.kind === "symbol" && !out.module.analysis.program.handlersNamed.has("getat"))
    return namedAccess(out, object, key.name, "getAt");
  return out.call("getAt", value(out, object), value(out, key));
}

function assignment(out: Emitter, target: Node, given: Operand): string {
  const { mentions, handlersNamed } = out.module.analysis.program;
  if (target.kind === "variable")
    return `(${out.variable(target.variable)} = ${converted(out, given, target.variable.cell.type)})`;
  if (target.kind === "index") {
    const { object, index: key, access } = target;
    const stored = boxed(out, given);
    if (access?.by === "position")
      return `${expression(out, object)}.setAt(${asInteger(out, operand(out, key))}, ${stored})`;
    if (key.kind === "symbol" && !handlersNamed.has("setat"))
      return namedAccess(out, object, key.name, "setAt", stored);
    return out.call("setAt", value(out, object), value(out, key), stored);
  }
  if (target.kind !== "property") {
    const accepts = (target.kind === "the" && target.term.accepts) || "Value";
    return `(${expression(out, target)} = ${asArgument(out, given, accepts)})`;
  }
  const { object, name, access } = target;
  const owner = classOf(object.type);
  const set = (js: string | undefined, text: string): string => `(${expression(out, object)}.${js} = ${text})`;
  if (access?.by === "field") return set(access.js, boxed(out, given));
  if (access?.by === "term") return set(access.term.name, asArgument(out, given, access.term.accepts ?? "Value"));
  if (access?.by === "coordinate" && isShape(owner))
    return set(coordinateNames[owner][access.position - 1], boxed(out, given));
  if (mentions.keys.has(name.key)) return namedAccess(out, object, name, "", boxed(out, given));
  return out.call("setProperty", value(out, object), quoted(name.text), boxed(out, given));
}

function setText(out: Emitter, { target, value: text, isPlace }: NodeOf<"setText">): string {
  const given = operand(out, text);
  if (isPlace && !mayBe(target.type, Kind.Object)) return assignment(out, target, given);
  const changed = out.call("withText", value(out, target), given.text);
  const isMember = classOf(target.type) === "Member";
  return isPlace && !isMember
    ? assignment(out, target, { text: changed, type: anyType, constant: undefined })
    : changed;
}
