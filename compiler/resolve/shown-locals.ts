/** `value` sees the variables of the handler that calls it, as `do` does, but cannot set them. */
import type { Block, Expression, ExpressionOf, HandlerTree, Name } from "../syntax/tree.ts";
import { blocksOf, eachStatement, eachWithin, expressionsOf, targetOf } from "../syntax/walk.ts";

/** For the name in each call of `value`, the names that may have a value by then. */
export type ShownLocals = ReadonlyMap<Name, readonly Name[]>;

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}_][\p{L}\d_]*/gu) ?? [];
}

export function isEvaluation(node: Expression): boolean {
  return (node.kind === "call" || node.kind === "property") && node.name.key === "value";
}

/** `value(x)`, or `x.value` where `x` is sure to be a text, and not an object with such a property. */
export function isCallOfValue(node: Expression): node is ExpressionOf<"call" | "property"> {
  if (node.kind !== "property" || !isEvaluation(node)) return isEvaluation(node);
  const { object } = node;
  return object.kind === "string" || (object.kind === "property" && object.name.key === "text");
}

/**
 * To hand the variables over makes a port longer, so it is done only where there is a sign that the text names one: a
 * variable that nothing else reads, or one named in a string that `value` gets.
 */
export function showsLocalsToValue({ body, parameters }: HandlerTree): boolean {
  const [assigned, read, named] = [new Set<string>(), new Set<string>(), new Set<string>()];
  eachStatement(body, (statement) => {
    const target = statement.kind === "assign" && statement.target.kind === "name" ? statement.target : undefined;
    if (target) assigned.add(target.name.key);
    for (const root of expressionsOf(statement)) {
      eachWithin(root, (node) => {
        if (node.kind === "name" && node !== target) read.add(node.name.key);
        if (!isEvaluation(node)) return;
        eachWithin(node, (part) => {
          if (part.kind === "string") for (const word of wordsIn(part.value)) named.add(word);
        });
      });
    }
  });
  const isNamed = ({ key }: { key: string }): boolean => named.has(key);
  return parameters.some(isNamed) || [...assigned].some((key) => named.has(key) || !read.has(key));
}

export function shownLocals({ body, parameters }: HandlerTree): ShownLocals {
  const shown = new Map<Name, Name[]>();
  const set = new Map(parameters.map((name) => [name.key, name]));
  const noteTarget = (statement: Block["statements"][number]): void => {
    const target = targetOf(statement);
    if (target?.kind === "name" && !set.has(target.name.key)) set.set(target.name.key, target.name);
  };
  const walk = ({ statements }: Block): void => {
    for (const statement of statements) {
      const { kind } = statement;
      // A later line of a loop has run before its next turn.
      if (kind === "while" || kind === "count" || kind === "each") {
        noteTarget(statement);
        eachStatement(statement.body, noteTarget);
      }
      for (const root of expressionsOf(statement))
        eachWithin(root, (node) => {
          if (isCallOfValue(node)) shown.set(node.name, [...set.values()]);
        });
      noteTarget(statement);
      for (const inner of blocksOf(statement)) walk(inner);
    }
  };
  walk(body);
  return shown;
}
