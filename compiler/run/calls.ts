import { isCoreTerm, isNative } from "../analysis/built-ins.ts";
import { classOf, isShape, Kind, mayBe } from "../analysis/types.ts";
import { quoted } from "../quoting.ts";
import type { HandlerInfo } from "../resolve/program.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import type { Name } from "../syntax/tree.ts";
import type { Term } from "../vocabulary/index.ts";
import { argumentsFor, asInteger, asNumber, asText, boxed, operand, value, values } from "./conversions.ts";
import type { Emitter } from "./emitter.ts";
import { awaited, expression, receiver } from "./expressions.ts";
import { markFor, markOf, ownClass } from "./marks.ts";
import { count, hasMark, isOfClass, namedAccess } from "./members.ts";
import { extreme } from "./operators.ts";

/** For code that reads `me` from the player, which a handler that was handed `me` must tell first. */
function withMeKnown(out: Emitter, code: string): string {
  if (markOf(out.module.analysis, out.body.handler) !== "answer") return code;
  return `${out.module.support("answeringFor")}($me, this, () => ${code})`;
}

export function builtIn(out: Emitter, { term, args }: NodeOf<"builtIn">): string {
  if (isCoreTerm(term)) return core(out, term, args);
  const passed = argumentsFor(out, term, args);
  if (term.name !== "callAncestor") return out.call(term.name, passed);
  const held = out.scratch();
  return `(${held} = [${passed}], ${withMeKnown(out, out.call(term.name, `...${held}`))})`;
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
  if ((name === "max" || name === "min") && args.length === 2 && !isNative(term, args))
    return extreme(out, name, operand(out, first), operand(out, second));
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
  return `(${variables} = ${waits ? `yield* ${out.call("doAndWait", ...args)}` : withMeKnown(out, out.call("doLingo", ...args))})`;
}

function directCall(out: Emitter, node: NodeOf<"call" | "method">, callee: HandlerInfo): string {
  const { owner, js } = callee;
  const { analysis } = out.module;
  const passed = values(out, node.args);
  if (markOf(analysis, callee) === "answer")
    return `this.${markFor("answer", callee.tree.name.key)}(${[receiver(out), ...passed].join(", ")})`;
  const call = `${owner.isStatic ? ownClass : "this"}.${js}(${passed.join(", ")})`;
  if (!analysis.waiting.has(callee)) return withMeKnown(out, call);
  return node.waits ? `(yield* ${call})` : withMeKnown(out, out.call("complete", call));
}

export function handlerCall(out: Emitter, node: NodeOf<"call">): string {
  const { module } = out;
  const { access, name, args } = node;
  const callee = access?.by === "handler" && access.callees[0];
  if (callee) return directCall(out, node, callee);
  const passed = values(out, args);
  if (!out.hasScratch || !module.plan.marksOf(name.key).has("movie"))
    return awaited(node, out.call("callHandler", quoted(name.text), ...passed));
  const number = module.hoist("handler", name.key, () => `${module.support("handlerNumber")}(${quoted(name.key)})`);
  const [script, mark] = [out.scratch(), markFor("movie", name.key)];
  const sought = module.constant("sought", `[${quoted(name.text)}, ${quoted(mark)}]`);
  const linked = `(${script} = ${out.ofPlayer("linked")}[${number}]) !== undefined`;
  const call = out.holding(passed, (names) => {
    // An object that comes first may take the call itself.
    const test =
      args[0] && mayBe(args[0].type, Kind.Object)
        ? `(typeof ${names[0]} !== "object" || !(${names[0]} instanceof ${module.use("Script")})) && `
        : "";
    const slow = `${module.support("callAndLink")}(${[sought, ...names].join(", ")})`;
    return `${test}${linked} ? ${script}.${mark}(${names.join(", ")}) : ${slow}`;
  });
  return awaited(node, call);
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
  if (access?.by !== "term") return awaited(node, sent(out, value(out, object), name, values(out, args)));
  const owner = classOf(object.type);
  const numbersAs = owner === "List" || owner === "PropList" || isShape(owner) ? "integer" : "number";
  return awaited(
    node,
    `${expression(out, object)}.${access.term.name}(${argumentsFor(out, access.term, args, numbersAs)})`,
  );
}

/** `object.name(args)`, where the handler is found as the movie runs. */
function sent(out: Emitter, object: string, { key, text }: Name, passed: readonly string[]): string {
  const marks = out.module.plan.marksOf(key);
  const isMarked = marks.has("call") || marks.has("answer");
  const isListMethod = out.isHot && passed.length === 1 && (key === "add" || key === "append");
  if (!out.hasScratch || !(isMarked || isListMethod)) return out.call("send", object, quoted(text), ...passed);
  return out.holding([object, ...passed], ([target, ...names]) => {
    const call = markFor("call", key);
    let code = "";
    if (isListMethod) code += `${isOfClass(out.module, target, "List")} ? ${target}.${key}(${names[0]}) : `;
    // This comes first, since the engine does not inline a method where it has also seen objects that lack it.
    if (out.module.plan.inheritedKeys.has(key)) {
      const [ancestor, answer] = [out.scratch(), markFor("answer", key)];
      const test = `${hasMark(target, markFor("inherits", key))} && (${ancestor} = ${target}.ancestor, ${hasMark(ancestor, answer)})`;
      code += `${test} ? ${ancestor}.${answer}(${[target, ...names].join(", ")}) : `;
    }
    if (isMarked) code += `${hasMark(target, call)} ? ${target}.${call}(${names.join(", ")}) : `;
    return code + out.call("send", target, quoted(text), ...names);
  });
}
