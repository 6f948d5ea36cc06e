import { isCoreTerm, isNative } from "../analysis/built-ins.ts";
import { anyCell } from "../analysis/cell.ts";
import {
  classOf,
  isAny,
  isOnly,
  isShape,
  Kind,
  mayBe,
  numberKinds,
  sizes,
  type Type,
  typeOfTerm,
} from "../analysis/types.ts";
import type { HandlerInfo, ScriptInfo } from "../resolve/program.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import { nodesIn } from "../resolve/walk.ts";
import { parametersFor, type Term } from "../vocabulary/index.ts";
import { assignToCell } from "./assignments.ts";
import { asArgument, asInteger, asNumber, asText, asValue, literal, stored } from "./conversions.ts";
import { awaited, command, expression, fromRuntime, values } from "./expressions.ts";
import { shownItem } from "./lists.ts";
import { count, entry, objectOf, recordField } from "./members.ts";
import { math } from "./operators.ts";
import { namedKeyOf } from "./records.ts";
import { binary, call, type Expr, member, prefix, word } from "./typescript/tree.ts";
import type { Code, Writer } from "./writer.ts";

function argument(out: Writer, node: Node | undefined): Code {
  return node ? expression(out, node) : literal(undefined);
}

/** `string(x)` adds nothing where any value is read as text, unless it is a member, whose own text would be read. */
function withoutString(node: Node | undefined): Node | undefined {
  const isString =
    node?.access?.by === "core"
      ? node.access.term.name === "string"
      : node?.kind === "builtIn" && node.term.name === "string";
  const [operand, ...more] = node && isString ? nodesIn(node) : [];
  const isPlain = operand && !isAny(operand.type) && operand.type.classes.every((of) => of === "LingoSymbol");
  return isPlain && more.length === 0 ? operand : node;
}

function argumentsFor(out: Writer, term: Term, args: readonly Node[], numbersAs = "number"): Expr[] {
  return parametersFor(term, args.length).map(({ type }, index) =>
    asArgument(
      out,
      argument(out, type === "text" ? withoutString(args[index]) : args[index]),
      type === "number" ? numbersAs : type,
    ),
  );
}

/** The analysis may know more of a result than the term's declaration says. */
function resultOf(out: Writer, expr: Expr, term: Term, type: Type): Code {
  const declared = typeOfTerm(term);
  return declared.kinds === type.kinds || type.kinds === 0
    ? fromRuntime(out, expr, type.kinds === 0 ? declared : type)
    : out.loose(expr, type);
}

export function builtIn(out: Writer, node: NodeOf<"builtIn">): Code {
  const { term, args, type } = node;
  if (out.project.analysis.types.placings.has(node))
    return { expr: out.call(term.name, ...args.map((arg) => expression(out, arg).expr)), type };
  if (isCoreTerm(term)) return core(out, term, args, type);
  return resultOf(out, out.call(term.name, ...argumentsFor(out, term, args)), term, type);
}

/** A function of the core library, or JavaScript's own where that does the same. */
export function core(out: Writer, term: Term, args: readonly Node[], type: Type): Code {
  const { name } = term;
  const [first, second] = args;
  if (name === "string") return asText(out, argument(out, first));
  if (name === "length") return { expr: member(asText(out, argument(out, first)).expr, "length"), type };
  if (name === "value") {
    const scope = out.body.handler.runsText ? variablesOf(out) : shown(out, args.slice(1));
    return out.loose(out.call(name, asValue(out, argument(out, first)), ...(scope.entries.length > 0 ? [scope] : [])));
  }
  if (name === "ilk")
    return { expr: out.call(name, ...(first ? values(out, args.slice(0, 2)) : [word("undefined")])), type };
  if (name === "symbol" && first?.type.kinds === Kind.Object && classOf(first.type) === "LingoSymbol")
    return expression(out, first);
  if (!isNative(term, args) && !(name === "abs" && type.kinds === Kind.Float))
    return resultOf(out, out.call(name, ...argumentsFor(out, term, args)), term, type);
  const number = (node: Node | undefined): Expr => asNumber(out, argument(out, node)).expr;
  switch (name) {
    case "integer":
      return asInteger(out, argument(out, first));
    case "float":
      return { ...asNumber(out, argument(out, first)), type };
    case "power":
      return { expr: binary(number(first), "**", number(second)), type };
    case "atan":
      return { expr: second ? math("atan2", [number(first), number(second)]) : math(name, [number(first)]), type };
    case "max":
    case "min":
      return { expr: math(name, args.map(number)), type };
    default: {
      const expr = math(name, [number(first)]);
      if (type.kinds !== Kind.Integer || (name === "abs" && type.size < sizes.any)) return { expr, type };
      return { expr: out.call(name === "abs" ? "int32" : "toInteger", expr), type };
    }
  }
}

/** The variables that the text of a `value` may name. */
function shown(out: Writer, nodes: readonly Node[]): Expr & { kind: "object" } {
  const variables = nodes.filter((node) => node.kind === "variable");
  return {
    kind: "object",
    entries: variables.map((node) => [node.variable.name.text, asValue(out, expression(out, node))]),
  };
}

/** The handler's variables, for text that it runs. */
function variablesOf(out: Writer): Expr & { kind: "object" } {
  const { parameters, locals } = out.body;
  const all = [...parameters, ...locals];
  const named = all.filter((each) => all.find(({ name }) => name.key === each.name.key) === each);
  return { kind: "object", entries: named.map((each) => [each.name.text, out.place(each)]) };
}

/** The statements can read and set the handler's variables, so these go in and come out again. */
export function runText(out: Writer, { operand, waits }: NodeOf<"do">): Expr {
  const variables = variablesOf(out);
  const hasVariables = variables.entries.length > 0;
  const scope = out.body.handler.owner.isStatic ? (hasVariables ? [variables] : []) : [variables, word("this")];
  const run = out.call(waits ? "doAndWait" : "doLingo", ...values(out, [operand]), ...scope);
  const done = waits ? prefix("yield*", run) : run;
  return hasVariables ? binary(variables, "=", done) : done;
}

/** `target.handler(args)`, where the handler is known. */
function directCall(out: Writer, node: NodeOf<"call" | "method">, target: Expr, callees: readonly HandlerInfo[]): Code {
  const { types, waiting } = out.project.analysis;
  const callee = callees[0] as HandlerInfo;
  // A parameter that is left out has a default, unless the call must suit several handlers.
  const parameters = types.parametersOf(callee).slice(0, callees.length === 1 ? node.args.length : undefined);
  const passed = callee.isVariadic
    ? values(out, node.args)
    : parameters.map(({ cell }, index) => stored(out, argument(out, node.args[index]), cell).expr);
  const made = call(member(target, callee.js), passed);
  const expr = !waiting.has(callee) ? made : node.waits ? prefix("yield*", made) : out.call("complete", made);
  const result = types.resultOf(callee);
  return result.type.kinds === Kind.Void ? command(expr) : out.reading(expr, result);
}

function classOfScript(out: Writer, script: ScriptInfo): Expr {
  return out.import(out.project.names.script(script));
}

export function handlerCall(out: Writer, node: NodeOf<"call">): Code {
  const { access, name, args, type, callee, isOwn } = node;
  if (access?.by === "handler" && callee)
    return directCall(
      out,
      node,
      callee.owner.isStatic ? classOfScript(out, callee.owner) : word("this"),
      access.callees,
    );
  const passed = [literal(name.text).expr, ...values(out, args)];
  const expr =
    isOwn && callee?.receiver ? out.call("send", word("this"), ...passed) : out.call("callHandler", ...passed);
  return awaited(out, node, out.loose(expr, type));
}

export function method(out: Writer, node: NodeOf<"method">): Code {
  const { access, object, args, type } = node;
  switch (access?.by) {
    case "handler": {
      const { makes, callees } = access;
      const target: Expr = makes
        ? { kind: "call", isNew: true, callee: classOfScript(out, makes), args: [] }
        : objectOf(out, object);
      return callees.length > 0 ? directCall(out, node, target, callees) : { expr: target, type };
    }
    case "count":
      return count(out, object, type);
    case "core":
      return core(out, access.term, [object, ...args], type);
    case "term":
      return awaited(out, node, termCall(out, node, access.term));
    default:
      return awaited(out, node, out.project.behaviors.call(out, node) ?? sent(out, node));
  }
}

function sent(out: Writer, { object, name, args, type }: NodeOf<"method">): Code {
  return out.loose(out.call("send", ...values(out, [object]), literal(name.text).expr, ...values(out, args)), type);
}

function termCall(out: Writer, node: NodeOf<"method">, term: Term): Code {
  const { object, args, type } = node;
  const { name } = term;
  const owner = classOf(object.type);
  const key = namedKeyOf(node);
  // `getProp` and `setProp` stop at a key that is missing, as a field does not.
  const isLenient =
    /aProp$/.test(name) || (key && !mayBe(object.type.record?.field(key).type ?? anyCell.type, Kind.Void));
  const field = key && isLenient ? recordField(out, object, key) : undefined;
  if (field && args[1]) return command(assignToCell(out, field, expression(out, args[1]), false));
  if (field) return out.reading(field.expr, field.cell, type);
  const isValueClass = owner === "List" || owner === "PropList" || isShape(owner);
  const items = shownItem(object.type, /^[gs]etAt$/.test(name) ? args[0] : undefined);
  const target = objectOf(out, object);
  const passed =
    owner === "List" && /^(add|append|set)/.test(name)
      ? parametersFor(term, args.length).map((parameter, index) => {
          const code = argument(out, args[index]);
          return (parameter.type === "number" ? asInteger(out, code) : stored(out, code, items)).expr;
        })
      : argumentsFor(out, term, args, isValueClass ? "integer" : "number");
  const expr = call(member(target, name), passed);
  if (owner === "PropList" && /^get(At|a?Prop)$/.test(name)) return entry(out, expr, object.type, type);
  if (owner === "List" && name === "getAt") return out.reading(expr, items, type);
  if (owner === "List" && name === "getLast") {
    const isScalar = isOnly(type, numberKinds | Kind.String) && !out.reading(expr, items).isLoose;
    return isScalar ? { expr, type } : out.loose(expr, type);
  }
  return resultOf(out, expr, term, type);
}
