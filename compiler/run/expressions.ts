import { anyType, classOf, Kind, mayBe } from "../analysis/types.ts";
import { quoted, templateText } from "../quoting.ts";
import type { Node, NodeOf, Variable } from "../resolve/tree.ts";
import { someNode } from "../resolve/walk.ts";
import { builtIn, handlerCall, method, runText } from "./calls.ts";
import {
  asArgument,
  asBoolean,
  asInteger,
  asText,
  converted,
  type Operand,
  operand,
  value,
  values,
} from "./conversions.ts";
import type { Emitter } from "./emitter.ts";
import { count, item, property, setItem, setProperty } from "./members.ts";
import { arithmetic, comparison, negation } from "./operators.ts";

export function expression(out: Emitter, node: Node): string {
  switch (node.kind) {
    case "literal":
      return literal(node.value);
    case "symbol":
      return out.module.symbol(node.name);
    case "list":
      return `new ${out.module.use("List")}([${values(out, node.items).join(", ")}])`;
    case "propList":
      return propList(out, node);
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
    case "probe":
      return `${out.module.support(node.site.endsWith(" text") ? "sawText" : "saw")}(${value(out, node.operand)}, ${quoted(node.site)})`;
    case "property":
      return awaited(node, property(out, node));
    case "index":
      return item(out, node);
    case "method":
      return method(out, node);
    case "call":
      return handlerCall(out, node);
    case "choice":
      return choice(out, node);
    case "assign":
      return addedToText(out, node) ?? assignment(out, node.target, operand(out, node.value));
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
  out.extras.add("$me = this.me");
  return "$me";
}

export function condition(out: Emitter, node: Node): string {
  return asBoolean(out, operand(out, node));
}

/** Lingo evaluates both sides, so the right one is skipped only where it can neither do anything nor fail. */
function logical(out: Emitter, { operator, left, right, isPure }: NodeOf<"logical">): string {
  const [a, b] = [condition(out, left), condition(out, right)];
  const mayFail = (node: Node): boolean => "object" in node || "args" in node || node.kind === "count";
  if (isPure && !someNode(right, mayFail)) return `(${a} ${operator === "and" ? "&&" : "||"} ${b})`;
  return out.call(operator === "and" ? "both" : "either", a, b);
}

function joined(out: Emitter, parts: readonly Node[]): string {
  const pieces = parts.map((part) => {
    if (part.kind === "literal" && typeof part.value === "string") return templateText(part.value);
    return `\${${part.type.kinds === Kind.Integer ? expression(out, part) : asText(out, operand(out, part))}}`;
  });
  // In `story = story & a & b`, the story may be long, and is quicker to read if it has grown by one piece than by two.
  const isAppended = pieces.length > 2 && parts[0]?.kind === "variable";
  const text = isAppended ? `\`${pieces[0]}\` + \`${pieces.slice(1).join("")}\`` : `\`${pieces.join("")}\``;
  return `${out.module.support("sized")}(${text})`;
}

function choice(out: Emitter, node: NodeOf<"choice">): string {
  const side = (each: Node): string => (node.type.kinds === Kind.Float ? expression(out, each) : value(out, each));
  if (node.taken) return side(node[node.taken]);
  const subject = value(out, node.subject);
  const test = node.name ? out.call("handles", subject, quoted(node.name.text)) : out.call("holdsText", subject);
  return `(${test} ? ${side(node.yes)} : ${side(node.no)})`;
}

/** `put x after field "log"`, and whatever else sets a member's text to a text that is joined to more. */
function addedToText(out: Emitter, { target, value: joining }: NodeOf<"assign">): string | undefined {
  const isText = (node?: Node): node is NodeOf<"property"> =>
    node?.kind === "property" &&
    node.name.key === "text" &&
    node.object.type.kinds === Kind.Object &&
    classOf(node.object.type) === "Member";
  const [start, ...rest] = joining.kind === "join" ? joining.parts : [];
  if (!isText(target) || !isText(start)) return undefined;
  const args = [expression(out, target.object), expression(out, start), joined(out, rest)];
  return `${out.module.support("setJoinedText")}(${args.join(", ")})`;
}

function assignment(out: Emitter, target: Node, given: Operand): string {
  if (target.kind === "index") return setItem(out, target, given);
  if (target.kind === "property") return setProperty(out, target, given);
  if (target.kind === "variable") return setVariable(out, target.variable, converted(out, given, target.type));
  const accepts = (target.kind === "the" && target.term.accepts) || "Value";
  return `(${expression(out, target)} = ${asArgument(out, given, accepts)})`;
}

function setVariable(out: Emitter, variable: Variable, stored: string): string {
  const { module } = out;
  if (variable.scope !== "global") return `(${out.variable(variable)} = ${stored})`;
  return `${module.support("setGlobal")}(${module.globalSlot(variable.name)}, ${quoted(variable.name.text)}, ${stored})`;
}

function propList(out: Emitter, node: NodeOf<"propList">): string {
  const { module } = out;
  const entries = node.keys.map((key, index) => `[${value(out, key)}, ${value(out, node.values[index])}]`);
  return `new ${module.use("PropList")}([${entries.join(", ")}])`;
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
