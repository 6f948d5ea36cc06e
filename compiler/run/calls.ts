import { isCoreTerm, isNative } from "../analysis/built-ins.ts";
import { classOf, isShape, Kind } from "../analysis/types.ts";
import { quoted } from "../quoting.ts";
import type { HandlerInfo } from "../resolve/program.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import type { Term } from "../vocabulary/index.ts";
import { argumentsFor, asInteger, asNumber, asText, boxed, operand, value, values } from "./conversions.ts";
import type { Emitter } from "./emitter.ts";
import { awaited, expression } from "./expressions.ts";
import { count } from "./members.ts";

export function builtIn(out: Emitter, { term, args }: NodeOf<"builtIn">): string {
  return isCoreTerm(term) ? core(out, term, args) : out.call(term.name, argumentsFor(out, term, args));
}

/** A function of the core library, or JavaScript's own where that does the same. */
export function core(out: Emitter, term: Term, args: readonly Node[]): string {
  const { name } = term;
  const [first, second] = args;
  if (name === "string") return asText(out, operand(out, first));
  if (name === "length") {
    const text = operand(out, first);
    return text.type.kinds === Kind.String ? `${text.text}.length` : out.call(name, boxed(out, text));
  }
  if (name === "value")
    return out.call(name, value(out, first), out.body.handler.runsText ? variablesOf(out) : shown(out, args.slice(1)));
  if (name === "ilk") return out.call(name, ...values(out, args.slice(0, 2)));
  if (!isNative(term, args)) return out.call(name, argumentsFor(out, term, args));
  const number = (node: Node | undefined): string => asNumber(out, operand(out, node));
  const isFloat = first?.type.kinds === Kind.Float;
  switch (name) {
    case "integer":
      return asInteger(out, operand(out, first));
    case "float":
      return number(first);
    case "power":
      return `(${number(first)} ** ${number(second)})`;
    case "atan":
      return second ? `Math.atan2(${number(first)}, ${number(second)})` : `Math.atan(${number(first)})`;
    case "max":
    case "min":
      return `Math.${name}(${args.map(number).join(", ")})`;
    case "sqrt":
      return isFloat ? `Math.sqrt(${number(first)})` : out.call("toInteger", `Math.sqrt(${number(first)})`);
    case "abs":
      return isFloat ? `Math.abs(${number(first)})` : `(Math.abs(${number(first)}) | 0)`;
    default:
      return `Math.${name}(${number(first)})`;
  }
}

function shown(out: Emitter, nodes: readonly Node[]): string {
  const entries = nodes.flatMap((node) =>
    node.kind === "variable" ? `[${quoted(node.variable.name.text)}]: ${value(out, node)}` : [],
  );
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "";
}

function variablesOf(out: Emitter): string {
  const { parameters, locals } = out.body;
  return `{ ${[...parameters, ...locals].map((each) => `[${quoted(each.name.text)}]: ${out.variable(each)}`).join(", ")} }`;
}

/** The statements can read and set the handler's variables, so these go in and come out again. */
export function runText(out: Emitter, { operand: text, waits }: NodeOf<"do">): string {
  const { handler } = out.body;
  const variables = variablesOf(out);
  const args = [value(out, text), variables, ...(handler.owner.isStatic ? [] : ["this"])];
  return `(${variables} = ${waits ? `yield* ${out.call("doAndWait", ...args)}` : out.call("doLingo", ...args)})`;
}

function directCall(out: Emitter, node: NodeOf<"call" | "method">, callee: HandlerInfo): string {
  const { owner, js } = callee;
  const call = `${owner.isStatic ? owner.js : "this"}.${js}(${values(out, node.args).join(", ")})`;
  if (!out.module.analysis.waiting.has(callee)) return call;
  return node.waits ? `(yield* ${call})` : out.call("complete", call);
}

export function handlerCall(out: Emitter, node: NodeOf<"call">): string {
  const { access, name, args } = node;
  const callee = access?.by === "handler" && access.callees[0];
  if (callee) return directCall(out, node, callee);
  return awaited(node, out.call("callHandler", quoted(name.text), ...values(out, args)));
}

export function method(out: Emitter, node: NodeOf<"method">): string {
  const { access, object, name, args } = node;
  const callee = access?.by === "handler" && access.callees[0];
  if (callee) return directCall(out, node, callee);
  if (access?.by === "count") return count(out, object);
  if (access?.by === "core") return core(out, access.term, [object, ...args]);
  if (access?.by !== "term")
    return awaited(node, out.call("send", value(out, object), quoted(name.text), ...values(out, args)));
  const owner = classOf(object.type);
  const numbersAs = owner === "List" || owner === "PropList" || isShape(owner) ? "integer" : "number";
  return awaited(
    node,
    `${expression(out, object)}.${access.term.name}(${argumentsFor(out, access.term, args, numbersAs)})`,
  );
}
