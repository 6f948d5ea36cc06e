/** The checks on what a run has shown, and that a port does not prove. */
import { isChecked } from "../analysis/probes.ts";
import { Kind } from "../analysis/types.ts";
import type { NodeOf } from "../resolve/tree.ts";
import { asValue, literal } from "./conversions.ts";
import { expression } from "./expressions.ts";
import { valueText } from "./type-texts.ts";
import { call, runtimeType } from "./typescript/tree.ts";
import type { Code, Writer } from "./writer.ts";

/** Stops the movie unless a value has the type that is assumed of it. */
export function checked(out: Writer, node: NodeOf<"probe">): Code {
  const { operand, type, types = [] } = node;
  const code = expression(out, operand);
  if (!isChecked(node)) return code;
  out.project.checks.add(node);
  const isFloat = type.kinds === Kind.Float;
  const of = isFloat ? runtimeType("Numeric") : out.project.texts.of(type);
  const expr = call(out.use("expected"), [asValue(out, code), literal(types.join(" | ")).expr], of);
  return { expr, type, isLoose: isFloat || of === valueText, isNumeric: isFloat };
}
