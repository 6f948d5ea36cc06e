import type { Slot } from "../analysis/slot.ts";
import { pendingType, type Type } from "../analysis/types.ts";

/** JavaScript's levels of precedence, from the loosest. */
export const Binds = {
  Yield: 0,
  Or: 1,
  And: 2,
  Bits: 3,
  Equality: 4,
  Order: 5,
  Sum: 6,
  Product: 7,
  Power: 8,
  Unary: 9,
  Call: 10,
} as const;

/** A generated expression. */
export interface Code {
  readonly text: string;
  readonly binds: number;
  readonly type: Type;
  /** The value of a literal. */
  readonly constant?: number | string | boolean;
  /** The slot that it reads. */
  readonly slot?: Slot;
  /** Its parts, if it is a plain `left + right` or the like. */
  readonly operation?: { readonly left: Code; readonly operator: string; readonly right: Code };
}

/** Stands in until the types that an expression needs are known. It never reaches the output. */
export const pending: Code = { text: "undefined", binds: Binds.Call, type: pendingType };

export function code(text: string, type: Type, binds: number = Binds.Call): Code {
  return { text, type, binds };
}

/** The text, in parentheses if it binds more loosely than `binds`. */
export function bound(operand: Code, binds: number): string {
  return operand.binds < binds ? `(${operand.text})` : operand.text;
}

/** As the object of a dot. */
export function dotted(object: Code): string {
  return typeof object.constant === "number" ? `(${object.text})` : bound(object, Binds.Call);
}

export function infix(left: Code, operator: string, right: Code, binds: number, type: Type): Code {
  const text = `${bound(left, binds)} ${operator} ${bound(right, binds + 1)}`;
  return { text, binds, type, operation: { left, operator, right } };
}

export function argumentList(args: readonly Code[]): string {
  return args.map((arg) => arg.text).join(", ");
}

/** Quotes any text safely. JSON leaves two of JavaScript's line ends as they are. */
export function quoted(text: string): string {
  const json = JSON.stringify(text).replace(/[\u2028\u2029]/g, (end) => `\\u${end.charCodeAt(0).toString(16)}`);
  if (!text.includes('"') || text.includes("'")) return json;
  return `'${json.slice(1, -1).replace(/\\(.)/g, (whole, escaped) => (escaped === '"' ? escaped : whole))}'`;
}

/** A text as it must be written between backticks. */
export function templateText(text: string): string {
  return JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)|`|\$(?=\{|$)|[\u2028\u2029]/g, (whole, escaped?: string) => {
      if (escaped !== undefined) return escaped === '"' ? escaped : whole;
      return whole === "`" || whole === "$" ? `\\${whole}` : `\\u${whole.charCodeAt(0).toString(16)}`;
    });
}

/** A line of output, and the line of Lingo that it comes from. */
export interface Line {
  readonly depth: number;
  readonly text: string;
  readonly from?: number;
  comment?: string;
}
