import { isPure } from "../analysis/effects.ts";
import type { Slot } from "../analysis/slot.ts";
import {
  anyType,
  classOf,
  integerKinds,
  integerType,
  isOnly,
  Kind,
  mayBe,
  sizes,
  type Type,
} from "../analysis/types.ts";
import { type Expression, type ExpressionOf, nameAt, type Statement, type StatementOf } from "../syntax/tree.ts";
import { operandsOf } from "../syntax/walk.ts";
import { theProperties } from "../vocabulary/index.ts";
import { type Destination, propertyDestination } from "./access.ts";
import { chunkOrProperty } from "./chunk-or-property.ts";
import { Binds, type Code, code, dotted, reading } from "./code.ts";
import type { Context, Local } from "./context.ts";
import { asArgument, asValue, convert, returned } from "./conversions.ts";
import { expression, isUnknownYet } from "./expressions.ts";
import { storeAtIndex } from "./indexing.ts";
import { plainSpelling } from "./spellings.ts";
import { failure, noteSetting, unsupported } from "./terms.ts";
import { joined, removeChunk, replaceChunk } from "./text.ts";

function destinationOf(cx: Context, written: Expression, valueNode?: Expression): Destination | undefined {
  const target = plainSpelling(cx, written);
  switch (target.kind) {
    case "name": {
      const found = cx.resolve(target.name);
      if (!found) return { store: (value) => failure(cx, `${target.name.text} cannot be set`, [value]) };
      if ("local" in found) return { text: found.local.js, slot: found.local.slot };
      if ("global" in found) return { text: cx.globalText(found.global), slot: found.global.slot };
      return { text: `this.${found.property.js}`, slot: found.property.slot };
    }
    case "the": {
      const term = theProperties.get(target.name.key);
      noteSetting(cx, term, target.name);
      if (term?.accepts) return { text: `${cx.use("the")}.${term.name}`, accepts: term.accepts };
      return {
        store: (value) => unsupported(cx, `${term ? "setting " : ""}the ${target.name.text}`, target.name, [value]),
      };
    }
    case "property":
      return propertyDestination(cx, target, valueNode);
    case "index": {
      const [object, index] = [expression(cx, target.object), expression(cx, target.index)];
      return { store: (value) => storeAtIndex(cx, object, index, value, target.index) };
    }
    case "chunk":
      return { store: (value) => storeInChunk(cx, target, value) };
    case "call":
      if (target.name.key !== "field" && target.name.key !== "member") break;
      return destinationOf(cx, { ...target, kind: "property", object: target, name: nameAt(target, "text") });
  }
  return {
    store: (value) => failure(cx, "Only a variable, a property, an item of a list or a chunk can be set", [value]),
  };
}

function statementCode(text: string): Code {
  return code(text, anyType, Binds.Yield);
}

function storeInChunk(cx: Context, target: ExpressionOf<"chunk">, value: Code): Code {
  return chunkOrProperty(
    cx,
    target,
    () => statementCode(storeText(cx, target.source, replaceChunk(cx, target, value))),
    (item) => statementCode(assignment(cx, item, value)),
  );
}

/** Gives a new text to whatever a chunk is a part of. A member takes it as its own, and a variable that holds one keeps it. */
function storeText(cx: Context, holder: Expression, text: Code): string {
  const isNamedMember = holder.kind === "call" && (holder.name.key === "field" || holder.name.key === "member");
  if (holder.kind === "chunk" || isNamedMember) return assignment(cx, holder, text);
  const held = expression(cx, holder);
  if (isUnknownYet(cx, held)) return "";
  if (!mayBe(held.type, Kind.Object)) return assignment(cx, holder, text);
  if (classOf(held.type) === "Member") return `${dotted(held)}.text = ${text.text}`;
  const changed = cx.call("withText", [asValue(cx, held), text], anyType);
  return "args" in holder ? changed.text : assignment(cx, holder, changed);
}

/** `x = x + 1` moves a counter, which would take many millions of steps to wrap. */
function steppedType(cx: Context, destination: string, { operation, type }: Code): Type {
  const isStep = operation?.left.text === destination && /^[-+]$/.test(operation.operator);
  if (!isStep || type.kinds !== Kind.Integer || operation.right.type.size > sizes.step) return type;
  const turns = cx.loops.reduce((product, loop) => product * loop.turns, 1);
  if (turns * operation.right.type.size > sizes.counter) return integerType(sizes.any);
  return integerType(sizes.counter);
}

export function stored(cx: Context, text: string, slot: Slot, value: Code): Code {
  const isFirstStep = isOnly(value.type, integerKinds) && value.operation?.left.text === `toNumber(${text})`;
  slot.add(steppedType(cx, isFirstStep ? `toNumber(${text})` : text, value));
  cx.widen(text);
  return convert(cx, value, slot.type);
}

/** The text of an assignment, with no semicolon. */
export function assignment(cx: Context, target: Expression, value: Code, valueNode?: Expression): string {
  const destination = destinationOf(cx, target, valueNode);
  if (!destination) return "";
  if ("store" in destination) return destination.store(value).text;
  const { text } = destination;
  const result =
    "slot" in destination ? stored(cx, text, destination.slot, value) : asArgument(cx, value, destination.accepts);
  const { operation } = result;
  const isCompound =
    operation?.left.text === text && /^[-+*/%]$/.test(operation.operator) && isPure(target, cx.program);
  return isCompound ? `${text} ${operation.operator}= ${operation.right.text}` : `${text} = ${result.text}`;
}

/** Whether TypeScript would infer a variable's type from its first value. */
function needsAnnotation(cx: Context, type: Type, value: Code): boolean {
  if (cx.readsUnion && cx.loops.length > 0) return true;
  if (type.of)
    return value.type.of !== type.of || !type.items !== !value.type.items || /^(unset|coerced)\(/.test(value.text);
  const isBareNumber = (each: Type): boolean => each.kinds === Kind.Integer || each.kinds === Kind.Float;
  return !(isBareNumber(type) || type.kinds === Kind.Boolean || type.kinds === Kind.String);
}

/** The local that a port declares at this statement, as it sets it. */
export function declaredBy(cx: Context, statement: Statement): Local | undefined {
  if (!cx.isPort || statement.kind !== "assign" || statement.target.kind !== "name") return undefined;
  const local = cx.locals.get(statement.target.name.key);
  const { facts } = local ?? {};
  const isFirst = facts?.path.at(-1)?.statement === statement && !facts.mayBeUnset;
  return isFirst && !local?.isParameter && !cx.handler.runsText ? local : undefined;
}

export function assignStatement(cx: Context, statement: StatementOf<"assign">): string {
  if (statement.target.kind === "chunk") stabilize(cx, statement.target.source);
  cx.readsUnion = false;
  const value = expression(cx, statement.value);
  const local = declaredBy(cx, statement);
  if (!local) return assignment(cx, statement.target, value, statement.value);
  const result = stored(cx, local.js, local.slot, value);
  const { type } = local.slot;
  const isConstant = local.facts?.assignments === 1;
  const annotation = needsAnnotation(cx, type, result) ? `: ${cx.needs.spell(type)}` : "";
  if (isConstant && !annotation && (result.constant !== undefined || cx.narrowed.has(result.text))) cx.narrow(local.js);
  return `${isConstant ? "const" : "let"} ${local.js}${annotation} = ${result.text}`;
}

/** Keeps a value in a constant, for code that needs it more than once. */
export function keep(cx: Context, hint: string, value: Code): Code {
  const name = cx.temporary(hint);
  const needsType = cx.isPort && (cx.loops.length > 0 || value.constant !== undefined);
  cx.emit(`const ${name}${needsType ? `: ${cx.needs.spell(value.type)}` : ""} = ${returned(value).text};`);
  return value.slot ? reading(name, value.slot) : code(name, value.type);
}

/** A chunk's text is read and then written, so whatever has an effect in finding it must happen only once. */
function stabilize(cx: Context, target: Expression): void {
  const isMember = target.kind === "call" && (target.name.key === "field" || target.name.key === "member");
  if ("args" in target && !isMember && !isPure(target, cx.program)) {
    cx.computed.set(target, keep(cx, "place", expression(cx, target)));
    return;
  }
  for (const operand of operandsOf(target)) {
    if (isPure(operand, cx.program)) continue;
    const isPlace = target.kind === "chunk" && operand === target.source;
    if (isPlace || (operand.kind === "call" && operand.name.key === "field")) stabilize(cx, operand);
    else cx.computed.set(operand, keep(cx, "place", expression(cx, operand)));
  }
}

export function putStatement(cx: Context, { where, target, value }: StatementOf<"putInto">): string {
  stabilize(cx, where === "into" && target.kind === "chunk" ? target.source : target);
  const added = expression(cx, value);
  if (where === "into") return assignment(cx, target, added);
  const current = expression(cx, target);
  return assignment(cx, target, joined(cx, where === "after" ? [current, added] : [added, current]));
}

export function deleteStatement(cx: Context, { target }: StatementOf<"delete">): string {
  if (target.kind !== "chunk") return failure(cx, "Only a chunk can be deleted").text;
  stabilize(cx, target.source);
  return storeText(cx, target.source, removeChunk(cx, target));
}
