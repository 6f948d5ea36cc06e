/** Whether an expression changes anything, besides giving a value. */
import type { Expression } from "../syntax/tree.ts";
import { someExpression } from "../syntax/walk.ts";
import { functions, membersNamed } from "../vocabulary/index.ts";
import type { Program } from "./program.ts";

/** These are part of the language, and so not in the vocabulary. */
const pureForms = ["field", "param", "pi"];

function onlyReads(key: string): boolean {
  const terms = [functions.get(key) ?? [], membersNamed(key)].flat();
  if (terms.length === 0) return pureForms.includes(key);
  return functions.get(key)?.core === true || terms.every(({ pure, parameters }) => pure || !parameters);
}

/** Whether an expression can be skipped, or evaluated twice, with no difference but its errors. */
export function isPure(root: Expression, program: Program): boolean {
  return !someExpression(root, (node) => {
    if (node.kind !== "call" && node.kind !== "method") return false;
    const { key } = node.name;
    return program.handlersNamed.has(key) || !onlyReads(key);
  });
}
