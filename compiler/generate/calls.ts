/** `name(args)`: which of Lingo's many kinds of call it is. */
import { isPure } from "../analysis/effects.ts";
import type { HandlerInfo } from "../analysis/program.ts";
import { anyType, booleanType, classOf, Kind, mayBe, objectType } from "../analysis/types.ts";
import { type Expression, type ExpressionOf, type Name, nameAt } from "../syntax/tree.ts";
import { functions, isDirectorTerm, membersNamed, runtimeExports } from "../vocabulary/index.ts";
import { builtInCall } from "./built-ins.ts";
import { argumentList, Binds, type Code, code, pending } from "./code.ts";
import type { Context } from "./context.ts";
import { asValue, stringLiteral } from "./conversions.ts";
import { expression, isReceiver } from "./expressions.ts";
import { callByName, directCall, fitsDirectly, noteMessage, sendByName, valuesOf } from "./handler-calls.ts";
import { methodCall } from "./methods.ts";
import { unsupported } from "./terms.ts";

type Call = ExpressionOf<"call">;

export function functionCall(cx: Context, node: Call): Code {
  const { name, args } = node;
  const { key } = name;
  const { program, handler } = cx;
  const [first, ...rest] = args;
  const method = directorFourCall(cx, node);
  if (method) return method;
  if (first && (key === "new" || key === "birth") && !isReceiver(cx, first) && !isSymbol(first))
    return methodCall(cx, first, name, rest);
  if (key === "new" && first?.kind === "symbol")
    return builtInCall(cx, { ...node, name: nameAt(name, "newMember") }) ?? unsupported(cx, "new(#type)", name);
  const own = handler.owner.handlers.has(key) && !cx.mode.isSnippet ? ownCall(cx, node) : undefined;
  if (own) return own;
  if (key === "hilite" && first?.kind === "chunk") return methodCall(cx, first, name, rest);
  if (program.movieHandlers.has(key)) return movieCall(cx, node);
  if (first && program.handlersNamed.has(key) && isObjectFirst(cx, node)) return methodCall(cx, first, name, rest);
  const isMethod = first && membersNamed(key).some((term) => term.parameters || key === "count");
  if (isMethod && (!functions.has(key) || /^(count|getat|setat)$/.test(key))) return methodCall(cx, first, name, rest);
  const builtIn = builtInCall(cx, node);
  if (builtIn) return builtIn;
  const isDefined = program.handlersNamed.has(key) || program.foreignWords.has(key);
  if (!isDefined) cx.find(isDirectorTerm(key) ? "unsupported" : "handler", name.text, name);
  return callByName(cx, name, valuesOf(cx, args));
}

function isSymbol(node: Expression): boolean {
  return node.kind === "symbol";
}

/** Whether a call that could be a built-in's is more likely the handler of its first argument. */
function isObjectFirst(cx: Context, { name, args: [first] }: Call): boolean {
  if (!first || isReceiver(cx, first) || !functions.has(name.key)) return first !== undefined;
  const isVariable = first.kind === "name" && cx.resolve(first.name) !== undefined;
  return isVariable && typeof classOf(expression(cx, first).type) === "object";
}

/** A script's own handler comes before any other of the name. */
function ownCall(cx: Context, node: Call): Code | undefined {
  const { name, args } = node;
  const { owner } = cx.handler;
  const callee = owner.handlers.get(name.key);
  if (!callee) return undefined;
  const [first, ...rest] = args;
  const passed = callee.receiver ? rest : args;
  if (callee.receiver && first && !isReceiver(cx, first)) return otherObjectCall(cx, name, first, rest);
  const hasRivals = !callee.receiver && first && (cx.program.handlersNamed.get(name.key)?.all.length ?? 0) > 1;
  if (hasRivals && cx.program.movieHandlers.get(name.key) === callee) return movieCall(cx, node);
  if (hasRivals && isPure(first, cx.program)) {
    const [other] = valuesOf(cx, [first]) as [Code];
    if (other.type.kinds === 0) return pending;
    if (mayBe(other.type, Kind.Object) && typeof classOf(other.type) !== "string") {
      // The first argument's handler comes first, even where this one takes no object.
      const test = cx.call("handles", [other, stringLiteral(name.text)], booleanType);
      const [theirs, ours] = [methodCall(cx, first, name, rest), plainOwnCall(cx, callee, name, args)];
      return code(`${test.text} ? ${asValue(cx, theirs).text} : ${asValue(cx, ours).text}`, anyType, Binds.Yield);
    }
  }
  return plainOwnCall(cx, callee, name, passed);
}

function plainOwnCall(cx: Context, callee: HandlerInfo, name: Name, passed: readonly Expression[]): Code {
  const { owner } = cx.handler;
  if (!fitsDirectly(cx, callee, passed)) {
    const values = valuesOf(cx, passed);
    return callee.receiver
      ? sendByName(cx, code("this", objectType(owner)), name, values)
      : callByName(cx, name, values);
  }
  return directCall(
    cx,
    owner.isStatic ? cx.useScript(owner) : "this",
    callee,
    passed.map((arg) => expression(cx, arg)),
  );
}

/** `handler(other)` inside a script that has the handler: the other object's, if it has one. */
function otherObjectCall(cx: Context, name: Name, first: Expression, rest: Expression[]): Code {
  if (first.kind !== "name" && first.kind !== "integer" && first.kind !== "string")
    return methodCall(cx, first, name, rest);
  const [other] = valuesOf(cx, [first]) as [Code];
  if (classOf(other.type)) return methodCall(cx, first, name, rest);
  if (other.type.kinds === 0) return pending;
  const test = cx.call("handles", [other, stringLiteral(name.text)], booleanType);
  const target = mayBe(other.type, Kind.Object) ? `${test.text} ? ${other.text} : this` : "this";
  return sendByName(cx, code(target, anyType, Binds.Yield), name, valuesOf(cx, rest));
}

function movieCall(cx: Context, { name, args }: Call): Code {
  const { program } = cx;
  const callee = program.movieHandlers.get(name.key);
  const namesakes = program.handlersNamed.get(name.key);
  const isOnlyOne = namesakes?.areStatic;
  const mayChange = cx.handler.changesMovie || namesakes?.areSwappable || program.hasUnknownScripts;
  if (!cx.isPort || mayChange || !callee?.owner.isStatic || !fitsDirectly(cx, callee, args))
    return callByName(cx, name, valuesOf(cx, args));
  const codes = args.map((arg) => expression(cx, arg));
  const [first] = codes;
  if (first?.type.kinds === 0) return pending;
  const mayBeObject = first && mayBe(first.type, Kind.Object) && typeof classOf(first.type) !== "string";
  if (mayBeObject && !isOnlyOne) return callByName(cx, name, valuesOf(cx, args));
  return directCall(cx, cx.useScript(callee.owner), callee, codes);
}

/** Director 4 writes `object(mMethod, args)`, and makes objects with `factory(mNew, args)`. */
function directorFourCall(cx: Context, { name, args, line, column }: Call): Code | undefined {
  const [first, ...rest] = args;
  const { program } = cx;
  const isBareWord =
    first?.kind === "name" && (cx.mode.isSnippet ? /^m[A-Z]/.test(first.name.text) : !cx.resolve(first.name));
  if (!first || !(isBareWord || first.kind === "symbol") || !("name" in first) || !first.name.key.startsWith("m"))
    return undefined;
  if (isReceiver(cx, first) || cx.handler.owner.handlers.has(name.key) || program.movieHandlers.has(name.key))
    return undefined;
  const object: Expression = { kind: "name", line, column, name };
  if (cx.resolve(name) || isReceiver(cx, object))
    return functions.has(name.key) ? undefined : methodCall(cx, object, first.name, rest);
  const factory = program.factories.get(name.key);
  if (factory) {
    const values = valuesOf(cx, rest);
    noteMessage(cx, "mnew", values);
    return callByName(cx, nameAt(name, factory.title), values);
  }
  if (!isBareWord || functions.has(name.key) || !runtimeExports.has("xObject")) return undefined;
  const plugIn = code(`${cx.use("xObject")}(${argumentList([stringLiteral(name.text)])})`, anyType);
  return sendByName(cx, plugIn, first.name, valuesOf(cx, rest));
}
