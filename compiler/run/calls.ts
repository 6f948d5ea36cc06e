import { isCoreTerm, isNative } from "../analysis/built-ins.ts";
import { classOf, isShape, Kind } from "../analysis/types.ts";
import { quoted } from "../quoting.ts";
import type { HandlerInfo } from "../resolve/program.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import type { Name } from "../syntax/tree.ts";
import type { Term } from "../vocabulary/index.ts";
import { argumentsFor, asInteger, asNumber, asText, operand, value, values } from "./conversions.ts";
import type { Emitter } from "./emitter.ts";
import { awaited, count, expression, namedAccess } from "./expressions.ts";

/** In characters of code. */
const longestRepeated = 60;

export function builtIn(out: Emitter, { term, args }: NodeOf<"builtIn">): string {
  return isCoreTerm(term) ? core(out, term, args) : out.call(term.name, argumentsFor(out, term, args));
}

/** A function of the core library, or JavaScript's own where that does the same. */
export function core(out: Emitter, term: Term, args: readonly Node[]): string {
  const { name } = term;
  const [first, second] = args;
  if (name === "string") return asText(out, operand(out, first));
  if (name === "length") return `${asText(out, operand(out, first))}.length`;
  if (name === "value") return out.call(name, value(out, first), out.body.handler.runsText ? variablesOf(out) : "");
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
  return awaited(node, out.call("callHandler", [quoted(name.text), ...values(out, args)].join(", ")));
}

export function method(out: Emitter, node: NodeOf<"method">): string {
  const { access, object, name, args } = node;
  const [first, second] = args;
  const callee = access?.by === "handler" && access.callees[0];
  if (callee) return directCall(out, node, callee);
  if (access?.by === "count") return count(out, object);
  if (access?.by === "core") return core(out, access.term, [object, ...args]);
  const isHandler = out.module.analysis.program.handlersNamed.has(name.key);
  if (!isHandler && first?.kind === "symbol" && /^[gs]eta?prop$/.test(name.key))
    return namedAccess(out, object, first.name, name.text, name.key.startsWith("set") ? value(out, second) : undefined);
  if (access?.by !== "term") return awaited(node, sent(out, value(out, object), name, values(out, args).join(", ")));
  const owner = classOf(object.type);
  const numbersAs = owner === "List" || owner === "PropList" || isShape(owner) ? "integer" : "number";
  return awaited(
    node,
    `${expression(out, object)}.${access.term.name}(${argumentsFor(out, access.term, args, numbersAs)})`,
  );
}

/** `object.name(args)`, where the handler is found as the movie runs. */
function sent(out: Emitter, object: string, name: Name, passed: string): string {
  const { module } = out;
  const send = (target: string): string => out.call("send", target, quoted(name.text), passed);
  if (module.analysis.program.handlersNamed.get(name.key)?.areStatic !== false) return send(object);
  out.scratch.add("$it");
  const mark = `[${quoted(`$call$${name.key}`)}]`;
  // A plain method call is the easiest for the engine to inline, but it needs the arguments written twice.
  if (passed.length <= longestRepeated)
    return `(($it = ${object})?.${mark} === undefined ? ${send("$it")} : $it${mark}(${passed}))`;
  const slow = module.hoist("send", name.key, () => `${module.support("sender")}(${quoted(name.text)})`);
  return `(($it = ${object})?.${mark} ?? ${slow}).call($it, ${passed})`;
}
