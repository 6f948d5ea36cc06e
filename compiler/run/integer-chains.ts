/** Arithmetic such as `(a * 75 + b) mod 640`, with one test that all its operands are integers and not one at each step. */
import { arithmeticOn } from "../analysis/operators.ts";
import { Kind } from "../analysis/types.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import { type Operand, operand } from "./conversions.ts";
import type { Emitter } from "./emitter.ts";
import { integerTest, isSafe, onAnyValues, onIntegers } from "./operators.ts";

type Link = NodeOf<"arithmetic">;

function mayBeInteger({ type }: Node): boolean {
  return (type.kinds & Kind.Integer) !== 0;
}

function isLink(node: Node): node is Link {
  if (node.kind !== "arithmetic" || !mayBeInteger(node.left) || !mayBeInteger(node.right)) return false;
  const on = arithmeticOn(node.operator, node.left.type, node.right.type);
  return on !== "integers" && on !== "floats" && node.type.kinds !== Kind.Float;
}

/** Reading it can neither fail nor change anything, so it may be read before the steps that come first. */
function isSteady({ kind }: Node): boolean {
  return kind === "literal" || kind === "variable";
}

/** Nothing, unless there are several steps whose types are not known. */
export function integerChain(out: Emitter, last: Link): string | undefined {
  if (!out.isHot || !isLink(last)) return undefined;
  const links = [last];
  for (let link = last; isSteady(link.right) && isLink(link.left); link = link.left) links.unshift(link.left);
  if (links.length === 1) return undefined;
  const operands = [(links[0] as Link).left, ...links.map(({ right }) => right)].map((node) => operand(out, node));
  const texts = operands.map(({ text }) => text);
  const isLiteral = (index: number): boolean => typeof operands[index]?.constant === "number";
  return out.holding(texts, ([first = "", ...rest]) => {
    const tests = [first, ...rest].flatMap((name, index) =>
      operands[index]?.type.kinds === Kind.Integer ? [] : integerTest(name),
    );
    let [quick, slow] = [first, "$0"];
    for (const [index, { operator }] of links.entries()) {
      const right = rest[index] as string;
      if (!isSafe(operator, operands[index + 1] as Operand)) tests.push(`${right} !== 0`);
      quick = onIntegers(out, operator, quick, right);
      slow = onAnyValues(out, operator, slow, isLiteral(index + 1) ? right : `$${index + 1}`);
    }
    // The general steps are a function apart, so that the handler stays short enough for the engine to inline.
    const passed = [first, ...rest].flatMap((name, index) => (index > 0 && isLiteral(index) ? [] : { name, index }));
    const general = out.module.constant("general", `(${passed.map(({ index }) => `$${index}`)}) => ${slow}`);
    return `${[...new Set(tests)].join(" && ")} ? ${quick} : ${general}(${passed.map(({ name }) => name)})`;
  });
}
