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
export class Code {
  constructor(
    readonly text: string,
    readonly type: Type,
    readonly binds: number,
    /** The value of a literal. */
    readonly constant?: number | string | boolean,
    /** The slot that it reads. */
    readonly slot?: Slot,
    /** Its parts, if it is a plain `left + right` or the like. */
    readonly operation?: { readonly left: Code; readonly operator: string; readonly right: Code },
  ) {}

  /** Once its slot has been told how it is used, so that no later step tells it otherwise. */
  get noted(): Code {
    return this.slot ? this.typed(this.type) : this;
  }

  typed(type: Type): Code {
    return new Code(this.text, type, this.binds, this.constant);
  }
}

/** Stands in until the types that an expression needs are known. It never reaches the output. */
export const pending = code("undefined", pendingType);

export function code(text: string, type: Type, binds: number = Binds.Call): Code {
  return new Code(text, type, binds);
}

export function literal(text: string, type: Type, value: number | string | boolean): Code {
  return new Code(text, type, text.startsWith("-") ? Binds.Unary : Binds.Call, value);
}

export function reading(text: string, slot: Slot): Code {
  return new Code(text, slot.type, Binds.Call, undefined, slot);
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
  return new Code(text, type, binds, undefined, undefined, { left, operator, right });
}

export function argumentList(args: readonly Code[]): string {
  let text = args[0]?.text ?? "";
  for (let index = 1; index < args.length; index++) text += `, ${args[index]?.text}`;
  return text;
}

const plainText = /^[\w .,:!?-]*$/;

/** Quotes any text safely. JSON leaves two of JavaScript's line ends as they are. */
export function quoted(text: string): string {
  if (plainText.test(text)) return `"${text}"`;
  const json = JSON.stringify(text).replace(/[\u2028\u2029]/g, (end) => `\\u${end.charCodeAt(0).toString(16)}`);
  if (!text.includes('"') || text.includes("'")) return json;
  return `'${json.slice(1, -1).replace(/\\(.)/g, (whole, escaped) => (escaped === '"' ? escaped : whole))}'`;
}

/** A text as it must be written between backticks. */
export function templateText(text: string): string {
  if (plainText.test(text)) return text;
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
  /** For running code that is several lines in one, the line that each comes from. */
  readonly lineMap?: readonly (number | undefined)[];
}
