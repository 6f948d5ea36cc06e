/** Whether an expression changes anything, besides giving a value. */
import type { Expression } from "../syntax/tree.ts";
import { someExpression } from "../syntax/walk.ts";
import { functions } from "../vocabulary/index.ts";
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
