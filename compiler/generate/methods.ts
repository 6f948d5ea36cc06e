/** `object.name(args)`, and the same written `name(object, args)`. */
import type { ScriptInfo } from "../analysis/program.ts";
import {
  anyType,
  classOf,
  integerType,
  join,
  Kind,
  letEscape,
  mayBe,
  objectType,
  sizes,
  voidType,
} from "../analysis/types.ts";
import type { Expression, Name } from "../syntax/tree.ts";
import { classes, functions, isDirectorTerm, membersNamed, type Term } from "../vocabulary/index.ts";
import { objectOf, reportUnsupported } from "./access.ts";
import { coreCall } from "./built-ins.ts";
import { argumentList, type Code, code, dotted, pending } from "./code.ts";
import type { Context } from "./context.ts";
import { asInteger, boxed, returned } from "./conversions.ts";
import { expression, isReceiver, isUnknownYet } from "./expressions.ts";
import { namedAccess } from "./fast-paths.ts";
import { directCall, fitsDirectly, sendByName, valuesOf } from "./handler-calls.ts";
import { asItem, readIndex, storeAtIndex } from "./indexing.ts";
import { voidLiteral } from "./literals.ts";
import { argumentsFor, awaited, noteReference, typeOfTerm } from "./terms.ts";

export function methodCall(cx: Context, objectNode: Expression, name: Name, args: readonly Expression[]): Code {
  const { key } = name;
  const { handlersNamed, foreignWords } = cx.program;
  const [title, ...rest] = args;
  // `timeout().new("tick", 500, #tick)` names it among the arguments.
  if (key === "new" && title && objectNode.kind === "call" && objectNode.name.key === "timeout" && !objectNode.args[0])
    return methodCall(cx, { ...objectNode, args: [title] }, name, rest);
  const parent = key === "new" || key === "birth" ? scriptNamedBy(cx, objectNode) : undefined;
  if (parent && cx.isPort) {
    const born = birth(cx, parent, key, args);
    if (born) return born;
  }
  const isHandler = handlersNamed.has(key);
  const [first, second] = args;
  if (key === "getat" && first && !isHandler) return readIndex(cx, objectNode, first);
  const object = objectOf(cx, objectNode, name);
  if (isUnknownYet(cx, object)) return pending;
  const owner = classOf(object.type);
  if (!cx.isPort && !isHandler && first?.kind === "symbol" && /^[gs]eta?prop$/.test(key)) {
    const value = key.startsWith("set") ? (second ? expression(cx, second) : voidLiteral) : undefined;
    return namedAccess(cx, object, first.name, name.text, value);
  }
  const codes = (): Code[] => args.map((arg) => expression(cx, arg));
  if (typeof owner === "object" && (cx.isPort || isReceiver(cx, objectNode)) && key !== "new" && key !== "birth") {
    const callee = owner.handlers.get(key);
    if (callee?.receiver && fitsDirectly(cx, callee, args)) return directCall(cx, dotted(object), callee, codes());
  }
  const isBuiltIn = typeof owner === "string" || !isHandler || !mayBe(object.type, Kind.Object);
  if (key === "setat" && first && second && isBuiltIn)
    return storeAtIndex(cx, object, expression(cx, first), expression(cx, second));
  const term = typeof owner === "string" ? classes.get(owner)?.get(key) : undefined;
  if (key === "count" && isBuiltIn) {
    const type = integerType(sizes.counter);
    return term ? code(`${dotted(object)}.count`, type) : cx.call("count", [returned(boxed(cx, object))], type);
  }
  const isShape = owner === "Point" || owner === "Rect";
  const isCore = functions.get(key)?.core && (isShape || membersNamed(key).length === 0 || owner === undefined);
  if (isCore && isBuiltIn && !term?.parameters && !foreignWords.has(key))
    return coreCall(cx, name, [object, ...codes()]);
  if (key === "play" && owner === "SoundChannel") noteReference(cx, "member", first);
  if (term?.parameters) return termCall(cx, object, term, codes());
  reportUnsupported(cx, object, name, "()");
  const isKnown = isHandler || foreignWords.has(key) || membersNamed(key).length > 0 || isDirectorTerm(key);
  if (!isKnown && !object.text.startsWith("unsupported(") && !/^m[A-Z]/.test(name.text))
    cx.find("handler", name.text, name);
  return sendByName(cx, object, name, valuesOf(cx, args));
}

function scriptNamedBy(cx: Context, node: Expression): ScriptInfo | undefined {
  const [title] = node.kind === "call" && node.name.key === "script" && node.args.length === 1 ? node.args : [];
  return title?.kind === "string" ? cx.program.scriptTitled(title.value) : undefined;
}

/** `script("Ball").new(x)` is `new Ball().new(x)`. */
function birth(cx: Context, parent: ScriptInfo, key: string, args: readonly Expression[]): Code | undefined {
  const callee = parent.handlers.get(key);
  if (callee ? !callee.receiver || !fitsDirectly(cx, callee, args) : args.length > 0) return undefined;
  const child = `new ${cx.useScript(parent)}()`;
  return callee
    ? directCall(
        cx,
        child,
        callee,
        args.map((arg) => expression(cx, arg)),
      )
    : code(child, objectType(parent));
}

function termCall(cx: Context, object: Code, term: Term, args: Code[]): Code {
  const owner = classOf(object.type);
  const { name, parameters = [] } = term;
  const isValueClass = owner === "List" || owner === "PropList" || owner === "Point" || owner === "Rect";
  let type = typeOfTerm(term);
  let passed: Code[];
  if (isValueClass && parameters.every((parameter) => parameter.type === "Value" || parameter.type === "number")) {
    if (name === "addAt" && args[0]?.constant !== 1) object.type.items?.add(integerType(0));
    passed = parameters.map((parameter, index) => {
      const arg = args[index] ?? voidLiteral;
      if (parameter.type === "number") return asInteger(cx, arg);
      return /^(add|append|set)/.test(name) ? asItem(cx, object, arg) : returned(boxed(cx, arg));
    });
  } else if (isValueClass && args.some((arg) => classOf(arg.type) !== "Rect")) {
    return coreCall(cx, { ...cx.handler.tree.name, text: name, key: name.toLowerCase() }, [object, ...args]);
  } else {
    passed = argumentsFor(cx, term, args);
  }
  if (owner === "List" && name === "duplicate") type = object.type;
  if (owner === "List" && name === "getLast" && object.type.items) {
    const { type: item } = object.type.items;
    type = item.kinds === 0 ? item : item.of ? anyType : join(item, voidType);
    letEscape(item);
  }
  const call = code(`${dotted(object)}.${name}(${argumentList(passed)})`, type);
  return term.waits ? awaited(cx, call) : call;
}
