/** `=`, `put` and `delete`, as assignments to a variable, a property or an item. */
import { type Expression, type ExpressionOf, nameAt, type StatementOf } from "../syntax/tree.ts";
import { operandsOf } from "../syntax/walk.ts";
import { theProperties } from "../vocabulary/index.ts";
import { chunkBounds, chunkOrProperty } from "./chunks.ts";
import { isPure } from "./effects.ts";
import { expression, index, property } from "./expressions.ts";
import { operations } from "./operations.ts";
import type { Scope } from "./scope.ts";
import { plainSpelling } from "./spellings.ts";
import type { Node } from "./tree.ts";

function isNamedMember(node: Expression): node is ExpressionOf<"call"> {
  return node.kind === "call" && (node.name.key === "field" || node.name.key === "member");
}

/** `value` is asked for once for each way that the assignment may go, since no node is in the tree twice. */
export function assignment(scope: Scope, written: Expression, value: () => Node): Node {
  const target = plainSpelling(scope, written);
  const assign = (place: Node): Node =>
    scope.node(written, { kind: "assign", target: place, value: value(), isPure: isPure(target, scope.program) });
  switch (target.kind) {
    case "name": {
      const variable = scope.variable(target.name);
      if (!variable) return scope.failure(target, `${target.name.text} cannot be set`, [value()]);
      return assign(scope.read(target, variable));
    }
    case "the": {
      const term = theProperties.get(target.name.key);
      if (term?.matters) scope.find("remembered", term.name, target.name);
      if (term?.accepts) return assign(scope.node(target, { kind: "the", term }));
      return scope.unsupported(target.name, `${term ? "setting " : ""}the ${target.name.text}`, [value()]);
    }
    case "property":
      return assign(property(scope, target));
    case "index":
      return assign(index(scope, target.object, target.index));
    case "chunk":
      return chunkOrProperty(
        scope,
        target,
        () => setText(scope, target.source, () => withChunk(scope, target, value)),
        (item) => assignment(scope, item, value),
      );
  }
  if (isNamedMember(target))
    return assignment(scope, { ...target, kind: "property", object: target, name: nameAt(target, "text") }, value);
  return scope.failure(target, "Only a variable, a property, an item of a list or a chunk can be set", [value()]);
}

function withChunk(scope: Scope, chunk: ExpressionOf<"chunk">, replacement: () => Node): Node {
  const source = expression(scope, chunk.source);
  const [first, ...last] = chunkBounds(scope, chunk);
  return scope.operation(chunk, operations.withChunk[chunk.unit], [source, first as Node, replacement(), ...last]);
}

/** Gives a new text to whatever a chunk is a part of. */
function setText(scope: Scope, holder: Expression, text: () => Node): Node {
  const plain = plainSpelling(scope, holder);
  const isVariable = plain.kind === "name" && scope.variable(plain.name) !== undefined;
  const isPlace = isVariable || plain.kind === "property" || plain.kind === "index";
  if (isNamedMember(plain) || !(isPlace || "args" in plain)) return assignment(scope, holder, text);
  return scope.node(holder, { kind: "setText", target: expression(scope, holder), value: text(), isPlace });
}

function keep(scope: Scope, node: Expression): void {
  const variable = scope.keep("place", expression(scope, node));
  scope.computed.set(node, () => scope.read(node, variable));
}

/** A chunk's text is read and then written, so whatever has an effect in finding it must happen only once. */
function stabilize(scope: Scope, target: Expression): void {
  if ("args" in target && !isNamedMember(target) && !isPure(target, scope.program)) {
    keep(scope, target);
    return;
  }
  for (const operand of operandsOf(target)) {
    if (isPure(operand, scope.program)) continue;
    const isPlace = target.kind === "chunk" && operand === target.source;
    if (isPlace || (operand.kind === "call" && operand.name.key === "field")) stabilize(scope, operand);
    else keep(scope, operand);
  }
}

export function changeOf(scope: Scope, statement: StatementOf<"assign" | "putInto" | "delete">): Node {
  const { target } = statement;
  if (statement.kind === "delete") {
    if (target.kind !== "chunk") return scope.failure(target, "Only a chunk can be deleted");
    stabilize(scope, target.source);
    return setText(scope, target.source, () =>
      scope.operation(target, operations.withoutChunk, [
        expression(scope, target.source),
        scope.literal(target, target.unit),
        ...chunkBounds(scope, target),
      ]),
    );
  }
  const added = (): Node => expression(scope, statement.value);
  if (statement.kind === "assign" || statement.where === "into") {
    if (target.kind === "chunk") stabilize(scope, target.source);
    const isProbed = statement.kind === "assign" && (target.kind === "name" || target.kind === "property");
    return assignment(scope, target, isProbed ? () => scope.probed(statement, added()) : added);
  }
  stabilize(scope, target);
  return assignment(scope, target, () => {
    const parts = [expression(scope, target), added()];
    return scope.node(statement, { kind: "join", parts: statement.where === "after" ? parts : parts.reverse() });
  });
}
