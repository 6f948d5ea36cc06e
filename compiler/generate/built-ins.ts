/** Calls to the vocabulary's functions. Some are JavaScript's own where the types allow. */
import { senders } from "../analysis/mentions.ts";
import { Use } from "../analysis/slot.ts";
import {
  anyType,
  booleanType,
  classOf,
  floatType,
  integerKinds,
  integerType,
  isOnly,
  Kind,
  mayBe,
  numberKinds,
  objectType,
  sizes,
  stringType,
  symbolType,
  voidType,
} from "../analysis/types.ts";
import type { Expression, ExpressionOf, Name } from "../syntax/tree.ts";
import { functions, type Term } from "../vocabulary/index.ts";
import { argumentList, Binds, bound, type Code, code, dotted, pending } from "./code.ts";
import type { Context } from "./context.ts";
import { asInteger, asNumber, asText, boxed, returned } from "./conversions.ts";
import { expression, isReceiver, receiverCode } from "./expressions.ts";
import { noteMessage, valuesOf } from "./handler-calls.ts";
import { constant, listLiteral, propListLiteral, voidLiteral } from "./literals.ts";
import { argumentsFor, awaited, noteReference, typeOfTerm, unsupported } from "./terms.ts";
import { textSource } from "./text.ts";

const frameEvents = [
  "beginsprite",
  "endsprite",
  "prepareframe",
  "stepframe",
  "enterframe",
  "stepmovie",
  "anonymoushandler",
];

export function builtInCall(cx: Context, node: ExpressionOf<"call">): Code | undefined {
  const { name, args } = node;
  const special = specialForm(cx, node);
  const term = functions.get(name.key);
  if (special || !term) return special;
  const { kind, position = 0 } = term.names ?? {};
  if (kind === "member" || (kind === "marker" && args.length === 1)) noteReference(cx, kind, args.at(position));
  // In an ancestor, `me` is the descendant, but the ancestor that is meant is this script's own.
  const isOwnAncestor = (arg: Expression, index: number): boolean =>
    term.name === "callAncestor" && index === 1 && isReceiver(cx, arg);
  const codes = args.map((arg, index) => (isOwnAncestor(arg, index) ? code("this", anyType) : expression(cx, arg)));
  if (term.core || name.key === "value" || name.key === "symbol") return coreCall(cx, name, codes);
  if (codes.some(({ type }) => type.kinds === 0)) return pending;
  if ((name.key === "go" || name.key === "play") && args.length > (term.parameters?.length ?? 0)) {
    return unsupported(cx, `${name.key} to another movie`, name, codes);
  }
  const isShape = name.key === "point" || name.key === "rect";
  if (isShape && codes.some(({ type }) => !isOnly(type, integerKinds) && classOf(type) !== "Point"))
    cx.program.hasFloatGeometry.raise();
  const passed = name.key === "put" ? codes.map((arg) => returned(boxed(cx, arg))) : argumentsFor(cx, term, codes);
  const limit =
    name.key === "random" && codes.every(({ type }) => isOnly(type, Kind.Integer))
      ? Math.max(...codes.map(({ type }) => type.size))
      : undefined;
  const type = name.key === "random" ? integerType(limit || sizes.any) : typeOfTerm(term);
  const call = cx.call(term.name, passed, term.type === "Script" ? anyType : type);
  return mayWait(cx, term, args, passed) ? awaited(cx, call) : call;
}

function mayWait(cx: Context, term: Term, args: readonly Expression[], passed: readonly Code[]): boolean {
  const { handler, program } = cx;
  if (term.name === "updateStage") {
    handler.draws.raise();
    return cx.loops.length > 0 || cx.expectsTransition;
  }
  cx.expectsTransition ||= term.name === "puppetTransition";
  if (term.waits || (term.name === "go" && cx.expectsTransition)) return true;
  const sender = senders.get(term.name.toLowerCase());
  const message = sender && args[sender.message];
  if (sender && message?.kind === "symbol") {
    const takesTarget = term.name.startsWith("call");
    return noteMessage(cx, message.name.key, passed.slice(sender.args), takesTarget ? code("", anyType) : undefined);
  }
  if (!term.sends && !sender) return false;
  cx.callsHandlers = true;
  if (cx.endsEvent) return false;
  if (sender) return program.someMessageWaits.isRaised;
  return program.hasUnknownScripts || frameEvents.some((key) => program.handlersNamed.get(key)?.waits.isRaised);
}

function specialForm(cx: Context, node: ExpressionOf<"call">): Code | undefined {
  const { name, args } = node;
  const [first] = args;
  switch (name.key) {
    case "nothing":
      return voidLiteral;
    case "pi":
    case "void":
      return constant(cx, name.key);
    case "list":
      return listLiteral(cx, node, args);
    case "proplist": {
      const values = args.filter((_, index) => index % 2 === 1);
      return propListLiteral(cx, { keys: values.map((_, index) => args[index * 2] as Expression), values });
    }
    case "field":
      return code(`${expression(cx, { ...node, name: { ...name, key: "member" } }).text}.text`, stringType);
    case "param": {
      const all = cx.handler.receiver ? `[${receiverCode(cx).text}, ...${cx.outer("args")}]` : cx.outer("args");
      const position = asInteger(cx, first ? expression(cx, first) : voidLiteral);
      return code(`${all}[${bound(position, Binds.Sum)} - 1]`, anyType);
    }
    case "do":
      return runText(cx, valuesOf(cx, args)[0] ?? voidLiteral);
    case "sprite": {
      const { owner } = cx.handler;
      const isOwn =
        first?.kind === "property"
          ? isReceiver(cx, first.object)
          : first?.kind === "name" && !cx.locals.has("spritenum");
      const isOwnSprite = isOwn && first && "name" in first && first.name.key === "spritenum";
      return isOwnSprite && owner.kind === "behavior" && !owner.mayBeAncestor
        ? code("this.sprite", objectType("Sprite"))
        : undefined;
    }
    default:
      return undefined;
  }
}

/** The statements can read and set the handler's variables, so these go in and come out again. */
function runText(cx: Context, text: Code): Code {
  cx.callsHandlers = true;
  const locals = localsRecord(cx);
  const { owner } = cx.handler;
  const args =
    owner.isStatic && cx.locals.size === 0 ? [text.text] : [text.text, locals, ...(owner.isStatic ? [] : ["this"])];
  // The text may itself wait, whatever the movie's handlers do.
  const waits = cx.canWait && !cx.endsEvent;
  if (waits) cx.handler.waits.raise();
  const call = `${waits ? `yield* ${cx.use("doAndWait")}` : cx.use("doLingo")}(${args.join(", ")})`;
  if (cx.locals.size > 0) return code(`(${locals} = ${call})`, voidType);
  return code(call, voidType, waits ? Binds.Yield : Binds.Call);
}

function localsRecord(cx: Context): string {
  const entries = [...cx.locals.values()].map(({ name, js }) =>
    name.text === js ? js : `[${JSON.stringify(name.text)}]: ${js}`,
  );
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
}

/** A function of the core library. */
export function coreCall(cx: Context, name: Name, args: readonly Code[]): Code {
  if (args.some(({ type }) => type.kinds === 0)) return pending;
  const native = nativeForm(cx, name.key, args);
  if (native) return native;
  const term = functions.get(name.key) as Term;
  if (term.name === "float") return cx.call(term.name, argumentsFor(cx, term, args), anyType);
  if (term.name === "value") {
    const [text = voidLiteral] = argumentsFor(cx, term, args);
    const scope = cx.handler.runsText && cx.locals.size > 0 ? [code(localsRecord(cx), anyType)] : [];
    return evaluated(cx, args[0], cx.call(term.name, [text, ...scope], anyType));
  }
  const { parameters = [] } = term;
  const required = parameters.filter(({ optional, rest }) => !optional && !rest).length;
  const kept = parameters.at(-1)?.rest ? [...args] : args.slice(0, parameters.length);
  while (kept.length < required) kept.push(voidLiteral);
  return cx.call(
    term.name,
    kept.map((arg) => returned(boxed(cx, arg))),
    typeOfTerm(term),
  );
}

/** Text that `value` reads can call any handler. */
export function evaluated(cx: Context, text: Code | undefined, result: Code): Code {
  if (!text || !mayBe(text.type, Kind.String)) return result;
  cx.callsHandlers = true;
  return cx.program.someMessageWaits.isRaised ? awaited(cx, result) : result;
}

function nativeForm(cx: Context, key: string, args: readonly Code[]): Code | undefined {
  const [first = voidLiteral, second] = args;
  const all = (kinds: number): boolean => args.length > 0 && args.every(({ type }) => isOnly(type, kinds));
  const math = (name: string, type = floatType, operands = args): Code =>
    code(`${cx.outer("Math")}.${name}(${argumentList(operands.map((arg) => asNumber(cx, arg)))})`, type);
  const size = Math.max(0, ...args.map(({ type }) => type.size));
  switch (key) {
    case "sin":
    case "cos":
    case "tan":
    case "exp":
    case "log":
      return math(key, floatType, [first]);
    case "atan":
      return second ? math("atan2", floatType, [first, second]) : math("atan", floatType, [first]);
    case "power":
      return code(
        `${bound(asNumber(cx, first), Binds.Call)} ** ${bound(asNumber(cx, second ?? voidLiteral), Binds.Unary)}`,
        floatType,
        Binds.Power,
      );
    case "sqrt":
      if (all(Kind.Float)) return math("sqrt", floatType, [first]);
      return all(integerKinds)
        ? code(`${cx.use("toInteger")}(${math("sqrt", floatType, [first]).text})`, integerType(2 ** 16))
        : undefined;
    case "abs":
      if (all(Kind.Float)) return math("abs", floatType, [first]);
      if (!all(integerKinds)) return undefined;
      return size < sizes.any && cx.isPort
        ? math("abs", integerType(size), [first])
        : cx.call("int32", [math("abs", floatType, [first])], integerType(size));
    case "max":
    case "min":
      if (!second) return undefined;
      return all(Kind.Integer) ? math(key, integerType(size)) : all(Kind.Float) ? math(key) : undefined;
    case "integer":
      return all(numberKinds & ~Kind.Void) ? asInteger(cx, first) : undefined;
    case "float":
      return all(numberKinds) ? asNumber(cx, first).typed(floatType) : undefined;
    case "string":
      return asText(cx, first).noted;
    case "length":
      first.slot?.noteUse(Use.Text);
      return code(`${dotted(asText(cx, first))}.length`, integerType(sizes.counter));
    case "symbol":
      return classOf(first.type) === "LingoSymbol" ? first : cx.call("symbol", [asText(cx, first)], symbolType);
    case "ilk":
      return cx.call(
        "ilk",
        [first, ...(second ? [second] : [])].map((arg) => returned(boxed(cx, arg))),
        second ? booleanType : symbolType,
      );
    case "offset":
      if (args.length !== 2 || !second) return undefined;
      return cx.call("positionIn", [textSource(cx, second), textSource(cx, first)], integerType(sizes.counter));
    default:
      return undefined;
  }
}
