/** Calls to the movie's own handlers. */
import { isPure } from "../analysis/effects.ts";
import type { HandlerInfo } from "../analysis/program.ts";
import { anyType, Kind } from "../analysis/types.ts";
import type { Expression, Name } from "../syntax/tree.ts";
import { classes } from "../vocabulary/index.ts";
import { argumentList, Binds, type Code, code, quoted, reading } from "./code.ts";
import type { Context } from "./context.ts";
import { asValue, convert, returned, stringLiteral } from "./conversions.ts";
import { expression } from "./expressions.ts";
import { voidLiteral } from "./literals.ts";
import { awaited } from "./terms.ts";

/** In characters of code. */
const longestRepeated = 60;

/** A caller polls and draws if what it calls does. */
function inherit(cx: Context, callee: Pick<HandlerInfo, "polls" | "draws" | "waits">): void {
  cx.callsHandlers = true;
  cx.handler.polls.follow(callee.polls);
  cx.handler.draws.follow(callee.draws);
  const loop = cx.loops.at(-1);
  if (loop && callee.draws.isRaised && !callee.waits.isRaised) loop.draws = true;
}

/** Whether a call can be written as a JavaScript call, which has no place for spare arguments that do something. */
export function fitsDirectly(cx: Context, callee: HandlerInfo, args: readonly Expression[]): boolean {
  return (
    !cx.isPort || callee.isVariadic || args.slice(callee.parameters.length).every((arg) => isPure(arg, cx.program))
  );
}

/** `target.handler(args)`, where the handler is known. */
export function directCall(cx: Context, target: string, callee: HandlerInfo, args: readonly Code[]): Code {
  inherit(cx, callee);
  const { parameters, isVariadic } = callee;
  const passed = isVariadic || !cx.isPort ? args.map((arg) => returned(asValue(cx, arg))) : [];
  for (const [index, { slot, omitted }] of (isVariadic || !cx.isPort ? [] : parameters).entries()) {
    const arg = args[index] ?? voidLiteral;
    if (index >= args.length) omitted.raise();
    slot.add(arg.type);
    passed.push(convert(cx, arg, slot.type));
  }
  while (passed.length > args.length && passed.at(-1)?.text === "undefined") passed.pop();
  const text = `${target}.${callee.js}(${argumentList(passed)})`;
  const { type } = callee.result;
  if (!callee.waits.isRaised) return type.kinds === Kind.Void ? code(text, type) : reading(text, callee.result);
  if (!cx.canWait) return code(`${cx.use("complete")}(${text})`, type);
  cx.handler.waits.raise();
  return code(`yield* ${text}`, type, Binds.Yield);
}

/**
 * Tells every handler of a name what a message may bring it, and returns whether one of them may wait.
 * `receiver` goes to those that take it as a parameter.
 */
export function noteMessage(cx: Context, key: string, args: readonly Code[], receiver?: Code): boolean {
  cx.callsHandlers = true;
  const handlers = cx.program.handlersNamed.get(key);
  if (handlers) inherit(cx, handlers);
  if (cx.isPort)
    handlers?.receive(
      args.map(({ type }) => type),
      receiver?.type,
    );
  const { foreignGenerators, hasUnknownScripts } = cx.program;
  const isListMethod =
    !handlers && receiver !== undefined && ["List", "PropList"].some((name) => classes.get(name)?.has(key));
  return handlers?.waits.isRaised === true || foreignGenerators.has(key) || (hasUnknownScripts && !isListMethod);
}

export function valuesOf(cx: Context, args: readonly Expression[]): Code[] {
  return args.map((arg) => returned(asValue(cx, expression(cx, arg))));
}

/** `object.name(args)`, where the handler is found as the movie runs. */
export function sendByName(cx: Context, object: Code, name: Name, args: readonly Code[]): Code {
  const target = returned(asValue(cx, object));
  const mayWait = noteMessage(cx, name.key, args, target);
  let call = cx.call("send", [target, stringLiteral(name.text), ...args], anyType);
  if (!cx.isPort && cx.program.handlersNamed.get(name.key)?.areStatic === false) {
    cx.scratch.add("$it");
    const mark = `[${quoted(`$call$${name.key}`)}]`;
    const passed = argumentList(args);
    // A plain method call is the easiest for the engine to inline, but it needs the arguments written twice.
    if (passed.length <= longestRepeated) {
      const slow = cx.call("send", [code("$it", anyType), stringLiteral(name.text), ...args], anyType);
      call = code(`(($it = ${target.text})?.${mark} === undefined ? ${slow.text} : $it${mark}(${passed}))`, anyType);
    } else {
      const slow = cx.hoist("send", name.key, `${cx.support("sender")}(${quoted(name.text)})`);
      call = code(`(($it = ${target.text})?.${mark} ?? ${slow}).call($it, ${passed})`, anyType);
    }
  }
  return mayWait ? awaited(cx, call) : call;
}

/** Whether running code can call a handler through its mark, with nothing for the runtime to arrange. */
export function isLinked({ owner, tree, waits }: HandlerInfo): boolean {
  return (
    owner.kind !== "movieScript" && !owner.mayBeAncestor && !waits.isRaised && !/^(new|birth)$/.test(tree.name.key)
  );
}

/** `name(args)`, where the handler may be the first argument's or a movie script's. */
export function callByName(cx: Context, name: Name, args: readonly Code[]): Code {
  const [first, ...rest] = args;
  const mayWait = noteMessage(cx, name.key, rest, first);
  const call = cx.call("callHandler", [stringLiteral(name.text), ...args], anyType);
  return mayWait ? awaited(cx, call) : call;
}
