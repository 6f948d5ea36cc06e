import { isCoreTerm, isNative, mayRunCode } from "../analysis/built-ins.ts";
import {
  classOf,
  isAny,
  isOnly,
  isShape,
  Kind,
  mayBe,
  numberKinds,
  objectType,
  sizes,
  type Type,
  typeOfTerm,
} from "../analysis/types.ts";
import type { HandlerInfo, ScriptInfo } from "../resolve/program.ts";
import type { Node, NodeOf, Variable } from "../resolve/tree.ts";
import { nodesIn } from "../resolve/walk.ts";
import { parametersFor, type Term } from "../vocabulary/index.ts";
import { assignToHeld } from "./assignments.ts";
import { asArgument, asInteger, asNumber, asText, asValue, literal, stored } from "./conversions.ts";
import { awaited, command, expression, fromRuntime, isSuper, values } from "./expressions.ts";
import type { Held } from "./holding.ts";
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
  if (out.project.holding.placings.has(node))
    return { expr: out.call(term.name, ...args.map((arg) => expression(out, arg).expr)), type };
  if (node.access?.by === "handler") return directCall(out, node, word("super"), args.slice(2), node.access.callees);
  // A channel's number is rounded, so it need not be marked as a float.
  const [which] = term.name === "sprite" && args.length === 1 ? args : [];
  if (which?.type.kinds === Kind.Float)
    return { expr: out.call(term.name, asNumber(out, expression(out, which)).expr), type };
  if (isCoreTerm(term)) return core(out, term, args, type);
  return resultOf(out, out.call(term.name, ...argumentsFor(out, term, args)), term, type);
}

/** A function of the core library, or JavaScript's own where that does the same. */
export function core(out: Writer, term: Term, args: readonly Node[], type: Type): Code {
  const { name } = term;
  const [first, second] = args;
  if (name === "string") return asText(out, argument(out, first));
  if (name === "length") {
    const text = argument(out, first);
    const mayBeArray = text.isLoose || mayBe(text.type, Kind.Object);
    return { expr: mayBeArray ? out.call(name, asValue(out, text)) : member(asText(out, text).expr, "length"), type };
  }
  if (name === "value" && first?.kind === "probe" && mayRunCode(first.operand) && !mayRunCode(first)) {
    out.project.checks.add(first);
    return out.loose(out.call("dataIn", asValue(out, expression(out, first))));
  }
  if (name === "value") {
    const scope = out.body.handler.runsText ? variablesOf(out) : shown(out, args.slice(1));
    return out.loose(out.call(name, asValue(out, argument(out, first)), ...(scope.entries.length > 0 ? [scope] : [])));
  }
  if (name === "ilk")
    return {
      expr: out.call(name, ...(first ? values(out, args.slice(0, 2)) : [word("undefined")])),
      type,
      isLoose: isAny(type),
    };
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

/** Those of the handler's variables that the text which it runs may name. */
function variablesOf(out: Writer): Expr & { kind: "object" } {
  const { parameters, locals } = out.body;
  const all = [...parameters, ...locals];
  const isFirst = (each: Variable): boolean => all.find(({ name }) => name.key === each.name.key) === each;
  const named = all.filter((each) => isFirst(each) && isAny(out.held(each).type));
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

/** What a handler is given for its parameters. One that is left out has a default, unless the call must suit several. */
export function passedTo(out: Writer, callees: readonly HandlerInfo[], args: readonly Node[]): Expr[] {
  const { analysis, classes } = out.project;
  const [callee] = callees;
  if (!callee || callee.isVariadic) return callee ? values(out, args) : [];
  const parameters = analysis.types.parametersOf(callee).filter((each) => each !== classes.meOf(callee));
  return parameters
    .slice(0, callees.length === 1 ? args.length : undefined)
    .map((each, index) => stored(out, argument(out, args[index]), out.held(each)).expr);
}

/** `target.handler(args)`, where the handler is known. */
function directCall(
  out: Writer,
  node: Node,
  target: Expr,
  args: readonly Node[],
  callees: readonly HandlerInfo[],
): Code {
  const { waiting } = out.project.analysis;
  const callee = callees[0] as HandlerInfo;
  const made = call(member(target, callee.js), passedTo(out, callees, args));
  const waiters = callees.filter((each) => waiting.has(each)).length;
  const result = out.held(callee);
  const isDelegated = node.waits && waiters === callees.length;
  const begun = waiters > 0 && !isDelegated ? out.call("complete", made) : made;
  const isVoid = result.type.kinds === Kind.Void;
  if (node.waits && !isDelegated) return isVoid ? command(prefix("yield", begun)) : yielded(out, begun, result);
  const expr = isDelegated ? prefix("yield*", made) : begun;
  return isVoid ? command(expr) : out.reading(expr, result);
}

/** What comes back from a `yield` is a mere value to TypeScript. A float there may be bare. */
function yielded(out: Writer, begun: Expr, result: Held): Code {
  return out.reading(call(out.use("coerced"), [prefix("yield", begun)], out.project.texts.declared(result)), result);
}

function classOfScript(out: Writer, script: ScriptInfo): Expr {
  return out.import(out.project.names.script(script));
}

export function handlerCall(out: Writer, node: NodeOf<"call">): Code {
  const { access, name, args, type, callee } = node;
  const { analysis, views } = out.project;
  if (access?.by === "handler" && callee) {
    const target = callee.owner.isStatic ? classOfScript(out, callee.owner) : word("this");
    return directCall(
      out,
      node,
      target,
      analysis.types.asClasses.has(callee.owner) ? args.slice(1) : args,
      access.callees,
    );
  }
  const view = views.handler(undefined, name);
  const expr = view
    ? call(member(call(out.use("handlers"), [], view.of), view.name), values(out, args))
    : out.call("callHandler", literal(name.text).expr, ...values(out, args));
  return awaited(out, node, out.loose(expr, type));
}

export function method(out: Writer, node: NodeOf<"method">): Code {
  const { access, object, args, type } = node;
  switch (access?.by) {
    case "handler": {
      const { makes, callees } = access;
      const isInherited = object.kind === "variable" && isSuper(out, object.variable);
      if (!makes) return directCall(out, node, isInherited ? word("super") : objectOf(out, object), args, callees);
      const isWhole = callees.every((callee) => out.project.classes.isConstructor(callee));
      const made: Expr = {
        kind: "call",
        isNew: true,
        callee: classOfScript(out, makes),
        args: isWhole ? passedTo(out, callees, args) : [],
      };
      return isWhole ? { expr: made, type: objectType(makes) } : directCall(out, node, made, args, callees);
    }
    case "this": {
      const { expr, isCommand } = directCall(out, node, word("this"), args, [access.callee]);
      return isCommand ? command(expr) : out.loose(expr, type);
    }
    case "count":
      return count(out, object, type);
    case "core":
      return core(out, access.term, [object, ...args], type);
    case "term":
      return awaited(out, node, termCall(out, node, access.term));
    default:
      return awaited(out, node, sent(out, node));
  }
}

function sent(out: Writer, { object, name, args, type }: NodeOf<"method">): Code {
  const view = out.project.views.handler(object, name);
  const [target, passed] = [values(out, [object]), values(out, args)];
  if (view) return out.loose(call(member(call(out.use("ask"), target, view.of), view.name), passed), type);
  return out.loose(out.call("send", ...target, literal(name.text).expr, ...passed), type);
}

function termCall(out: Writer, node: NodeOf<"method">, term: Term): Code {
  const { object, args, type } = node;
  const { name } = term;
  const owner = classOf(object.type);
  const key = namedKeyOf(node);
  // `getProp` and `setProp` stop at a key that is missing, as a field does not.
  const isLenient = /aProp$/.test(name) || (key && !mayBe(out.held(object.type.record?.field(key)).type, Kind.Void));
  const field = key && isLenient ? recordField(out, object, key, args[1] ? "set" : "read") : undefined;
  if (field && args[1]) return command(assignToHeld(out, field, expression(out, args[1]), false));
  if (field) return out.reading(field.expr, field.held, type);
  const isValueClass = owner === "List" || owner === "PropList" || isShape(owner);
  const items = shownItem(out, object.type, /^[gs]etAt$/.test(name) ? args[0] : undefined);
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
