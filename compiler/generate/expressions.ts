import { isPure } from "../analysis/effects.ts";
import {
  anyType,
  booleanType,
  floatType,
  integerType,
  isOnly,
  Kind,
  objectType,
  sizes,
  voidType,
} from "../analysis/types.ts";
import { callAt, type Expression, type ExpressionOf, type Name } from "../syntax/tree.ts";
import { someExpression } from "../syntax/walk.ts";
import { functions, isDirectorTerm, theProperties } from "../vocabulary/index.ts";
import { readProperty } from "./access.ts";
import { arithmetic, negation } from "./arithmetic.ts";
import { functionCall } from "./calls.ts";
import { chunkOrProperty } from "./chunk-or-property.ts";
import { Binds, type Code, code, infix, reading } from "./code.ts";
import { comparison, not } from "./comparisons.ts";
import type { Context, Local } from "./context.ts";
import { asBoolean, numberLiteral, stringLiteral } from "./conversions.ts";
import { readIndex } from "./indexing.ts";
import { constant, listLiteral, propListLiteral, symbolLiteral, voidLiteral } from "./literals.ts";
import { methodCall } from "./methods.ts";
import { plainSpelling, systemObjects } from "./spellings.ts";
import { failure, typeOfTerm, unsupported } from "./terms.ts";
import { concatenation, countChunks, readChunk, textSource } from "./text.ts";

export function expression(cx: Context, written: Expression): Code {
  const ready = cx.computed.get(written);
  if (ready) return ready;
  const node = plainSpelling(cx, written);
  switch (node.kind) {
    case "integer":
      return numberLiteral(node.value);
    case "float":
      return numberLiteral(node.value, floatType);
    case "string":
      return stringLiteral(node.value);
    case "symbol":
      return symbolLiteral(cx, node.name);
    case "list":
      return listLiteral(cx, node, node.items);
    case "propList":
      return propListLiteral(cx, node);
    case "name":
      return readName(cx, node.name);
    case "the":
      return readThe(cx, node.name);
    case "negate":
      return negation(cx, expression(cx, node.operand));
    case "not":
      return not(condition(cx, node.operand));
    case "binary":
      return binary(cx, node);
    case "call":
      return functionCall(cx, node);
    case "method":
      return methodCall(cx, node.object, node.name, node.args);
    case "property":
      return readProperty(cx, node);
    case "index":
      return readIndex(cx, node.object, node.index);
    case "chunk":
      return chunkOrProperty(
        cx,
        node,
        () => readChunk(cx, node),
        (property) => expression(cx, property),
      );
    case "chunkCount":
      return chunkOrProperty(
        cx,
        node,
        () => countChunks(cx, node),
        (property) => expression(cx, property),
      );
    case "invalid":
      cx.unported.add(`line ${node.line} is not valid Lingo`);
      return failure(cx, `Line ${node.line} is not valid Lingo: ${node.message}`);
  }
}

/** An expression that is only tested, so that anything truthy will do. */
export function condition(cx: Context, node: Expression): Code {
  if (node.kind === "binary" && (node.operator === "and" || node.operator === "or")) return logical(cx, node, true);
  return asBoolean(cx, expression(cx, node), true);
}

function binary(cx: Context, node: ExpressionOf<"binary">): Code {
  const { operator } = node;
  if (operator === "&" || operator === "&&") return concatenation(cx, node);
  if (operator === "and" || operator === "or") return logical(cx, node, false);
  const left = expression(cx, node.left);
  const right = expression(cx, node.right);
  if (operator === "contains" || operator === "starts") {
    return cx.call(operator, [textSource(cx, left), textSource(cx, right)], booleanType);
  }
  const isArithmetic =
    operator === "+" || operator === "-" || operator === "*" || operator === "/" || operator === "mod";
  return isArithmetic ? arithmetic(cx, operator, left, right) : comparison(cx, operator, left, right);
}

/** Lingo evaluates both sides. A port skips the right one only where all that it could miss is an error. */
function logical(cx: Context, node: ExpressionOf<"binary">, onlyTested: boolean): Code {
  const isAnd = node.operator === "and";
  const mayFail = (each: Expression): boolean => "object" in each || "args" in each;
  const canSkip = isPure(node.right, cx.program) && (cx.isPort || !someExpression(node.right, mayFail));
  const side = (operand: Expression): Code =>
    onlyTested && canSkip ? condition(cx, operand) : asBoolean(cx, expression(cx, operand));
  const before = cx.narrowed;
  const left = side(node.left);
  const afterLeft = cx.narrowed;
  if (!isAnd && provesNothingWhenFalse(node.left)) cx.narrowed = before;
  const right = side(node.right);
  for (const text of afterLeft) cx.narrow(text);
  if (!canSkip) return cx.call(isAnd ? "both" : "either", [left, right], booleanType);
  return infix(left, isAnd ? "&&" : "||", right, isAnd ? Binds.And : Binds.Or, booleanType);
}

/** `x = 1` tells TypeScript what `x` is only where it holds. `x <> 1` tells it where it fails. */
export function provesNothingWhenFalse(node: Expression): boolean {
  if (node.kind !== "binary") return node.kind !== "not";
  if (node.operator === "and" || node.operator === "or") return [node.left, node.right].every(provesNothingWhenFalse);
  return (
    node.operator !== "<>" &&
    (node.operator !== "=" ||
      ![node.left, node.right].some((side) => side.kind === "binary" && /[=<>]|and|or/.test(side.operator)))
  );
}

export function readLocal(cx: Context, { js, slot }: Local): Code {
  const { type } = slot;
  if (!isOnly(type, Kind.Object) && type.kinds !== Kind.Integer && type.kinds !== Kind.Float) cx.readsUnion = true;
  return reading(js, slot);
}

/** Whether an expression is the object whose handler is running. */
export function isReceiver(cx: Context, node: Expression | undefined): boolean {
  const { receiver, owner } = cx.handler;
  if (node?.kind !== "name" || owner.kind === "movieScript" || cx.locals.has(node.name.key)) return false;
  return node.name.key === receiver?.key || (node.name.key === "me" && !owner.properties.has("me"));
}

export function receiverCode(cx: Context): Code {
  const { owner } = cx.handler;
  if (!owner.mayBeAncestor) return code("this", objectType(owner));
  cx.usesReceiver = true;
  return code(cx.outer("me"), anyType);
}

function readName(cx: Context, name: Name): Code {
  if (isReceiver(cx, { kind: "name", line: name.line, column: name.column, name })) return receiverCode(cx);
  const found = cx.resolve(name);
  if (found && "local" in found) return readLocal(cx, found.local);
  if (found) {
    const { slot } = "property" in found ? found.property : found.global;
    const text = "property" in found ? `this.${found.property.js}` : cx.globalText(found.global);
    return reading(text, slot);
  }
  const known = constant(cx, name.key);
  if (known) return known;
  if (cx.handler.owner.handlers.has(name.key) || cx.program.movieHandlers.has(name.key) || takesNothing(name.key)) {
    return expression(cx, callAt(name, name.text, []));
  }
  if (systemObjects.has(name.key)) return unsupported(cx, `${name.text} as a value`, name);
  cx.find("variable", name.text, name);
  return voidLiteral;
}

function takesNothing(key: string): boolean {
  return functions.get(key)?.parameters?.length === 0;
}

function readThe(cx: Context, name: Name): Code {
  const { handler } = cx;
  const term = theProperties.get(name.key);
  if (term) return code(`${cx.use("the")}.${term.name}`, typeOfTerm(term));
  if (name.key === "paramcount") {
    const count = code(`${cx.outer("args")}.length`, integerType(sizes.measure));
    return handler.receiver ? infix(count, "+", numberLiteral(1), Binds.Sum, count.type) : count;
  }
  if (name.key === "pi" || takesNothing(name.key)) return expression(cx, callAt(name, name.text, []));
  // In a behavior, `the spriteNum` and the like are its own properties.
  const isOwn = !isDirectorTerm(name.key) || name.key === "spritenum";
  return isOwn && handler.owner.properties.has(name.key)
    ? readName(cx, name)
    : unsupported(cx, `the ${name.text}`, name);
}

export function isUnknownYet(cx: Context, { type }: Code): boolean {
  return type.kinds === 0 || (type.kinds === voidType.kinds && !cx.program.isSettled.isRaised);
}
