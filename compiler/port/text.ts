import { stringType } from "../analysis/types.ts";
import { asPrintable, literal } from "./conversions.ts";
import { binary, type Expr, exprsIn } from "./typescript/tree.ts";
import type { Code, Writer } from "./writer.ts";

/** A joined string is kept in pieces of about this length, so that it can be broken over lines. */
const longestPiece = 90;

/** A long literal, cut after spaces. */
function inLengths(text: string): string[] {
  if (text.length <= longestPiece) return [text];
  return text.match(new RegExp(`.{1,${longestPiece}}(?: |$)|[^ ]+ ?| `, "gsu")) ?? [];
}

/** About how many characters it takes. */
function lengthOf(part: string | Expr): number {
  if (typeof part === "string") return part.length;
  const own =
    part.kind === "word"
      ? part.text
      : part.kind === "member"
        ? part.name
        : part.kind === "import"
          ? part.source.name
          : "local";
  return exprsIn(part).reduce((sum, inner) => sum + lengthOf(inner), own.length + 1);
}

export function joined(out: Writer, codes: readonly Code[]): Code {
  const pieces: (string | Expr)[][] = [];
  let length = 0;
  const parts = codes.flatMap((code): (string | Expr)[] =>
    typeof code.constant === "string" ? inLengths(code.constant) : [asPrintable(out, code)],
  );
  for (const part of parts) {
    const added = lengthOf(part);
    if (pieces.length === 0 || (length + added > longestPiece && added > 4)) {
      pieces.push([]);
      length = 0;
    }
    const piece = pieces.at(-1) as (string | Expr)[];
    const last = piece.at(-1);
    if (typeof part === "string" && typeof last === "string") piece[piece.length - 1] = last + part;
    else piece.push(part);
    length += added;
  }
  const [first = literal(""), ...rest] = pieces.map((piece): Code => {
    const [only] = piece;
    return piece.length === 1 && typeof only === "string"
      ? literal(only)
      : { expr: { kind: "template", parts: piece }, type: stringType };
  });
  return rest.reduce((left, right) => ({ expr: binary(left.expr, "+", right.expr), type: stringType }), first);
}
