import { coordinatesBeside } from "../analysis/operators.ts";
import { absentKinds, booleanType, isAny, Kind, type Type, voidType } from "../analysis/types.ts";
import type { Node, NodeOf, Variable } from "../resolve/tree.ts";
import type { Name } from "../syntax/tree.ts";
import { assignment, setText } from "./assignments.ts";
import { builtIn, handlerCall, method, runText } from "./calls.ts";
import { checked } from "./checks.ts";
import { isMe } from "./classes.ts";
import { asBoolean, asInteger, asValue, isSurely, literal, stored } from "./conversions.ts";
import { list } from "./lists.ts";
import { count, objectOf, readIndex, readProperty } from "./members.ts";
import { arithmetic, comparison, negation, not } from "./operators.ts";
import { joined } from "./text.ts";
import { binary, call, type Expr, member, prefix, word } from "./typescript/tree.ts";
import type { Code, Writer } from "./writer.ts";

export function expression(out: Writer, node: Node): Code {
  const code = written(out, node);
  // Code that can never give a value must still compile.
  return node.type.kinds === 0 && !code.isCommand ? out.loose(code.expr) : code;
}

function written(out: Writer, node: Node): Code {
  const { type } = node;
  switch (node.kind) {
    case "literal":
      return literal(node.value, node.isFloat);
    case "symbol":
      return {
        expr: out.project.states.memberFor(node, (source) => out.import(source)) ?? symbol(out, node.name),
        type,
      };
    case "list":
      return list(out, node);
    case "propList":
      return propList(out, node);
    case "variable":
      return variable(out, node);
    case "me":
      return node.isThis ? itself(out) : receiver(out);
    case "probe":
      return checked(out, node);
    case "ownSprite":
      return { expr: member(word("this"), "sprite"), type };
    case "the":
      return fromRuntime(out, member(out.use("the"), node.term.name), type);
    case "paramCount": {
      const length = member(word("args"), "length");
      return { expr: out.body.handler.receiver ? binary(length, "+", word("1")) : length, type };
    }
    case "param": {
      const items = [receiver(out).expr, prefix("...", word("args"))];
      const object: Expr = out.body.handler.receiver ? { kind: "array", items } : word("args");
      return out.loose({
        kind: "index",
        object,
        index: binary(asInteger(out, expression(out, node.operand)).expr, "-", word("1")),
      });
    }
    case "toldFrame":
      return { expr: member(expression(out, node.operand).expr, node.js), type };
    case "count":
      return count(out, node.operand, type);
    case "negate":
      return negation(out, expression(out, node.operand), type);
    case "not":
      return not(condition(out, node.operand));
    case "arithmetic":
      if (node.access?.by === "shape") return shapeArithmetic(out, node);
      return arithmetic(out, node.operator, expression(out, node.left), rightOperand(out, node), type);
    case "comparison":
      return comparison(out, node.operator, expression(out, node.left), expression(out, node.right));
    case "logical":
      return logical(out, node, false);
    case "join":
      return joined(
        out,
        node.parts.map((part) => expression(out, part)),
      );
    case "builtIn":
      return awaited(out, node, builtIn(out, node));
    case "do":
      return command(runText(out, node));
    case "keepResult": {
      const result = expression(out, node.operand);
      return result.type.kinds === Kind.Void ? result : command(out.call("keepResult", asValue(out, result)));
    }
    case "property":
      return awaited(out, node, readProperty(out, node));
    case "index":
      return out.substitutes.get(node) ?? readIndex(out, node);
    case "method":
      return method(out, node);
    case "call":
      return handlerCall(out, node);
    case "choice":
      return choice(out, node);
    case "assign":
      return command(assignment(out, node.target, expression(out, node.value), node.isPure));
    case "setText":
      return command(setText(out, node));
  }
}

function variable(out: Writer, { variable: read, type }: NodeOf<"variable">): Code {
  const { classes, analysis } = out.project;
  const { handler } = out.body;
  if (read === classes.meOf(handler)) {
    const isThis =
      classes.isConstructor(handler) ||
      (type.kinds === Kind.Object && !analysis.types.byName.calledPlainly.has(handler));
    return isThis ? itself(out) : out.loose(member(word("this"), "me"), type);
  }
  if (isSuper(out, read)) return { expr: word("this"), type };
  if (read.isInherited && type.kinds !== Kind.Integer) return out.loose(out.place(read), type);
  return out.substitutes.get(read) ?? out.reading(out.place(read), out.held(read));
}

/** Whether a variable is the `ancestor` of a script that extends it. */
export function isSuper({ project, body }: Writer, { scope, name }: Variable): boolean {
  return (
    scope === "property" && name.key === "ancestor" && project.analysis.types.lineage.bases.has(body.handler.owner)
  );
}

function itself({ project, body }: Writer): Code {
  return { expr: word("this"), type: project.analysis.types.receiverOf(body.handler.owner, true) };
}

const shapeMethods: Readonly<Record<string, string>> = { "+": "plus", "-": "minus", "*": "times", "/": "dividedBy" };

function shapeArithmetic(out: Writer, node: NodeOf<"arithmetic">): Code {
  const shape = objectOf(out, node.left);
  const right = rightOperand(out, node);
  const operand = right.isLoose ? out.call("coerced", asValue(out, right)) : asValue(out, right);
  return { expr: call(member(shape, shapeMethods[node.operator] as string), [operand]), type: node.type };
}

function rightOperand(out: Writer, node: NodeOf<"arithmetic">): Code {
  const coordinates = coordinatesBeside(node);
  if (!coordinates) return expression(out, node.right);
  return { expr: out.call(coordinates.length === 2 ? "point" : "rect", ...values(out, coordinates)), type: node.type };
}

export function command(expr: Expr): Code {
  return { expr, type: voidType, isCommand: true };
}

/** What one of the runtime's functions or properties gives. Its declaration admits an object's absence. */
export function fromRuntime(out: Writer, expr: Expr, type: Type): Code {
  if (type.kinds === Kind.Void) return command(expr);
  return isAny(type) || absentKinds(type) !== 0 ? out.loose(expr, type) : { expr, type };
}

/** Lets whatever a call has begun to wait for finish first. */
export function awaited(out: Writer, { waits }: Node, code: Code): Code {
  return waits ? out.loose(prefix("yield", code.expr), code.type) : code;
}

export function values(out: Writer, nodes: readonly Node[]): Expr[] {
  return nodes.map((node) => asValue(out, expression(out, node)));
}

export function symbol(out: Writer, { text }: Name): Expr {
  return out.call("symbol", literal(text).expr);
}

export function receiver(out: Writer): Code {
  const { owner } = out.body.handler;
  const { analysis, classes } = out.project;
  if (!analysis.types.lineage.answersForOthers(owner) || classes.isConstructor(out.body.handler)) return itself(out);
  out.me ??= { name: "me" };
  return out.loose({ kind: "local", binding: out.me, narrowing: { sorts: 0, isUnion: true } });
}

/** An expression that is only tested, so that anything truthy will do. */
export function condition(out: Writer, node: Node): Code {
  if (node.kind === "logical") return logical(out, node, true);
  const code = asBoolean(out, expression(out, node), true);
  const { expr } = code;
  const isNegated = expr.kind === "prefix" && expr.operator === "!";
  return isNegated ? not({ expr: expr.operand, type: booleanType }, true) : code;
}

/** Lingo evaluates both sides. A port skips the right one only where all that it could miss is an error. */
function logical(out: Writer, node: NodeOf<"logical">, onlyTested: boolean): Code {
  const { operator, left, right } = node;
  const isPure = node.isPure || out.project.purity.canSkip(right);
  const [a, b] = [left, right].map(
    (side) => (onlyTested && isPure ? condition(out, side) : asBoolean(out, expression(out, side))).expr,
  ) as [Expr, Expr];
  const isAnd = operator === "and";
  return {
    expr: isPure ? binary(a, isAnd ? "&&" : "||", b) : out.call(isAnd ? "both" : "either", a, b),
    type: booleanType,
  };
}

function propList(out: Writer, node: NodeOf<"propList">): Code {
  const { type } = node;
  const { records } = out.project;
  const names = node.keys.flatMap((key) => (key.kind === "symbol" ? key.name : []));
  const codes = node.values.map((value) => expression(out, value));
  // An object literal cannot hold a key twice, and puts keys that are numbers first.
  const isPlain =
    new Set(names.map(({ key }) => key)).size === codes.length && names.every(({ key }) => /^[a-z]\w*$/.test(key));
  const maker = records.makerOf(type);
  const entries = (): [string, Expr][] =>
    names.map((name, index) => [
      records.fieldOf(type, name) ?? name.text,
      stored(out, codes[index] as Code, out.held(maker && type.record?.field(name))).expr,
    ]);
  if (isPlain) {
    const args: Expr[] = codes.length > 0 ? [{ kind: "object", entries: entries() }] : [];
    return { expr: call(maker ? out.import(maker) : out.use("propList"), args), type };
  }
  const pairs = values(out, node.keys).map(
    (key, index): Expr => ({ kind: "array", items: [key, asValue(out, codes[index] as Code)] }),
  );
  const callee = maker ? out.import(maker) : out.use("PropList");
  return { expr: { kind: "call", isNew: !maker, callee, args: [{ kind: "array", items: pairs }] }, type };
}

/** The side of a choice that is sure to be taken. Where `this` only stands in for `me`, it makes the choice itself. */
export function sideTaken(out: Writer, node: NodeOf<"choice">): Node | undefined {
  if (node.taken) return node[node.taken];
  return node.yes.access?.by === "this" && isMe(out.body, node.subject) ? node.yes : undefined;
}

/** The test that a choice makes as the movie plays. */
export function choiceTest(out: Writer, { subject, name }: NodeOf<"choice">): Expr {
  const args = values(out, [subject]);
  return name ? out.call("handles", ...args, literal(name.text).expr) : out.call("holdsText", ...args);
}

function choice(out: Writer, node: NodeOf<"choice">): Code {
  const taken = sideTaken(out, node);
  if (taken) return expression(out, taken);
  const test = choiceTest(out, node);
  const [yes, no] = [expression(out, node.yes), expression(out, node.no)];
  const expr: Expr = { kind: "conditional", test, yes: asValue(out, yes), no: asValue(out, no) };
  const isAlike = [Kind.String, Kind.Boolean].some((kind) => isSurely(yes, kind) && isSurely(no, kind));
  return isAlike ? { expr, type: yes.type } : out.loose(expr, node.type);
}
