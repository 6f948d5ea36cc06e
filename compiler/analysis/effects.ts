/** What an expression does besides giving a value: whether it changes anything, and whether it watches the clock. */
import type { Block, Expression, StatementOf } from "../syntax/tree.ts";
import { blocksOf, expressionsOf, someExpression, targetOf } from "../syntax/walk.ts";
import { functions, membersNamed, theProperties } from "../vocabulary/index.ts";
import type { Program } from "./program.ts";

const readers = new Set(
  `sprite member field castlib sound script point rect rgb paletteindex symbol date list proplist marker label rollover
  keypressed soundbusy isbusy intersects within count getat getprop getaprop getpropat getpos getone getlast findpos
  findposnear duplicate hexstring getpixel param pi`.split(/\s+/),
);

/** Whether an expression can be skipped, or evaluated twice, with no difference but its errors. */
export function isPure(root: Expression, program: Program): boolean {
  return !someExpression(root, (node) => {
    if (node.kind !== "call" && node.kind !== "method") return false;
    const { key } = node.name;
    return program.handlersNamed.has(key) || !(readers.has(key) || functions.get(key)?.core);
  });
}

function polls(node: Expression, program: Program): boolean {
  if (node.kind === "the") return theProperties.get(node.name.key)?.polls === true;
  if (node.kind !== "call" && node.kind !== "method" && node.kind !== "property") return false;
  const { key } = node.name;
  if (node.kind !== "property" && program.handlersNamed.get(key)?.polls.isRaised) return true;
  const isSystem = node.kind !== "call" && node.object.kind === "name" && node.object.name.key.startsWith("_");
  if ((isSystem && theProperties.get(key)?.polls) || (node.kind !== "property" && functions.get(key)?.polls))
    return true;
  return node.kind !== "call" && membersNamed(key).some((term) => term.polls);
}

/** Whether only the passing of time can end a loop: its condition, or one that guards an exit, follows the clock or the user. */
export function watchesTime(loop: StatementOf<"while">, program: Program): boolean {
  const following = new Set<string>();
  const follows = (root: Expression): boolean =>
    someExpression(root, (node) => polls(node, program) || ("name" in node && following.has(node.name.key)));
  let exitFollows = false;
  const walk = (block: Block, guarded: boolean, isInnerLoop: boolean): void => {
    for (const statement of block.statements) {
      const target = targetOf(statement);
      const depends = guarded || expressionsOf(statement).some(follows);
      if (depends && target && "name" in target) following.add(target.name.key);
      if (guarded && (statement.kind === "return" || (statement.kind === "exitRepeat" && !isInnerLoop)))
        exitFollows = true;
      for (const inner of blocksOf(statement)) walk(inner, depends, isInnerLoop || "body" in statement);
    }
  };
  // The second pass sees what the end of one turn hands to the start of the next.
  walk(loop.body, false, false);
  if (following.size > 0) walk(loop.body, false, false);
  return exitFollows || follows(loop.condition);
}
